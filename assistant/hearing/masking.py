"""Turning down the room's babble, and laying a steady noise over what is left of it.

A recogniser hears words in babble and none in hiss.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, WINDOW

_HOP = FRAME // 2
_OVERLAPPED = WINDOW[:_HOP] ** 2 + WINDOW[_HOP:] ** 2
_HERTZ = np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE)
_MELS = np.log1p(_HERTZ / 700)
_BAND_COUNT = 24
_PLACES = _MELS / _MELS[-1] * (_BAND_COUNT - 1)
_BANDS = (1 - abs(_PLACES[:, None] - np.arange(_BAND_COUNT))).clip(0).astype(np.float32)
"""Each frequency's share in each band. The bands are triangles on the mel scale."""
_BAND_MEANS = _BANDS / _BANDS.sum(axis=0)
_FILL = (0.35 * (_HERTZ.clip(200) / 1000) ** 0.75).clip(max=1).astype(np.float32)
"""The steady noise's amplitude against the room's, at each frequency.

It rises with the frequency. Where babble has left the top of the spectrum empty, the recogniser
takes that for proof that no faint S or F was said.
"""
_LEAST_LEFT, _SUBTRACTION = 0.4, 0.46
_GAIN_AT_REST, _FILL_AT_REST = -0.06, -1.78
_WEIGHTS = (
    (-1.6, -0.71, 0.10),
    (1.7, 0.42, -0.15),
    (-1.7, -0.54, 0.40),
    (-0.1, 1.05, 0.72),
    (0.9, 0.47, -0.41),
    (-3.4, 0.27, -0.23),
)
"""For each of `_contrasts`: its middle, and its weight in the log of the gain and of the fill.

docs/hearing.md says how they were fitted. They mean little one by one.
"""
_TINY = 1e-12


def masked(samples: Samples, noise: Samples) -> Samples:
    """`noise` is the room's mean power at each frequency of a windowed frame."""
    spectra = _spectra(samples)
    power = abs(spectra) ** 2 + _TINY
    contrasts = _contrasts(power @ _BAND_MEANS, noise @ _BAND_MEANS + _TINY)
    gain, fill = np.zeros((2, len(power), _BAND_COUNT), np.float32)
    for contrast, (middle, in_gain, in_fill) in zip(contrasts, _WEIGHTS, strict=True):
        squashed = np.tanh((contrast - middle) / 2)
        gain += in_gain * squashed
        fill += in_fill * squashed
    spectra *= np.exp(gain + _GAIN_AT_REST) @ _BANDS.T
    spectra *= np.maximum(1 - noise / _mean(power, 1), _LEAST_LEFT) ** _SUBTRACTION
    white = _spectra(np.random.default_rng(0).standard_normal(len(samples), np.float32))
    white *= _FILL * np.sqrt(noise / (WINDOW**2).sum())
    spectra += white * (np.exp(fill + _FILL_AT_REST) @ _BANDS.T)
    return _sound(spectra)[FRAME : FRAME + len(samples)]


def _contrasts(bands: Samples, room: Samples) -> Iterator[Samples]:
    """Six views of how far the sound stands out, as log ratios of power, every 10 ms."""
    ratio = bands / room
    overall = bands.sum(axis=1, keepdims=True) / room.sum()
    yield np.log(ratio)
    yield np.log(_mean(_mean(ratio, 6).T, 1).T)
    yield _mean(_mean(np.log(ratio), 1).T, 2).T
    yield np.log(_mean(overall, 18))
    yield np.log(_mean(overall, 6))
    yield np.log(bands / bands.max(axis=0))


def _mean(rows: Samples, reach: int) -> Samples:
    """Each row's mean with `reach` rows on each side."""
    padded = rows.take(np.arange(-reach, len(rows) + reach), axis=0, mode="clip")
    total = padded[: len(rows)].copy()
    for first in range(1, 2 * reach + 1):
        total += padded[first : first + len(rows)]
    total /= 2 * reach + 1
    return total


def _spectra(samples: Samples) -> NDArray[np.complex64]:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FRAME), FRAME)[::_HOP]
    return np.fft.rfft(windows * WINDOW).astype(np.complex64)


def _sound(spectra: NDArray[np.complex64]) -> Samples:
    halves = (np.fft.irfft(spectra) * WINDOW).reshape(len(spectra), 2, _HOP)
    sound = np.zeros((len(spectra) + 1, _HOP), np.float32)
    sound[:-1] += halves[:, 0]
    sound[1:] += halves[:, 1]
    sound /= _OVERLAPPED
    return sound.ravel()
