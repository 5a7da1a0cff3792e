"""Sound as a loudspeaker and a room return it."""

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.tape import FRAME
from tests.support.speech import silence


def in_frames(sound):
    return np.pad(sound, (0, -len(sound) % FRAME)).astype(np.float32).reshape(-1, FRAME)


def dying_away(random, seconds):
    """A room's ringing: noise that falls by 60 dB in that time."""
    times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    return random.standard_normal(len(times)) * 10 ** (-3 * times / seconds)


def echo_of(played, delay, ringing=0.3):
    """With a faint hiss, and as long as `played`."""
    random = np.random.default_rng(1)
    room = dying_away(random, ringing) / 50
    room[0] = 1
    size = 1 << (len(played) + len(room)).bit_length()
    echo = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(room, size))
    hiss = random.standard_normal(len(played)) * 1e-4
    return np.concatenate([silence(delay), echo])[: len(played)] + hiss
