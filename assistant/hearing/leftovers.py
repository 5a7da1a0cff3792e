"""Turning down the echo that no filter can cancel, from a small loudspeaker that is played loud."""

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import FRAME

_RAMPS = np.linspace([1, 0], [0, 1], FRAME, dtype=np.float32).T
_SURE = 10.0
"""A frame shows the limiter if its echo has so many times the power of what is left."""
_LUCK = 0.03
"""The share of a voice that a frame of echo matches by chance."""
_LEAST_SWING = 1e-5
_WIDER, _NARROWER = 1.1**3, 1 / 1.1
"""The swing settles where a quarter of the errors are wider."""

_WINDOW = np.sqrt(np.hanning(2 * FRAME + 1)[:-1]).astype(np.float32)
_RINGING = 0.4
_FORGETTING = 0.9995
_FIRST_SHARES = np.array([[1e-3], [1e-3], [1e-3], [1e-4], [1e-4]], np.float32)
_LEAST_SHARE, _MOST_SHARE = 1e-9, 10.0
_PACE, _LEAST_BLAME = 0.05, 0.05
_MOST_SURPRISE = 3.0
"""A player who speaks over the host must teach it little."""
_NEIGHBOURS = np.array([1, 2, 3, 2, 1], np.float32) / 9
_OVERSHOOT, _LEAST_GAIN = 1.5, 0.1


class Limiter:
    """A laptop turns its loudest syllables down, so their echo is softer than a filter expects."""

    def __init__(self) -> None:
        self._swing = _LEAST_SWING
        """The usual square of the gain's error. While it is small, the echo is left as it is."""

    def fitted(self, microphone: Samples, echo: Samples) -> Samples:
        left, parts = microphone - echo, _RAMPS * echo
        missed, power = float(left @ left) + 1e-12, float(echo @ echo)
        caution = _LUCK * missed / self._swing * np.eye(len(parts))
        gains = np.linalg.solve(parts @ parts.T + caution, parts @ left)
        overlap = float(echo @ left)
        if power > _SURE * (missed - overlap**2 / (power + 1e-12)):
            wider = (overlap / power) ** 2 > self._swing
            self._swing = max(self._swing * (_WIDER if wider else _NARROWER), _LEAST_SWING)
        return (echo + gains @ parts).astype(np.float32)


class Buzz:
    """Learns, for each pitch, how much is left for so much echo, and takes that much away."""

    def __init__(self) -> None:
        self._before = np.zeros((2, FRAME), np.float32)
        self._overlap: Samples | None = None
        self._causes = np.ones((len(_FIRST_SHARES), FRAME + 1), np.float32)
        """The room's own sound, and four measures of the echo."""
        self._causes[1:] = 0
        self._shares = _FIRST_SHARES * np.ones_like(self._causes)
        self._loudest = 1e-9

    def rest(self, microphone: Samples) -> None:
        """For a frame in which there is nothing to take away."""
        self._before[0], self._before[1], self._overlap = microphone, 0, None

    def remove(self, left: Samples, echo: Samples) -> tuple[Samples | None, float]:
        """The frame before this one without its buzz, and the share of the power that is kept."""
        now = np.stack([left, echo])
        spectra = np.fft.rfft(np.concatenate([self._before, now], axis=1) * _WINDOW)
        heard, cancelled = abs(spectra) ** 2 + 1e-12
        gain = np.maximum(1 - _OVERSHOOT * self._buzz(heard, cancelled) / heard, _LEAST_GAIN)
        sound = np.fft.irfft(spectra[0] * gain).astype(np.float32)
        first, second = (sound * _WINDOW).reshape(2, FRAME)
        mended = None if self._overlap is None else self._overlap + first
        self._before, self._overlap = now, second
        return mended, float(heard @ gain**2 / heard.sum())

    def _buzz(self, heard: Samples, cancelled: Samples) -> Samples:
        whole = float(cancelled.mean())
        self._loudest = max(whole, self._loudest * _FORGETTING)
        strain = (whole / self._loudest) ** 2
        # Distortion spreads to other pitches, and grows faster than the sound that causes it.
        self._causes[1:] *= _RINGING
        self._causes[1:3] += cancelled, cancelled * strain
        self._causes[3:] += [whole], [whole * strain]
        parts = self._shares * self._causes
        expected = parts.sum(axis=0)
        surprise = np.minimum(heard / expected, _MOST_SURPRISE) - (1 - np.exp(-_MOST_SURPRISE))
        blame = parts / expected + _LEAST_BLAME
        self._shares *= np.exp(_PACE * blame * np.convolve(surprise, _NEIGHBOURS, "same"))
        self._shares.clip(_LEAST_SHARE, _MOST_SHARE, out=self._shares)
        buzz: Samples = expected - parts[0]
        return buzz
