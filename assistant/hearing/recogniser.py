"""What the listener needs from a speech recogniser, whichever it is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
UNKNOWN = "[unk]"


@dataclass(frozen=True)
class Word:
    text: str
    start: float
    end: float


@dataclass(frozen=True)
class Reading:
    words: tuple[Word, ...]
    score: float
    """A log likelihood. Only differences between readings of the same samples mean anything."""


@dataclass(frozen=True)
class Grammar:
    """Words may come in any order; those of a phrase are likelier in its order."""

    phrases: tuple[tuple[str, int], ...]
    """Each phrase, with how many times likelier than a decoy it is."""
    decoys: tuple[str, ...]
    """Words that give other speech somewhere else to go."""


Spotter = Callable[[Samples], set[str]]
"""Takes a stream's next samples, and gives the phrases that may just have been said."""


class Ears(Protocol):
    name: str
    doubt: float
    """How much further ahead than usual a reading must be before it is acted on."""
    hiss: float
    """The decibels of noise, against the speech, that keep silence from misleading the model."""

    def knows(self, phrase: str) -> bool:
        """Whether every word is in the vocabulary."""

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        """The likeliest readings, best first, timed in seconds from the first sample."""

    def spotter(self, grammar: Grammar) -> Spotter:
        """A keen, cheap search of one stream. What it finds needs checking."""


def pcm(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, np.int16).tobytes()
