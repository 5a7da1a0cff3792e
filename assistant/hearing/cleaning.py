"""Preparing a noisy utterance for the recogniser.

The room's spectrum is subtracted, and a steady noise with that spectrum is laid over what is left,
since a recogniser hears words in babble and none in hiss.
"""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, POWER_SCALE, WINDOW

_PEAK = -22.0
"""The level at which the recognisers hear best."""
_LEAST_GAIN = 0.4
_MASK = (0.35 * (np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE).clip(200) / 1000) ** 0.75).clip(max=1)
"""The steady noise's amplitude against the room's, at each frequency.

It rises with the frequency. Where babble has left the top of the spectrum empty, the recogniser
takes that for proof that no faint S or F was said.
"""
_HOP = FRAME // 4
_LEAST_ROOM = 8
_NEGLIGIBLE = 40.0


def levelled(samples: Samples, peak: float, hiss: float, position: int = 0) -> Samples:
    """At the recognisers' level, over a pink noise that runs on from `position`."""
    noise = _pink().take(np.arange(position, position + len(samples)), mode="wrap")
    noise *= 10 ** ((_PEAK + hiss) / 20)
    return samples * float(10 ** ((_PEAK - peak) / 20)) + noise


def cleaned(samples: Samples, peak: float, hiss: float, room: Samples) -> Samples:
    """`room` holds frames of background, one a row."""
    if len(room) >= _LEAST_ROOM:
        noise = (abs(np.fft.rfft(room * WINDOW)) ** 2).mean(axis=0)
        if noise.sum() * POWER_SCALE > 10 ** ((peak - _NEGLIGIBLE) / 10):
            samples = _masked(samples, noise)
    return levelled(samples, peak, hiss)


@cache
def _pink() -> Samples:
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(1 << 16))
    hertz = np.linspace(0, SAMPLE_RATE / 2, len(white))
    noise = np.fft.irfft(white * (1 + hertz / 300) ** -0.7)
    return np.asarray(noise / noise.std(), np.float32)


def _masked(samples: Samples, noise: Samples) -> Samples:
    spectra = _spectra(samples)
    padded = np.pad(abs(spectra) ** 2, ((2, 2), (0, 0)), mode="edge")
    power = (padded[:-4] + padded[2:-2] + padded[4:]) / 3 + 1e-20
    spectra *= np.maximum(1 - noise / power, _LEAST_GAIN)
    white = _spectra(np.random.default_rng(0).standard_normal(len(samples), np.float32))
    spectra += white * _MASK * np.sqrt(noise / (WINDOW**2).sum())
    return _sound(spectra)[FRAME : FRAME + len(samples)]


def _spectra(samples: Samples) -> NDArray[np.complex64]:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FRAME), FRAME)[::_HOP]
    return np.fft.rfft(windows * WINDOW).astype(np.complex64)


def _sound(spectra: NDArray[np.complex64]) -> Samples:
    quarters = (np.fft.irfft(spectra) * WINDOW / 1.5).reshape(len(spectra), 4, _HOP)
    sound = np.zeros((len(spectra) + 3, _HOP), np.float32)
    for quarter in range(4):
        sound[quarter : quarter + len(spectra)] += quarters[:, quarter]
    return sound.ravel()
