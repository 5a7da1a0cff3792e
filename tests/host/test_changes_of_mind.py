"""Whose pick "three, no, four" is."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.questions import doubts, hears


@pytest.mark.parametrize("then", ["four", "no four", "the last one"])
def test_it_is_the_voters(vote, then):
    hears(vote, then, retracted="three")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


def test_so_is_a_doubtful_one(vote):
    assert hears(vote, "no four", Verdict.UNSURE, retracted="three") == "Cy, is your pick 4?"
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


@pytest.mark.parametrize("then", ["three", "no three"])
@pytest.mark.parametrize("reply", ["yes", "three", "no three", "i said three"])
def test_one_that_opens_with_the_last_pick_is_checked_with_the_voter(vote, then, reply):
    assert hears(vote, then, retracted="two") == "Cy, is your pick 3?"
    hears(vote, reply)
    assert vote["picks"] == {"Ben": 2, "Cy": 3}


def test_it_never_shows_which_definition_the_last_player_wrote(vote):
    hears(vote, "four", retracted="two")
    assert "Cy picks 4" in hears(vote, "four")


def test_the_last_pick_said_twice_is_no_protest(vote):
    assert hears(vote, "two", retracted="two").startswith("Cy picks 2")


def test_after_the_last_vote_it_can_only_be_a_correction(last_pick):
    hears(last_pick, "two", retracted="four")
    assert last_pick["picks"]["Di"] == 2


def test_a_correction_that_is_itself_corrected_stays_one(vote):
    hears(vote, "three", retracted="no one")
    assert vote["picks"] == {"Ben": 3}


@pytest.mark.parametrize("first", ["no", "yes", "one"])
def test_a_reply_to_a_question_about_a_change_is_a_change(vote, first):
    assert doubts(vote, "no one") == "Change Ben's pick to 1?"
    hears(vote, "three", retracted=first)
    assert vote["picks"] == {"Ben": 3}


def test_a_reply_to_a_question_about_a_pick_is_a_pick(vote):
    doubts(vote, "three")
    hears(vote, "four", retracted="no")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


@pytest.mark.parametrize("then", ["four", "no four"])
def test_a_request_to_read_again_stays_one(vote, then):
    assert hears(vote, then, retracted="read number three again").startswith("4: ")
    assert vote["picks"] == {"Ben": 2}


def test_a_number_after_any_other_request_is_checked(vote):
    assert hears(vote, "four", retracted="read again") == "Cy, is your pick 4?"


@pytest.mark.parametrize(("said", "first"), [("no four", "three"), ("the last one", "")])
def test_the_pick_said_again_in_plain_words_is_not_the_next_players(vote, said, first):
    hears(vote, said, retracted=first)
    hears(vote, "four", after=0.3)
    assert vote["picks"] == {"Ben": 2, "Cy": 4}
