"""The options that the games share."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import click

from assistant.skills.teto.state import TURN_LENGTHS
from assistant.text import printable

Function = TypeVar("Function", bound=Callable[..., Any])

FILE = click.Path(path_type=Path, readable=False, allow_dash=True)


@dataclass(frozen=True)
class How:
    """How a game is run, as opposed to which game it is."""

    script: Path | None = None
    save: Path | None = None
    call_name: str | None = None
    plain: bool = False
    captions: bool | None = None
    voice: str | None = None
    earpiece: str | None = None
    earpiece_for: str | None = None
    phones: bool = False
    listen: str | None = None


def combined(*options: Callable[[Function], Function]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def within(allowed: range) -> click.IntRange:
    return click.IntRange(allowed[0], allowed[-1])


def comma_list(
    _context: click.Context, _option: click.Parameter, text: str | None
) -> tuple[str, ...]:
    return () if text is None else tuple(printable(item) for item in text.split(","))


def file_name(_context: click.Context, _option: click.Parameter, path: Path | None) -> str | None:
    """In full, so that a resumed game finds it from any folder."""
    return None if path is None else str(path.absolute())


language = click.option("--language", default="en", metavar="CODE", help="en (default), es or ca.")
players = click.option(
    "--players", metavar="A,B,...", callback=comma_list, help="Names in seating order, clockwise."
)
seconds = click.option(
    "--seconds", type=within(TURN_LENGTHS), default=30, help="Turn length. Default 30."
)
plain = click.option("--plain", is_flag=True, help="Captions line by line, for screen readers.")
voice = click.option(
    "--voice", metavar="NAME", help="A Piper voice, or `natural` for the usual one."
)

running: Callable[[Any], Any] = combined(
    click.option("--phones", is_flag=True, help="Give each player a private seat on their phone."),
    click.option("--listen", metavar="HOST:PORT", help="Where to serve the phones."),
    click.option("--earpiece", metavar="DEVICE", help="Speak secrets to this output only."),
    click.option(
        "--earpiece-for", metavar="NAME", help="Who wears it. Otherwise it is passed round."
    ),
    plain,
    click.option("--captions/--no-captions", default=None, help="Show what the host says."),
    voice,
    click.option(
        "--call-name", metavar="WORDS", help='What to call the host. Default "party host".'
    ),
    click.option("--script", type=FILE, metavar="FILE", help="Play from a script; - is stdin."),
)

starting: Callable[[Any], Any] = combined(
    language,
    click.option(
        "--seed",
        type=click.IntRange(-(2**63), 2**63 - 10**6),
        metavar="N",
        help="The same seed deals the same game.",
    ),
    running,
    click.option("--save", type=FILE, metavar="FILE", help="Save to this new file."),
)
