"""Preparing an utterance for the recogniser: its level, and the room's noise if there is any."""

from functools import cache

import numpy as np

from assistant.hearing.bands import mean_power
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.masking import masked
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import POWER_SCALE

_PEAK = -22.0
"""The level at which the recognisers hear best."""
_LEAST_ROOM = 8
_NEGLIGIBLE = 40.0


def levelled(samples: Samples, peak: float, hiss: float, position: int = 0) -> Samples:
    """At the recognisers' level, over a pink noise that runs on from `position`."""
    # NumPy wraps by subtracting again and again, which would grow slower all evening.
    first = position % len(_pink())
    noise = _pink().take(np.arange(first, first + len(samples)), mode="wrap")
    noise *= 10 ** ((_PEAK + hiss) / 20)
    return samples * float(10 ** ((_PEAK - peak) / 20)) + noise


def cleaned(samples: Samples, peak: float, hiss: float, room: Samples) -> Samples:
    """`room` holds frames of background, one a row."""
    if len(room) >= _LEAST_ROOM:
        noise = mean_power(room)
        if noise.sum() * POWER_SCALE > 10 ** ((peak - _NEGLIGIBLE) / 10):
            samples = masked(samples, peak, noise)
    return levelled(samples, peak, hiss)


@cache
def _pink() -> Samples:
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(1 << 16))
    hertz = np.linspace(0, SAMPLE_RATE / 2, len(white))
    noise = np.fft.irfft(white * (1 + hertz / 300) ** -0.7)
    return np.asarray(noise / noise.std(), np.float32)
