"""Asking for the name of a player who joins in the middle of a game."""

import pytest

from assistant.fronts.terminal.keys import CLEAR_LINE, ENTER
from tests.support.aloud import Aloud
from tests.support.party import FOUR, SMALL_DICTIONARY, Party
from tests.support.questions import doubts, hears


@pytest.fixture
def checking_a_name():
    """The table is writing, and the host has asked "Was that David?"."""
    party = Party("slang")
    party("start")
    hears(party, "add a player")
    hears(party, "david")
    return party


@pytest.mark.parametrize("heard_a_name", [False, True])
def test_never_mind_is_no_newcomer(heard_a_name):
    party = Party()
    before = party.state
    party("add a player")
    if heard_a_name:
        hears(party, "david")
    party("never mind")
    assert (party.state, party.host.question) == (before, None)


def test_a_newcomers_misheard_name_can_be_corrected_at_once():
    party = Party()
    party("add a player")
    hears(party, "david")
    assert hears(party, "tom") == "Was that Tom?"
    hears(party, "yes")
    assert party.host.view().players[-1] == "Tom"


def test_a_definition_is_not_taken_for_the_name_that_the_table_called_for():
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    hears(party, "add a player")
    party.host.typed("a boat for eels", at_laptop=True)
    assert "eels" not in party("") and party["waiting_for"] == ["Cy", "Di"]
    hears(party, "add a player")
    party.host.typed("Mary Ann", at_laptop=True)
    assert party.host.view().players[-1] == "Mary Ann"


def test_a_doubted_call_for_a_new_player_takes_no_name_yet():
    party = Party()
    doubts(party, "add a player")
    assert not {"skip", "tom"} & party.host.expectation().answers.keys()


def test_a_paused_turn_does_not_send_a_newcomer_to_resume():
    assert Party()("start", "pause", "Eve joins") == "Not during a turn."


def test_a_newcomers_name_is_asked_for_again_and_a_no_cancels():
    party = Party()
    before = party.state
    asked = party("add a player")
    assert hears(party, "david") == "Was that David?"
    assert hears(party, "no") == asked
    party("no")
    assert (party.state, party.host.question) == (before, None)


def test_a_misheard_name_can_be_put_right_by_typing(checking_a_name):
    party = checking_a_name
    party.host.typed("Siobhan", at_laptop=True)
    assert "Welcome, Siobhan" in party("")


@pytest.mark.parametrize("agreement", ["yes", "skip"])
def test_a_doubted_skip_still_seats_a_numbered_player(agreement):
    party = Party()
    party("add a player")
    doubts(party, "skip")
    assert "Welcome, Player 5" in hears(party, agreement)


@pytest.mark.parametrize("game", ["teto", "slang"])
@pytest.mark.parametrize("typed", ["wait", "hold on", "stop", "yes"])
def test_a_typed_command_is_no_name(game, typed):
    party = Party(game)
    if game == "slang":
        party("start")
    party("add a player")
    party.host.typed(typed, at_laptop=True)
    assert party.host.view().players == FOUR


@pytest.mark.parametrize(("language", "name"), [("es", "Una"), ("es", "Vale"), ("en", "Nato")])
def test_a_name_with_a_capital_may_be_a_commands_word(language, name):
    party = Party("slang", language=language)
    party("add a player", name)
    assert name in party.host.view().players


def test_a_definition_that_is_typed_while_a_name_is_checked_stays_secret(checking_a_name):
    party = checking_a_name
    party.host.typed("seaweed", at_laptop=True)
    assert "seaweed" not in party("")
    assert "Ben" not in party["waiting_for"]


def test_a_typed_no_is_no_part_of_the_name(checking_a_name):
    checking_a_name.host.typed("no, Dave", at_laptop=True)
    assert checking_a_name.host.view().players[-1] == "Dave"


def test_a_definition_that_opens_with_a_no_is_no_name():
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    hears(party, "add a player")
    party.host.typed("no, never", at_laptop=True)
    assert "never" not in party("") and party["waiting_for"] == ["Cy", "Di"]


def after_a_half_typed_line(speaker, game, begun, said):
    party = Party(game)
    if game == "slang":
        party("start")
    table = Aloud(party, speaker)
    table.presses(*begun)
    for words in said:
        table.hears(words)
        table.listen()
        table.wait(1)
    return party, table


@pytest.mark.parametrize("said", [["add a player"], ["add a player", "david"]])
@pytest.mark.parametrize("definition", ["seaweed", "Seaweed", "Sea Weed"])
def test_a_definition_begun_before_a_name_was_asked_for_stays_secret(speaker, said, definition):
    party, table = after_a_half_typed_line(speaker, "slang", definition[:2], said)
    table.presses(*definition[2:], ENTER)
    assert "weed" not in " ".join(table.listen()).lower()
    view = party.host.view()
    assert (view.players, view.waiting_for) == (FOUR, ("Cy", "Di"))
    table.hears("add a player")
    table.presses(*"Eve", ENTER)
    assert party.host.view().players == (*FOUR, "Eve")


def test_a_name_can_be_typed_in_place_of_half_a_definition(speaker):
    party, table = after_a_half_typed_line(speaker, "slang", "sea", ["add a player"])
    table.presses(CLEAR_LINE, *"Eve", ENTER)
    assert party.host.view().players == (*FOUR, "Eve")


def test_a_name_can_be_begun_early_when_nobody_is_writing(speaker):
    party, table = after_a_half_typed_line(speaker, "teto", "Ev", ["add a player"])
    table.presses("e", ENTER)
    assert "Eve" in party.host.view().players
