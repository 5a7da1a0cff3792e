"""Telling a command that is said twice from one that is meant twice."""

import math

from assistant.hearing.contract import Heard
from assistant.talk import Command

_ONE_BREATH = 0.85
"""Seconds. The next player may well give the same answer soon after."""
_ONE_WORD = 1.5
"""No word is played this fast, and several people may react to the same one."""
_ABOUT_A_WORD = frozenset({"correct", "spoiled", "new_word"})


class Repeats:
    def __init__(self) -> None:
        self._last: tuple[Command, ...] = ()
        self._ended = -math.inf

    def note(self, heard: Heard, *commands: Command) -> None:
        self._last, self._ended = commands, heard.ended

    def forget(self) -> None:
        self._last = ()

    def is_repeat(self, heard: Heard, command: Command) -> bool:
        """Otherwise "three, three" would also be the next player's pick."""
        within = _ONE_WORD if command.intent in _ABOUT_A_WORD else _ONE_BREATH
        return heard.started - self._ended < within and command in self._last and not heard.called
