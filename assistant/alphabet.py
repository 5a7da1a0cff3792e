"""A language's letters: the consonant swap, and how much of a word's sound survives it."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass

NEARLY_UNCHANGED = 0.5


@dataclass(frozen=True)
class Alphabet:
    vowels: str
    semivowels: str
    """Letters that are consonants only before a vowel."""
    anchors: Mapping[str, tuple[str, ...]]
    """The consonant pile: each upper-case consonant, with the words it may be called by."""
    letter_names: Mapping[str, str]
    sounds: tuple[tuple[str, str], ...]
    """Rewrites (pattern, replacement), applied in order, that leave one letter for each sound."""
    alike: tuple[str, ...]
    """Groups of sounds that are easily taken for each other."""

    def swap(self, word: str, consonant: str) -> str:
        """The word as the reader must say it."""
        letters = unicodedata.normalize("NFC", word).lower().replace("·", "")
        return "".join(
            consonant.lower() if self._is_consonant(letters, place) else letter
            for place, letter in enumerate(letters)
        )

    def likeness(self, word: str, consonant: str) -> float:
        """The share of the word's consonant sounds that the swap leaves as they were, 0 to 1."""
        spoken = self._sound(word)
        sounds = [spoken[at] for at in range(len(spoken)) if self._is_consonant(spoken, at)]
        if not sounds:
            return 1.0
        swapped_in = self._sound(f"a{consonant}a")[1]
        near = "".join(group for group in self.alike if swapped_in in group)
        kept = sum(1.0 if sound == swapped_in else 0.5 * (sound in near) for sound in sounds)
        return kept / len(sounds)

    def nearly_unchanged(self, word: str, consonant: str) -> bool:
        return self.likeness(word, consonant) >= NEARLY_UNCHANGED

    def _sound(self, word: str) -> str:
        spelling = unicodedata.normalize("NFC", word).lower().replace("·", "")
        for pattern, replacement in self.sounds:
            spelling = re.sub(pattern, replacement, spelling)
        return spelling

    def _is_vowel(self, letter: str) -> bool:
        return bool(letter) and unicodedata.normalize("NFD", letter)[0] in self.vowels

    def _is_consonant(self, letters: str, place: int) -> bool:
        letter = letters[place]
        if letter in self.semivowels:
            return self._is_vowel(letters[place + 1 : place + 2])
        return letter.isalpha() and not self._is_vowel(letter)
