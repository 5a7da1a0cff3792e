"""People think aloud before they answer, and between the call name and the command."""

import numpy as np
import pytest

from assistant.hearing.contract import Expectation, Verdict
from tests.support.babble import in_a_room, in_an_echo, in_babble
from tests.support.hearing import Table, expecting, guessing, word
from tests.support.speech import silence, spoken

CALL = (Verdict.CALL, "computer")
UNDO = (Verdict.PHRASE, "undo")


def slowly(*pieces):
    return in_a_room(*(part for piece in pieces for part in (word(piece), silence(1))))


@pytest.mark.parametrize("musing", ["erm", "oh", "hmm", "well"])
def test_a_musing_is_no_answer(vosk, musing):
    speech = in_babble(in_an_echo(spoken(musing, speed=100)))
    assert Table(vosk).decides(speech, expecting("go", "no", "one", "two")) == []


@pytest.mark.parametrize("expectation", [expecting(), guessing("tiger")], ids=["idle", "turn"])
@pytest.mark.parametrize("musing", ["um", "erm", "well"])
def test_a_call_outlasts_a_musing(vosk, expectation, musing):
    assert Table(vosk).decides(slowly("computer", musing, "undo"), expectation) == [CALL, UNDO]


def test_a_name_and_a_musing_open_a_call(vosk):
    assert Table(vosk).decides(slowly("computer erm", "undo"), expecting()) == [CALL, UNDO]


@pytest.mark.parametrize(
    ("speech", "command"),
    [
        ("computer, um, undo", "undo"),
        ("computer, well, repeat", "repeat"),
        ("computer, undo, thanks", "undo"),
        ("computer, repeat, thank you", "repeat"),
        ("computer, whose turn is it, whose turn is it", "whose turn is it"),
    ],
)
def test_a_command_counts_in_its_padding(vosk, speech, command):
    heard = Table(vosk).decides(in_a_room(word(speech)), expecting())
    assert heard[-1:] == [(Verdict.PHRASE, command)]


def test_a_stock_remark_is_no_padded_command(vosk):
    expectation = Expectation(("computer",), {"done": "start"})
    heard = Table(vosk).decides(in_a_room(in_an_echo(word("computer, well done"))), expectation)
    assert Verdict.PHRASE not in dict(heard)


def test_a_musing_that_is_a_command_counts_as_one(vosk):
    expectation = Expectation(("computer",), {"let me see": "status"})
    heard = Table(vosk).decides("computer let me see", expectation)
    assert heard == [(Verdict.PHRASE, "let me see")]


@pytest.mark.parametrize(
    ("remark", "decided"),
    [
        ("is it on", [CALL, UNDO]),
        ("never mind", [CALL]),
        ("we were talking about the weather in the mountains", [CALL]),
    ],
)
def test_a_call_outlasts_a_short_remark_that_does_not_dismiss_it(vosk, remark, decided):
    assert Table(vosk).decides(slowly("computer", remark, "undo"), expecting()) == decided


def test_but_not_its_time(vosk):
    speech = np.concatenate([slowly("computer", "um"), silence(2), slowly("undo")])
    assert Table(vosk).decides(speech, expecting()) == [CALL]
