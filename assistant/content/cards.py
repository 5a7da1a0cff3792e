"""A deck's words, gathered into cards."""

from collections.abc import Sequence

from assistant.words import WORDS_ON_A_CARD, DeckWord


def by_label(deck: Sequence[DeckWord]) -> dict[str, list[DeckWord]]:
    cards: dict[str, list[DeckWord]] = {}
    for word in deck:
        cards.setdefault(word.card, []).append(word)
    return cards


def own_cards(deck: Sequence[DeckWord]) -> list[list[DeckWord]]:
    """The cards that the deck's labels make, or none unless every one of them is whole."""
    cards = by_label(deck)
    whole = "" not in cards and all(len(card) == WORDS_ON_A_CARD for card in cards.values())
    return list(cards.values()) if whole else []
