"""Telling a command that is said twice from one that is meant twice."""

import math

from assistant.hearing.contract import Heard
from assistant.talk import Command

_ONE_BREATH = 0.85
"""Seconds. Less than the quiet that follows a script's clip, so that each clip counts."""


class Repeats:
    def __init__(self) -> None:
        self._last: Command | None = None
        self._ended = -math.inf

    def note(self, command: Command, heard: Heard) -> None:
        self._last, self._ended = command, heard.ended

    def is_repeat(self, command: Command, heard: Heard) -> bool:
        """Otherwise "three, three" would also be the next player's pick."""
        soon = heard.started - self._ended < _ONE_BREATH
        return soon and command == self._last and not heard.called
