"""Phones that keep the table waiting. One that sleeps while nobody needs it is left in peace."""

from collections.abc import Collection

from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Line, line, toned

SECONDS_UNTIL_NUDGE = 10.0
SECONDS_UNTIL_LAPTOP = 60.0


class Absence:
    def __init__(self) -> None:
        self.lost: set[str] = set()
        """Seats that the laptop stands in for."""
        self._missed_since: dict[str, float] = {}
        self._nudged: set[str] = set()

    def review(
        self, view: View, taken: Collection[str], present: Collection[str], now: float
    ) -> list[Line]:
        """Bring `lost` up to date, and return what the table should be told."""
        self.lost &= set(taken)
        back = sorted(self.lost & set(present))
        self.lost -= set(back)
        lines = [line("phones.back", name=name) for name in back]
        missed = [
            name
            for name in _needed(view)
            if name in taken and name not in present and name not in self.lost
        ]
        self._missed_since = {name: self._missed_since.get(name, now) for name in missed}
        self._nudged &= set(missed)
        waited = {name: now - since for name, since in self._missed_since.items()}
        if lost := tuple(name for name in missed if waited[name] >= SECONDS_UNTIL_LAPTOP):
            self.lost.update(lost)
            lines.append(toned(Tone.TROUBLE, "phones.lost", names=lost))
        unwarned = (name for name in missed if name not in self._nudged | self.lost)
        if asleep := tuple(name for name in unwarned if waited[name] >= SECONDS_UNTIL_NUDGE):
            self._nudged.update(asleep)
            lines.append(Line("phones.wake", {"names": asleep}, passing=True))
        return lines


def _needed(view: View) -> tuple[str, ...]:
    """A pick can be said aloud. And in mid-turn, the laptop may be facing the guessers."""
    if view.game == "teto":
        return (view.active or "",) if view.phase in ("waiting", "paused") else ()
    return (view.waiting_for or (view.master or "",)) if view.phase == "writing" else ()
