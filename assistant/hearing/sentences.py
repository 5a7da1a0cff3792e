"""What the words round the secret say of it: "what about cheese" is a guess, "she cheese" talk."""

from collections.abc import Iterable, Sequence

_OPENED = 2.0
"""More than this lets wrong guesses through, since they have the same openings."""
_MID_TALK = -2.0
_LEAST_SMALL_WORDS = 2
"""A run of shouted guesses seldom has so many."""


class Sentences:
    def __init__(
        self, openings: Iterable[str], articles: Iterable[str], small_words: Iterable[str]
    ) -> None:
        self._openings = tuple(f" {opening}" for opening in openings)
        self._articles = frozenset(articles)
        self._last_words = self._articles | {opening.split()[-1] for opening in self._openings}
        self._small_words = frozenset(small_words)

    def has_small_words(self, words: Iterable[str], least: int = 1) -> bool:
        return sum(word in self._small_words for word in words) >= least

    def favour(self, words: Sequence[str], secret: Sequence[str]) -> float:
        """What a reading gains or loses by the secret's place in it."""
        places = (place for place, word in enumerate(words) if word in secret)
        return max((self._at(words, place) for place in places), default=0.0)

    def _at(self, words: Sequence[str], place: int) -> float:
        if not place or not self._openings:
            return 0.0
        previous = words[place - 1]
        before = words[: place - 1] if previous in self._articles else words[:place]
        if " ".join(["", *before]).endswith(self._openings):
            return _OPENED
        sentence = self.has_small_words(words, _LEAST_SMALL_WORDS)
        return _MID_TALK if sentence and previous not in self._last_words else 0.0
