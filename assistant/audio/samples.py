"""The one form that sound takes: mono float32, from -1 to 1."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]


def silence(frames: int = 0) -> Samples:
    return np.zeros(frames, np.float32)
