"""All of a TETO game. Saves hold these fields, so a new one needs a default."""

from dataclasses import dataclass
from enum import StrEnum

from assistant.words import DeckWord

DRAW = "draw"
TABLE_SIZES = range(4, 21)
TURN_LENGTHS = range(5, 601)


class Phase(StrEnum):
    WAITING = "waiting"
    TURN = "turn"
    PAUSED = "paused"
    OVER = "over"


class Cards(StrEnum):
    DEALT = "dealt"
    OWN = "own"
    NONE = "none"


@dataclass(frozen=True)
class Player:
    name: str
    team: int
    words: tuple[DeckWord, ...]
    """Unguessed, top first. They are blank when the table holds its own cards."""
    seconds: int | None = None
    away: bool = False


@dataclass(frozen=True)
class Turn:
    reader: int | None
    consonant: str
    anchor: str
    seconds_left: float
    clue_at: float
    """The clock's reading at which the word on top has stood long enough for its clue."""
    guessed: tuple[DeckWord, ...] = ()
    scored_at: float | None = None
    """The clock's reading at the last point, until that point is spoiled."""
    last_chance: bool = False
    practice: DeckWord | None = None


@dataclass(frozen=True)
class Game:
    players: tuple[Player, ...]
    cards: Cards
    seconds: int
    clues: bool
    seed: int
    spares: tuple[DeckWord, ...]
    reader: int | None
    """The seat that reads now, or next."""
    first_team: int
    spares_used: int = 0
    pile: str = ""
    shuffles: int = 0
    phase: Phase = Phase.WAITING
    begun: bool = False
    turn: Turn | None = None
    """The turn in play, or the last one: a late guess or a spoiled word can still change it."""
    seconds_carried: float | None = None
    """What was left of a turn whose start was undone."""
    winner: int | str | None = None

    @property
    def in_turn(self) -> bool:
        return self.phase in (Phase.TURN, Phase.PAUSED)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players if not player.away)

    @property
    def reader_name(self) -> str | None:
        return None if self.reader is None else self.players[self.reader].name

    @property
    def word(self) -> DeckWord | None:
        """The secret in play."""
        if not self.in_turn or self.cards is not Cards.DEALT or self.reader is None:
            return None
        return self.last_turn.practice or self.players[self.reader].words[0]

    @property
    def last_turn(self) -> Turn:
        assert self.turn is not None
        return self.turn

    @property
    def last_chance(self) -> bool:
        """The team that began has finished, so the other has one turn to draw."""
        return bool(self.players) and self.words_left(self.first_team) == 0

    def team(self, team: int) -> tuple[Player, ...]:
        return tuple(one for one in self.players if one.team == team and not one.away)

    def team_names(self, team: int) -> tuple[str, ...]:
        return tuple(player.name for player in self.team(team))

    def words_left(self, team: int) -> int:
        return sum(len(player.words) for player in self.team(team))

    def seat(self, name: str) -> int:
        return [player.name for player in self.players].index(name)
