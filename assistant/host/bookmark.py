"""How far the host has got in a reading of definitions, so that it can go on from there."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.talk import Line


class Bookmark:
    def __init__(self, reading: Sequence[Line] = ()) -> None:
        self._reading = reading
        self._lines_read = 0
        self._markers: list[int] = []
        """One after each line that is still to be spoken."""

    def place(self, marker: int) -> None:
        self._markers.append(marker)

    def reached(self, marker: int) -> None:
        if marker in self._markers:
            self._markers.remove(marker)
            self._lines_read += 1

    def cut(self) -> None:
        self._markers.clear()

    @property
    def is_being_read(self) -> bool:
        return bool(self._markers)

    @property
    def is_cut_short(self) -> bool:
        return not self._markers and self._lines_read < len(self._reading)

    def rest(self, back: int = 0) -> list[Line]:
        """From `back` lines before the one that was cut. They are in the history already."""
        first = max(self._lines_read - back, 0)
        return [replace(line, passing=True) for line in self._reading[first:]]
