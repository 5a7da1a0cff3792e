"""Turning down the room's babble and ringing, and laying a steady noise over what is left.

A recogniser hears words in babble and none in hiss. A small network sets both, band by band.
"""

from functools import cache

import numpy as np

from assistant.hearing.bands import (
    BAND_COUNT,
    BAND_MEANS,
    BANDS,
    HERTZ,
    Spectra,
    to_sound,
    to_spectra,
)
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import POWER_SCALE, WINDOW
from assistant.places import MASKING_WEIGHTS

REACHES = (1, 2, 4, 8, 16, 1)
"""How many steps of 10 ms each layer looks back and ahead."""
_FILL = (0.35 * (HERTZ.clip(200) / 1000) ** 0.75).clip(max=1).astype(np.float32)
"""The steady noise's amplitude against the room's, at each frequency.

It rises with the frequency. Where babble has left the top of the spectrum empty, the recogniser
takes that for proof that no faint S or F was said.
"""
_FAINTEST = 1e-7
"""Power in one band, against the peak's in all, below which nothing differs from silence."""


def masked(samples: Samples, peak: float, noise: Samples) -> Samples:
    """`noise` is the room's mean power at each frequency of a windowed frame."""
    spectra = to_spectra(samples)
    gain, fill = shares(contrasts(spectra, peak, noise))
    spectra *= gain @ BANDS.T
    spectra += steady_noise(noise, len(samples)) * (fill @ BANDS.T)
    return to_sound(spectra, len(samples))


def contrasts(spectra: Spectra, peak: float, noise: Samples) -> Samples:
    """By time and band: the sound against the room and the peak, and how uneven the band is."""
    scale = POWER_SCALE / 10 ** (peak / 10)
    power = abs(spectra) ** 2 * scale + _FAINTEST
    bands = np.log(power @ BAND_MEANS)
    room = np.log((noise * scale + _FAINTEST) @ BAND_MEANS)
    above_the_room = bands - room
    views = (
        above_the_room / 3,
        np.tanh(above_the_room / 2),
        bands / 3 + 3,
        bands - np.log(power) @ BAND_MEANS,
    )
    return np.stack(views, axis=-1, dtype=np.float32)


def steady_noise(noise: Samples, length: int) -> Spectra:
    white = to_spectra(np.random.default_rng(0).standard_normal(length, np.float32))
    white *= _FILL * np.sqrt(noise / (WINDOW**2).sum())
    return white


def shares(views: Samples) -> tuple[Samples, Samples]:
    """How much of the sound, and of the steady noise, goes into each band at each time."""
    weights = _weights()
    state = views @ weights["first"] + weights["bands"]
    rows = state.reshape(-1, state.shape[-1])  # A view. One long product beats many short ones.
    for layer, reach in enumerate(REACHES):
        before, now, after = weights["times"][layer]
        across = weights["across"][layer] @ state
        across += weights["rest"][layer].repeat(BAND_COUNT, axis=0)
        mixed, shift = across.reshape(rows.shape), reach * BAND_COUNT
        mixed += rows @ now
        mixed[shift:] += rows[:-shift] @ before
        mixed[:-shift] += rows[shift:] @ after
        rows += np.maximum(mixed, 0, out=mixed) @ weights["out"][layer]
    gain, fill = np.moveaxis(1 + np.tanh(state @ weights["last"] + weights["last_rest"]), -1, 0)
    return gain, fill


@cache
def _weights() -> dict[str, Samples]:
    with np.load(MASKING_WEIGHTS) as stored:
        return {name: stored[name].astype(np.float32) for name in stored}
