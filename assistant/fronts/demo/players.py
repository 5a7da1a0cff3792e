"""What the demo's players do. They read their cards from the game, and speak like anyone else."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle

from assistant.content.commands import Manner, Slots, load_commands
from assistant.content.lines import Phrasebook
from assistant.host.host import Host
from assistant.host.launcher import Launcher
from assistant.host.table import Table
from assistant.skills.setup import Setup
from assistant.skills.slang.state import Game as SlangGame
from assistant.skills.teto.state import Game as TetoGame
from assistant.talk import line

SEED = 7
WORDS_EACH = 2
COLUMN = 2


@dataclass(frozen=True)
class Deed:
    name: str
    text: str
    typed: bool = False
    expects_change: bool = True
    """A wrong guess is not said again when nothing comes of it."""
    otherwise: "Deed | None" = None
    """What is done if the host keeps missing it. With none, it is typed."""


def short_game(game: str, language: str, launcher: Launcher) -> Table:
    names = tuple(Phrasebook(language).label(line("demo.players")).split(", "))
    table = launcher.new_game(Setup(game, names, language, SEED, column=COLUMN))
    if isinstance(table.state, TetoGame):
        players = (replace(one, words=one.words[:WORDS_EACH]) for one in table.state.players)
        table.state = replace(table.state, players=tuple(players))
    return table


def deeds(host: Host) -> Iterator[Deed]:
    play = _teto if isinstance(host.table.state, TetoGame) else _slang
    while not host.table.skill.is_over(host.table.state):
        yield from play(host)


def _phrase(host: Host, intent: str, manner: Manner, number: int = 0) -> str:
    commands = load_commands(host.table.setup.language, host.table.skill.name)
    return next(iter(commands.phrases([intent], [manner], Slots(numbers=(number,)))))


def _teto(host: Host) -> Iterator[Deed]:
    game: TetoGame = host.table.state
    reader = game.reader_name or ""
    if game.word is None:
        yield Deed(reader, _phrase(host, "start", Manner.ANSWER))
        return
    team = game.team_names(game.players[game.seat(reader)].team)
    guesser = next(name for name in team if name != reader)
    yield Deed(reader, host.view(reader).private.swapped, expects_change=False)
    if not game.last_turn.guessed:
        yield Deed(guesser, game.spares[game.seat(reader)].word, expects_change=False)
    correct = Deed(reader, _phrase(host, "correct", Manner.ALONE))
    yield Deed(guesser, game.word.word, otherwise=correct)


def _slang(host: Host) -> Iterator[Deed]:
    game: SlangGame = host.table.state
    if game.round is None:
        yield Deed(game.master or "", _phrase(host, "start", Manner.ANSWER))
    elif not game.round.definitions:
        for name, bluff in zip(game.waiting_for, cycle(game.round.entry.bluffs), strict=False):
            yield Deed(name, f"/write {name}: {bluff}", typed=True)
    elif voter := game.voter:
        numbered = list(enumerate(game.round.definitions, 1))
        # One player always knows, and the others fall for that player's bluff when they can.
        expert = game.names[2]
        truth = next(number for number, one in numbered if one.true)
        number = truth if voter == expert else game.round.own_number(expert) or truth
        yield Deed(voter, _phrase(host, "pick", Manner.ALONE, number))
    else:
        yield Deed("", "", expects_change=False)
