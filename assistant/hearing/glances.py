"""When to read sound that has not paused yet, since a phrase may have run into laughter or talk."""

from assistant.hearing.contract import Verdict
from assistant.hearing.rulings import Ruling
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import Segmenter, Utterance

_FIRST_GLANCE = frames(1.9)
"""Most commands are over by then, and cost no further reading."""
_OUTLASTED = frames(1.4)
"""A second's laugh may break into a sentence, and its next words take a while to show."""
_LEEWAY = frames(0.06)
"""The next reading may put the phrase's end a little later."""


class Glances:
    """Each stretch of sound gets one glance, and more only while they find a phrase or a name."""

    def __init__(self, tape: Tape, segmenter: Segmenter) -> None:
        self._tape, self._segmenter = tape, segmenter
        self._last = -_FIRST_GLANCE
        self._next: int | None = None

    def due(self) -> Utterance | None:
        """Call after each new frame. Gives the sound so far, if it is time to read it."""
        start, now = self._segmenter.loud_since, self._tape.now
        if start is None or now - start < _FIRST_GLANCE:
            return None
        if start < self._last and (self._next is None or now < self._next):
            return None
        self._last, self._next = now, None
        sound = self._segmenter.so_far()
        return sound if sound and sound.fresh else None

    def forget(self) -> None:
        self._last, self._next = -_FIRST_GLANCE, None

    def found_nothing_since(self, start: int) -> bool:
        return start < self._last and self._next is None

    def settles(self, ruling: Ruling) -> bool:
        """Whether a glance's ruling stands. If it may yet, another glance will be due."""
        now = self._tape.now
        if ruling.is_a_phrase or ruling.verdict is Verdict.CALL:
            self._next = ruling.said.end + _OUTLASTED + _LEEWAY
            return now - ruling.said.end >= _OUTLASTED
        if ruling.call:
            self._next = now + _OUTLASTED
        return False
