"""What a game is started from."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Setup:
    """The table's choices. It is stored in saves, so a new field needs a default."""

    game: str = ""
    players: tuple[str, ...] = ()
    language: str = "en"
    seed: int = 0
    cards: str = "dealt"
    seconds: int = 30
    seconds_for: dict[str, int] = field(default_factory=dict)
    clues: bool = False
    deck: str | None = None
    dictionary: str | None = None
    column: int = 10
    master: str = "rotate"
    initials: tuple[str, ...] = ()
    writing_seconds: int | None = None
    clean: bool = False
