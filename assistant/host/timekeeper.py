"""What is said and asked, and when: the game's clock, and the time for an answer."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.host.cues import Cue, Retract
from assistant.host.launcher import Launcher
from assistant.host.questions import Question
from assistant.host.speech import Speech
from assistant.host.table import Table
from assistant.skills.skill import Listening, Step
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Line


@dataclass(frozen=True)
class Buzzer:
    """What was being listened for when time ran out."""

    listening: Listening
    at: float


class Timekeeper:
    def __init__(self, table: Table, launcher: Launcher, speech: Speech, now: float) -> None:
        self.table, self.launcher, self.speech = table, launcher, speech
        self.now = self._clock_at = now
        self.question: Question | None = None
        self.buzzer: Buzzer | None = None
        self._told_unsaved = False

    @property
    def listening(self) -> Listening:
        return self.table.skill.listening(self.table.state)

    def view(self, seat: str | None = None) -> View:
        return self.table.skill.view(self.table.state, seat, self.speech.holds_clock)

    def prompt(self) -> list[Line]:
        """The question that the game is waiting on, if there is one."""
        return [one for one in self.table.skill.status(self.table.state) if one.asks]

    def drain(self) -> list[Cue]:
        cues, self.speech.cues = self.speech.cues, []
        return cues

    def say(self, *lines: Line) -> None:
        self.speech.say(lines, self.now)

    def _tell(self, step: Step[Any], *, news: bool) -> None:
        if step.move or (news and step.interrupts):
            self.buzzer = None
            self._close_question(answer=False)
        # Only a real change may cut off a line that the clock is waiting behind.
        aloud = any(one.to is None for one in step.lines)
        if aloud and step.interrupts and (news or self.may_be_hushed):
            self.speech.hush()
        elif step.move and (any(one.asks for one in step.lines) or not self.prompt()):
            self.speech.cues.append(Retract())
        if step.move:
            self.speech.drop_owed()
        self.speech.say(step.lines, self.now, news=news)
        self.launcher.remember(self.table)
        if self.table.unsaved and not self._told_unsaved:
            self._told_unsaved = True
            self.say(Line("host.cannot_save", tone=Tone.TROUBLE, passing=True))

    def ask(self, asked: Line, what: Question) -> None:
        """Put a question of the host's own to the table."""
        still_open = self.now <= self.speech.answers_until
        broke_in = self.question.broke_in if self.question else still_open
        self._close_question(answer=False)
        asked = replace(asked, tone=Tone.QUESTION, asks=True, passing=True)
        self.question = replace(what, line=asked, broke_in=broke_in)
        self.say(asked)

    def _close_question(self, *, answer: bool) -> None:
        asked, self.question = self.question, None
        if asked and asked.on_answer:
            asked.on_answer(answer)

    @property
    def clock_is_running(self) -> bool:
        return self.table.skill.due(self.table.state) is not None

    @property
    def may_be_hushed(self) -> bool:
        """False while a clock is waiting for the host to get to its start."""
        return not (self.speech.holds_clock and self.clock_is_running)

    def _due(self) -> float | None:
        held = self.speech.holds_clock or self._reveal_waits
        return None if held else self.table.skill.due(self.table.state)

    @property
    def _reveal_waits(self) -> bool:
        return self.question is not None and self.question.is_about_a_pick

    def next_deadline(self) -> float | None:
        due = self._due()
        return None if due is None else self._clock_at + due

    def advance(self, now: float) -> None:
        """Let time pass until `now`, firing all that falls due, in order."""
        self._let_question_lapse(now)
        while (due := self._due()) is not None:
            seconds = min(due, round(now - self._clock_at, 6))
            if seconds <= 0:
                break
            self._clock_at += seconds
            self.now = max(self.now, self._clock_at)
            self._elapse(seconds)
            self._let_question_lapse(now)
        else:
            self._clock_at = now
        self.now = max(self.now, now)

    def _elapse(self, seconds: float) -> None:
        before, asked = self.listening, self.question
        step = self.table.elapse(seconds)
        if not step.lines:
            return
        self._tell(step, news=True)
        if before.secret and not self.listening.secret:
            self.buzzer = Buzzer(before, self._clock_at)
        skill, state = self.table.skill, self.table.state
        if asked and asked.command and (late := skill.after_time(state, asked.command)):
            self.question = asked.past_the_buzzer(late, self._clock_at)

    def _let_question_lapse(self, now: float) -> None:
        if self.question and now > (end := min(self.speech.answers_until, self.question.lapses_at)):
            if self._reveal_waits:
                self._clock_at = max(self._clock_at, end)
            self._close_question(answer=False)

    def skip_to(self, now: float) -> None:
        """Time that nobody could play in, such as a laptop's sleep, is not taken off the clock."""
        self.now = self._clock_at = now

    def reached(self, marker: int, at: float) -> None:
        if self.speech.reached(marker, at):
            self._clock_at = at
