"""Sound as a spectrum every 10 ms, and as bands on the mel scale."""

import numpy as np
from numpy.typing import NDArray

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, WINDOW

Spectra = NDArray[np.complex64]

HOP = FRAME // 2
OVERLAPPED = WINDOW[:HOP] ** 2 + WINDOW[HOP:] ** 2
HERTZ = np.fft.rfftfreq(FRAME, 1 / SAMPLE_RATE)
BAND_COUNT = 32
_MELS = np.log1p(HERTZ / 700)
_PLACES = _MELS / _MELS[-1] * (BAND_COUNT - 1)
BANDS = (1 - abs(_PLACES[:, None] - np.arange(BAND_COUNT))).clip(0).astype(np.float32)
"""Each frequency's share in each band. The bands are triangles."""
BAND_MEANS = BANDS / BANDS.sum(axis=0)


def mean_power(rows: Samples) -> Samples:
    """At each frequency, over windowed frames that come one a row."""
    power: Samples = (abs(_spectra(rows)) ** 2).mean(axis=0)
    return power


def to_spectra(samples: Samples) -> Spectra:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(samples, FRAME), FRAME)[::HOP]
    return _spectra(windows)


def to_sound(spectra: Spectra, length: int) -> Samples:
    halves = (np.fft.irfft(spectra) * WINDOW).reshape(len(spectra), 2, HOP)
    sound = np.zeros((len(spectra) + 1, HOP), np.float32)
    sound[:-1] += halves[:, 0]
    sound[1:] += halves[:, 1]
    sound /= OVERLAPPED
    return sound.ravel()[FRAME : FRAME + length]


def _spectra(rows: Samples) -> Spectra:
    # For an unscaled result NumPy works in double precision, which takes three times as long.
    return np.fft.rfft(rows * (WINDOW * FRAME), norm="forward").astype(np.complex64, copy=False)
