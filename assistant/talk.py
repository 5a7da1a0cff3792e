"""What the table asks of the host, and what the host means to say. No wording lives here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from assistant.sounds import Tone


@dataclass(frozen=True)
class Command:
    intent: str
    number: int | None = None
    name: str | None = None
    text: str = ""
    detail: str = ""
    seat: str | None = None
    """The player who gave it in private. The table's own commands have none."""
    heard: bool = False
    confirmed: bool = False


@dataclass(frozen=True)
class Voiced:
    """Text that is captioned one way and pronounced another."""

    shown: str
    spoken: str


Value: TypeAlias = "str | int | Voiced | Line | tuple[Value, ...]"


@dataclass(frozen=True)
class Line:
    """A key in data/<lang>/lines.yaml with its values. An empty key has no words."""

    key: str = ""
    values: Mapping[str, Value] = field(default_factory=dict)
    tone: Tone | None = None
    to: str | None = None
    """The one player who may see or hear it."""
    aloud: bool = True
    shown: bool = True
    urgent: bool = False
    """Played at once, over whatever is being said."""
    passing: bool = False
    """Not worth repeating, or keeping in the history."""
    asks: bool = False
    """A question: for a while after it, an answer needs no call name."""
    calls_on: str | None = None
    """The player whom it names, and whose answer comes next."""
    starts_clock: bool = False
    """The game's clock stands still until the host gets to this line."""
    gap: float = 0.15
    owed: bool = False
    """Part of a reading: if an aside cuts it off, it is said afterwards."""


CLOCK_STARTS = Line(starts_clock=True, passing=True, gap=0)


def line(key: str, /, **values: Value) -> Line:
    return Line(key, values)


def question(key: str, /, **values: Value) -> Line:
    return Line(key, values, asks=True)


def toned(tone: Tone, key: str, /, **values: Value) -> Line:
    return Line(key, values, tone)


def whisper(to: str, key: str, /, **values: Value) -> Line:
    return Line(key, values, to=to)


class Refusal(Exception):
    """A command that cannot be carried out. Nothing has changed."""

    def __init__(self, key: str, /, **values: Value) -> None:
        super().__init__(key)
        self.line = Line(key, values, passing=True)
