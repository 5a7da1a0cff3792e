"""Finding speech that stands out from the room, and the pauses round it."""

from dataclasses import dataclass

import numpy as np

from assistant.hearing.tape import SILENCE, Tape, frames

PAUSE = frames(0.32)
LONGEST = frames(4.0)
_ROOM_MEMORY = frames(3.0)
_SHORTEST_ROOM = frames(0.8)
_FLOOR_SHARE = 0.2
_FAINTEST = -65.0
STANDS_OUT = 10.0
_RISE = 0.55
_RANGE = 22.0


@dataclass(frozen=True)
class Utterance:
    start: int
    end: int
    threshold: float
    """Sound below this level is the room's."""
    contrast: float
    """Decibels from the room's level up to the utterance's peak."""
    finished: bool
    """A pause followed. Otherwise the speech goes on, and is handed over for its length."""


class Segmenter:
    """Judges in hindsight, so a loud word can turn what came just before it into background."""

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._cursor = 0
        self._room_since = 0
        self._last_sound = 0

    def resume_at(self, position: int) -> None:
        self._cursor = position

    def step(self) -> Utterance | None:
        """Call after each new frame."""
        tape, now = self._tape, self._tape.now
        if tape.levels(now - 1, now)[0] > SILENCE:
            if now - self._last_sound > _SHORTEST_ROOM:
                self._room_since = now - 1
            self._last_sound = now
        if self._last_sound <= self._cursor:
            self._cursor = now
            return None
        raw = tape.player_levels(self._cursor - 2, now)
        # The median of three frames takes out clicks.
        before, middle, after = raw[:-2], raw[1:-1], raw[2:]
        levels = np.maximum(
            np.minimum(before, middle), np.minimum(np.maximum(before, middle), after)
        )
        peak, floor = float(levels.max()), self.floor()
        if peak < max(floor + STANDS_OUT, _FAINTEST):
            self._cursor = max(self._cursor, now - _ROOM_MEMORY // 2)
            return None
        threshold = max(floor + _RISE * (peak - floor), peak - _RANGE)
        threshold = min(threshold, max(floor + 12, peak - _RANGE))
        loud = np.flatnonzero(levels > threshold) + self._cursor - 1
        pauses = np.flatnonzero(np.diff(loud) > PAUSE)
        start, end = int(loud[0]), int(loud[pauses[0] if len(pauses) else -1]) + 1
        finished = now - end >= PAUSE
        if not finished and now - start < LONGEST:
            self._cursor = max(self._cursor, start - PAUSE)
            return None
        self._cursor = end + 1 if finished else now
        return Utterance(start, end, threshold, peak - floor, finished)

    def floor(self) -> float:
        """The room's level. Digital silence says nothing of it, unless there is little else."""
        now = self._tape.now
        levels = self._tape.levels(max(self._room_since, now - _ROOM_MEMORY), now)
        levels = levels[levels > SILENCE]
        if len(levels) < _SHORTEST_ROOM:
            return SILENCE
        rank = int(len(levels) * _FLOOR_SHARE)
        return float(np.partition(levels, rank)[rank])
