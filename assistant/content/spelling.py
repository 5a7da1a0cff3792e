"""A language's alphabet, and the forms of a word that count as that word."""

import re
from functools import cache

from assistant.alphabet import Alphabet
from assistant.content.files import language_table
from assistant.words import DeckWord


@cache
def load_alphabet(language: str) -> Alphabet:
    table = language_table(language, "alphabet")
    return Alphabet(
        vowels=table["vowels"],
        semivowels=table["semivowels"],
        anchors={letter: tuple(words) for letter, words in table["anchors"].items()},
        letter_names=table["letter_names"],
        sounds=tuple((pattern, sound) for pattern, sound in table["sounds"]),
        alike=tuple(table["alike"]),
    )


@cache
def accepted_forms(language: str, entry: DeckWord) -> tuple[str, ...]:
    """The word in lower case, then its inflections and homophones."""
    word = entry.word.lower()
    endings = language_table(language, "alphabet")["endings"]
    regular = [re.sub(old, new, word, count=1) for old, new in endings if re.search(old, word)]
    return tuple(dict.fromkeys([word, *entry.also, *regular]))
