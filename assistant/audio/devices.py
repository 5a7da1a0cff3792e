"""The three devices, the states that they can be in, and how an earpiece is chosen."""

from collections.abc import Collection, Mapping
from enum import StrEnum

BLOCK_SECONDS = 0.01
LOUDSPEAKER_CLIENT = "partyhost-loudspeaker"  # its name on a sound server


class Device(StrEnum):
    MICROPHONE = "microphone"
    LOUDSPEAKER = "loudspeaker"
    EARPIECE = "earpiece"


class Condition(StrEnum):
    WORKING = "working"
    MISSING = "missing"
    MUTED = "muted"


class Unavailable(Exception):
    """A device cannot be opened now. The message says why."""


class EarpieceChoice:
    """What was asked for, until it first names an output. From then on, that output alone."""

    def __init__(self, wanted: str, pinned: bool) -> None:
        self.wanted, self.pinned = wanted, pinned

    def find(self, outputs: Mapping[str, str], public: Collection[str]) -> str:
        """Takes each output's name and description, and the names that the table can hear."""
        if not self.pinned and self.wanted.isdecimal():
            # Numbers shift as devices come and go, so a number is looked up only once.
            numbered = {str(number): name for number, name in enumerate(outputs, 1)}
            self.wanted, self.pinned = numbered.get(self.wanted, f"number {self.wanted}"), True
        matches = [name for name in outputs if name == self.wanted]
        if not matches and not self.pinned and (part := self.wanted.strip().casefold()):
            exact = [name for name in outputs if part == outputs[name].casefold()]
            matches = exact or [n for n in outputs if part in f"{n}\n{outputs[n]}".casefold()]
        if len(matches) != 1:
            count = "more than one output is" if matches else "no output is"
            raise Unavailable(f"{count} called {self.wanted!r}")
        if matches[0] in public:
            raise Unavailable(f"{outputs[matches[0]]!r} is the loudspeaker or the default output")
        self.wanted, self.pinned = matches[0], True
        return self.wanted
