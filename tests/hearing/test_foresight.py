"""A player who says the host's own word, and an echo that has changed since the last line."""

import numpy as np
import pytest

from assistant.hearing.contract import SAMPLE_RATE, Verdict
from assistant.hearing.foresight import may_be_a_new_echo
from assistant.hearing.tape import FRAME_SECONDS, Sign, Tape
from tests.support.echoes import dying_away
from tests.support.hearing import Table, decisions, expecting, word
from tests.support.speech import silence, spoken

GREETING = "Welcome to the table. The reader says each word with all of its consonants swapped."
DELAY = 0.1


def host_says(table, line, room=0, gain=1.0, player=None, slip=0.0):
    """A player begins 0.15 s before the echo ends. A dropout holds back its last 0.4 s."""
    speech = word(line) / 4
    length = len(speech) / SAMPLE_RATE
    table.listener.host_said(line, table.now, table.now + length)
    played = np.concatenate([speech, silence(2)])
    path = dying_away(np.random.default_rng(room), 0.35) / 25
    path[0] = 1
    echo = np.fft.irfft(np.fft.rfft(played) * np.fft.rfft(path, len(played)), len(played))
    microphone = gain * np.concatenate([silence(DELAY), echo])
    microphone = np.insert(microphone, round((length - 0.3) * SAMPLE_RATE), silence(slip))
    if player:
        voice, start = spoken(player, "en-gb") / 4, round((DELAY + length - 0.15) * SAMPLE_RATE)
        microphone[start : start + len(voice)] += voice
    microphone += np.random.default_rng(1).normal(0, 1e-4, len(microphone))
    return decisions(table.play(microphone[: len(played)], played))


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting("start", "go", "ready", "no", "three", "no three"))
    host_says(table, GREETING)
    return table


@pytest.mark.parametrize("answer", ["go", "no"])
def test_the_answer_may_begin_before_the_host_has_finished_saying_it(table, answer):
    heard = host_says(table, f"Take the screen and say {answer}.", player=answer)
    assert heard == [(Verdict.PHRASE, answer)]


@pytest.mark.parametrize("change", [{"slip": 0.1}, {"slip": 0.3}, {"gain": 4}, {"room": 7}])
def test_an_echo_that_was_not_foreseen_is_no_second_voice(table, change):
    assert host_says(table, "Take the screen and say go.", **change) == []


@pytest.mark.parametrize("room", range(1, 5))
@pytest.mark.parametrize("line", ["Number three.", "No.", "Was that three?"])
def test_a_short_line_is_no_answer_once_the_laptop_has_been_moved(table, line, room):
    assert host_says(table, line, room) == []


@pytest.mark.parametrize(("length", "is_echo"), [(2, True), (12, False)])
def test_a_scrap_amid_well_cancelled_echo_is_no_word(length, is_echo):
    tape, frame = Tape(), silence(FRAME_SECONDS)
    cancelled = [(Sign.CANCELLED, -55)] * 20
    for sign, level in cancelled + [(Sign.UNDER_THE_ECHO, -30)] * length + cancelled:
        tape.append(frame, frame, level, is_echo=sign is Sign.CANCELLED)
        tape.mark_last(sign)
    assert may_be_a_new_echo(tape, 15, 35) is is_echo
