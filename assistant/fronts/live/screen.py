"""Anything that shows the game. The loop calls these on its own thread, so none may block."""

from typing import Protocol

from assistant.host.cues import Hint, Whisper
from assistant.host.host import Host


class Screen(Protocol):
    def caption(self, text: str) -> None:
        """The host has begun to say this to the whole table."""

    def private(self, cue: Whisper | Hint) -> None:
        """For one player, or for whoever is typing. Show it to nobody else."""

    def refresh(self, host: Host) -> None:
        """Called after every input, and ten times a second."""
