"""What the host needs from a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from assistant.skills.setup import Setup
from assistant.skills.view import View
from assistant.talk import Command, Line, Refusal
from assistant.text import fold

State = TypeVar("State")
LAST_PICKER = "last picker"
"""The `detail` of a command from the player who is changing their pick, and not from the voter."""
REFERENCES = frozenset({"pick_same", "pick_described"})
"""The host turns these into picks. One keeps its intent only if it points at no definition."""


@dataclass(frozen=True)
class Privacy:
    """Who has a private channel. Everyone else shares the laptop's screen."""

    phones: tuple[str, ...] = ()
    earpiece: bool = False
    earpiece_wearer: str | None = None
    """Without one, the earpiece is passed round."""

    def on_earpiece(self, name: str) -> bool:
        mine = self.earpiece_wearer is None or fold(self.earpiece_wearer) == fold(name)
        return self.earpiece and mine and name not in self.phones

    def on_laptop(self, name: str) -> bool:
        return name not in self.phones and not self.on_earpiece(name)


@dataclass(frozen=True)
class Pick:
    player: str
    number: int


@dataclass(frozen=True)
class Listening:
    intents: frozenset[str]
    """What the phase allows."""
    answers: frozenset[str] = frozenset()
    """The intents that answer what the host asks in this phase."""
    numbers: tuple[int, ...] = ()
    secret: tuple[str, ...] = ()
    swapped: str = ""
    consonant: str = ""
    picks: tuple[Pick, ...] = ()
    definitions: tuple[str, ...] = ()
    """Those that are up for the vote, in order."""

    @property
    def last_pick(self) -> Pick | None:
        """The one that a correction would change."""
        return self.picks[-1] if self.picks else None


@dataclass(frozen=True)
class Move:
    """How the host names a move when it takes it back: a key in lines.yaml, and whose it was."""

    key: str
    name: str = ""


@dataclass(frozen=True)
class Launch:
    game: str
    players: tuple[str, ...] = ()
    saved: bool = False
    """Carry on with the saved game instead."""


@dataclass(frozen=True)
class Step(Generic[State]):
    state: State
    lines: Sequence[Line] = ()
    move: Move | None = None
    """Set when undo can take this step back."""
    interrupts: bool = True
    """Whether it cuts short what the host is saying."""
    check: Command | None = None
    """It may have been misheard. The host asks, and carries it out on a yes."""
    launch: Launch | None = None
    waits_on: bool = False
    """One player has handed something in, and the table waits as it did before."""


Handler = Callable[[State, Command], Step[State]]


class Skill(ABC, Generic[State]):
    """A game's dialogue. It keeps nothing of the game: all of that is in the state."""

    name: ClassVar[str]
    state_type: ClassVar[type]
    table_sizes: ClassVar[range]

    def __init__(self, language: str) -> None:
        self.language = language
        self.privacy = Privacy()

    def obey(self, state: State, command: Command) -> Step[State]:
        handlers = self.handlers()
        if command.intent not in self.listening(state).intents or command.intent not in handlers:
            raise self.out_of_phase(state, command)
        return handlers[command.intent](state, command)

    @abstractmethod
    def handlers(self) -> Mapping[str, Handler[State]]: ...

    @abstractmethod
    def listening(self, state: State) -> Listening: ...

    @abstractmethod
    def new_game(self, setup: Setup, played: Sequence[str]) -> State:
        """Words in `played`, oldest first, are used last. A bad set-up raises UserError."""

    @abstractmethod
    def opening(self, state: State) -> Sequence[Line]: ...

    @abstractmethod
    def status(self, state: State) -> Sequence[Line]:
        """Where the game stands, ending with what the host is waiting for."""

    @abstractmethod
    def view(self, state: State, seat: str | None, held: bool) -> View:
        """The one way out for secrets. `held`: the host has not yet said all that came before."""

    @abstractmethod
    def script_state(self, state: State) -> dict[str, Any]: ...

    @abstractmethod
    def free_text(self, state: State, text: str, at_laptop: bool) -> Command | None:
        """What a typed line means when it is no command."""

    @classmethod
    def needs_players(cls, setup: Setup) -> bool:
        return True

    def out_of_phase(self, state: State, command: Command) -> Refusal:
        return Refusal("host.not_now")

    def seats(self, state: State) -> tuple[str, ...]:
        """Everyone who has had a seat, leavers too, so that seat numbers never shift."""
        return ()

    def next_setup(self, state: State, setup: Setup) -> Setup:
        """The set-up for another game, with what the table has changed during this one."""
        return setup

    def is_over(self, state: State) -> bool:
        return False

    def due(self, state: State) -> float | None:
        """Seconds until the game's clock next does something, if it is running."""
        return None

    def elapse(self, state: State, seconds: float) -> Step[State]:
        """Let time pass, never more than is `due`."""
        return Step(state)

    def after_time(self, state: State, command: Command) -> Command | None:
        """What stands in for a command that was given just before the clock ran out."""
        return None

    def restore(self, now: State, earlier: State) -> Step[State]:
        """Go back to the state before a move, keeping what undo must not give back."""
        return Step(earlier, self.status(earlier))

    def private_prompt(self, state: State) -> Line | None:
        """Set while what is typed at the laptop is a secret."""
        return None

    def private_text(self, command: Command) -> str | None:
        """For a command that hands in a secret, the part that may be checked for typing slips."""
        return None

    def secrets(self, state: State) -> Sequence[str]:
        """Words that the host must not say, even when it reports what it overheard."""
        return ()

    def words_used(self, state: State) -> Sequence[str]:
        return ()

    def likely_lines(self, state: State) -> Sequence[Line]:
        """Worth rendering ahead, so that they start at once."""
        return ()
