"""Whose pick "three, no, four" is."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.questions import hears


@pytest.mark.parametrize("then", ["four", "no four", "the last one"])
def test_it_is_the_voters(vote, then):
    hears(vote, then, retracted="three")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


def test_so_is_a_doubtful_one(vote):
    assert hears(vote, "no four", Verdict.UNSURE, retracted="three") == "Was that 4?"
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


@pytest.mark.parametrize("then", ["three", "no three"])
def test_one_that_opens_with_the_last_pick_may_be_a_protest(vote, then):
    assert hears(vote, then, retracted="two") == "Change Ben's pick to 3?"
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 3}


def test_the_last_pick_said_twice_is_no_protest(vote):
    assert hears(vote, "two", Verdict.UNSURE, retracted="two") == "Was that 2?"


def test_after_the_last_vote_it_can_only_be_a_correction(last_pick):
    hears(last_pick, "two", retracted="four")
    assert last_pick["picks"]["Di"] == 2


def test_a_correction_that_is_itself_corrected_stays_one(vote):
    hears(vote, "three", retracted="no one")
    assert vote["picks"] == {"Ben": 3}
