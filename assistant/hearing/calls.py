"""Where a call name stands among the words of one reading."""

from itertools import groupby, product

from assistant.hearing.grammars import Wanted
from assistant.hearing.tape import frames
from assistant.hearing.weighing import Said, Words, joined

_SAME_BREATH = frames(0.06)
"""A comma leaves a longer gap: "I missed that, computer, repeat"."""


class Calls:
    def __init__(self, wanted: Wanted, words: Words) -> None:
        self._wanted, self._words = wanted, words
        self.found: list[tuple[Said, Words]] = []
        """Each call name, with the words after it."""
        for place, name in product(range(len(words)), wanted.call_names):
            after = place + name.count(" ") + 1
            part = words[place:after]
            if joined(part) == name and not all(word.faint for word in part):
                self.found.append((Said(name, part[0].start, part[-1].end), words[after:]))

    @property
    def before(self) -> Words:
        """The words that lead up to the first name."""
        return tuple(w for w in self._words if self.found and w.start < self.found[0][0].start)

    @property
    def follows_other_words(self) -> bool:
        """A word before the name, as in "my computer", is a sign of table talk."""
        return any(not word.faint and word.text not in self._wanted.fillers for word in self.before)

    @property
    def follows_an_opening(self) -> bool:
        """Nothing comes before the name but "hey", "excuse me" or the like."""
        opening = " ".join(text for text, _ in groupby(w.text for w in self.before if not w.faint))
        return opening in self._wanted.vocabulary.call_openings

    @property
    def is_hailed(self) -> bool:
        """One word and the name are all there is. No list could hold every "oi" and "listen"."""
        return self.comes_last and sum(not word.faint for word in self.before) == 1

    @property
    def comes_last(self) -> bool:
        return self.follows_other_words and all(word.faint for word in self.found[0][1])

    @property
    def are_mentions(self) -> bool:
        """Nobody calls "the computer" or "our party host": they are talking about it."""
        determiners = self._wanted.vocabulary.determiners
        ends = [word.end for word in self._words if word.text in determiners]
        return bool(self.found) and all(
            any(abs(name.start - end) < _SAME_BREATH for end in ends) for name, _ in self.found
        )
