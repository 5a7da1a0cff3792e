"""Simulations of loudspeakers whose echo is no prompt and faithful copy."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import soxr
from rooms import reverberant

from assistant.hearing.contract import SAMPLE_RATE

_FINER = 8
_MILLISECOND = SAMPLE_RATE // 1000


@dataclass
class Loudspeaker:
    name: str
    delay: float
    gain: float = 2.0
    """The echo's amplitude, against a player's."""
    distort: Callable = np.copy
    drift: float = 0.0
    decay: float = 0.35
    direct_db: float = 10.0
    _seconds: float = 0.0

    def run_for(self, seconds):
        self._seconds += seconds

    def echo_of(self, played, room):
        sound = self.distort(played)
        sound = reverberant(sound * played.std() / sound.std(), room, self.decay, self.direct_db)
        if not self.drift:
            return sound
        fine, places = soxr.resample(sound, 1, _FINER), np.arange(len(sound))
        places = places - (places + self._seconds * SAMPLE_RATE) * self.drift
        return np.interp(places * _FINER, np.arange(len(fine)), fine).astype(np.float32)


def loudspeakers(random):
    between = random.uniform
    drift = random.choice([-1e-6, 1e-6]) * between(20, 100)
    return [
        Loudspeaker("a loudspeaker that is 0.5 to 2 s late", between(0.5, 2)),
        Loudspeaker("one whose clock is 20 to 100 ppm off", between(0.2, 0.3), drift=drift),
        Loudspeaker("one with a limiter, 12 dB louder", between(0.03, 0.06), 4, _limited),
        Loudspeaker("one that clips, 18 dB louder", between(0.08, 0.12), 8, _clipped),
        Loudspeaker("one across a hall", between(0.15, 0.3), decay=between(0.6, 1), direct_db=0),
    ]


def _clipped(samples):
    """Softly. The peaks lose about 3 dB."""
    return np.tanh(samples / abs(samples).max() * 1.2)


def _limited(samples):
    """Peaks are held 8 dB down, with 2 ms of attack and 0.1 s of release."""
    peaks = np.maximum.reduceat(abs(samples), np.arange(0, len(samples), _MILLISECOND))
    gains, ceiling = [1.0], 0.4 * peaks.max()
    for wanted in ceiling / np.maximum(peaks, ceiling):
        gains.append(gains[-1] + (wanted - gains[-1]) * (0.5 if wanted < gains[-1] else 0.01))
    return samples * np.interp(np.arange(len(samples)) / _MILLISECOND, range(len(gains)), gains)
