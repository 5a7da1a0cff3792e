"""A new game of Slang Teasers from the table's choices."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

from assistant.content.packs import load_dictionary
from assistant.errors import UserError
from assistant.skills.setup import Setup
from assistant.skills.slang.fairness import tidy
from assistant.skills.slang.roster import choose_initial
from assistant.skills.slang.state import Game, Player

# More rounds than any party plays. It keeps a huge dictionary out of the save.
LARGEST_STOCK = 2000


def new_game(setup: Setup, played: Sequence[str]) -> Game:
    path = Path(setup.dictionary) if setup.dictionary else None
    entries = list(load_dictionary(setup.language, path))
    Random(f"{setup.seed} dictionary").shuffle(entries)
    recency = {word: place for place, word in enumerate(played)}
    entries.sort(key=lambda entry: recency.get(entry.word, -1))
    stock = tuple(entries[:LARGEST_STOCK])
    if not stock:
        raise UserError("The dictionary has no words.")
    for entry in stock if path else ():
        if not tidy(entry.definition):
            raise UserError(f"The definition of {entry.word!r} has no words to read out.")
    return Game(
        tuple(map(Player, setup.players, _initials(setup))),
        stock,
        setup.seed,
        setup.column,
        host_is_master=setup.master == "host",
        writing_seconds=setup.writing_seconds,
        clean=setup.clean,
    )


def _initials(setup: Setup) -> list[str]:
    chosen = [initial.upper() for initial in setup.initials]
    if chosen:
        single = all(len(initial) == 1 and initial.isalnum() for initial in chosen)
        if not single or not len(set(chosen)) == len(chosen) == len(setup.players):
            raise UserError("Give one letter for each player's initial, all different.")
        return chosen
    # First letters are shared out before anyone needs a second choice.
    firsts = [choose_initial(name, ()) for name in setup.players]
    for seat, name in enumerate(setup.players):
        first = firsts[seat]
        chosen.append(choose_initial(name, [*firsts, *chosen]) if first in chosen else first)
    return chosen
