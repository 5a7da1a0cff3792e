"""Changing the rate of a stream of sound."""

import weakref

from assistant.audio.samples import Samples, silence


class Resampler:
    """soxr complains on the terminal of any stream that outlives the interpreter.

    A background thread may hold its owner that long, so the stream is let go of at exit.
    """

    def __init__(self, source: int, target: int, quality: str = "HQ") -> None:
        import soxr

        self._until_exit = [soxr.ResampleStream(source, target, 1, quality=quality)]
        weakref.finalize(self, self._until_exit.clear)

    def __call__(self, samples: Samples, last: bool = False) -> Samples:
        for stream in self._until_exit:
            resampled: Samples = stream.resample_chunk(samples, last)
            return resampled
        return silence(len(samples))
