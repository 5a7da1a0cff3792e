"""How much likelier one meaning of an utterance is than the others."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np

from assistant.hearing.cleaning import renderings
from assistant.hearing.recogniser import UNKNOWN, Ears, Grammar, Reading
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import Utterance

LEAD_IN = frames(0.32)
"""Room for a faint first sound, such as the S of "six"."""
_LEAD_OUT = frames(0.38)
_OUT_OF_SIGHT = 9.0
"""How far behind the best reading a meaning counts as being when no reading has it."""
_DECISIVE = 5.0
_BABBLE_SPREAD = 10.0
_BEHIND = 18.0
_LEAST_LOUD_FRAMES = 2

Meaning = TypeVar("Meaning", bound=Hashable)


@dataclass(frozen=True)
class Said:
    """A word or a phrase, and its place on the tape."""

    text: str
    start: int
    end: int
    faint: bool = False
    """It may belong to the background."""


Words = tuple[Said, ...]


@dataclass(frozen=True)
class Finding(Generic[Meaning]):
    meaning: Meaning
    said: Said
    lead: float
    """Its log likelihood less that of meaning nothing."""
    clearance: float
    """Its log likelihood less that of the next meaning."""


def joined(words: Words) -> str:
    return " ".join(word.text for word in words)


def legible(words: Words) -> str:
    return " ".join(word.text for word in words if word.text != UNKNOWN and not word.faint)


class Scales:
    def __init__(self, ears: Ears, tape: Tape) -> None:
        self._ears, self._tape = ears, tape

    def weigh(
        self,
        utterance: Utterance,
        grammar: Grammar,
        interpret: Callable[[Words], tuple[Meaning, Said] | None],
        enough: Callable[[Meaning], bool] = lambda meaning: False,
    ) -> tuple[Finding[Meaning] | None, Words]:
        """The likeliest meaning, if any reading has one, and the likeliest words.

        While it is a close call, further renderings are read and their scores averaged. A meaning
        that is `enough` ends that at once.
        """
        looks: list[dict[Meaning | None, float]] = []
        places: dict[Meaning, Said] = {}
        best_words: Words = ()
        finding = None
        for readings in self._looks(utterance, grammar):
            scores: dict[Meaning | None, float] = {}
            for words, score in readings:
                best_words = best_words or words
                found = interpret(words)
                scores.setdefault(found[0] if found else None, score)
                if found:
                    places.setdefault(*found)
            looks.append(scores)
            finding = _leader(looks, places)
            if finding is None or enough(finding.meaning) or self._settled(finding):
                break
        return finding, best_words

    def _settled(self, finding: Finding[Meaning]) -> bool:
        ahead = min(finding.lead, finding.clearance) - self._ears.doubt
        return ahead > _DECISIVE or finding.lead < -_DECISIVE

    def _looks(self, utterance: Utterance, grammar: Grammar) -> Iterator[list[tuple[Words, float]]]:
        samples = self._tape.samples(utterance.start - LEAD_IN, utterance.end + _LEAD_OUT)
        below = min(utterance.threshold + 3, utterance.floor + _BABBLE_SPREAD)
        room = self._tape.room(utterance.start - 4, utterance.end + 6, below)
        for rendering, stretch in renderings(samples, utterance.peak, room):
            readings = self._ears.read(rendering, grammar)
            yield [
                (self._placed(reading, stretch, utterance), reading.score - readings[0].score)
                for reading in readings
            ]

    def _placed(self, reading: Reading, stretch: float, utterance: Utterance) -> Words:
        first = utterance.start - LEAD_IN
        words = []
        for word in reading.words:
            start, end = first + frames(word.start / stretch), first + frames(word.end / stretch)
            levels = self._tape.levels(max(start, utterance.start), min(end, utterance.end))
            loud = np.count_nonzero(levels > max(utterance.threshold, utterance.peak - _BEHIND))
            words.append(Said(word.text, start, end, faint=bool(loud < _LEAST_LOUD_FRAMES)))
        return tuple(words)


def _leader(
    looks: list[dict[Meaning | None, float]], places: dict[Meaning, Said]
) -> Finding[Meaning] | None:
    def score(meaning: Meaning | None) -> float:
        scores = [max(look.get(meaning, -_OUT_OF_SIGHT), -_OUT_OF_SIGHT) for look in looks]
        return sum(scores) / len(scores)

    if not places:
        return None
    best, *others = sorted(places, key=score, reverse=True)
    rival = score(others[0]) if others else -_OUT_OF_SIGHT
    return Finding(best, places[best], score(best) - score(None), score(best) - rival)
