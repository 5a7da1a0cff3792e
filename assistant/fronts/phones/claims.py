"""Taking a seat, taking one over, and handing one back."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from assistant.fronts.phones.seats import Seats
from assistant.host.host import Host
from assistant.host.questions import Question
from assistant.sounds import Tone
from assistant.talk import Line, Refusal, line, toned

SECONDS_BETWEEN_TAKEOVERS = 10.0


@dataclass(frozen=True)
class Takeover:
    name: str
    key: str


class Claims:
    def __init__(self, host: Host, seats: Seats, announce: Callable[[Line], None]) -> None:
        self.takeover: Takeover | None = None
        """The one that the table is being asked about."""
        self._host, self._seats, self._announce = host, seats, announce
        self._refused_at = -math.inf

    def claim(self, key: str, name: str) -> None:
        host, seats = self._host, self._seats
        view = host.view()
        if seats.passes[key] == name:
            return
        if name not in view.players or seats.passes[key] in view.players:
            raise Refusal("host.not_now")
        if name not in seats.taken:
            seats.give(name, key)
            self._announce(toned(Tone.JOIN, "phones.seated", name=name))
            return
        if view.clock_running and view.game == "teto":
            raise Refusal("phones.after_the_turn")
        if host.question or host.now < self._refused_at + SECONDS_BETWEEN_TAKEOVERS:
            raise Refusal("phones.in_a_moment")
        host.unmute()  # or the table could not answer
        question = Question(on_answer=self._answered, lasting=True)
        host.ask(line("phones.ask_takeover", name=name), question)
        self.takeover = Takeover(name, key)

    def hand_back(self, key: str) -> None:
        if name := self._seats.passes[key]:
            self._seats.passes[key] = None
            self._announce(toned(Tone.LEAVE, "phones.handed_back", name=name))

    def _answered(self, agreed: bool) -> None:
        asked, self.takeover = self.takeover, None
        if agreed and asked and asked.key in self._seats.passes:
            self._seats.give(asked.name, asked.key)
            self._announce(toned(Tone.JOIN, "phones.taken_over", name=asked.name))
        else:
            self._refused_at = self._host.now
