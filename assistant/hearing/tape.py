"""The last few seconds of sound, and how loud each moment of it was."""

import math
from enum import IntEnum

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples

FRAME = 320
FRAME_SECONDS = FRAME / SAMPLE_RATE
SILENCE = -100.0
_KEPT = 600
_ROOM_MEMORY = 200
_SHORTEST_ROOM = 40
_FLOOR_SHARE = 0.1
_LOUDEST_PART = 10.0
WINDOW = np.hanning(FRAME + 2)[1:-1].astype(np.float32)
POWER_SCALE = 16 / 3 / FRAME**2
"""From the squares of a windowed frame's spectrum to its mean power."""
_VOICE_BAND = slice(2, 150)
"""100 to 7,500 Hz, which leaves out hum and thumps."""


class Sign(IntEnum):
    """How a frame compares with the echo that was foreseen for it."""

    NONE = 0
    CANCELLED = 1
    UNDER_THE_ECHO = 2
    BEYOND_THE_ECHO = 3


def frames(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def level(frame: Samples) -> float:
    """Decibels below full scale, in the band of the voice."""
    band = np.fft.rfft(frame * WINDOW)[_VOICE_BAND]
    power = np.vdot(band, band).real * POWER_SCALE
    return max(SILENCE, 10 * math.log10(power + 1e-20))


class Tape:
    """Positions count frames from the start. The tape begins with silence."""

    def __init__(self) -> None:
        self._samples = np.zeros((2 * _KEPT, FRAME), np.float32)
        self._played = np.zeros_like(self._samples)
        self._levels = np.full(2 * _KEPT, SILENCE, np.float32)
        self._room = self._levels.copy()
        self._echoes = np.zeros(2 * _KEPT, np.bool_)
        self._signs = np.zeros(2 * _KEPT, np.int8)
        self._first = -_KEPT
        self.now = 0
        self.last_sound = -_KEPT
        self.floor = SILENCE
        """The level of the room between words."""
        self.room_since = 0
        self.lag = 0
        """Frames by which a slow loudspeaker adds to every echo's delay."""
        self.origin = 0.0
        """The clock time of position 0."""

    def time(self, position: int) -> float:
        return self.origin + position * FRAME_SECONDS

    def append(
        self, played: Samples, frame: Samples, loudness: float, is_echo: bool, room: float = SILENCE
    ) -> None:
        """Where cancelling has made the frame softer than the room is, `room` is for the floor."""
        if self.now - self._first == 2 * _KEPT:
            marks = self._echoes, self._signs
            for track in (self._samples, self._played, self._levels, self._room, *marks):
                track[:_KEPT] = track[_KEPT:]
            self._first += _KEPT
        row = self.now - self._first
        self._samples[row], self._played[row] = frame, played
        self._levels[row], self._echoes[row], self._signs[row] = loudness, is_echo, Sign.NONE
        self._room[row] = max(loudness, room)
        self.now += 1
        if loudness > SILENCE:
            if self.now - self.last_sound > _SHORTEST_ROOM:
                self.room_since = self.now - 1
            self.last_sound = self.now
            self._measure_floor()

    def mend_last(self, frame: Samples) -> None:
        self._samples[self.now - self._first - 1] = frame

    def mark_last(self, sign: Sign) -> None:
        self._signs[self.now - self._first - 1] = sign

    def signs(self, start: int, end: int) -> list[int]:
        return list(self._signs[self._rows(start, end)])

    def loudest_signs(self, start: int, end: int) -> list[int]:
        levels = self.levels(start, end)
        loud = levels > levels.max(initial=SILENCE) - _LOUDEST_PART
        return list(self._signs[self._rows(start, end)][loud])

    def room(self, start: int, end: int, below: float) -> Samples:
        """Recent frames, one a row, that lie outside a stretch of speech and below a level."""
        first = max(self.room_since, min(start, self.now - _ROOM_MEMORY // 2) - _ROOM_MEMORY // 2)
        rows = self._rows(first, self.now)
        levels, positions = self._levels[rows], np.arange(rows.start, rows.stop) + self._first
        outside = (positions < start) | (positions >= end)
        return self._samples[rows][outside & (levels > SILENCE) & (levels < below)]

    def samples(self, start: int, end: int) -> Samples:
        return self._samples[self._rows(start, end)].ravel()

    def played(self, start: int, end: int) -> Samples:
        """What went to the loudspeaker."""
        return self._played[self._rows(start, end)].ravel()

    def levels(self, start: int, end: int) -> Samples:
        return self._levels[self._rows(start, end)]

    def player_levels(self, start: int, end: int) -> Samples:
        """The levels, with silence where the host's echo is all that there was."""
        rows = self._rows(start, end)
        return np.where(self._echoes[rows], np.float32(SILENCE), self._levels[rows])

    def levels_round(self, start: int, end: int) -> tuple[Samples, Samples]:
        """The room's levels in the last few seconds, before and after a stretch of speech."""
        return self.levels(self._room_start, start), self.levels(end, self.now)

    @property
    def _room_start(self) -> int:
        return max(self.room_since, self.now - _ROOM_MEMORY)

    def _measure_floor(self) -> None:
        # Digital silence says nothing of the room, unless there is little else.
        levels = self._room[self._rows(self._room_start, self.now)]
        levels = levels[levels > SILENCE]
        rank = int(len(levels) * _FLOOR_SHARE)
        enough = len(levels) >= _SHORTEST_ROOM
        self.floor = float(np.partition(levels, rank)[rank]) if enough else SILENCE

    def _rows(self, start: int, end: int) -> slice:
        return slice(max(start - self._first, 0), max(min(end, self.now) - self._first, 0))
