"""The rate and the loudness that all of the host's sounds share."""

import numpy as np

from assistant.audio.samples import Samples, silence

RATE = 48_000  # what most sound cards run at, so that nothing is resampled on the way out

_SPEECH_RMS = 0.14
_FRAME = RATE // 200
_KNEE, _CEILING = 0.6, 0.98


def limited(samples: Samples) -> Samples:
    """Rounds off the peaks that would clip, and leaves the rest as it is."""
    size = np.abs(samples)
    if size.max(initial=0) <= _KNEE:
        return samples
    room = _CEILING - _KNEE
    rounded = np.sign(samples) * (_KNEE + room * np.tanh((size - _KNEE) / room))
    return np.where(size > _KNEE, rounded, samples).astype(np.float32)


def faded(samples: Samples, rise: int, fall: int) -> Samples:
    """With ramps of so many frames at its ends, so that it does not click."""
    place = np.arange(len(samples), dtype=np.float32)
    gain = np.minimum((place + 1) / max(rise, 1), place[::-1] / max(fall, 1))
    ramped: Samples = samples * np.minimum(gain, 1)
    return ramped


def trimmed_and_levelled(speech: Samples) -> Samples:
    frames = speech[: len(speech) // _FRAME * _FRAME].reshape(-1, _FRAME)
    power = np.square(frames).mean(axis=1)
    if power.max(initial=0) < 1e-7:
        return silence()
    # 45 dB down keeps a soft "f" at either end; the level is judged on the voiced part alone.
    audible = np.flatnonzero(power > power.max() * 3e-5)
    level = float(np.sqrt(power[power > power.max() * 0.01].mean()))
    kept = frames[max(audible[0] - 1, 0) : audible[-1] + 2].ravel()
    return faded(limited(kept * (_SPEECH_RMS / level)), _FRAME // 2, _FRAME)
