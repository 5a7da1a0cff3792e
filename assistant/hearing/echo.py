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
_HEADROOM = 8.0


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
        self._leaks: deque[float] = deque(maxlen=_MEMORY // 2)
        self._delays = range(_LONGEST_DELAY)
        self._due = SILENCE
        self._count = 0

    def clean(self, microphone: Samples, loudspeaker: Samples) -> tuple[Samples, float, bool]:
        """The frame without its echo, its level, and whether echo could account for all of it."""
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
            self._leaks.append(left - self._due)
        is_echo = self._due > SILENCE and left < self._due + self._leak() + _HEADROOM
        return cleaned, left if is_echo else loudness, is_echo

    def _leak(self) -> float:
        if len(self._leaks) < _LEAST_EVIDENCE:
            return -SILENCE
        return sorted(self._leaks)[len(self._leaks) * 2 // 3]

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
