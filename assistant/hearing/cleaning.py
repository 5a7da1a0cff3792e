"""Several renderings of one noisy utterance.

No one way of removing babble helps much, but each makes other mistakes than the last. A steady
noise with the room's spectrum is laid over what is left, since a recogniser hears words in babble
and none in hiss.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import soxr
from numpy.typing import NDArray

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, POWER_SCALE, WINDOW

_PEAK = -17.0
"""The level at which the recognisers hear best."""
_HOP = FRAME // 4
_LEAST_ROOM = 8
_NEGLIGIBLE = 40.0
_EDGE = 6 * FRAME


@dataclass(frozen=True)
class _Recipe:
    subtract: float
    """How many times the room's power is taken away."""
    keep: float
    """The least gain of any frequency."""
    mask: float
    """The steady noise's amplitude, against the room's."""
    hiss: float
    """The level of a pink noise, in decibels below the peak. Digital silence misleads a model."""
    edges: float = 1.0
    """The gain of the first and last moments."""
    stretch: float = 1.0
    """How much longer and lower the speech is made."""


_RECIPES = (
    _Recipe(subtract=1, keep=0.3, mask=0.5, hiss=34),
    _Recipe(subtract=0, keep=1, mask=0.9, hiss=42, edges=0.2, stretch=1.07),
    _Recipe(subtract=2, keep=0.1, mask=0.5, hiss=28, stretch=0.98),
)


def gain_for(peak: float) -> float:
    return float(10 ** ((_PEAK - peak) / 20))


def with_hiss(samples: Samples, position: int = 0, below_peak: float = _RECIPES[0].hiss) -> Samples:
    noise = _pink().take(np.arange(position, position + len(samples)), mode="wrap")
    return samples + noise * np.float32(10 ** ((_PEAK - below_peak) / 20))


def renderings(samples: Samples, peak: float, room: Samples) -> Iterator[tuple[Samples, float]]:
    """Each rendering, made when asked for, and its stretch. `room` holds frames of background."""
    random = np.random.default_rng(0)
    for recipe in _RECIPES:
        sound = samples
        if len(room) >= _LEAST_ROOM:
            noise = (abs(np.fft.rfft(room * WINDOW)) ** 2).mean(axis=0)
            if noise.sum() * POWER_SCALE > 10 ** ((peak - _NEGLIGIBLE) / 10):
                sound = _cleaned(samples, noise, recipe, random)
        if recipe.stretch != 1:
            sound = soxr.resample(sound, SAMPLE_RATE, SAMPLE_RATE * recipe.stretch)
        yield with_hiss(sound * gain_for(peak), below_peak=recipe.hiss), recipe.stretch


@cache
def _pink() -> Samples:
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(1 << 16))
    hertz = np.linspace(0, SAMPLE_RATE / 2, len(white))
    noise = np.fft.irfft(white * (1 + hertz / 300) ** -0.7)
    return np.asarray(noise / noise.std(), np.float32)


def _cleaned(
    samples: Samples, noise: Samples, recipe: _Recipe, random: np.random.Generator
) -> Samples:
    length = len(samples)
    edges = np.interp(
        np.arange(length),
        [_EDGE / 2, _EDGE * 1.5, length - _EDGE * 1.5, length - _EDGE / 2],
        [recipe.edges, 1, 1, recipe.edges],
    )
    spectra = _spectra((samples * edges).astype(np.float32))
    padded = np.pad(abs(spectra) ** 2, ((2, 2), (0, 0)), mode="edge")
    power = (padded[:-4] + padded[2:-2] + padded[4:]) / 3 + 1e-20
    spectra *= np.maximum(1 - recipe.subtract * noise / power, recipe.keep)
    white = _spectra(random.standard_normal(length, np.float32))
    spectra += white * recipe.mask * np.sqrt(noise / (WINDOW**2).sum())
    return _sound(spectra)[FRAME : FRAME + length]


def _spectra(samples: Samples) -> NDArray[np.complex64]:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FRAME), FRAME)[::_HOP]
    return np.fft.rfft(windows * WINDOW).astype(np.complex64)


def _sound(spectra: NDArray[np.complex64]) -> Samples:
    quarters = (np.fft.irfft(spectra) * WINDOW / 1.5).reshape(len(spectra), 4, _HOP)
    sound = np.zeros((len(spectra) + 3, _HOP), np.float32)
    for quarter in range(4):
        sound[quarter : quarter + len(spectra)] += quarters[:, quarter]
    return sound.ravel()
