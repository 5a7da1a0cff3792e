"""How late the loudspeaker is. A wireless one, or a television, can add seconds unreported."""

from collections import deque

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, frames

_LONGEST = frames(2.5)
_WINDOW, _EVERY = frames(1.0), frames(0.1)
_LEAD = frames(0.1)
"""A canceller must have a sound before its echo, also when that comes a little sooner."""
_THINNING = 4
"""The delay shows well enough below 2 kHz."""
_STEPS = FRAME // _THINNING
"""Delays are tried in so many steps a frame."""
_NEAR = _STEPS // 4
_BEFORE = frames(0.12) * _STEPS
_STANDS_OUT = 16.0
"""Times the likeness at slightly shorter delays, where the room's ringing adds nothing."""
_BETTER = 2.0
"""Times the likeness at the known delay, since one tick of the clock is like the next."""


class Lag:
    """Finds the echo by its waveform, and holds the loudspeaker's sound back until it is due."""

    def __init__(self) -> None:
        self.held = self.left = 0
        """The frames of the echo's delay that are made up for, and those that are not."""
        nothing = np.zeros(FRAME, np.float32)
        self._heard = deque([nothing] * _WINDOW, _WINDOW)
        self._played = deque([nothing] * (_LONGEST + _WINDOW), _LONGEST + _WINDOW)
        self._count = self._watch_until = 0
        self._known: int | None = None
        self._likely: int | None = None

    @property
    def due(self) -> Samples:
        """The loudspeaker's frame whose echo is about to arrive."""
        return self._played[-1 - self.held]

    def lately(self) -> tuple[Samples, Samples]:
        """The microphone's last frames, one a row, and those that would have been due with them."""
        return np.array(self._heard), np.array(self._played)[-self.held - _WINDOW :][:_WINDOW]

    def moves(self, microphone: Samples, loudspeaker: Samples) -> bool:
        """Takes a frame of each, and says whether the echo has been found at a new delay."""
        self._heard.append(microphone)
        self._played.append(loudspeaker)
        self._count += 1
        if loudspeaker.any():
            self._watch_until = self._count + _LONGEST + _WINDOW // 2
        if self._count >= self._watch_until or self._count % _EVERY:
            return False
        earlier, delay = self._likely, self._measure()
        self._likely = delay
        # A likeness that the window's edge has made moves on with the window.
        if delay is None or earlier is None or abs(delay - earlier) > _NEAR:
            return False
        known, self._known = self._known, delay
        if known is not None and abs(delay - known) <= _NEAR:
            return False
        self.left = min(delay // _STEPS, _LEAD)
        self.held = delay // _STEPS - self.left
        return True

    def _measure(self) -> int | None:
        likeness = _likeness(_thinned(self._heard), _thinned(self._played))
        delay = int(likeness[_BEFORE:].argmax())
        if self._known is not None:
            first = max(self._known - _NEAR, 0)
            near = likeness[_BEFORE:][first : self._known + _NEAR + 1]
            if near.max() * _BETTER > likeness[_BEFORE + delay]:
                delay = first + int(near.argmax())
        usual = np.sqrt(np.square(likeness[delay : delay + _BEFORE - _STEPS]).mean())
        return delay if likeness[_BEFORE + delay] > _STANDS_OUT * usual else None


def _thinned(recent: deque[Samples]) -> Samples:
    sound = np.concatenate(recent)
    return sum((sound[first::_THINNING] for first in range(1, _THINNING)), sound[::_THINNING])


def _likeness(heard: Samples, played: Samples) -> Samples:
    """At each delay, from `_BEFORE` less than none."""
    size = 1 << len(played).bit_length()
    shared = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # With the spectrum flattened, a shared pitch counts for little.
    likeness: Samples = abs(np.fft.irfft(shared / (abs(shared) + 1e-12)))
    return likeness[len(played) - len(heard) + _BEFORE : 0 : -1]
