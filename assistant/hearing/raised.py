"""Finding a voice that is raised over other talk.

A neighbour who chats on leaves no pause round an answer, and the gaps between their own words keep
the room's floor low. So here the talk itself is the floor. Levels are those of a syllable.
"""

from collections import deque

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import PAUSE, SYLLABLE, Raised, Utterance, syllables

_PAUSE, _LATEST = frames(PAUSE), frames(0.7)
_ONE_WORD, _PAUSE_AFTER_ONE_WORD = frames(0.6), frames(0.46)
"""Its soft ending is hidden, so the comma in "yes, but" would pass for the usual pause."""
_LONGEST, _STALE = frames(2.4), frames(1.0)
_HISTORY, _LULL = frames(3.0), frames(0.7)
_LEAST_TALK = frames(0.75)
"""Less may be the soft beginning of the same sentence."""
_EDGE = frames(0.24)
"""A word's own soft beginning, or its ending and echo."""
_USUAL = 0.75
"""The quantile that stands for the talk's level."""
_TALK_ABOVE_THE_ROOM = 9.0
_RAISED = 9.0
"""Decibels above the talk. A stressed word seldom has so many over the rest of its sentence."""
_DROP = 8.0
"""How far below its peak the voice is taken to have ended."""
_ECHO = frames(0.12)
_GOES_ON = 3.0
"""Decibels above the talk, in the pause after the voice and its echo."""
_WELL_RAISED = 6.0
"""Decibels above the talk's loudest syllable."""
_UNEVEN = 1.0
"""Single frames reach this much higher than syllables."""
_FLOOR_BELOW_THE_TALK = 5.0
"""As it is in babble, for which the later steps are tuned."""


class RaisedVoices:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self._cursor = self._next_look = 0
        self._earlier: deque[Utterance] = deque(maxlen=6)
        self._waiting: Utterance | None = None
        self.whole: Utterance | None = None
        """The segmenter's latest utterance."""

    def resume_at(self, position: int) -> None:
        self._cursor, self._next_look, self._waiting = position, 0, None

    def step(self, utterance: Utterance | None, last_loud: int) -> Utterance | None:
        """Call after each new frame, with the segmenter's news: its utterance and last loud frame.

        A voice is handed over only if the segmenter has run it together with other talk.
        """
        self.whole = whole = utterance or self.whole
        if self._tape.now - last_loud <= _LATEST and (found := self._find()):
            self._earlier.append(found)
            self._waiting = found
        voice = self._waiting
        if not voice or self._tape.now - voice.end > _STALE:
            return None
        runs_on = last_loud >= voice.end + _EDGE
        if not runs_on and (not whole or whole.end < voice.end - _EDGE):
            return None
        self._waiting = None
        return voice if runs_on or (whole and whole.start <= voice.start - _EDGE) else None

    def floor_under(self, start: int, end: int) -> float | None:
        """The floor that other talk makes, if this speech is raised over any."""
        talk = self._talk_before(start)
        if talk is None or self._syllables(start, end).max() < talk + _RAISED:
            return None
        return talk - _FLOOR_BELOW_THE_TALK

    def is_barely_raised(self, start: int, end: int) -> bool:
        return bool(self._syllables(start, end).max() < self._loudest_before(start) + _WELL_RAISED)

    def talk_has_ended(self) -> bool:
        tape = self._tape
        loudest = tape.levels(tape.now - _LULL, tape.now).max()
        return bool(loudest < tape.floor + _TALK_ABOVE_THE_ROOM)

    def _find(self) -> Utterance | None:
        tape = self._tape
        first = max(self._cursor, tape.now - _PAUSE - _LONGEST)
        if tape.now < self._next_look or tape.now - first <= _PAUSE:
            return None
        levels = self._syllables(first, tape.now)
        peak = float(levels.max())
        loud = (levels > peak - _DROP).nonzero()[0] + first
        # No voice can have ended sooner. The last syllable's level is not settled yet.
        self._next_look = min(int(loud[-1]), tape.now - SYLLABLE) + _PAUSE
        if not _PAUSE < tape.now - loud[-1] <= _LATEST:
            return None
        pauses = (np.diff(loud) > _PAUSE).nonzero()[0]
        start, end = int(loud[pauses[-1] + 1 if len(pauses) else 0]), int(loud[-1]) + 1
        if end - start < _ONE_WORD and tape.now - end < _PAUSE_AFTER_ONE_WORD:
            return None
        self._cursor, threshold = end, peak - _DROP + _UNEVEN
        floor = self.floor_under(start, end)
        if floor is None or self._syllables(start - _PAUSE, start).max() > threshold:
            return None
        after, talk = levels[end + _ECHO - first :], floor + _FLOOR_BELOW_THE_TALK
        loudest = self._loudest_before(start)
        raised = Raised(
            barely=peak < loudest + _WELL_RAISED,
            may_go_on=_mean(after) > talk + _GOES_ON and bool(after.max() > loudest),
        )
        peak = float(tape.levels(start, end).max())
        return Utterance(start, end, threshold, floor, peak, True, True, raised)

    def _loudest_before(self, position: int) -> float:
        return float(self._syllables(position - _EDGE - _HISTORY, position - _EDGE).max())

    def _talk_before(self, position: int) -> float | None:
        end = position - _EDGE
        start = max(end - _HISTORY, self._tape.room_since)
        others = np.ones(max(end - start, 0), np.bool_)
        for voice in self._earlier:
            others[max(voice.start - start, 0) : max(voice.end + SYLLABLE - start, 0)] = False
        if len(others) < _LEAST_TALK:
            return None
        levels = self._syllables(start, end)[others]
        talking = np.count_nonzero(levels > self._tape.floor + _TALK_ABOVE_THE_ROOM)
        return float(np.quantile(levels, _USUAL)) if talking >= _LEAST_TALK else None

    def _syllables(self, start: int, end: int) -> Samples:
        return syllables(self._tape.player_levels(start, end))


def _mean(levels: Samples) -> float:
    return float(10 * np.log10(np.mean(10 ** (levels / 10))))
