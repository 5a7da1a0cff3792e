"""Two ways to take the loudspeaker out of a frame of the microphone.

livekit's removes the most, but it takes the consonants of anyone who talks over the host with it.
A linear filter removes less and harms nothing. So the first tells whether a player is speaking,
and the recogniser hears the second.
"""

import atexit
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.drift import PITCHES, Drift
from assistant.hearing.recogniser import Samples, pcm
from assistant.hearing.tape import FRAME, frames

Canceller = Callable[[Samples, Samples], Samples]

_SPAN = frames(0.9)
"""A short delay, and the room's ringing after it."""
_STEADINESS = 0.998
_LEAST_CHANGE = 0.033
"""Against the likely path, so that a part that was silent can still be learned."""
_ANY_PATH = 0.3
_FIRST_PART, _FADING, _UNLIKELY = 2.0, 0.75, 0.002
"""The likely power of a path's parts, against that of the whole, once its delay is known."""
_STRONGEST = 1000.0
_SPILL = 0.3
"""Loud pitches spill into those that the host's voice lacks. Learning that wrecks the filter."""
_TURNS = 7
"""Cutting the partitions back to their length is the dearest step, so they take turns."""
_SECONDS_TO_SHUT_DOWN = 0.15


class LinearCanceller:
    """A Kalman filter over the echo's path, in the frequency domain, one partition a frame."""

    def __init__(self) -> None:
        self.doubt = 0.0
        """The energy by which the last frame's echo may have been misjudged."""
        self._played = np.zeros((_SPAN, FRAME + 1), np.complex64)
        self._path = np.zeros_like(self._played)
        self._likely = np.full(self._played.shape, _ANY_PATH, np.float32)
        self._uncertainty = self._likely.copy()
        self._room = np.zeros(FRAME + 1, np.float32)
        self._previous = np.zeros(FRAME, np.float32)
        self._turn = self._rested = 0
        self._drift = Drift()

    def start_again(self, delay: int, heard: Samples, played: Samples) -> None:
        """Learns from these frames a path that begins at a known delay, which is far quicker."""
        cause = float(np.square(played[: len(played) - delay]).sum()) + 1e-9
        strength = min(float(np.square(heard[delay:]).sum()) / cause, _STRONGEST)
        after = np.arange(_SPAN)[:, None] - delay
        shape = np.maximum(_FADING ** abs(after) * (after >= 0), _UNLIKELY)
        self._likely[:] = self._uncertainty[:] = _FIRST_PART * strength * shape
        for memory in self._path, self._room, self._played, self._previous:
            memory[:] = 0
        self._drift, self._rested = self._drift.afresh(), 0
        for microphone, loudspeaker in zip(heard, played, strict=True):
            self.echo_in(microphone, loudspeaker)

    def rest(self) -> None:
        """For a frame in which there is nothing to cancel. The clocks drift all the same."""
        self._rested += 1

    def echo_in(self, microphone: Samples, loudspeaker: Samples) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, loudspeaker]))
        self._previous = loudspeaker.copy()
        slide = self._slide()
        spectrum = (self._played * self._path).sum(axis=0) * slide
        echo = np.fft.irfft(spectrum)[FRAME:].astype(np.float32)
        error = _spectrum(microphone - echo)
        self._learn(error * slide.conj())
        self._drift.learn(_spectrum(echo), error, self._room + 1e-6)
        return echo

    def _slide(self) -> np.ndarray:
        """Moves the path by whole samples, and gives the phases that make up the rest."""
        whole, rest = self._drift.advance(1 + self._rested)
        self._rested = 0
        if whole:
            taps = np.roll(np.fft.irfft(self._path)[:, :FRAME], whole)
            self._path[:] = np.fft.rfft(taps, 2 * FRAME)
        phases: np.ndarray = np.exp(-1j * rest * PITCHES)
        return phases

    def _learn(self, error: np.ndarray) -> None:
        power = abs(self._played) ** 2
        self._room[:] = 0.6 * self._room + 0.4 * abs(error) ** 2
        doubt = (self._uncertainty * power).sum(axis=0)
        self.doubt = float(doubt.mean())
        expected = doubt + 2 * self._room
        step = self._uncertainty / (expected + _SPILL * expected.mean() + 1e-6)
        self._path += step * self._played.conj() * error
        self._turn = (self._turn + 1) % _TURNS
        taps = np.fft.irfft(self._path[self._turn :: _TURNS])
        taps[:, FRAME:] = 0
        self._path[self._turn :: _TURNS] = np.fft.rfft(taps)
        change = (1 - _STEADINESS) * (abs(self._path) ** 2 + _LEAST_CHANGE * self._likely)
        uncertainty = _STEADINESS * (1 - step * power / 2) * self._uncertainty + change
        # Without a ceiling, doubt and a wrong path would feed each other.
        self._uncertainty = np.minimum(uncertainty, self._likely)


def _spectrum(frame: Samples) -> np.ndarray:
    return np.fft.rfft(np.concatenate([np.zeros_like(frame), frame]))


def import_livekit() -> None:
    """It takes a fifth of a second, which hearing would otherwise lose at the host's first word."""
    with suppress(ImportError, OSError):
        import_module("livekit.rtc")


@cache
def _wait_for_livekit_at_exit() -> None:
    """It logs its shutdown from a thread of its own, and aborts if Python ends meanwhile.

    Exit handlers run last to first, so call this before livekit has registered its own.
    """
    atexit.register(time.sleep, _SECONDS_TO_SHUT_DOWN)


def livekit_canceller() -> Canceller:
    """Where livekit has no wheel, this cancels nothing."""
    try:
        from livekit import rtc

        _wait_for_livekit_at_exit()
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
        return (np.concatenate(cleaned) / 32767).astype(np.float32)

    return cancel
