"""The words that games are played with."""

from dataclasses import dataclass

WORDS_ON_A_CARD = 6
LONGEST_DEFINITION = 200


@dataclass(frozen=True)
class DeckWord:
    word: str
    clue: str = ""
    also: tuple[str, ...] = ()
    """Forms that count as the word and that the language's rules do not give."""
    card: str = ""
    """Words that share this label are dealt together."""


@dataclass(frozen=True)
class Entry:
    word: str
    definition: str
    pronunciation: str = ""
    """A respelling for the synthesiser, where it misreads the word."""
    bluffs: tuple[str, ...] = ()
