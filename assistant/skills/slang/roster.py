"""Initials, and the rules for people who come and go in Slang Teasers."""

from collections.abc import Collection
from dataclasses import replace
from string import ascii_uppercase

from assistant.skills.slang import rules, scoring
from assistant.skills.slang.state import Ending, Game, Player


def choose_initial(name: str, taken: Collection[str]) -> str:
    starts = "".join(part[0] for part in name.split())
    letters = (starts + name).upper() + ascii_uppercase
    return next(letter for letter in letters if letter.isalnum() and letter not in taken)


def join(game: Game, name: str) -> Game:
    """A round in play keeps its players, so a latecomer starts with the next one."""
    if any(player.name == name for player in game.players):
        return game.with_player(replace(game.player(name), away=False))
    initial = choose_initial(name, [player.initial for player in game.players])
    return replace(game, players=(*game.players, Player(name, initial)))


def leave(game: Game, name: str) -> Game:
    game = game.with_player(replace(game.player(name), away=True))
    if len(game.names) < 2:
        return scoring.end(game, Ending.NO_PLAYERS)
    if game.round:
        return rules.excuse(game, name) if name == game.master else game
    return scoring.pass_master(game) if game.players[game.master_seat].away else game
