"""How late the echo comes. A wireless loudspeaker, or a television, can add seconds unreported."""

from collections import deque

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME, frames

_LONGEST = frames(2.5)
_WINDOW, _EVERY = frames(1.0), frames(0.1)
_HISTORY = frames(2.0)
_LEAD = frames(0.1)
"""A canceller must have a sound before its echo, also when that comes a little sooner."""
_MOST_CREEP = frames(0.04)
"""A loudspeaker's own clock moves the delay by degrees, and would use up that lead."""
_LEAST_PATIENCE, _MOST_PATIENCE = frames(1.0), frames(4.0)
"""After so much sound with no echo, a delay is forgotten. It earns patience by holding true."""
_THINNING = 4
"""The delay shows well enough below 2 kHz."""
_STEPS = FRAME // _THINNING
"""Delays are tried in so many steps a frame."""
_NEAR = _STEPS // 4
_BEFORE = frames(0.12) * _STEPS
_STANDS_OUT = 16.0
"""Times the likeness at slightly shorter delays, where the room's ringing adds nothing."""
_LOUD, _HEARD = 0.03, 0.001
"""Shares of the loudest frame's power."""
_MOST_MISSING = 0.15


class Lag:
    """Finds the echo by its waveform, and holds the loudspeaker's sound back until it is due."""

    def __init__(self) -> None:
        self.held = self.left = 0
        """The frames of the echo's delay that are made up for, and those that are not."""
        nothing = np.zeros(FRAME, np.float32)
        self._heard = deque([nothing] * _HISTORY, _HISTORY)
        self._played = deque([nothing] * (_LONGEST + _HISTORY), _LONGEST + _HISTORY)
        self._now = self._unanswered = self._patience = 0
        self._last_sound = self._echoed_until = -len(self._played)
        self._known: int | None = None
        self._likely: int | None = None

    @property
    def due(self) -> Samples:
        """The loudspeaker's frame whose echo is about to arrive."""
        return self._played[-1 - self.held]

    def lately(self) -> tuple[Samples, Samples]:
        """The microphone's last frames, one a row, and those that would have been due with them."""
        return _last(self._heard, _WINDOW), _last(self._played, _WINDOW, self.held)

    def moves(self, microphone: Samples, loudspeaker: Samples) -> bool:
        """Takes a frame of each, and says whether the delay has changed."""
        self._heard.append(microphone)
        self._played.append(loudspeaker)
        self._now += 1
        if loudspeaker.any():
            self._last_sound = self._now
        self._unanswered += bool(self.due.any())
        awaited = self._last_sound > max(self._echoed_until, self._now - _LONGEST - _WINDOW // 2)
        if not awaited or self._now % _EVERY:
            return False
        delay = self._new_delay()
        if delay is None and not (self.held and self._unanswered > self._patience):
            return False
        self._known, self._unanswered, self._patience = delay, 0, _LEAST_PATIENCE
        late = _LEAD if delay is None else delay // _STEPS
        self.held, self.left = max(late - _LEAD, 0), min(late, _LEAD)
        return True

    def _new_delay(self) -> int | None:
        likeness = _likeness(_last(self._heard, _WINDOW), _last(self._played, _LONGEST + _WINDOW))
        earlier, self._likely = self._likely, None
        # The known delay comes first, since one tick of the clock is like the next.
        if self._known is not None and (near := _peak(likeness, self._known, _NEAR)) is not None:
            self._patience = min(self._patience + self._unanswered, _MOST_PATIENCE)
            self._known, self._unanswered = near, 0
            self._echoed_until = self._now - near // _STEPS
            return near if abs(near // _STEPS - self.held - self.left) > _MOST_CREEP else None
        delay = self._likely = _peak(likeness, 0, len(likeness))
        # A likeness that the window's edge has made moves on with the window.
        if delay is None or earlier is None or abs(delay - earlier) > _NEAR:
            return None
        return None if self._is_repeated(delay // _STEPS) else delay

    def _is_repeated(self, delay: int) -> bool:
        """A voice like the host's may say its last word again. An echo comes once, and whole."""
        heard = np.square(_last(self._heard, _HISTORY)).sum(axis=1)
        played = np.square(_last(self._played, _HISTORY, delay)).sum(axis=1)
        fresh = np.arange(self._now - _HISTORY, self._now) - delay >= self._echoed_until
        loud = fresh & (played > _LOUD * played.max())
        missing = loud & (heard < _HEARD * heard.max())
        return bool(missing.sum() >= _MOST_MISSING * loud.sum())


def _last(recent: deque[Samples], count: int, delay: int = 0) -> Samples:
    return np.array(list(recent)[-delay - count :][:count])


def _likeness(heard: Samples, played: Samples) -> Samples:
    """At each delay, from `_BEFORE` less than none."""
    together = np.ones(_THINNING, np.float32)
    heard, played = (sound.reshape(-1, _THINNING) @ together for sound in (heard, played))
    size = 1 << len(played).bit_length()
    shared = np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj()
    # With the spectrum flattened, a shared pitch counts for little.
    likeness = np.abs(np.fft.irfft(shared / (abs(shared) + 1e-12)), dtype=np.float32)
    return likeness[len(played) - len(heard) + _BEFORE : 0 : -1]


def _peak(likeness: Samples, middle: int, reach: int) -> int | None:
    """The delay that stands out within so many steps of another, if any does."""
    first = max(middle - reach, 0)
    delay = first + int(likeness[_BEFORE:][first : middle + reach + 1].argmax())
    usual = np.sqrt(np.square(likeness[delay : delay + _BEFORE - _STEPS]).mean())
    return delay if likeness[_BEFORE + delay] > _STANDS_OUT * usual else None
