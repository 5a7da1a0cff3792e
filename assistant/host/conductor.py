"""Carrying out commands, and running the game's clock."""

from dataclasses import dataclass, replace
from typing import Any

from assistant.errors import UserError
from assistant.hearing.contract import Heard
from assistant.host import shared
from assistant.host.cues import Cue, Hint
from assistant.host.launcher import Launcher, seat_name
from assistant.host.preferences import ADJUSTMENTS
from assistant.host.proofreader import Proofreader
from assistant.host.questions import Question, about, as_a_pick, is_pick, names_a_pick
from assistant.host.repeats import Repeats
from assistant.host.speech import Speech
from assistant.host.table import Table, script_line
from assistant.skills.games import GAMES
from assistant.skills.lobby import numbered_name
from assistant.skills.skill import Launch, Listening, Privacy, Step
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, question, toned

OWN_INTENTS = shared.INTENTS | {"undo", "quit", "mute", "overheard", "phones"}
NEXT_GAME_INTENTS = frozenset({"again", "play"})
_KEEP_A_QUESTION = ADJUSTMENTS | {"repeat", "overheard", "guess", "page", "private_screens"}
"""What a table says when it has not caught the question, and what comes in meanwhile."""


@dataclass(frozen=True)
class Buzzer:
    """What was being listened for when time ran out."""

    listening: Listening
    at: float


class Conductor:
    def __init__(self, table: Table, launcher: Launcher, speech: Speech, now: float = 0.0) -> None:
        self.table, self.launcher, self.speech = table, launcher, speech
        self.now = self._clock_at = now
        self.privacy = Privacy()
        self.question: Question | None = None
        self.buzzer: Buzzer | None = None
        self.ignored: Heard | None = None
        self.repeats = Repeats()
        self.muted = self.finished = False
        self.how_to_join = line("host.no_phones")
        self.proofreader: Proofreader | None = None
        self._voter_has_tried = False
        """After that, "no, two" is their pick, and no change to the one before."""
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

    def open(self, *, resumed: bool = False, interrupts: bool = True) -> None:
        """Save the table's game and introduce it. A turn that was in play comes back paused."""
        table = self.table
        table.skill.privacy = self.privacy
        table.save()
        if resumed or self.privacy.phones:
            self._note_privacy()
        if resumed and self.clock_is_running:
            self._pause_unannounced()
        if resumed:
            lines = [line("host.welcome_back"), *table.skill.status(table.state)]
        else:
            lines = list(table.skill.opening(table.state))
        self._tell(Step(table.state, lines, interrupts=interrupts), news=True)
        if self.launcher.offer and table.skill.name in GAMES:
            # The names came as an option, so there was no lobby to make the offer in.
            offer = Question(Command("take_offer"), like_yes=frozenset({"resume"}), lasting=True)
            self.ask(line("lobby.ask_offer"), offer)

    def set_privacy(self, privacy: Privacy) -> None:
        before, self.privacy = self.privacy, privacy
        self.table.skill.privacy = privacy
        if privacy.phones != before.phones:
            self._note_privacy()

    def _note_privacy(self) -> None:
        """Who has a phone decides when a reading begins, so a replay must know."""
        phones = "\n".join(self.privacy.phones)
        self.table.note(script_line(Command("private_screens", text=phones)))

    def ask(self, asked: Line, what: Question) -> None:
        """Put a question of the host's own to the table."""
        still_open = self.now <= self.speech.answers_until
        broke_in = self.question.broke_in if self.question else still_open
        self._close_question(answer=False)
        asked = replace(asked, tone=Tone.QUESTION, asks=True, passing=True)
        self.question = replace(what, line=asked, broke_in=broke_in)
        self._voter_has_tried |= is_pick(what.command)
        self.say(asked)

    def report_trouble(self, trouble: Line, *, pause: bool) -> None:
        paused = pause and self._pause_unannounced()
        self.say(replace(trouble, tone=Tone.TROUBLE), *(self.prompt() if paused else ()))

    def _pause_unannounced(self) -> bool:
        if "pause" not in self.listening.intents:
            return False
        pause, table = Command("pause"), self.table
        table.take(table.skill.obey(table.state, pause), script_line(pause))
        self.speech.hush()
        return True

    # The clock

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
        if asked and "late_guess" in self.listening.intents:
            self.question = asked.past_the_buzzer(self._clock_at)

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

    # Commands

    def obey(self, command: Command, typed_as: str | None = None) -> str | None:
        """Carry out a command, or return why it cannot be."""
        if self.finished:
            return None
        try:
            self._carry_out(command, typed_as or script_line(command))
        except Refusal as refusal:
            return self.refuse(refusal, command)
        return None

    def refuse(self, refusal: Refusal, command: Command) -> str:
        reason = self.speech.phrasebook.label(refusal.line)
        if command.seat is not None:
            return reason
        if self.table.skill.private_text(command) is not None:
            self.speech.cues.append(Hint(reason, command.name, retype=True))
        elif names_a_pick(command) and self.clock_is_running and "pick" in self.listening.intents:
            self.ask(refusal.line, Question(wants_another_pick=True))  # or the reveal would come
        else:
            # With no clock to stop, "stop" is meant for the host's talking.
            if command.intent == "pause" and self.may_be_hushed:
                self.speech.hush()
            self.say(replace(refusal.line, asks=self.now <= self.speech.answers_until))
        return reason

    def _carry_out(self, command: Command, replay: str) -> None:
        if (meant := self._as_meant(command)) != command:
            command, replay = meant, script_line(meant)
        intent, asked = command.intent, self.question
        if asked and (intent in asked.replies or asked.is_the_pick_again(command)):
            self._reply(asked, command)
            return
        if asked and not asked.lasting and (command == asked.command or self._moves_on(command)):
            self._close_question(answer=False)
        self._voter_has_tried |= is_pick(command)
        if intent == "undo":
            self._undo(replay)
        elif intent in OWN_INTENTS:
            self._own(command)
        elif intent in NEXT_GAME_INTENTS and self.table.skill.name in GAMES:
            self._next_game(command)
        elif intent == "take_offer" and self.launcher.offer:
            self._launch(Launch("", saved=True))
        elif intent == "private_screens":
            self.set_privacy(replace(self.privacy, phones=tuple(command.text.splitlines())))
        elif (
            intent == "join"
            and not (command.name or command.text)
            and intent in self.listening.intents
        ):
            self.ask(line("host.ask_name"), Question(command, wants_name=True))
        elif intent == "join":
            self._play(replace(command, name=command.name or command.text), replay)
        else:
            self._play(command, replay)

    def _as_meant(self, command: Command) -> Command:
        return as_a_pick(command) if self._voter_has_tried and not command.seat else command

    def _moves_on(self, command: Command) -> bool:
        """After such a command, a "yes" is no longer meant for the host's question."""
        private = command.seat is not None or self.table.skill.private_text(command) is not None
        return not private and command.intent not in _KEEP_A_QUESTION

    def _undo(self, replay: str) -> None:
        whose_turn = self.view().active
        step = self.table.undo(replay)
        self._voter_has_tried |= self.view().active != whose_turn
        lines = [replace(step.lines[0], tone=Tone.UNDO), *step.lines[1:]]
        self._tell(replace(step, lines=lines), news=True)

    def _play(self, command: Command, replay: str) -> None:
        table = self.table
        step = table.skill.obey(table.state, command)
        if self.proofreader and (text := table.skill.private_text(command)):
            view = self.view()
            self.proofreader.check(command.seat or command.name, text, (view.word, *view.players))
        if step.check:
            self.ask(step.lines[0], Question(step.check))
        elif step.launch:
            self._launch(step.launch)
        else:
            changed = step.state != table.state
            table.take(step, replay)
            if step.move:
                self._voter_has_tried = False
            self._tell(step, news=changed)

    def _tell(self, step: Step[Any], *, news: bool) -> None:
        if step.move or (news and step.interrupts):
            self.buzzer = None
            self._close_question(answer=False)
        # Only a real change may cut off a line that the clock is waiting behind.
        aloud = any(one.to is None for one in step.lines)
        if aloud and step.interrupts and (news or self.may_be_hushed):
            self.speech.hush()
        self.speech.say(step.lines, self.now, news=news)
        self.launcher.remember(self.table)
        if self.table.unsaved and not self._told_unsaved:
            self._told_unsaved = True
            self.say(Line("host.cannot_save", tone=Tone.TROUBLE, passing=True))

    def _own(self, command: Command) -> None:
        table = self.table
        if self.may_be_hushed or command.intent == "quit":
            self.speech.hush()
        match command.intent:
            case "repeat" if self.question:
                self.say(replace(self.question.line, tone=None))
            case "quit" if command.heard and not command.confirmed:
                self.ask(line("host.confirm_quit"), Question(command))
            case "quit":
                table.save()
                self.finished = True
                self.say(line("host.goodbye"))
            case "mute":
                self.muted = True
                self.say(toned(Tone.PAUSE, "host.muted"))
            case "overheard":
                self.say(shared.overheard(self.ignored, table.skill.secrets(table.state)))
            case "phones":
                self.say(self.how_to_join)
            case _:
                shared.answer(command.intent, self.speech, table, self.now)

    def _reply(self, asked: Question, reply: Command) -> None:
        if reply.intent == "newcomer" and reply.heard and not reply.confirmed:
            self.ask(*about(reply, ""))
            return
        self._close_question(answer=reply.intent != "no")
        if reply.intent == "no" and asked.otherwise:
            self._carry_out(asked.otherwise, script_line(asked.otherwise))
        elif reply.intent == "no":
            self.speech.hush()
            again = self.prompt() if asked.broke_in else []
            self.say(*again or [Line("host.never_mind", passing=True)])
        elif asked.command:
            command = replace(asked.command, confirmed=True)
            if asked.wants_name:
                seats = self.table.skill.seats(self.table.state)
                unnamed = numbered_name(seat_name(self.table.setup.language), seats)
                command = replace(command, name=reply.name or unnamed)
            self._carry_out(command, script_line(command))

    def _close_question(self, *, answer: bool) -> None:
        asked, self.question = self.question, None
        if asked and asked.on_answer:
            asked.on_answer(answer)

    def _next_game(self, command: Command) -> None:
        table = self.table
        if not table.skill.is_over(table.state) and not command.confirmed:
            self.ask(question("host.confirm_new_game"), Question(command))
        else:
            self._launch(Launch(command.text or table.setup.game, self.view().players))

    def _launch(self, launch: Launch) -> None:
        try:
            self.table = self.launcher.next_table(self.table, launch)
        except UserError as error:
            raise Refusal("host.cannot_start", reason=str(error)) from error
        self.open(resumed=launch.saved)
