import numpy as np
import pytest

from assistant.hearing.lag import Lag
from assistant.hearing.tape import FRAME_SECONDS
from tests.support.echoes import echo_of, in_frames
from tests.support.hearing import word
from tests.support.speech import silence, spoken

LINE = "Ana reads next, so get ready and say start"


def played(text=LINE):
    return np.concatenate([silence(0.2), word(text), silence(3)])


def delays_found(lag, heard, sound):
    frames = zip(in_frames(heard), in_frames(sound), strict=True)
    return [(lag.held + lag.left) * FRAME_SECONDS for pair in frames if lag.moves(*pair)]


@pytest.mark.parametrize("delay", [0, 0.05, 0.45, 1.3, 2.4])
def test_one_word_shows_the_delay(delay):
    sound = played("Ready?")
    assert delays_found(Lag(), echo_of(sound, delay), sound) == [pytest.approx(delay, abs=0.02)]


def test_a_change_of_loudspeaker_is_followed_and_a_steady_one_is_found_once():
    lag, sound = Lag(), played()
    found = [delays_found(lag, echo_of(sound, delay), sound) for delay in (0.9, 0.9, 0.06, 0.06)]
    assert found == [[pytest.approx(0.9)], [], [pytest.approx(0.06)], []]
    assert lag.held == 0


def test_a_delay_that_creeps_is_caught_up_with():
    lag, sound = Lag(), played("Ready?")
    for delay in np.arange(0.5, 0.38, -0.004):
        delays_found(lag, echo_of(sound, delay), sound)
    assert lag.held * FRAME_SECONDS < 0.34


def test_one_tick_is_not_taken_for_the_echo_of_another():
    lag, sound = Lag(), played()
    delays_found(lag, echo_of(sound, 0.1), sound)
    tick = np.concatenate([np.random.default_rng(2).normal(0, 0.1, 400), silence(0.975)])
    ticks = np.concatenate([np.tile(tick, 5), silence(3)])
    assert delays_found(lag, echo_of(ticks, 0.1), ticks) == []


def test_other_voices_are_no_echo():
    sound = played()
    talk = np.resize(spoken("I was just saying that we should get ready", "en-gb"), len(sound))
    assert delays_found(Lag(), talk, sound) == []


@pytest.mark.parametrize("echo", [0, 1])
def test_the_last_word_in_the_hosts_very_voice_is_no_second_echo(echo):
    sound = played()
    ends = np.flatnonzero(abs(sound) > 0.01)[-1]
    last_word = np.roll(sound * (np.arange(len(sound)) > ends - 7000), 20_000)
    found = delays_found(Lag(), echo * echo_of(sound, 0.1) + 2 * last_word, sound)
    assert found == [pytest.approx(0.1)] * echo


def test_a_delay_is_forgotten_once_no_echo_comes():
    lag, sound = Lag(), played()
    delays_found(lag, echo_of(sound, 1.5), sound)
    assert lag.held
    for _ in range(2):
        delays_found(lag, np.zeros_like(sound), sound)
    assert not lag.held
