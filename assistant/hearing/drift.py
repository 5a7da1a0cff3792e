"""Following an echo that slides, as it does when the loudspeaker has a clock of its own.

Thirty parts in a million are enough to keep a filter from ever learning the echo's path.
"""

import numpy as np

from assistant.hearing.tape import FRAME

PITCHES = np.linspace(0, np.pi, FRAME + 1, dtype=np.float32)
"""Radians a sample, for each line in the spectrum of two frames."""
_LIKELY_RATE, _FASTEST = 50e-6 * FRAME, 200e-6 * FRAME
_SURELY_DRIFTS = 2.0
"""Standard deviations of the rate."""
_WANDER = np.diag([3e-3, 3e-5]) ** 2
_FIRST_WANDER, _SETTLING = 3e-4, 0.997
"""A path that is still being learned takes up part of the slide, so the first rates are wrong."""


class Drift:
    """A Kalman filter over the slide, in samples, and its rate, in samples a frame."""

    def __init__(self, rate: float = 0.0) -> None:
        self._state = np.array([0.0, rate])
        self._doubt = np.diag([0.0, _LIKELY_RATE**2])
        self._unsettled = _FIRST_WANDER

    def afresh(self) -> "Drift":
        """For a new path. The loudspeaker is probably the same, but it may not be."""
        rate = float(self._state[1])
        return Drift(rate if abs(rate) < _FASTEST else 0.0)

    def advance(self, frames: int) -> tuple[int, float]:
        """The whole samples that the echo has slid since the last call, and the rest so far."""
        # Most loudspeakers share the microphone's clock. Over minutes of silence, a rate that is
        # only noise would carry the path off, and the filter would not find it again.
        if self._state[1] ** 2 < _SURELY_DRIFTS**2 * self._doubt[1, 1]:
            frames = 1
        step = np.array([[1.0, frames], [0.0, 1.0]])
        self._state = step @ self._state
        self._doubt = step @ self._doubt @ step.T + _WANDER * frames
        whole = int(self._state[0])
        self._state[0] -= whole
        return whole, float(self._state[0])

    def learn(self, echo: np.ndarray, error: np.ndarray, noise: np.ndarray) -> None:
        """From spectra. An echo that is a little late leaves an error that is like its slope."""
        self._unsettled *= _SETTLING
        self._doubt[1, 1] += self._unsettled**2
        slope = -1j * PITCHES * echo
        weights = 1 / noise
        evidence = float(weights @ abs(slope) ** 2)
        gain = self._doubt[0] / (1 + self._doubt[0, 0] * evidence)
        self._state += gain * float(weights @ (slope.conj() * error).real)
        self._doubt -= np.outer(gain, self._doubt[0]) * evidence
