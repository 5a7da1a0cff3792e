"""Telling a command that is said twice from one that is meant twice."""

import math

from assistant.hearing.contract import Heard
from assistant.talk import Command

_ONE_BREATH = 0.85
"""Seconds. The next player may well give the same answer soon after."""
_ONE_WORD = 1.5
"""No word is played this fast, and several people may react to the same one."""
_CALL_NAME = 0.7
"""A command's own start is heard, and its call name began about so much sooner."""
_ABOUT_A_WORD = frozenset({"spoiled", "new_word"})
_CORRECT = Command("correct", heard=True)
_TAPS_ABOUT_A_WORD = _ABOUT_A_WORD | {_CORRECT.intent}


class Repeats:
    def __init__(self) -> None:
        self._last: tuple[Command, ...] = ()
        self._until = self._scored_at = -math.inf
        self._kept_waiting = False
        """The host was slow over the last one, as it is in laughter, so it may be said again."""

    def note(self, heard: Heard, *commands: Command) -> None:
        lasts = _ONE_WORD if commands[0].intent in _ABOUT_A_WORD else _ONE_BREATH
        self._kept_waiting = heard.decided - heard.ended > _ONE_BREATH
        since = heard.decided if self._kept_waiting else heard.ended
        self._last, self._until = commands, since + lasts
        if _CORRECT in commands:
            self._scored_at = since

    def note_guess(self, heard: Heard) -> None:
        """A reader's "correct" to this guess must not score the next word too."""
        self._last, self._until = (_CORRECT,), heard.ended + _ONE_WORD
        self._scored_at, self._kept_waiting = heard.ended, False

    def note_tap(self, command: Command, at: float) -> None:
        """People say their pick as they tap it, and the tap comes in first."""
        self._last = (Command(command.intent, command.number, heard=True),)
        self._kept_waiting = False
        self._until = at + (_ONE_WORD if command.intent in _TAPS_ABOUT_A_WORD else _ONE_BREATH)

    def has_just_scored(self, now: float) -> bool:
        """Whether a tap on Correct would be for the word that the host has heard already."""
        return now < self._scored_at + _ONE_WORD

    def forget(self) -> None:
        self._last = ()

    def absorbs(self, heard: Heard, command: Command) -> bool:
        """Whether it is a repeat. Otherwise "three, three" would also be the next player's pick."""
        deliberate = heard.called and not self._kept_waiting
        started = heard.started - _CALL_NAME * heard.called
        if deliberate or started >= self._until or command not in self._last:
            return False
        self._until = max(self._until, heard.ended + _ONE_BREATH)
        return True
