"""How much likelier one meaning of an utterance is than the others."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from math import inf
from typing import Generic, TypeVar

import numpy as np

from assistant.hearing.cleaning import cleaned
from assistant.hearing.recogniser import UNKNOWN, Ears, Grammar, Samples, Word
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import Utterance

LEAD_IN = frames(0.32)
"""Room for a faint first sound, such as the S of "six"."""
_LEAD_OUT = frames(0.38)
_OUT_OF_SIGHT = 9.0
"""How far behind the best reading a meaning counts as being when no reading has it."""
_DENIED = 4.0
_BABBLE_SPREAD = 10.0
_BEHIND = 18.0
_LEAST_LOUD_FRAMES = 2
_MOST_UNEXPLAINED = 10.0
_SPEECH_ABOVE_FLOOR, _SPEECH_BELOW_PEAK = 11.0, 12.0
_SURELY_SPEECH = 6.0
"""A frame this many decibels above both of those marks counts in full as the player's speech."""

Meaning = TypeVar("Meaning", bound=Hashable)


@dataclass(frozen=True)
class Said:
    """A word or a phrase, and its place on the tape."""

    text: str
    start: int
    end: int
    faint: bool = False
    """It may belong to the background."""
    retracted: str = ""
    """The answer that came just before it, and that it takes back."""
    second_thought: bool = False
    """Retractions led up to it, with no answer before them: "no, wait", "sorry"."""


Words = tuple[Said, ...]


@dataclass(frozen=True)
class Finding(Generic[Meaning]):
    meaning: Meaning
    said: Said
    lead: float
    """Its log likelihood less that of meaning nothing."""
    clearance: float
    """Its log likelihood less that of the next meaning."""
    presence: float
    """Its log likelihood less that of nobody having spoken."""


def joined(words: Words) -> str:
    return " ".join(word.text for word in words)


def legible(words: Words) -> str:
    return " ".join(word.text for word in words if word.text != UNKNOWN and not word.faint)


class Scales:
    def __init__(self, ears: Ears, tape: Tape) -> None:
        self.ears, self.tape = ears, tape
        self.denied: frozenset[str] = frozenset()
        """Meanings that the table has just said no to. They lose a close call with another."""
        # An utterance is often weighed twice over. More tape could change it, so `now` is a key.
        self._sound = lru_cache(maxsize=1)(self._clean)
        self._scored = lru_cache(maxsize=2)(self._read)  # Two grammars may take turns.

    def doubt(self, utterance: Utterance) -> float:
        """The further lead that these ears need. Weak ears suffer most from noise."""
        return self.ears.doubt * (1 + utterance.murk)

    def weigh(
        self,
        utterance: Utterance,
        grammar: Grammar,
        interpret: Callable[[Words], tuple[Meaning, Said] | None],
        favour: Callable[[Words], float] = lambda words: 0.0,
    ) -> tuple[Finding[Meaning] | None, Words]:
        """The likeliest meaning, if any reading has one, and the likeliest words.

        `favour` adds to a reading's score what the grammar cannot express.
        """
        readings = self._readings(utterance, grammar, favour)
        meanings: dict[Meaning, tuple[Said, float]] = {}
        nothing = silence = -_OUT_OF_SIGHT
        for words, score in readings:
            if found := interpret(words):
                meanings.setdefault(found[0], (found[1], score))
            else:
                nothing = max(nothing, score)
            if _is_wordless(words):
                silence = max(silence, score)
        likeliest = readings[0][0] if readings else ()
        if not meanings:
            return None, likeliest
        odds = {one: score - _DENIED * (one in self.denied) for one, (_, score) in meanings.items()}
        meaning = max(odds, key=odds.__getitem__)
        said, score = meanings[meaning]
        clearance = odds.pop(meaning) - max(odds.values(), default=-_OUT_OF_SIGHT)
        return Finding(meaning, said, score - nothing, clearance, score - silence), likeliest

    def as_read(self, utterance: Utterance, grammar: Grammar) -> Words:
        """The recogniser's own choice, which may leave loud sound without a word."""
        readings = self._scored(utterance, grammar, self.tape.now)
        return readings[0][0] if readings else ()

    def wordiness(self, utterance: Utterance, grammar: Grammar) -> float:
        """How far the recogniser prefers some word to none, however loud the sound is."""
        readings = self._scored(utterance, grammar, self.tape.now)
        worded, wordless = (
            max((score for words, score in readings if _is_wordless(words) == kind), default=-inf)
            for kind in (False, True)
        )
        return worded - wordless

    def _readings(
        self, utterance: Utterance, grammar: Grammar, favour: Callable[[Words], float]
    ) -> list[tuple[Words, float]]:
        """Best first, each with its score against the best."""
        plain = self._scored(utterance, grammar, self.tape.now)
        loudness = self._loudness(utterance)
        scored = [
            (words, score - _unexplained(words, loudness, utterance.start) + favour(words))
            for words, score in plain
        ]
        scored.sort(key=lambda each: -each[1])
        return [(words, max(score - scored[0][1], -_OUT_OF_SIGHT)) for words, score in scored]

    def _read(self, utterance: Utterance, grammar: Grammar, now: int) -> list[tuple[Words, float]]:
        place = cache(partial(self._placed, utterance))  # The readings share most of their words.
        readings = self.ears.read(self._sound(utterance, now), grammar)
        return [(tuple(map(place, reading.words)), reading.score) for reading in readings]

    def _clean(self, utterance: Utterance, now: int) -> Samples:
        samples = self.tape.samples(utterance.start - LEAD_IN, utterance.end + _LEAD_OUT)
        below = min(utterance.threshold + 3, utterance.floor + _BABBLE_SPREAD)
        room = self.tape.room(utterance.start - 4, utterance.end + 6, below)
        return cleaned(samples, utterance.peak, self.ears.hiss, room)

    def _loudness(self, utterance: Utterance) -> Samples:
        """How surely each frame is the player's speech, from 0 to 1."""
        levels = self.tape.levels(utterance.start, utterance.end)
        base = max(utterance.floor + _SPEECH_ABOVE_FLOOR, utterance.peak - _SPEECH_BELOW_PEAK)
        return ((levels - base) / _SURELY_SPEECH).clip(0, 1)

    def _placed(self, utterance: Utterance, word: Word) -> Said:
        first = utterance.start - LEAD_IN
        start, end = first + frames(word.start), first + frames(word.end)
        levels = self.tape.levels(max(start, utterance.start), min(end, utterance.end))
        loud = np.count_nonzero(levels > max(utterance.threshold, utterance.peak - _BEHIND))
        return Said(word.text, start, end, faint=bool(loud < _LEAST_LOUD_FRAMES))


def _is_wordless(words: Words) -> bool:
    return all(word.faint for word in words)


def _unexplained(words: Words, loudness: Samples, start: int) -> float:
    """What it costs a reading to take loud speech for silence, as Vosk does in noise."""
    left = loudness.copy()
    for word in words:
        left[max(word.start - 1 - start, 0) : max(word.end + 2 - start, 0)] = 0
    return min(_MOST_UNEXPLAINED, float(left.sum()))
