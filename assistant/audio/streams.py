"""Between a device's samples and the program's: rates, channels, and time."""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from assistant.audio.resampling import Resampler
from assistant.audio.samples import Samples, silence

HEARING_RATE = 16_000
BLOCK_FRAMES = 320
# An echo canceller must have a sound before its echo, and devices report their delays roughly.
_REFERENCE_LEAD = 0.03
_REFERENCE_SLACK = 0.02
_SECONDS_REMEMBERED = 2

Pull = Callable[[int, float], Samples]


@dataclass(frozen=True)
class Block:
    """20 ms of the microphone, and of the loudspeaker just ahead of it, both at 16 kHz."""

    microphone: Samples
    loudspeaker: Samples
    until: float
    slips: int = 0
    """How often the two have lost step so far, as they do when sound drops out."""


class _SteadyClock:
    """Counts time in samples, and follows a device's jittery timestamps only slowly."""

    def __init__(self) -> None:
        self._time = -math.inf

    def advance(self, seconds: float, reported: float) -> float:
        error = reported - (self._time + seconds)
        self._time = reported if abs(error) > 0.08 else self._time + seconds + error * 0.02
        return self._time


class _Reservoir:
    """Takes samples at one rate, and holds them at another until they are wanted."""

    def __init__(self, source: int, target: int) -> None:
        # The higher qualities hold sound back for longer, and speech gains nothing from them.
        self._resample = Resampler(source, target, quality="LQ")
        self._source, self._target = source, target
        self.ready = silence()
        self.seconds_held = 0.0

    def put(self, samples: Samples) -> None:
        self.seconds_held += len(samples) / self._source
        if self._source != self._target:
            samples = self._resample(samples)
        self.ready = np.concatenate((self.ready, samples))

    def take(self, frames: int) -> Samples:
        taken, self.ready = self.ready[:frames], self.ready[frames:]
        self.seconds_held -= frames / self._target
        return taken


class Played:
    """The last moments of the loudspeaker, read back in step with the microphone."""

    def __init__(self, rate: int) -> None:
        self.rate = rate
        self._ring = silence(rate * _SECONDS_REMEMBERED)
        self._written = self._cursor = self.slips = 0
        self._until = 0.0
        self._lock = threading.Lock()

    def add(self, samples: Samples, at: float) -> None:
        with self._lock:
            self._ring.put(
                np.arange(len(samples)) + self._written % len(self._ring), samples, "wrap"
            )
            self._written += len(samples)
            self._until = at + len(samples) / self.rate

    def read(self, frames: int, until: float) -> Samples:
        """Carries on from the last read until the clocks drift, as jumps upset a canceller."""
        with self._lock:
            end = self._written + round((until + _REFERENCE_LEAD - self._until) * self.rate)
            if abs(end - frames - self._cursor) > _REFERENCE_SLACK * self.rate:
                self._cursor = end - frames
                self.slips += 1
            places = np.arange(self._cursor, self._cursor + frames)
            self._cursor += frames
            known = (places < self._written) & (places >= self._written - len(self._ring))
            samples: Samples = self._ring[places % len(self._ring)] * known
            return samples


class Outflow:
    """Answers an output device's requests."""

    def __init__(self, pull: Pull, rate: int, device_rate: int, channels: int) -> None:
        self._pull, self._rate = pull, rate
        self._device_rate, self._channels = device_rate, channels
        self._reservoir = _Reservoir(rate, device_rate)
        self._clock = _SteadyClock()

    def next(self, frames: int, at: float) -> bytes:
        seconds = frames / self._device_rate
        at = self._clock.advance(seconds, at)
        while len(self._reservoir.ready) < frames:
            wanted = math.ceil(frames * self._rate / self._device_rate)
            self._reservoir.put(self._pull(wanted, at + self._reservoir.seconds_held))
        return np.repeat(self._reservoir.take(frames), self._channels).astype(np.float32).tobytes()


class Inflow:
    """Cuts a microphone's samples into blocks."""

    def __init__(self, played: Played, device_rate: int, channels: int) -> None:
        self.seconds_of_zeros = 0.0
        self._played, self._device_rate, self._channels = played, device_rate, channels
        self._heard = _Reservoir(device_rate, HEARING_RATE)
        self._reference = _Reservoir(played.rate, HEARING_RATE)
        self._clock = _SteadyClock()
        self._frames_heard = self._frames_referred = 0
        self._until = -math.inf

    def blocks(self, sound: bytes, until: float) -> list[Block]:
        mono = np.frombuffer(sound, np.float32).reshape(-1, self._channels).mean(axis=1)
        seconds = len(mono) / self._device_rate
        until = self._clock.advance(seconds, until)
        self.seconds_of_zeros = 0.0 if mono.any() else self.seconds_of_zeros + seconds
        self._frames_heard += len(mono)
        due = self._frames_heard * self._played.rate // self._device_rate - self._frames_referred
        self._frames_referred += due
        self._heard.put(mono)
        self._reference.put(self._played.read(due, until))
        blocks = []
        while min(len(self._heard.ready), len(self._reference.ready)) >= BLOCK_FRAMES:
            pair = self._heard.take(BLOCK_FRAMES), self._reference.take(BLOCK_FRAMES)
            self._until = max(self._until, until - self._heard.seconds_held)
            blocks.append(Block(*pair, self._until, self._played.slips))
        return blocks
