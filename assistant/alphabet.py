"""A language's letters: the consonant swap, and how much of a word's sound survives it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

NEARLY_UNCHANGED = 0.5
_SIMILAR_SOUND = 0.5


@dataclass(frozen=True)
class Alphabet:
    vowels: str
    semivowels: str
    """Letters that are consonants only before a vowel."""
    anchors: Mapping[str, tuple[str, ...]]
    """The consonant pile: each upper-case consonant, with the words it may be called by."""
    letter_names: Mapping[str, str]
    """Each lower-case letter's name, spelled for the synthesiser."""
    sounds: tuple[tuple[str, str], ...]
    """Rewrites (pattern, replacement), applied in order, that leave one letter for each sound."""
    alike: tuple[str, ...]
    """Groups of sounds that are easily taken for each other."""

    def swap(self, word: str, consonant: str) -> str:
        """The word as the reader must say it."""
        letters = plain_spelling(word).replace("·", "")
        return "".join(
            consonant.lower() if self._is_consonant(letters, place) else letter
            for place, letter in enumerate(letters)
        )

    def consonant_sounds(self, word: str) -> str:
        """The consonants that are heard in the word, one letter each: "knight" has "nt"."""
        spoken = _respell(word, self.sounds)
        return "".join(
            sound for place, sound in enumerate(spoken) if self._is_consonant(spoken, place)
        )

    def likeness(self, word: str, consonant: str) -> float:
        """The share of the word's consonant sounds that the swap leaves as they were, 0 to 1."""
        sounds = self.consonant_sounds(word)
        if not sounds:
            return 1.0
        swapped_in = _respell(f"{consonant}a", self.sounds)[0]
        near = "".join(group for group in self.alike if swapped_in in group)
        kept = sum(
            1 if sound == swapped_in else _SIMILAR_SOUND * (sound in near) for sound in sounds
        )
        return kept / len(sounds)

    def nearly_unchanged(self, word: str, consonant: str) -> bool:
        return self.likeness(word, consonant) >= NEARLY_UNCHANGED

    def _is_vowel(self, letter: str) -> bool:
        return bool(letter) and _unaccented(letter) in self.vowels

    def _is_consonant(self, letters: str, place: int) -> bool:
        letter = letters[place]
        if _unaccented(letter) in self.semivowels:
            return self._is_vowel(letters[place + 1 : place + 2])
        return letter.isalpha() and not self._is_vowel(letter)


def plain_spelling(word: str) -> str:
    """The word in lower case and one character a letter, however it was typed."""
    return unicodedata.normalize("NFKC", word).lower()


def _unaccented(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


# A word is weighed against every consonant of the pile in turn.
@lru_cache(maxsize=512)
def _respell(word: str, rewrites: tuple[tuple[str, str], ...]) -> str:
    spelling = plain_spelling(word)
    for pattern, replacement in rewrites:
        spelling = re.sub(pattern, replacement, spelling)
    return spelling
