"""How late the loudspeaker is. A wireless one, or a television, can add seconds unreported."""

from collections import deque

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, frames

_LONGEST = frames(2.5)
_WINDOW, _EVERY = frames(1.0), frames(0.2)
_HANDLED = frames(0.34)
"""The cancellers follow an echo that comes up to so long after what they are given."""
_LEAD = frames(0.1)
_THINNING = 4
"""The delay shows well enough below 2 kHz."""
_BEFORE = frames(0.12)
_STANDS_OUT = 16.0
"""Times the likeness at slightly shorter delays, where the room's ringing adds nothing."""
_BETTER = 2.0
"""Times the likeness at the present delay, since one tick of the clock is like the next."""


class Lag:
    """Holds the loudspeaker's sound back until just before its echo."""

    def __init__(self) -> None:
        self.frames = 0
        """How long it is held. This stays 0 for a loudspeaker that is prompt enough."""
        nothing = np.zeros(FRAME, np.float32)
        self._heard = deque([nothing] * _WINDOW, _WINDOW)
        self._played = deque([nothing] * (_LONGEST + _WINDOW), _LONGEST + _WINDOW)
        self._count = self._watch_until = 0

    def held_back(self, microphone: Samples, loudspeaker: Samples) -> Samples:
        """Takes a frame of each, and gives the loudspeaker's frame whose echo is nearly due."""
        self._heard.append(microphone)
        self._played.append(loudspeaker)
        self._count += 1
        if loudspeaker.any():
            self._watch_until = self._count + _LONGEST + _EVERY
        if self._count < self._watch_until and self._count % _EVERY == 0:
            self._measure()
        return self._played[-1 - self.frames]

    def _measure(self) -> None:
        likeness = _likeness(_thinned(self._heard), _thinned(self._played))
        peaks = likeness[_BEFORE:].max(axis=1)
        delay = int(peaks.argmax())
        usual = np.sqrt(np.square(likeness[delay : delay + _BEFORE - 1]).mean())
        present = peaks[self.frames : self.frames + _HANDLED].max()
        if peaks[delay] > max(_STANDS_OUT * usual, _BETTER * present):
            self.frames = delay - _LEAD if delay >= _HANDLED else 0


def _thinned(recent: deque[Samples]) -> Samples:
    sound = np.concatenate(recent)
    return sum((sound[first::_THINNING] for first in range(1, _THINNING)), sound[::_THINNING])


def _likeness(heard: Samples, played: Samples) -> Samples:
    """A row for each frame of delay, from `_BEFORE` less than none."""
    size, step = 1 << len(played).bit_length(), FRAME // _THINNING
    shared = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # With the spectrum flattened, a shared pitch counts for little.
    likeness: Samples = abs(np.fft.irfft(shared / (abs(shared) + 1e-12)))
    return likeness[(_LONGEST + _BEFORE) * step : 0 : -1].reshape(-1, step)
