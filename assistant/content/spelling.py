"""A language's alphabet, and the forms of a word that count as that word."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

from assistant.alphabet import Alphabet, plain_spelling
from assistant.content.files import language_folder, language_table
from assistant.words import DeckWord

# Every form widens what the recogniser takes for a right guess.
MOST_FORMS = 14

_Index = Mapping[str, list[str]]


@dataclass(frozen=True)
class _Exceptions:
    """What forms.txt says of each word."""

    bases: _Index
    inflections: _Index
    homophones: _Index
    unrelated: _Index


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


@lru_cache(maxsize=4096)
def accepted_forms(language: str, entry: DeckWord) -> tuple[str, ...]:
    """The word in lower case, then its inflections and homophones.

    The rules know no parts of speech, so some forms are no words ("elephanted"). Nobody says those.
    """
    word = plain_spelling(entry.word)
    listed = _exceptions(language)
    bases = [word, *(listed.bases.get(word) or _rewritten(language, "stems", word))]
    given = [word, *map(plain_spelling, entry.also)]
    found = [
        *bases,
        *listed.homophones.get(word, ()),
        *(form for base in bases for form in listed.inflections.get(base, ())),
        *(form for base in bases for form in _rewritten(language, "endings", base)),
    ]
    related = [form for form in found if form not in listed.unrelated.get(word, ())]
    forms = tuple(dict.fromkeys([*given, *related]))
    return forms[: max(MOST_FORMS, len(given))]


def _rewritten(language: str, kind: str, word: str) -> list[str]:
    """What each rule that fits makes of the word."""
    unrelated = _exceptions(language).unrelated.get(word, ())
    forms = (
        pattern.sub(ending, word, count=1)
        for pattern, endings in _rules(language, kind)
        if pattern.search(word)
        for ending in endings
    )
    return [form for form in forms if form not in unrelated]


@cache
def _rules(language: str, kind: str) -> list[tuple[re.Pattern[str], list[str]]]:
    rules = language_table(language, "alphabet").get(kind, ())
    return [(re.compile(pattern), endings) for pattern, *endings in rules]


@cache
def _exceptions(language: str) -> _Exceptions:
    path = language_folder(language) / "forms.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    rows = [line.split() for line in lines if line.strip() and not line.startswith("#")]
    families = [row for row in rows if "=" not in row and "!=" not in row]
    return _Exceptions(
        bases=_index((form, row[0]) for row in families for form in row[1:]),
        inflections=_index((row[0], form) for row in families for form in row[1:]),
        homophones=_index(
            (word, other) for row in rows if "=" in row for word in row[::2] for other in row[::2]
        ),
        unrelated=_index(
            pair
            for row in rows
            if "!=" in row
            for other in row[2:]
            for pair in ((row[0], other), (other, row[0]))
        ),
    )


def _index(pairs: Iterable[tuple[str, str]]) -> _Index:
    index = defaultdict(list)
    for word, other in pairs:
        index[word].append(other)
    return index
