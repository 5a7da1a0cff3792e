"""A new game of TETO from the table's choices."""

from collections.abc import Sequence
from pathlib import Path

from assistant.content.packs import load_deck
from assistant.content.spelling import accepted_forms
from assistant.errors import UserError
from assistant.skills.seating import check_players
from assistant.skills.setup import Setup
from assistant.skills.teto import dealing, roster
from assistant.skills.teto.state import TABLE_SIZES, Cards, Game
from assistant.text import find_name, fold
from assistant.words import WORDS_ON_A_CARD, DeckWord


def new_game(setup: Setup, played: Sequence[str]) -> Game:
    cards = Cards(setup.cards)
    if setup.clues and cards is not Cards.DEALT:
        raise UserError("--clues needs cards that the host deals.")
    names = () if cards is Cards.NONE else setup.players
    if cards is not Cards.NONE:
        check_players(names, TABLE_SIZES)
    words = _shuffled_words(setup, set(played)) if cards is Cards.DEALT else []
    game = dealing.deal(
        names, words, cards, seconds=setup.seconds, clues=setup.clues, seed=setup.seed
    )
    for typed, seconds in setup.seconds_for.items():
        if name := find_name(typed, names):
            game = roster.with_turn_length(game, name, seconds)
    return game


def _shuffled_words(setup: Setup, played: set[str]) -> list[DeckWord]:
    deck = load_deck(setup.language, Path(setup.deck) if setup.deck else None)
    needed = len(setup.players) * WORDS_ON_A_CARD
    if len(deck) < needed:
        raise UserError(
            f"The deck has {len(deck)} different words, "
            f"and {len(setup.players)} players need {needed}."
        )
    words = dealing.shuffle_deck(deck, played, setup.seed)
    if len(words) < needed + dealing.SPARES:
        own = {fold(form) for word in deck for form in accepted_forms(setup.language, word)}
        shipped = dealing.shuffle_deck(load_deck(setup.language), played, setup.seed)
        words += [word for word in shipped if fold(word.word) not in own]
    return words
