"""Taking the loudspeaker out of the microphone, and knowing when only its echo is left."""

import math
from collections import deque
from typing import NamedTuple

from assistant.hearing.cancelling import Canceller, LinearCanceller, livekit_canceller
from assistant.hearing.foresight import Foresight
from assistant.hearing.leftovers import Buzz, Limiter
from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import SILENCE, Sign, frames, level

_AUDIBLE = -60.0
_LONGEST_DELAY = frames(0.4)
"""Until the echo has been found, it may come at any time within this."""
_RINGING = frames(1.0)
_DECAY = 1.2
"""Decibels a frame, in a room that rings for 1 s."""
_MEMORY = frames(4.0)
_LEAST_EVIDENCE, _FULL_EVIDENCE = frames(0.5), frames(2.0)
_HEADROOM, _LINEAR_HEADROOM = 8.0, 9.0
_MOSTLY_KEPT = 0.7
"""A frame that keeps this share of its power is mostly the room's, or a player's."""
_DOUBTED = 0.05
"""This share of the filter's own doubt may be echo. At 0.3, a loud loudspeaker hides players."""


class Cleaned(NamedTuple):
    frame: Samples
    loudness: float
    is_echo: bool
    """Echo could account for all of it."""
    room: float
    """Its level with the room's own sound left in, which livekit's canceller takes away."""
    previous: Samples | None = None
    """The frame before, cleaned further in the light of this one."""
    sign: Sign = Sign.NONE


class _Leak:
    """How loud a canceller's leftovers usually are, against the loudspeaker."""

    def __init__(self, headroom: float) -> None:
        self._headroom = headroom
        self._seen: deque[float] = deque(maxlen=_FULL_EVIDENCE)
        self.note, self.forget = self._seen.append, self._seen.clear

    @property
    def is_settled(self) -> bool:
        return len(self._seen) == _FULL_EVIDENCE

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
        self._filter, self._limiter, self._buzz = LinearCanceller(), Limiter(), Buzz()
        self._foresight = Foresight()
        self._idle = _RINGING
        self._played = deque([_AUDIBLE] * _LONGEST_DELAY, maxlen=_MEMORY + _LONGEST_DELAY)
        self._leak, self._linear_leak = _Leak(_HEADROOM), _Leak(_LINEAR_HEADROOM)
        self._delays = range(_LONGEST_DELAY)
        self._due = SILENCE
        self._unknown = 0

    def start_again(self, delay: int, heard: Samples, played: Samples) -> None:
        """The echo has been found in the last frames, one a row, and is so many frames late."""
        self._filter.start_again(delay, heard, played)
        self._cancel, self._idle = None, 0
        self._leak.forget()
        self._linear_leak.forget()
        self._played.extend(max(level(frame), _AUDIBLE) for frame in played)
        self._delays = range(max(delay - 2, 0), delay + 3)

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
        foreseen = self._filter.echo_in(microphone, loudspeaker)
        echo = self._limiter.fitted(microphone, foreseen)
        frame = min(microphone - echo, microphone, key=lambda sound: float(sound @ sound))
        previous, kept = self._buzz.remove(frame, echo)
        loudness = level(frame * math.sqrt(kept))
        left = min(loudness, level(self._cancel(microphone, loudspeaker)))
        self._learn(played, left, loudness)
        # livekit's sometimes takes a player away with the echo, so either may find one.
        is_usual = (
            self._due > SILENCE
            and (kept < _MOSTLY_KEPT or not self._leak.is_settled)
            and self._leak.explains(left - self._due)
            and self._linear_leak.explains(loudness - self._due)
        )
        # A sound that the host has not made before leaks more than is usual.
        is_echo = is_usual or float(frame @ frame) * kept < _DOUBTED * self._filter.doubt
        learned = self._leak.is_settled
        sign = self._foresight.sign(microphone, foreseen, is_echo=is_echo, learned=learned)
        return Cleaned(frame, left if is_echo else loudness, is_echo, loudness, previous, sign)

    def _learn(self, played: float, left: float, loudness: float) -> None:
        self._played.append(max(played, _AUDIBLE))
        arriving = max(self._played[-1 - delay] for delay in self._delays)
        self._due = max(arriving if arriving > _AUDIBLE else SILENCE, self._due - _DECAY)
        if arriving > max(_AUDIBLE, max(self._played) - 15):
            self._leak.note(left - self._due)
            self._linear_leak.note(loudness - self._due)
