"""What a screen may show. Only `Private` holds secrets, and the table's view has none."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Team:
    players: tuple[str, ...]
    words_left: int


@dataclass(frozen=True)
class Column:
    name: str
    initial: str
    marks: tuple[str, ...]
    away: bool


@dataclass(frozen=True)
class Page:
    """A definition, with what is known about it."""

    text: str
    authors: tuple[str, ...] = ()
    true: bool = False
    picked_by: tuple[str, ...] = ()


@dataclass(frozen=True)
class Private:
    word: str = ""
    swapped: str = ""
    meaning: str = ""
    """The Slang Master's: the dictionary's wording."""
    pages: tuple[Page, ...] = ()
    """The Slang Master's: what has been handed in."""
    written: str = ""
    """This seat's definition, or the Slang Master's rewording."""
    own_number: int | None = None


@dataclass(frozen=True)
class View:
    game: str
    phase: str
    players: tuple[str, ...] = ()
    active: str | None = None
    """Whose turn it is to read or to pick."""
    seconds_left: float | None = None
    clock_running: bool = False
    winners: tuple[str, ...] = ()
    consonant: str = ""
    teams: tuple[Team, ...] = ()
    master: str | None = None
    word: str = ""
    """The Slang Teasers word, which is public."""
    waiting_for: tuple[str, ...] = ()
    pages: tuple[Page, ...] = ()
    """In reading order. Authors and the truth are filled in once `revealed`."""
    revealed: bool = False
    columns: tuple[Column, ...] = ()
    column_length: int = 0
    private: Private = Private()
    actions: tuple[str, ...] = ()
    """The intents that this seat may send from a screen of its own."""
