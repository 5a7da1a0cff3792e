"""What the listener needs from a speech recogniser, whichever it is."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]
UNKNOWN = "[unk]"
_BROKEN_OFF = 0.22
"""How likely a reading is to stop in the middle of a phrase, against at its end."""
_GRAMMAR_SCALE = 0.9
"""Vosk scales a grammar's log weights by this."""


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

    def borrowed(self) -> dict[str, float]:
        """The score that each word, read alone, owes to longer phrases that hold it.

        A recogniser counts words and pairs, so "I pick two" makes a lone "pick" likely as well.
        """
        alone, last, anywhere = (Counter(self.decoys) for _ in range(3))
        for phrase, weight in self.phrases:
            words = phrase.split()
            alone[phrase] += weight
            last[words[-1]] += weight
            for word in words:
                anywhere[word] += weight
        gains = {
            word: max(last[word], _BROKEN_OFF * count) / max(alone[word], 1)
            for word, count in anywhere.items()
        }
        return {word: _GRAMMAR_SCALE * math.log(gain) for word, gain in gains.items() if gain > 1}


Spotter = Callable[[Samples], set[str]]
"""Takes a stream's next samples, and gives the phrases that may just have been said."""


class Ears(Protocol):
    name: str
    doubt: float
    """How much further ahead than usual a reading must be before it is acted on."""
    hiss: float
    """The decibels of noise, against the speech, that keep silence from misleading the model."""
    adapted: bool
    """Whether the model has our changes for babble."""

    def knows(self, phrase: str) -> bool:
        """Whether every word is in the vocabulary."""

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        """The likeliest readings, best first, timed in seconds from the first sample."""

    def spotter(self, grammar: Grammar) -> Spotter:
        """A keen, cheap search of one stream. What it finds needs checking."""


def pcm(samples: Samples) -> bytes:
    return np.asarray(samples.clip(-1, 1) * 32767, np.int16).tobytes()
