"""Taking the loudspeaker out of the microphone, and knowing when only its echo is left."""

from collections import deque
from collections.abc import Callable

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples, pcm
from assistant.hearing.tape import FRAME, SILENCE, frames, level

_AUDIBLE = -60.0
_LONGEST_DELAY = frames(0.4)
_RINGING = frames(1.0)
_DECAY = 2.0
"""Decibels a frame, in a room that rings for 0.6 s."""
_MEMORY = frames(4.0)
_LEAST_EVIDENCE = frames(0.5)
_HEADROOM = 8.0

Canceller = Callable[[Samples, Samples], Samples]


class EchoGuard:
    """Cancels with livekit, then predicts the level of what is left from the loudspeaker's.

    The prediction is learned, so it holds with a good canceller, a poor one or none.
    """

    def __init__(self) -> None:
        self._cancel: Canceller | None = None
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
        self._cancel = self._cancel or _canceller()
        cleaned = self._cancel(microphone, loudspeaker)
        left = level(cleaned)
        self._played.append(max(played, _AUDIBLE))
        self._caught.append(level(microphone))
        self._count += 1
        if self._count % _LEAST_EVIDENCE == 0:
            self._find_delay()
        arriving = max(self._played[-1 - delay] for delay in self._delays)
        self._due = max(arriving if arriving > _AUDIBLE else SILENCE, self._due - _DECAY)
        if arriving > max(_AUDIBLE, max(self._played) - 15):
            self._leaks.append(left - self._due)
        return cleaned, left, self._due > SILENCE and left < self._due + self._leak() + _HEADROOM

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


def _canceller() -> Canceller:
    try:
        from livekit import rtc

        module = rtc.AudioProcessingModule(echo_cancellation=True)
    except (ImportError, OSError):
        return lambda microphone, loudspeaker: microphone

    def cancel(microphone: Samples, loudspeaker: Samples) -> Samples:
        cleaned = []
        for half in slice(FRAME // 2), slice(FRAME // 2, FRAME):  # It takes 10 ms at a time.
            far, near = (
                rtc.AudioFrame(bytearray(pcm(side[half])), SAMPLE_RATE, 1, FRAME // 2)
                for side in (loudspeaker, microphone)
            )
            module.process_reverse_stream(far)
            module.process_stream(near)
            cleaned.append(np.frombuffer(near.data, np.int16))
        return np.concatenate(cleaned).astype(np.float32) / 32767

    return cancel
