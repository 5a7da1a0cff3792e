"""What goes on each printed card, in ink or in braille."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path

from assistant.content.cards import own_cards
from assistant.content.files import language_codes
from assistant.content.packs import load_deck, shipped_deck
from assistant.content.spelling import load_alphabet
from assistant.errors import UserError
from assistant.words import WORDS_ON_A_CARD, DeckWord

_MOST_LANGUAGES = 3
_MOST_CARDS = 1000


@dataclass(frozen=True)
class Card:
    consonant: str
    words: dict[str, list[str]]
    """The six words in each language, the table's own language first."""


def printed_cards(language: str, path: Path | None) -> tuple[list[Card], list[str]]:
    """The cards, and any words too few to fill a last one."""
    deck = load_deck(language, path)
    if not 1 <= len(deck) // WORDS_ON_A_CARD <= _MOST_CARDS:
        raise UserError(
            f"Printing takes {WORDS_ON_A_CARD} to {WORDS_ON_A_CARD * _MOST_CARDS:,} words, "
            f"and the deck has {len(deck):,}."
        )
    decks = {language: deck} | ({} if path else _translations(language, deck))
    in_sixes = {code: _in_sixes(words) for code, words in decks.items()}
    consonants = cycle(load_alphabet(language).anchors)
    cards = [
        Card(next(consonants), {code: sixes[place] for code, sixes in in_sixes.items()})
        for place in range(len(deck) // WORDS_ON_A_CARD)
    ]
    return cards, [word.word for word in deck[len(cards) * WORDS_ON_A_CARD :]]


def _translations(language: str, deck: Sequence[DeckWord]) -> dict[str, Sequence[DeckWord]]:
    """The other shipped decks that match this one row for row."""
    labels = [word.card for word in deck]
    others = (
        (code, load_deck(code))
        for code in language_codes()
        if code != language and shipped_deck(code).exists()
    )
    aligned = [(code, words) for code, words in others if [word.card for word in words] == labels]
    return dict(aligned[: _MOST_LANGUAGES - 1])


def _in_sixes(deck: Sequence[DeckWord]) -> list[list[str]]:
    words = [word.word for card in own_cards(deck) or [list(deck)] for word in card]
    return [words[at : at + WORDS_ON_A_CARD] for at in range(0, len(words), WORDS_ON_A_CARD)]
