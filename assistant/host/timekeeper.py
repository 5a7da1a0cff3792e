"""What is said and asked, and when: the game's clock, and the time for an answer."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.host.cues import Cue, Retract
from assistant.host.launcher import Launcher
from assistant.host.questions import Question, about
from assistant.host.speech import Speech
from assistant.host.table import Table
from assistant.host.tries import Tries
from assistant.skills.skill import Listening, Step
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import CLOCK_STARTS, Command, Line

SECONDS_TO_IGNORE_A_QUESTION = 3.0
"""In a turn, a longer silence was a no."""
SECONDS_FOR_A_CALL = 5.0
"""A reading waits so long for a command after push-to-talk."""
SECONDS_TO_HEAR_OUT = 2.5
"""The most that the reveal is put off for a correction that may be under way."""
SECONDS_AFTER_A_PROTEST = 3.0
"""Whoever shouts "no" or "wait" before the reveal has so much longer to give the pick."""


@dataclass(frozen=True)
class Buzzer:
    """What was being listened for when time ran out."""

    listening: Listening
    at: float
    """When the table heard it."""


class Timekeeper:
    def __init__(self, table: Table, launcher: Launcher, speech: Speech, now: float) -> None:
        self.table, self.launcher, self.speech = table, launcher, speech
        self.now = self._clock_at = now
        self.question: Question | None = None
        self.tries = Tries()
        self.buzzer: Buzzer | None = None
        self.finished = self._told_unsaved = False
        self._loudspeaker_lag = 0.0
        self._call_ends = -math.inf
        self._undecided_since = self._called_since = math.inf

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
        if "change_pick" not in self.listening.intents:
            self.tries.second_try = None
        # Only a real change may cut off a line that the clock is waiting behind.
        aloud = any(one.to is None for one in step.lines)
        if aloud and step.interrupts and (news or self.may_be_hushed):
            self.speech.hush()
        elif step.move and (any(one.asks for one in step.lines) or not self.prompt()):
            self.speech.cues.append(Retract())
        if not self._is_paused and "read_again" not in self.listening.intents:
            self.speech.forget_reading()
        self.speech.say(self._with_the_reading(step.lines), self.now, news=news)
        self.launcher.remember(self.table)
        if self.table.unsaved and not self._told_unsaved:
            self._told_unsaved = True
            self.say(Line("host.cannot_save", tone=Tone.TROUBLE, passing=True))

    def _with_the_reading(self, lines: Sequence[Line]) -> Sequence[Line]:
        """The rest of one comes before the prompt or a clock, unless these lines begin it anew."""
        if not self._may_read_on or any(one.owed for one in lines):
            return lines
        prompt = self.prompt()
        waits = [place for place, one in enumerate(lines) if one in prompt or one.starts_clock]
        if not waits:
            return [*lines, *self._rest_of_the_reading()]
        rest = self.speech.bookmark.rest()
        return self._holding_the_clock([*lines[: waits[0]], *rest, *lines[waits[0] :]])

    def _rest_of_the_reading(self, back: int = 0) -> list[Line]:
        prompt = (replace(one, passing=True) for one in self.prompt())
        return self._holding_the_clock([*self.speech.bookmark.rest(back), *prompt])

    def _holding_the_clock(self, lines: list[Line]) -> list[Line]:
        held = any(one.starts_clock for one in lines)
        return [*lines, CLOCK_STARTS] if self.clock_is_running and not held else lines

    @property
    def _may_read_on(self) -> bool:
        waits = self.finished or self._is_paused or not self.may_be_hushed
        return self.speech.bookmark.is_cut_short and not waits

    @property
    def _is_paused(self) -> bool:
        return "resume" in self.listening.intents

    def stop_reading(self) -> None:
        """The table has heard enough. A paused reading keeps its place."""
        if not self._is_paused:
            self.speech.forget_reading()

    def stop_talking(self) -> None:
        # A clock that waits for a reading may start early. One that waits for "go" may not.
        if self.may_be_hushed or self.speech.bookmark.is_being_read:
            self.speech.hush()
            self.stop_reading()

    @property
    def _open_question(self) -> Question | None:
        """The host's own, unless it was cut off before the table could hear it."""
        return None if self.speech.was_hushed_before_asking else self.question

    def _go_on(self) -> None:
        """With what was still to be said when something broke in."""
        if self._open_question or self.finished:
            return
        if self._may_read_on:
            self.say(*self._rest_of_the_reading())
        if self.question:
            self.speech.ask(self.question.line, self.now)
            self._put_before_the_voter(self.question)

    def push_to_talk(self) -> None:
        if self.may_be_hushed:
            self.speech.hush()
        self._call_ends = self.now + SECONDS_FOR_A_CALL
        self._open_a_call(self.now)

    def ask(self, asked: Line, what: Question) -> None:
        """Put a question of the host's own to the table."""
        still_open = self.now <= self.speech.answers_until
        broke_in = self.question.broke_in if self.question else still_open
        before = self._open_question
        self._close_question(answer=False)
        asked = replace(asked, tone=Tone.QUESTION, asks=True, passing=True)
        self.question = replace(what, line=asked, broke_in=broke_in)
        if before and what.command and what.command == before.command:
            self.say(asked)  # A reply to its first asking still counts.
        else:
            self.speech.ask(asked, self.now)
        self._put_before_the_voter(what)

    def _put_before_the_voter(self, asked: Question) -> None:
        """A question about a pick outlasts a call to the voter that is spoken ahead of it."""
        if asked.is_about_a_pick:
            self.speech.forget_calls()

    def _pass_to_a_named_voter(self) -> None:
        """Once the table has heard the voter's name, a number is theirs."""
        if self.view().active in self.speech.called_on:
            self.tries.second_try = None
            if self.question and self.question.is_about_a_pick:
                self._close_question(answer=False)

    def _drop(self, asked: Question) -> None:
        self._close_question(answer=False)
        self.tries.second_try = None
        was_interrupted = asked.broke_in or not self.speech.has_begun_asking
        self._hush_the_question()
        again = self.prompt() if was_interrupted and not self._may_read_on else []
        self.say(*again or [Line("host.never_mind", passing=True)])

    def _hush_the_question(self) -> None:
        if self.speech.has_begun_asking:
            self.speech.hush()
        else:  # What it was waiting behind, such as a turn's summary, is still wanted.
            self.speech.cues.append(Retract())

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
        if self.tries.second_try:
            return True
        if (asked := self.question) is None:
            return False
        would_stop_it = asked.command is not None and asked.command.intent in ("pause", "undo")
        return asked.is_about_a_pick or (would_stop_it and "change_pick" in self.listening.intents)

    def next_deadline(self) -> float | None:
        due = self._due()
        return None if due is None else self._clock_at + due + self._grace(due)

    def hearing_since(self, started: float | None) -> None:
        """When the sound began that the ears have yet to decide on, if there is any."""
        self._undecided_since = math.inf if started is None else started

    def allow_for_lag(self, seconds: float) -> None:
        """A slow loudspeaker delays the go tone, so the turn is not over until time is heard."""
        self._loudspeaker_lag = seconds

    def _open_a_call(self, started: float) -> None:
        self._called_since = min(self._called_since, started)
        self.say(Line(tone=Tone.LISTENING, urgent=True))

    def _end_the_call(self) -> None:
        self._call_ends, self._called_since = -math.inf, math.inf

    @property
    def _awaited_since(self) -> float:
        return min(self._undecided_since, self._called_since)

    def _grace(self, due: float) -> float:
        """A correction that begins in time must not be overtaken by the reveal."""
        in_time = self._awaited_since < self._clock_at + due
        return SECONDS_TO_HEAR_OUT if in_time and self.listening.last_pick else 0.0

    def _put_off_the_reveal(self) -> None:
        if self.listening.last_pick and self._due() is not None:
            self._clock_at = self.now + SECONDS_AFTER_A_PROTEST

    def _stop_waiting_for_the_ears(self) -> None:
        """Or the wait would be taken off a clock that has just been set."""
        self._clock_at, self._undecided_since = max(self._clock_at, self.now), math.inf

    def advance(self, now: float) -> None:
        """Let time pass until `now`, firing all that falls due, in order."""
        self._let_question_lapse(now)
        while (due := self._due()) is not None:
            grace = self._grace(due)
            waits = grace and now < self._clock_at + due + grace
            until = min(now, self._awaited_since) if waits else now
            seconds = min(due, round(until - self._clock_at, 6))
            if seconds <= 0:
                break
            self._clock_at += seconds
            self.now = max(self.now, self._clock_at)
            self._elapse(seconds)
            self._let_question_lapse(now)
        else:
            self._clock_at = now
        self.now = max(self.now, now)
        if now > self._call_ends:
            self._go_on()

    def _elapse(self, seconds: float) -> None:
        before, asked = self.listening, self.question
        asked_at = self.speech.asked_at
        step = self.table.elapse(seconds)
        if not step.lines:
            return
        self._tell(step, news=True)
        if not before.consonant or self.listening.consonant:
            return
        self.buzzer = Buzzer(before, self._clock_at + self._loudspeaker_lag)
        late = self._after_time(asked.command) if asked and asked.command else None
        if late and self._clock_at - asked_at < SECONDS_TO_IGNORE_A_QUESTION:
            self.ask(*about(late))

    def _after_time(self, command: Command) -> Command | None:
        return self.table.skill.after_time(self.table.state, command)

    def _let_question_lapse(self, now: float) -> None:
        if now > (end := self.speech.answers_until):
            if self._reveal_waits:
                self._clock_at = max(self._clock_at, end)
            self.tries.second_try = None
            self._close_question(answer=False)

    def skip_to(self, now: float) -> None:
        """Time that nobody could play in, such as a laptop's sleep, is not taken off the clock."""
        self.now = self._clock_at = now

    def reached(self, marker: int, at: float) -> None:
        if self.speech.reached(marker, at):
            # The time for a correction counts from when the table has heard the last pick.
            self._clock_at = at + (self._loudspeaker_lag if self.listening.last_pick else 0.0)
        self._pass_to_a_named_voter()
