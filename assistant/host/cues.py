"""What the host asks its fronts to do."""

from dataclasses import dataclass
from typing import TypeAlias

from assistant.sounds import Tone


@dataclass(frozen=True)
class Say:
    caption: str
    speech: str
    tone: Tone | None = None
    urgent: bool = False
    gap: float = 0.15
    asks: bool = False


@dataclass(frozen=True)
class Whisper:
    """For one player alone. It must never reach the loudspeaker."""

    to: str
    text: str
    shown: bool


@dataclass(frozen=True)
class Hint:
    """For whoever is typing at the laptop."""

    text: str
    to: str | None = None
    retype: bool = False
    """What they typed should be put back for them to mend."""


@dataclass(frozen=True)
class Marker:
    """Tell `Host.reached` when all before this has been said."""

    number: int


@dataclass(frozen=True)
class Hush:
    pass


@dataclass(frozen=True)
class Retract:
    """Drop the questions that are still waiting to be said."""


Cue: TypeAlias = Say | Whisper | Hint | Marker | Hush | Retract
