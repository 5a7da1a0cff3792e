"""Taking the loudspeaker out of the microphone, and knowing when only its echo is left."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from assistant.hearing.cancelling import Canceller, LinearCanceller, livekit_canceller
from assistant.hearing.leftovers import Buzz, Limiter
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import SILENCE, frames, level

_AUDIBLE = -60.0
_LONGEST_DELAY = frames(0.4)
_RINGING = frames(1.0)
_DECAY = 2.0
"""Decibels a frame, in a room that rings for 0.6 s."""
_MEMORY = frames(4.0)
_LEAST_EVIDENCE = frames(0.5)
_HEADROOM, _LINEAR_HEADROOM = 8.0, 12.0


class Cleaned(NamedTuple):
    frame: Samples
    loudness: float
    is_echo: bool
    """Echo could account for all of it."""
    room: float
    """Its level with the room's own sound left in, which livekit's canceller takes away."""
    previous: Samples | None = None
    """The frame before, cleaned further in the light of this one."""


class _Leak:
    """How loud a canceller's leftovers usually are, against the loudspeaker."""

    def __init__(self, headroom: float) -> None:
        self._headroom = headroom
        self._seen: deque[float] = deque(maxlen=_MEMORY // 2)
        self.note = self._seen.append

    def explains(self, leak: float) -> bool:
        if len(self._seen) < _LEAST_EVIDENCE:
            return True
        return leak < sorted(self._seen)[len(self._seen) * 2 // 3] + self._headroom


class EchoGuard:
    """Cancels the echo, then predicts the level of what is left from the loudspeaker's.

    The prediction is learned, so it holds with a good canceller, a poor one or none.
    """

    def __init__(self) -> None:
        self._cancel: Canceller | None = None
        self._filter = LinearCanceller()
        self._limiter, self._buzz = Limiter(), Buzz()
        self._idle = _RINGING
        self._played = deque([_AUDIBLE] * _LONGEST_DELAY, maxlen=_MEMORY + _LONGEST_DELAY)
        self._caught: deque[float] = deque(maxlen=_MEMORY)
        self._leak, self._linear_leak = _Leak(_HEADROOM), _Leak(_LINEAR_HEADROOM)
        self._delays = range(_LONGEST_DELAY)
        self._due = SILENCE
        self._count = self._unknown = 0

    def start_again(self, delay: int, heard: Samples, played: Samples) -> None:
        """The echo has been found so many frames late, in these frames."""
        self._filter.start_again(delay, heard, played)
        self._cancel = None
        self._leak, self._linear_leak = _Leak(_HEADROOM), _Leak(_LINEAR_HEADROOM)
        self._caught.clear()
        self._played.extend(max(level(frame), _AUDIBLE) for frame in played)
        self._delays = range(max(delay - 2, 0), delay + 3)
        self._idle = 0

    def expect_unknown_echo(self, length: int) -> None:
        """Sound was played while nothing was fed in, as in a mute. Its echo is still to come."""
        self._unknown = length

    def clean(self, microphone: Samples, loudspeaker: Samples) -> Cleaned:
        cleaned = self._cancelled(microphone, loudspeaker)
        self._unknown -= 1
        return cleaned._replace(is_echo=True) if self._unknown >= 0 else cleaned

    def _cancelled(self, microphone: Samples, loudspeaker: Samples) -> Cleaned:
        played = level(loudspeaker) if loudspeaker.any() else SILENCE
        self._idle = 0 if played > _AUDIBLE else self._idle + 1
        if self._idle > _RINGING:
            self._filter.rest()
            self._buzz.rest(microphone)
            loudness = level(microphone)
            return Cleaned(microphone, loudness, False, loudness)
        self._cancel = self._cancel or livekit_canceller()
        echo = self._limiter.fitted(microphone, self._filter.echo_in(microphone, loudspeaker))
        frame = microphone - echo
        if frame @ frame > microphone @ microphone:
            frame = microphone
        previous, kept = self._buzz.remove(frame, echo)
        loudness = level(frame * math.sqrt(kept))
        left = min(loudness, level(self._cancel(microphone, loudspeaker)))
        self._played.append(max(played, _AUDIBLE))
        self._caught.append(level(microphone))
        self._count += 1
        if self._count % _LEAST_EVIDENCE == 0:
            self._find_delay()
        arriving = max(self._played[-1 - delay] for delay in self._delays)
        self._due = max(arriving if arriving > _AUDIBLE else SILENCE, self._due - _DECAY)
        if arriving > max(_AUDIBLE, max(self._played) - 15):
            self._leak.note(left - self._due)
            self._linear_leak.note(loudness - self._due)
        # livekit's sometimes takes a player away with the echo, so either may find one.
        is_echo = (
            self._due > SILENCE
            and self._leak.explains(left - self._due)
            and self._linear_leak.explains(loudness - self._due)
        )
        return Cleaned(frame, left if is_echo else loudness, is_echo, loudness, previous)

    def _find_delay(self) -> None:
        caught, played = np.array(self._caught), np.array(self._played)
        caught = np.maximum(caught, caught.max() - 35)
        played = np.maximum(played, played.max() - 35)
        caught -= caught.mean()
        shifted = np.lib.stride_tricks.sliding_window_view(played, len(caught))[::-1]
        shifted = shifted - shifted.mean(axis=1, keepdims=True)
        sizes = np.linalg.norm(shifted, axis=1) * np.linalg.norm(caught)
        likeness = (shifted @ caught / (sizes + 1e-9))[:_LONGEST_DELAY]
        if likeness.max() > 0.6 and len(caught) > _LEAST_EVIDENCE:
            delay = int(likeness.argmax())
            self._delays = range(max(delay - 2, 0), delay + 3)
