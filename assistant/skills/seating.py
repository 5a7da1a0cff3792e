"""Players' names, as every game needs them."""

from collections.abc import Sequence

from assistant.errors import UserError
from assistant.talk import Command, Refusal
from assistant.text import LONGEST_NAME, find_name, is_name


def check_players(names: Sequence[str], sizes: range) -> None:
    for place, name in enumerate(names):
        if not name:
            raise UserError(f"The name of player {place + 1} is empty.")
        if not is_name(name):
            raise UserError(
                f"The name {name[:LONGEST_NAME]!r} needs a letter or a digit, "
                f"and at most {LONGEST_NAME} characters."
            )
        if find_name(name, names[:place]):
            raise UserError(f"The name {name!r} is repeated. Give each player a different one.")
    if len(names) not in sizes:
        raise UserError(f"This game takes {sizes[0]} to {sizes[-1]} players, not {len(names)}.")


def newcomer(command: Command, present: Sequence[str], sizes: range) -> str:
    name = command.name or ""
    if not is_name(name):
        raise Refusal("host.bad_name", longest=LONGEST_NAME)
    if taken := find_name(name, present):
        raise Refusal("host.already_playing", name=taken)
    if len(present) >= sizes[-1]:
        raise Refusal("host.table_full", most=sizes[-1])
    return name


def named_player(command: Command, present: Sequence[str]) -> str:
    """The player that a command is about: the one it names, or else the one who sent it."""
    name = find_name(command.name or command.seat or "", present)
    if name is None:
        raise Refusal("host.no_such_player", names=tuple(present))
    return name


def leftward(seat: int, seats: int) -> list[int]:
    """Every seat, starting on this one's left and ending with this one."""
    return [(seat + step) % seats for step in range(1, seats + 1)]
