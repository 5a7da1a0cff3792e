"""The swapped word is in no vocabulary, so it is spelled with short words that are."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise, product


def syllable_spellings(consonant: str, vowels: Sequence[str]) -> Iterator[str]:
    """Words with no other consonant: between them, they spell whatever the reader says."""
    parts = ("", consonant), vowels, ("", consonant, consonant * 2), ("", *vowels)
    for onset, vowel, coda, ending in product(*parts):
        if coda or (onset and not ending):
            yield onset + vowel + coda + ending


def syllable_pairs(swapped: str, consonant: str, syllables: Sequence[str]) -> tuple[str, ...]:
    """The syllables that may follow one another in this word, as "ma mo" may in "mamom".

    A recogniser charges for each word. Without these, it gives up on a long run of syllables
    before the end, and the secret is all that is left.
    """
    if not consonant:
        return ()
    letter = re.escape(consonant)
    swapped = re.sub(f"{letter}+", consonant, swapped)
    choices = []
    for part in re.finditer(f"({letter}?[^{letter}])[^{letter}]*", swapped):
        rest = swapped[part.start() :]
        closed = rest == part[0] + consonant or not rest.startswith(consonant)
        like = re.compile(f"{re.escape(part[1])}[^{letter}]?" + f"{letter}*" * closed)
        choices.append([s for s in syllables if like.fullmatch(s) or rest.startswith(s)])
    pairs = (pair for neighbours in pairwise(choices) for pair in product(*neighbours))
    return tuple(dict.fromkeys(map(" ".join, pairs)))
