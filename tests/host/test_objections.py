"""What a table says to the host when it is unhappy. Vosk hears it."""

import pytest

from tests.support.party import Party
from tests.support.questions import doubts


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
