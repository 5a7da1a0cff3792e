"""The commands that start a game."""

import secrets
from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from assistant.cli import options
from assistant.cli.options import FILE, How
from assistant.errors import UserError
from assistant.skills.setup import Setup
from assistant.skills.slang.state import WRITING_LIMITS
from assistant.skills.teto.state import TURN_LENGTHS
from assistant.text import find_name


def start(game: str, given: dict[str, Any]) -> None:
    from assistant.cli.launch import start_game

    how = How(**{field.name: given.pop(field.name) for field in fields(How)})
    seed = given.pop("seed")
    start_game(Setup(game, seed=secrets.randbelow(10**9) if seed is None else seed, **given), how)


@click.command()
@options.players
@click.option(
    "--cards",
    type=click.Choice(["dealt", "own", "none"]),
    default="dealt",
    help="The host deals (default), the table has printed cards, or timer only.",
)
@options.seconds
@click.option("--seconds-for", multiple=True, metavar="NAME=N", help="One reader's turn length.")
@click.option("--clues", is_flag=True, help="Speak a word's clue when it has stood for 8 seconds.")
@click.option(
    "--deck", type=FILE, callback=options.file_name, metavar="FILE", help="Your own words."
)
@options.starting
def teto(seconds_for: tuple[str, ...], **given: Any) -> None:
    """Play TETO, for 4 to 20 players."""
    lengths = dict(_turn_length(choice, given["players"]) for choice in seconds_for)
    start("teto", {**given, "seconds_for": lengths})


def _turn_length(choice: str, players: tuple[str, ...]) -> tuple[str, int]:
    name, _, seconds = choice.rpartition("=")
    if not (name and seconds.isdecimal() and len(seconds) < 4 and int(seconds) in TURN_LENGTHS):
        span = f"from {TURN_LENGTHS[0]} to {TURN_LENGTHS[-1]}"
        raise UserError(f"--seconds-for takes NAME=N, with N {span}, not {choice!r}.")
    if players and not find_name(name, players):
        raise UserError(f"--seconds-for names {name!r}, who is not one of the players.")
    return name, int(seconds)


@click.command()
@options.seconds
@options.starting
def timer(**given: Any) -> None:
    """Just call consonants and keep time."""
    start("teto", {**given, "cards": "none"})


@click.command()
@options.players
@click.option(
    "--column", type=click.IntRange(2, 50), default=10, help="Spaces in a column. Default 10."
)
@click.option(
    "--master",
    type=click.Choice(["rotate", "host"]),
    default="rotate",
    help="The players take turns as Slang Master (default), or it is always the host.",
)
@click.option(
    "--initials", metavar="A,B,...", callback=options.comma_list, help="One for each player."
)
@click.option(
    "--writing-seconds", type=options.within(WRITING_LIMITS), help="A time limit for writing."
)
@click.option("--clean", is_flag=True, help="Privately send back rude definitions.")
@click.option(
    "--dictionary", type=FILE, callback=options.file_name, metavar="FILE", help="Your own words."
)
@options.starting
def slang(**given: Any) -> None:
    """Play Slang Teasers, for 2 to 10 players."""
    start("slang", given)


@click.command()
@options.starting
def reader(**given: Any) -> None:
    """Shuffle and read the pages of a boxed Slang Teasers."""
    start("reader", given)


@click.command()
@click.argument("file", type=FILE, required=False)
@options.running
def resume(file: Path | None, **given: Any) -> None:
    """Carry on with a saved game: FILE, or else the latest."""
    from assistant.cli.launch import resume_game

    resume_game(_chosen_save(file), How(**given))


@click.command()
@click.argument("file", type=FILE, required=False)
def export(file: Path | None) -> None:
    """Print a script that replays a saved game: FILE, or else the latest."""
    from assistant.storage.saves import read_save

    contents = read_save(_chosen_save(file))
    assert contents.snapshot is not None
    click.echo("\n".join(contents.script).encode())
    setup = contents.snapshot.setup
    replay = f"partyhost {setup.game} --language {setup.language} --script FILE"
    click.echo(f"Replay it with: {replay}", err=True)


def _chosen_save(file: Path | None) -> Path:
    from assistant.storage.saves import latest_game

    if chosen := file or latest_game():
        return chosen
    raise UserError("There is no saved game.")
