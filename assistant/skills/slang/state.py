"""All of a Slang Teasers game. Saves hold these fields, so a new one needs a default."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from assistant.words import Entry

USUAL_TABLE = range(4, 7)
WRITING_LIMITS = range(10, 1801)


class Phase(StrEnum):
    WAITING = "waiting"
    WRITING = "writing"
    VOTING = "voting"
    OVER = "over"


class Ending(StrEnum):
    CIRCLE = "circle"
    LAST_ROUND = "last_round"
    NO_WORDS = "no_words"
    NO_PLAYERS = "no_players"


@dataclass(frozen=True)
class Player:
    name: str
    initial: str
    column: tuple[str, ...] = ()
    """Whose initial stands in each space, by name."""
    away: bool = False
    fooled: int = 0
    right_picks: int = 0


@dataclass(frozen=True)
class Definition:
    text: str
    authors: tuple[str, ...] = ()
    true: bool = False


@dataclass(frozen=True)
class Round:
    entry: Entry
    master: str | None
    players: tuple[str, ...]
    """Those who write and pick, in picking order."""
    seconds_left: float | None = None
    """To write in, or to correct the last pick in."""
    timed_out: bool = False
    rewording: str = ""
    bluffs: dict[str, str] = field(default_factory=dict)
    excused: tuple[str, ...] = ()
    """Those whom the writing, or the vote, does not wait for."""
    definitions: tuple[Definition, ...] = ()
    picks: dict[str, int] = field(default_factory=dict)

    @property
    def truth(self) -> str:
        return self.rewording or self.entry.definition

    def pickers_of(self, number: int) -> tuple[str, ...]:
        return tuple(name for name, picked in self.picks.items() if picked == number)

    @property
    def last_picker(self) -> str | None:
        return next(reversed(self.picks), None)

    def own_number(self, name: str) -> int | None:
        numbered = enumerate(self.definitions, 1)
        return next((number for number, one in numbered if name in one.authors), None)


@dataclass(frozen=True)
class Scored:
    """The last round, once revealed."""

    round: Round
    before: tuple[Player, ...]
    lost_points: tuple[str, ...]
    """Who fooled someone while only their circle was empty."""
    master_scored: bool


@dataclass(frozen=True)
class BestBluff:
    word: str
    text: str
    authors: tuple[str, ...]
    fooled: int


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]
    stock: tuple[Entry, ...]
    """The dictionary, in the order it is drawn in."""
    seed: int
    column_length: int
    host_is_master: bool = False
    writing_seconds: int | None = None
    clean: bool = False
    phase: Phase = Phase.WAITING
    paused: bool = False
    master_seat: int = 0
    drawn: int = 0
    own_words: tuple[str, ...] = ()
    shuffles: int = 0
    round: Round | None = None
    scored: Scored | None = None
    last_round: bool = False
    best_bluff: BestBluff | None = None
    winner: str | None = None
    ending: Ending | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if not player.away)

    @property
    def stage(self) -> str:
        """The phase as the table sees it: a pause hides the one that it interrupted."""
        return "paused" if self.paused else self.phase.value

    @property
    def this_round(self) -> Round:
        assert self.round is not None
        return self.round

    @property
    def master(self) -> str | None:
        """This round's Slang Master, or the next one's. None is the host."""
        if self.round:
            return self.round.master
        if self.host_is_master or len(self.names) <= 2:
            return None
        return self.players[self.master_seat].name

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """Who has yet to write, or to pick."""
        if self.round is None:
            return ()
        done = self.round.bluffs if self.phase is Phase.WRITING else self.round.picks
        expected = (name for name in self.round.players if name not in self.round.excused)
        return tuple(name for name in expected if name not in done and name in self.names)

    @property
    def voter(self) -> str | None:
        return next(iter(self.waiting_for), None) if self.phase is Phase.VOTING else None

    def player(self, name: str) -> Player:
        return next(player for player in self.players if player.name == name)

    def with_player(self, changed: Player) -> "Game":
        players = (changed if one.name == changed.name else one for one in self.players)
        return replace(self, players=tuple(players))
