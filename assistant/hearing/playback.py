"""Telling from its waveform that a sound came out of the loudspeaker.

A dropout changes the echo's delay, and the cancellers leak until they have learned the new one.
This check learns nothing, and tries every delay.
"""

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import Tape, frames

_LATEST, _EARLIEST = frames(0.6), frames(0.2)
"""After a dropout, the echo can even seem to come before its cause."""
_TAPS = 32
"""Enough to follow the colouring of a small loudspeaker, and too few to imitate another voice."""
_ENOUGH = 0.4
_SHORTEST_HALF = frames(0.2)


def is_playback(tape: Tape, start: int, end: int) -> bool:
    if not _sources(tape, start, end).any():
        return False
    # A dropout within the sound gives each half its own delay.
    middle = (start + end) // 2
    halves = [(start, middle), (middle, end)] if middle - start >= _SHORTEST_HALF else []
    return _are_copies(tape, [(start, end)]) or _are_copies(tape, halves)


def _sources(tape: Tape, start: int, end: int) -> Samples:
    return tape.played(start - tape.lag - _LATEST, end + _EARLIEST)


def _are_copies(tape: Tape, parts: list[tuple[int, int]]) -> bool:
    explained = energy = 0.0
    for start, end in parts:
        heard = tape.samples(start, end)
        if heard.any():
            explained += _energy_explained(heard, _sources(tape, start, end))
            energy += float(np.square(np.diff(heard)).sum())
    return explained > _ENOUGH * energy


def _energy_explained(heard: Samples, played: Samples) -> float:
    """The energy of the part that is a filtered copy of the likeliest stretch of `played`."""
    # Differences flatten the spectrum, so that a shared pitch alone explains little.
    sound = np.diff(heard).astype(np.float64)
    source = np.pad(np.diff(played), _TAPS).astype(np.float64)
    size = 1 << len(source).bit_length()
    likeness = np.fft.irfft(np.fft.rfft(source, size) * np.fft.rfft(sound, size).conj())
    first = int(abs(likeness[_TAPS // 2 : len(source) - len(sound) - _TAPS // 2]).argmax())
    copies = np.lib.stride_tricks.sliding_window_view(source, len(sound))[first : first + _TAPS]
    overlaps = copies @ sound
    weights = np.linalg.solve(copies @ copies.T + 1e-9 * np.eye(_TAPS), overlaps)
    return float(weights @ overlaps)
