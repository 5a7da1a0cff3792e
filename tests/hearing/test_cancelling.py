"""How much of a poor loudspeaker's echo is left for the recogniser."""

from functools import cache

import numpy as np
import pytest
import soxr

from assistant.hearing.cancelling import LinearCanceller
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.echo import EchoGuard
from assistant.hearing.lag import Lag
from assistant.hearing.tape import frames as frames_in
from tests.support.echoes import echo_of, in_frames
from tests.support.speech import silence, spoken

LINES = (
    "Each side has a card with six words on it, and reads them in turn.",
    "The reader swaps every consonant, and may act the word out.",
    "Your side shouts guesses until the thirty seconds are over.",
    "A small boat that is used for carrying fish to the market.",
)
LAST = slice(-4 * SAMPLE_RATE, None)


@cache
def speech():
    return in_frames(np.concatenate([silence(0.2), *map(spoken, LINES)]) / 4).ravel()


def cleaned(microphone, played):
    """The sound that the recogniser would get, and each frame as it was judged."""
    lag, guard, sound, frames = Lag(), EchoGuard(), [], []
    for heard, loudspeaker in zip(in_frames(microphone), in_frames(played), strict=True):
        if lag.moves(heard, loudspeaker):
            guard.start_again(lag.left, *lag.lately())
        frames.append(guard.clean(heard, lag.due))
        if frames[-1].previous is not None:
            sound[-1] = frames[-1].previous
        sound.append(frames[-1].frame)
    return np.concatenate(sound), frames


def decibels_under(sound, other):
    return 20 * np.log10(other[LAST].std() / sound[LAST].std())


def drifting(sound, parts_per_million):
    return soxr.resample(sound, 1e6, 1e6 + parts_per_million)[: len(sound)]


def limited(sound):
    """The gain swings by 6 dB, three times a second."""
    return sound * (0.75 + 0.25 * np.sin(np.arange(len(sound)) * 2 * np.pi * 3 / SAMPLE_RATE))


def clipped(sound):
    peak = abs(sound).max()
    return peak * np.tanh(1.5 * sound / peak)


@pytest.mark.parametrize(
    ("loudspeaker", "least"),
    [(np.copy, 35), (lambda sound: drifting(sound, 80), 30), (limited, 26), (clipped, 23)],
    ids=["faithful", "with its own clock", "limiting", "clipping"],
)
def test_little_is_left_of_the_echo(loudspeaker, least):
    microphone = echo_of(loudspeaker(speech()), 0.25)
    assert decibels_under(cleaned(microphone, speech())[0], microphone) > least


def test_a_player_over_a_faithful_loudspeaker_is_left_whole():
    player, words = np.zeros_like(speech()), spoken("Party host, what is the score?", "en-gb") / 8
    player[-len(words) :] = words
    sound, _ = cleaned(echo_of(speech(), 0.1) + player, speech())
    assert decibels_under(sound - player, player) > 19.5


def test_the_filter_holds_through_minutes_of_talk_over_the_host():
    lines = np.concatenate([part for line in LINES for part in (spoken(line) / 2, silence(0.8))])
    played = in_frames(np.tile(lines, 20)).ravel()
    talk = np.resize(np.concatenate([spoken("Is it my turn?", "en-gb"), silence(3)]), len(played))
    talk[-8 * SAMPLE_RATE :] = 0
    echo = 2 * echo_of(played, 0.25, ringing=0.6)
    assert decibels_under(cleaned(echo + talk / 8, played)[0], echo) > 30


def test_the_room_seems_no_quieter_while_the_host_speaks():
    room = np.random.default_rng(3).normal(0, 0.003, len(speech()))
    _, alone = cleaned(room, np.zeros_like(room))
    _, under_the_host = cleaned(room + echo_of(speech(), 0.1), speech())
    floors = [np.percentile([f.room for f in frames], 10) for frames in (alone, under_the_host)]
    assert floors[1] == pytest.approx(floors[0], abs=2)


def test_the_path_is_kept_through_an_hour_in_which_the_host_is_silent():
    played, canceller = speech(), LinearCanceller()
    hiss = np.random.default_rng(0).standard_normal(len(played)).astype(np.float32) / 1000
    microphone = echo_of(played, 0.05) + hiss
    pairs = list(zip(in_frames(microphone), in_frames(played), strict=True))
    for pair in pairs:
        canceller.echo_in(*pair)
    for _ in range(frames_in(3600)):
        canceller.rest()
    echo = np.concatenate([canceller.echo_in(*pair) for pair in pairs[: frames_in(4)]])
    heard = microphone[: len(echo)]
    assert decibels_under(heard - echo, heard) > 15
