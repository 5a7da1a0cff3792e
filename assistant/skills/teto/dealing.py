"""Dealing the cards, and turning up each turn's consonant."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from random import Random

from assistant.alphabet import Alphabet
from assistant.content.cards import own_cards
from assistant.skills.teto.state import Cards, Game, Player
from assistant.words import WORDS_ON_A_CARD, DeckWord

CARDS_IN_THE_BOX = 150
SPARES = 60


def shuffle_deck(deck: Sequence[DeckWord], played: Collection[str], seed: int) -> list[DeckWord]:
    """The deck in dealing order, with its own cards kept whole and played ones at the bottom."""
    cards = own_cards(deck) or [[word] for word in deck]
    Random(f"{seed} deck").shuffle(cards)
    cards.sort(key=lambda card: card[0].word in played)
    return [word for card in cards for word in card]


def deal(
    names: Sequence[str],
    words: Sequence[DeckWord],
    cards: Cards,
    *,
    seconds: int,
    clues: bool,
    seed: int,
) -> Game:
    """`words` is in dealing order. What is left over replaces spoiled words."""
    dealt = len(names) * WORDS_ON_A_CARD
    if cards is not Cards.DEALT:
        words = [DeckWord("")] * dealt
    players = tuple(
        Player(name, seat % 2, tuple(words[seat * WORDS_ON_A_CARD :][:WORDS_ON_A_CARD]))
        for seat, name in enumerate(names)
    )
    starters = range(0, len(names), 2 if len(names) % 2 else 1)
    reader = Random(f"{seed} first").choice(starters) if names else None
    spares = tuple(words[dealt : dealt + SPARES])
    return Game(players, cards, seconds, clues, seed, spares, reader, (reader or 0) % 2)


def draw_consonant(game: Game, words: Sequence[DeckWord], alphabet: Alphabet) -> tuple[Game, str]:
    """Discard until a card shows a new consonant that disguises the reader's words."""
    last = game.turn.consonant if game.turn else None
    # Where no consonant suits a whole card, the words nearest the top matter most.
    faults = {
        consonant: [alphabet.nearly_unchanged(word.word, consonant) for word in words if word.word]
        for consonant in alphabet.anchors
        if consonant != last
    }
    fewest = min(faults.values())
    pile, shuffles = game.pile, game.shuffles
    while True:
        for place, consonant in enumerate(pile):
            if faults.get(consonant) == fewest:
                return replace(game, pile=pile[place + 1 :], shuffles=shuffles), consonant
        shuffles += 1
        faces = (list(alphabet.anchors) * CARDS_IN_THE_BOX)[: CARDS_IN_THE_BOX - len(game.players)]
        Random(f"{game.seed} pile {shuffles}").shuffle(faces)
        pile = "".join(faces)


def choose_anchor(game: Game, consonant: str, alphabet: Alphabet, secrets: Collection[str]) -> str:
    """A word to call the consonant by, or nothing if every one of them is a secret."""
    safe = [anchor for anchor in alphabet.anchors[consonant] if anchor.lower() not in secrets]
    return Random(f"{game.seed} anchor {len(game.pile)}").choice(safe or [""])


def draw_spare(game: Game, consonant: str, alphabet: Alphabet) -> tuple[Game, DeckWord | None]:
    anchor = game.turn.anchor if game.turn else ""
    for place in range(game.spares_used, len(game.spares)):
        spare = game.spares[place]
        unchanged = consonant and alphabet.nearly_unchanged(spare.word, consonant)
        if not unchanged and spare.word.lower() != anchor:
            return replace(game, spares_used=place + 1), spare
    return game, None
