"""What a table says to the host when it is unhappy. Vosk hears it."""

import pytest

from assistant.content.packs import load_deck
from assistant.hearing.contract import Verdict
from tests.support.party import Party
from tests.support.questions import doubts, hears


@pytest.fixture
def turn():
    party = Party()
    party("start")
    return party


@pytest.mark.parametrize("words", ["that's wrong", "that's not right"])
def test_an_objection_offers_to_undo(say, vote, words):
    say(vote, f"computer, {words}")
    assert (vote.said, vote["picks"]) == ("Undo the last move?", {"Ben": 2})
    say(vote, "yes")
    assert vote["picks"] == {}


def test_the_reveal_waits_for_the_reply(last_pick):
    last_pick("that's wrong", "/wait 10")
    assert last_pick["phase"] == "voting"
    last_pick("no", "/wait 5")
    assert last_pick["phase"] == "waiting"


def test_with_no_move_made_it_is_refused():
    party = Party()
    assert party.refuses("that's wrong")
    assert party.said == "There's nothing to undo."


@pytest.mark.parametrize("words", ["that's wrong", "computer, that's not right"])
def test_to_the_hosts_own_question_it_is_a_no(say, vote, words):
    assert doubts(vote, "three") == "Was that 3?"
    say(vote, words)
    assert (vote.host.question, vote["picks"]) == (None, {"Ben": 2})


def test_nobody_said_that_takes_the_point_back(say, turn):
    word = turn["word"]
    turn.guess()
    say(turn, "computer, nobody said that")
    assert turn["word"] == word


@pytest.mark.parametrize("words", ["pass", "skip", "next word", "skip this word"])
def test_a_word_cannot_be_skipped(say, turn, words):
    word = turn["word"]
    say(turn, f"computer, {words}")
    assert (turn.said, turn["phase"], turn["word"]) == ("No skipping!", "turn", word)


def test_a_doubtful_objection_is_asked_about_once_and_holds_the_reveal(last_pick):
    assert hears(last_pick, "that's wrong", Verdict.UNSURE, called=True) == "Undo the last move?"
    last_pick("/wait 10", "yes")
    assert list(last_pick["picks"]) == ["Ben", "Cy"]


@pytest.mark.parametrize("words", ["that's wrong", "hold on"])
def test_a_bare_objection_puts_off_the_reveal(say, last_pick, words):
    say(last_pick, words)
    last_pick("/wait 4")
    assert last_pick["phase"] == "voting"


def test_to_insist_is_a_yes(say, vote):
    hears(vote, "that's wrong", called=True)
    vote("/wait 2")
    say(vote, "that's wrong")
    assert vote["picks"] == {}


def test_a_doubtful_pass_takes_up_none_of_the_turn(turn):
    assert hears(turn, "skip", Verdict.UNSURE, called=True) == ""


def test_a_typed_skip_scores_if_it_is_the_word(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text("\n".join(["word", "skip", *(entry.word for entry in load_deck("en")[:23])]))
    party = Party(deck=str(deck))
    for _ in range(30):
        if party["phase"] == "waiting":
            party("start")
        if party["word"] == "skip":
            break
        party.guess()
    assert party["word"] == "skip"
    party("skip")
    assert party["word"] != "skip"
