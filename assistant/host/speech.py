"""Lines on their way out, and the host's memory of what it has said."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from assistant.content.lines import Phrasebook
from assistant.host.bookmark import Bookmark
from assistant.host.cues import Cue, Hush, Marker, Say, Whisper
from assistant.host.preferences import Preferences
from assistant.talk import Line

ANSWER_SECONDS = 15.0
HISTORY_LENGTH = 200
MOST_MISSED = 3

Said = tuple[tuple[Line, Say], ...]


class Speech:
    """With `instant`, speech takes no time, so markers are reached as they are made."""

    def __init__(self, language: str, preferences: Preferences, *, instant: bool) -> None:
        self.phrasebook = Phrasebook(language)
        self.preferences = preferences
        self.cues: list[Cue] = []
        self.answers_until = -math.inf
        self.asking_since = -math.inf
        """When the host began to speak its own question. Infinite until it has."""
        self.called_on: set[str] = set()
        """Whom the table has heard asked for an answer, in lines sent since `forget_calls`."""
        self.bookmark = Bookmark()
        self._instant = instant
        self._markers = 0
        self._clock_marker: int | None = None
        self._question_marker: int | None = None
        self._asking_marker: int | None = None
        self._call_markers: dict[int, str] = {}
        self._last: Said = ()
        self._history: deque[Said] = deque(maxlen=HISTORY_LENGTH)
        self._steps_back = 0
        self._unreviewed = 0

    @property
    def is_leading_up_to_a_question(self) -> bool:
        return self.answers_until == math.inf

    @property
    def asked_at(self) -> float:
        """When the last question ended. Infinite while the host is still leading up to it."""
        return self.answers_until - ANSWER_SECONDS

    @property
    def holds_clock(self) -> bool:
        return self._clock_marker is not None

    @property
    def has_begun_asking(self) -> bool:
        return self.asking_since < math.inf

    @property
    def was_hushed_before_asking(self) -> bool:
        return not self.has_begun_asking and self._asking_marker is None

    def ask(self, asked: Line, now: float) -> None:
        if not self._instant:
            self.asking_since, self._asking_marker = math.inf, self._marker()
        self.say([asked], now)

    def hush(self) -> None:
        self.cues.append(Hush())
        self._clock_marker = self._asking_marker = None  # Dropped markers are still reported.
        self._call_markers.clear()
        self.bookmark.cut()

    def forget_calls(self) -> None:
        self.called_on.clear()
        self._call_markers.clear()

    def forget_reading(self) -> None:
        self.bookmark = Bookmark()

    def say(self, lines: Sequence[Line], now: float, *, news: bool = False) -> None:
        said = []
        if not self._instant and (reading := [line for line in lines if line.owed]):
            self.bookmark = Bookmark(reading)
        for line in lines:
            if line.starts_clock and not self._instant:
                self._clock_marker = self._marker()
            words = self.phrasebook.say(line, brief=self.preferences.brief)
            if line.to is not None:
                self.cues.append(Whisper(line.to, words.shown, line.shown))
            elif words.shown or line.tone:
                speech = words.spoken if line.aloud else ""
                cue = Say(words.shown, speech, line.tone, line.urgent, line.gap, line.asks)
                self.cues.append(cue)
                said += [] if line.passing or not words.shown else [(line, cue)]
            self._note_a_call(line)
            if line.owed and not self._instant:
                self.bookmark.place(self._marker())
        self._last = tuple(said) or self._last
        if news and said:
            self._history.append(tuple(said))
            self._steps_back, self._unreviewed = 0, self._unreviewed + 1
        if any(line.asks for line in lines):
            self.await_answer(now)

    def await_answer(self, now: float) -> None:
        """The seconds for an answer count from when the host stops talking."""
        if self._instant:
            self.answers_until = now + ANSWER_SECONDS
        else:
            self.answers_until, self._question_marker = math.inf, self._marker()

    def reached(self, marker: int, at: float) -> bool:
        """True if the game's clock was waiting for this marker."""
        self.bookmark.reached(marker)
        if marker in self._call_markers:
            self.called_on.add(self._call_markers.pop(marker))
        if marker == self._asking_marker:
            self.asking_since = at
        if marker == self._question_marker:
            self.answers_until = at + ANSWER_SECONDS
        if marker != self._clock_marker:
            return False
        self._clock_marker = None
        return True

    def repeat(self, now: float) -> None:
        self._say_again(self._last)
        if any(line.asks for line, _ in self._last):
            self.await_answer(now)

    def retell_missed(self) -> bool:
        """Say the latest news again, without its questions. False if there is none."""
        count = min(max(self._unreviewed, 1), MOST_MISSED, len(self._history))
        for place in range(-count, 0):
            self.cues += [cue for line, cue in self._history[place] if not line.asks]
        self._unreviewed = 0
        return count > 0

    def step_through_history(self, steps: int) -> bool:
        """Say an earlier (+1) or a later (-1) announcement. False at either end."""
        if not 1 <= self._steps_back + steps <= len(self._history):
            return False
        self._steps_back += steps
        self._say_again(self._history[-self._steps_back])
        return True

    def _say_again(self, said: Said) -> None:
        for line, cue in said:
            self.cues.append(replace(cue, tone=None))
            self._note_a_call(line)

    def _note_a_call(self, line: Line) -> None:
        """It counts from the line's end: what is decided during it was said before the name."""
        if line.calls_on and self._instant:
            self.called_on.add(line.calls_on)
        elif line.calls_on:
            self._call_markers[self._marker()] = line.calls_on

    def _marker(self) -> int:
        self._markers += 1
        self.cues.append(Marker(self._markers))
        return self._markers
