"""Phones that keep the table waiting. One that sleeps while nobody needs it is left in peace."""

from collections.abc import Collection
from dataclasses import dataclass

from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Line, line, toned

SECONDS_UNTIL_PAUSE = 2.0
SECONDS_UNTIL_NUDGE = 10.0
SECONDS_UNTIL_LAPTOP = 60.0


@dataclass
class _Wait:
    since: float
    nudged: bool = False
    paused_for: bool = False


class Absence:
    def __init__(self) -> None:
        self.lost: set[str] = set()
        """Seats that the laptop stands in for."""
        self._waits: dict[str, _Wait] = {}

    def review(
        self, view: View, taken: Collection[str], present: Collection[str], now: float
    ) -> list[Line]:
        """Bring `lost` up to date, and return what to say. Trouble in mid-turn must pause it."""
        reader = view.active if view.phase == "turn" else None
        back = sorted(name for name in self.lost if name in present and name != reader)
        self.lost = {name for name in self.lost if name in taken and name not in back}
        missed = (name for name in _needed(view) if name in taken and name not in present)
        self._waits = {
            name: self._waits.get(name, _Wait(now)) for name in missed if name not in self.lost
        }
        lines = [line("phones.back", name=name) for name in back]
        return lines + (self._stop_turn(reader, now) if reader else self._remind(now))

    def _stop_turn(self, reader: str, now: float) -> list[Line]:
        wait = self._waits.get(reader)
        if wait is None or now - wait.since < SECONDS_UNTIL_PAUSE:
            return []
        if wait.paused_for:  # the table has resumed without it, and so has given up on it
            return self._lose((reader,))
        wait.paused_for = wait.nudged = True
        return [toned(Tone.TROUBLE, "phones.wake", names=(reader,))]

    def _remind(self, now: float) -> list[Line]:
        def waited(seconds: float) -> tuple[str, ...]:
            return tuple(name for name, wait in self._waits.items() if now - wait.since >= seconds)

        if gone := waited(SECONDS_UNTIL_LAPTOP):
            return self._lose(gone)
        asleep = tuple(name for name in waited(SECONDS_UNTIL_NUDGE) if not self._waits[name].nudged)
        for name in asleep:
            self._waits[name].nudged = True
        return [Line("phones.wake", {"names": asleep}, passing=True)] if asleep else []

    def _lose(self, names: tuple[str, ...]) -> list[Line]:
        self.lost.update(names)
        return [toned(Tone.TROUBLE, "phones.lost", names=names)]


def _needed(view: View) -> tuple[str, ...]:
    """A voter's phone is not: a pick can be said aloud."""
    if view.game == "teto":
        return (view.active,) if view.active and view.phase != "over" else ()
    return (view.waiting_for or (view.master or "",)) if view.phase == "writing" else ()
