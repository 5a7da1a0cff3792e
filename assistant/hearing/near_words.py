"""Words that are one sound apart, as "cat" and "hat" are."""

from collections.abc import Iterator
from functools import cache

from assistant.content.files import language_folder


class NearWords:
    def __init__(self, lines: list[str]) -> None:
        """Each line has a word, a space and one way to say it, with spaces between the sounds."""
        self._ways: dict[str, list[str]] = {}
        self._words: dict[str, list[str]] = {}
        for line in lines:
            word, _, sounds = line.partition(" ")
            self._ways.setdefault(word, []).append(sounds)
            self._words.setdefault(sounds, []).append(word)
        self._alphabet = set(" ".join(self._words).split())

    def of(self, word: str) -> list[str]:
        """Those with one sound changed, added or dropped. None can be said just like the word."""
        ways = self._ways.get(word, [])
        changed = (sounds for way in ways for sounds in self._changes(way.split()))
        near = {other for sounds in changed for other in self._words.get(sounds, ())}
        return sorted(near.difference(*(self._words[way] for way in ways)))

    def _changes(self, sounds: list[str]) -> Iterator[str]:
        for at in range(len(sounds) + 1):
            before, rest = sounds[:at], sounds[at:]
            yield " ".join(before + rest[1:])
            for other in self._alphabet:
                yield " ".join([*before, other, *rest])
                yield " ".join([*before, other, *rest[1:]])


@cache
def near_words(language: str) -> NearWords:
    path = language_folder(language) / "sounds.txt"
    return NearWords(path.read_text(encoding="utf-8").splitlines() if path.exists() else [])
