"""All that the laptop shows at one moment, in the table's language."""

from dataclasses import dataclass
from typing import Protocol

from assistant.skills.view import View


@dataclass(frozen=True)
class Picture:
    view: View
    headline: str
    words_left: str
    secret_word: str
    secret: str
    """The reader's word and its swapped spelling, as a sentence."""
    note: str
    prompt: str
    """Set while the typing is private."""
    typed: str
    keys: str
    pinned: tuple[str, ...] = ()
    """Lines that stay up between turns, such as how phones join."""


class Display(Protocol):
    def caption(self, text: str) -> None: ...

    def show(self, picture: Picture) -> None: ...

    def entered(self) -> None:
        """The typed line has been sent."""

    def close(self) -> None: ...
