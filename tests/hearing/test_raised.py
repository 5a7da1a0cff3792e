"""A player speaks up while a neighbour talks on, so that there is no pause round their words."""

import numpy as np
import pytest

from assistant.hearing.contract import Verdict
from assistant.hearing.raised import RaisedVoices
from assistant.hearing.tape import FRAME, Tape, frames
from assistant.hearing.utterances import Raised
from tests.support.babble import over_chatter
from tests.support.hearing import Table, decisions, expecting, guessing, word
from tests.support.speech import silence

STARTS = pytest.mark.parametrize("start", [0, 3, 7])


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting("yes", "no", "four", "five"))
    return table


@STARTS
@pytest.mark.parametrize("answer", ["yes", "five"])
def test_an_answer_is_heard_once_and_without_waiting_for_the_neighbour(table, answer, start):
    heard = table.play(over_chatter(word(answer), start=start))
    assert decisions(heard) == [(Verdict.PHRASE, answer)]
    assert all(one.decided - one.ended < 0.6 for one in heard if one.verdict is Verdict.PHRASE)


@STARTS
def test_one_answer_does_not_drown_the_next(table, start):
    heard = table.play(over_chatter(word("five"), silence(0.9), word("four"), start=start))
    assert decisions(heard) == [(Verdict.PHRASE, "five"), (Verdict.PHRASE, "four")]


@STARTS
def test_the_neighbour_does_not_use_up_a_call(table, start):
    heard = table.play(over_chatter(word("computer"), silence(2.5), word("repeat"), start=start))
    assert decisions(heard) == [(Verdict.CALL, "computer"), (Verdict.PHRASE, "repeat")]


@STARTS
def test_a_guess_is_scored_once_and_promptly(table, start):
    table.listener.expect(guessing("ladder", swapped="faffef"))
    guesses = word("carpet"), silence(0.5), word("ladder")
    heard = table.play(over_chatter(*guesses, start=start, below=10))
    assert decisions(heard) == [(Verdict.GUESS, "ladder")]
    assert all(one.decided - one.ended < 0.5 for one in heard if one.verdict is Verdict.GUESS)


@STARTS
@pytest.mark.parametrize("line", ["I have five of them", "she said yes to him"])
def test_a_raised_sentence_is_table_talk(table, line, start):
    assert decisions(table.play(over_chatter(word(line), start=start))) == []


@STARTS
def test_the_stressed_first_word_of_a_sentence_is_not_acted_on(table, start):
    heard = table.play(over_chatter(word("Yes, but she never came back"), start=start))
    assert Verdict.PHRASE not in dict(decisions(heard))


def test_a_soft_command_is_heard_once_the_neighbour_has_stopped(table):
    call = over_chatter(word("computer"))[: -len(silence(2))]
    rest = np.concatenate([silence(1.5), word("repeat") / 4, silence(1)])
    hiss = np.random.default_rng(0).standard_normal(len(rest), np.float32) / 5000
    heard = table.play(np.concatenate([call, rest + hiss]))
    assert decisions(heard) == [(Verdict.CALL, "computer"), (Verdict.PHRASE, "repeat")]


def test_a_word_no_louder_than_the_neighbour_is_table_talk(table):
    assert decisions(table.play(over_chatter(word("five"), start=1, below=0))) == []


@pytest.mark.parametrize(("seconds", "is_talk"), [(0.8, False), (1.2, True)])
def test_the_soft_beginning_of_a_sentence_is_too_short_for_a_neighbour(seconds, is_talk):
    tape, start = Tape(), frames(0.4) + frames(seconds)
    for level in [-70] * frames(0.4) + [-40] * frames(seconds) + [-25] * frames(0.3):
        tape.append(np.zeros(FRAME), np.zeros(FRAME), level, is_echo=False)
    assert (RaisedVoices(tape).floor_under(start, tape.now) is not None) is is_talk


@pytest.mark.parametrize(
    ("stressed", "after", "raised"),
    [
        (-40, -40, Raised(barely=False, may_go_on=False)),
        (-29, -40, Raised(barely=True, may_go_on=False)),
        (-40, -35, Raised(barely=False, may_go_on=True)),
        (-33, -35, Raised(barely=False, may_go_on=False)),
    ],
)
def test_a_voice_is_measured_against_the_loudest_of_the_talk(stressed, after, raised):
    talk = [(-70, 0.5), (-40, 0.8), (stressed, 0.2), (-40, 1.2)]
    tape, found = Tape(), []
    voices = RaisedVoices(tape)
    for level, seconds in [*talk, (-25, 0.4), (after, 0.8)]:
        for _ in range(frames(seconds)):
            tape.append(np.zeros(FRAME), np.zeros(FRAME), level, is_echo=False)
            found.append(voices.step(None, tape.now))
    assert [voice.raised for voice in found if voice][-1:] == [raised]
