"""Taking the loudspeaker out of the microphone, and knowing when only its echo is left."""

from collections import deque

import numpy as np

from assistant.hearing.cancelling import Canceller, LinearCanceller, livekit_canceller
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
        self._subtract = LinearCanceller()
        self._idle = _RINGING
        self._played = deque([_AUDIBLE] * _LONGEST_DELAY, maxlen=_MEMORY + _LONGEST_DELAY)
        self._caught: deque[float] = deque(maxlen=_MEMORY)
        self._leak, self._linear_leak = _Leak(_HEADROOM), _Leak(_LINEAR_HEADROOM)
        self._delays = range(_LONGEST_DELAY)
        self._due = SILENCE
        self._count = self._unknown = 0

    def expect_unknown_echo(self, length: int) -> None:
        """Sound was played while nothing was fed in, as in a mute. Its echo is still to come."""
        self._unknown = length

    def clean(self, microphone: Samples, loudspeaker: Samples) -> tuple[Samples, float, bool]:
        """The frame without its echo, its level, and whether echo could account for all of it."""
        frame, loudness, is_echo = self._cancelled(microphone, loudspeaker)
        self._unknown -= 1
        return frame, loudness, is_echo or self._unknown >= 0

    def _cancelled(self, microphone: Samples, loudspeaker: Samples) -> tuple[Samples, float, bool]:
        played = level(loudspeaker) if loudspeaker.any() else SILENCE
        self._idle = 0 if played > _AUDIBLE else self._idle + 1
        if self._idle > _RINGING:
            return microphone, level(microphone), False
        self._cancel = self._cancel or livekit_canceller()
        cleaned = self._subtract(microphone, loudspeaker)
        loudness = level(cleaned)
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
        return cleaned, left if is_echo else loudness, is_echo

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
