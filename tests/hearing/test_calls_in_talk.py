"""A call on the heels of other speech, or with other speech on its heels."""

import numpy as np
import pytest

from assistant.hearing.contract import Verdict
from tests.support.hearing import Table, expecting, guessing, word
from tests.support.speech import silence

TALK = "we went down to the river and walked back"


def said(*parts):
    """Texts, and the seconds of silence between them."""
    return np.concatenate([word(p) if isinstance(p, str) else silence(p) for p in parts])


@pytest.mark.parametrize("gap", [0.2, 0.3])
def test_a_call_name_needs_only_a_breath_after_talk(vosk, gap):
    table = Table(vosk)
    assert table.decides(said(TALK, gap, "computer"), expecting()) == [(Verdict.CALL, "computer")]
    assert table.decides("repeat") == [(Verdict.PHRASE, "repeat")]


@pytest.mark.parametrize("remark", ["I really need a new computer", "go and ask the computer"])
def test_a_remark_that_ends_with_the_name_is_no_call(vosk, remark):
    table = Table(vosk)
    assert table.decides(remark, expecting()) == []
    assert table.decides("repeat") == []


@pytest.mark.parametrize(
    "remark", ["and then I saw a hearty toast repeat", "and then I saw a party hose help"]
)
def test_words_in_talk_that_are_only_like_the_name_are_no_call(vosk, remark):
    assert Table(vosk).decides(remark, expecting()) == []


@pytest.mark.parametrize("comma", [0.3, 0.6])
def test_a_comma_does_not_part_a_command_from_a_name_that_ended_other_talk(vosk, comma):
    speech = said(TALK, "party host", comma, "repeat")
    assert Table(vosk).decides(speech, expecting())[-1:] == [(Verdict.PHRASE, "repeat")]


@pytest.mark.parametrize("wait", [0, 0.5, 1.5])
@pytest.mark.parametrize("talk", [TALK, f"{TALK} to the old farm where my uncle keeps his horses"])
def test_a_command_that_runs_into_talk_earns_one_question(vosk, wait, talk):
    decided = Table(vosk).decides(said("computer", wait, "repeat", talk), expecting())
    assert [one for one in decided if one[0] is not Verdict.CALL] == [(Verdict.UNSURE, "repeat")]


@pytest.mark.parametrize("remark", ["computer help desks are slow", "computer scores are unfair"])
def test_a_remark_that_opens_like_a_command_is_not_acted_on(vosk, remark):
    assert Verdict.PHRASE not in dict(Table(vosk).decides(remark, expecting()))


def test_a_command_counts_between_two_guesses(vosk):
    speech = said("window", 0.1, "computer pause", "banana", 0.1, "elephant")
    assert Table(vosk).decides(speech, guessing("tiger")) == [(Verdict.PHRASE, "pause")]


def test_a_guess_that_opens_like_another_command_is_not_acted_on(vosk):
    speech = said("window", 0.2, "computer help desk")
    assert Verdict.PHRASE not in dict(Table(vosk).decides(speech, guessing("tiger")))
