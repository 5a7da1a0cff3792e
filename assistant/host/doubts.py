"""What the table says next, when the host has asked about something that it may have misheard."""

import math

from assistant.hearing.contract import Doubt
from assistant.host.questions import Question, names_a_pick
from assistant.host.vocabulary import meaning
from assistant.talk import Command

SECONDS_TO_REPLY = 6.0
"""From the end of the question. Later, a command with no call name is table talk again."""
SECONDS_AFTER_A_NO = 10.0
"""The host's own answer to the no takes up some of them."""


class Doubts:
    def __init__(self) -> None:
        self._asked: Question | None = None
        self._called = False
        self._denied: frozenset[str] = frozenset()
        self._denied_until = -math.inf

    def note(self, asked: Question | None, now: float, *, called: bool) -> None:
        if now >= self._denied_until:
            self._denied = frozenset()
        self._asked, self._called, self._denied_until = asked, called, -math.inf

    def follow(
        self, reply: Command, asked: Question | None, check: Question | None, now: float
    ) -> None:
        """Call with each sure command, the question that was open, and any that it has raised."""
        if reply.intent == "no" and asked is self._asked and asked and asked.command:
            self._denied |= {meaning(asked.command)}
            self._denied_until = now + SECONDS_AFTER_A_NO
        elif check:
            self.note(check, now, called=False)
        else:
            self._denied_until = -math.inf

    def at(self, now: float, asked: Question | None, asked_at: float) -> Doubt | None:
        """`asked` is the question that is open now."""
        command = self._asked and self._asked.command
        still_open = asked is self._asked and now < asked_at + SECONDS_TO_REPLY
        if not command or not (still_open or now < self._denied_until):
            return None
        return Doubt(meaning(command), self._called and not names_a_pick(command), self._denied)
