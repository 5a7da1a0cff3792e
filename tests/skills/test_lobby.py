import pytest

from tests.support.party import Party
from tests.support.questions import hears


def test_the_game_the_count_and_the_names_one_by_one():
    party = Party("", ())
    assert party.said.endswith("Teto, or Slang Teasers?")
    assert party("teto") == "How many players?"
    assert party.refuses("three") and "4 to 20" in party.error
    party("five of us", "Mary Jane")
    assert party.refuses("mary jane")
    party("Bne", "undo", "Ben", "skip", "use numbers")
    assert party["teams"] == [["Mary Jane", "Player 3", "Player 5"], ["Ben", "Player 4"]]


def test_all_the_names_at_once_need_no_count():
    party = Party("slang", ())
    party("Ana, Ben and Zoë")
    assert list(party["columns"]) == ["Ana", "Ben", "Zoë"]


def test_names_given_beforehand_wait_for_a_game_that_fits_them():
    party = Party("", ["Ana", "Ben"])
    assert party.refuses("teto")
    party("slang teasers")
    assert party["phase"] == "waiting"


def test_a_table_can_change_games():
    party = Party("teto")
    assert party("switch to slang teasers").endswith("?")
    party("yes")
    assert list(party["columns"]) == ["Ana", "Ben", "Cy", "Di"]


def test_the_count_is_said_back_and_can_be_corrected():
    party = Party("teto", ())
    assert party("nine").startswith("9 players.")
    assert party("no, six").startswith("6 players.")
    assert party("Ana", "Ben", "five players").startswith("5 players.")
    assert party.refuses("three players")
    party("use numbers")
    assert party["teams"] == [["Ana", "Player 3", "Player 5"], ["Ben", "Player 4"]]


@pytest.mark.parametrize("correction", ["no, Anna", "no Anna", "Nope, Anna"])
def test_a_typed_no_corrects_the_last_name(correction):
    party = Party("teto", ())
    assert party("four", "Ben", "Ana", correction).startswith("Anna, then.")
    assert party["players"] == ["Ben", "Anna"]


def test_a_typed_no_to_a_heard_name_keeps_those_before_it():
    party = Party("teto", ())
    party("four", "Ben")
    assert hears(party, "david") == "Was that David?"
    party("no, Dave", "No Worries")
    assert party["players"] == ["Ben", "Dave", "No Worries"]


@pytest.mark.parametrize(
    "attempt",
    [
        lambda party: (hears(party, "david"), hears(party, "no")),
        lambda party: (hears(party, "david"), party("/wait 16")),
        lambda party: hears(party, "no five"),
        lambda party: party("Ben"),
    ],
    ids=["denied", "lapsed", "misheard as a count", "refused"],
)
def test_a_typed_no_replaces_nobody_when_the_last_try_seated_nobody(attempt):
    party = Party("teto", ())
    party("four", "Ben")
    attempt(party)
    party("no, Dave")
    assert party["players"] == ["Ben", "Dave"]


@pytest.mark.parametrize("command", ["five players", "use numbers", "undo", "wait"])
def test_a_command_after_a_typed_no_is_no_name(command):
    plain, corrected = Party("teto", ()), Party("teto", ())
    plain("four", "Ben", "Ana", command)
    corrected("four", "Ben", "Ana", f"no, {command}")
    assert corrected.host.view().players == plain.host.view().players
