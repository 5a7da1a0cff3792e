"""Carrying out commands."""

from dataclasses import replace

from assistant.errors import UserError
from assistant.hearing.contract import Heard
from assistant.host import shared
from assistant.host.cues import Hint
from assistant.host.doubts import Doubts
from assistant.host.launcher import Launcher, seat_name
from assistant.host.preferences import ADJUSTMENTS
from assistant.host.proofreader import Proofreader
from assistant.host.questions import Question, about, is_pick, names_a_pick
from assistant.host.references import numbered
from assistant.host.repeats import Repeats
from assistant.host.speech import Speech
from assistant.host.table import Table, script_line
from assistant.host.timekeeper import Timekeeper
from assistant.skills.games import GAMES
from assistant.skills.lobby import numbered_name
from assistant.skills.skill import REFERENCES, Launch, Privacy, Step
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, question

OWN_INTENTS = shared.INTENTS | {"undo", "objection", "quit", "mute", "overheard", "phones"}
NEXT_GAME_INTENTS = frozenset({"again", "play"})
ENDINGS = NEXT_GAME_INTENTS | {"quit"}
_KEEP_A_QUESTION = ADJUSTMENTS | {"repeat", "overheard", "guess", "page", "private_screens"}
"""What a table says when it has not caught the question, and what comes in meanwhile."""
_RETELLINGS = frozenset({"missed", "earlier"})
"""After these, the table has no use for the rest of a reading."""


class Conductor(Timekeeper):
    def __init__(self, table: Table, launcher: Launcher, speech: Speech, now: float = 0.0) -> None:
        super().__init__(table, launcher, speech, now)
        self.privacy = Privacy()
        self.ignored: Heard | None = None
        self.repeats, self.doubts = Repeats(), Doubts()
        self.muted = False
        self.has_just_seated = False
        """If so, "no, Anna" in the lobby replaces the last name."""
        self.how_to_join = line("host.no_phones")
        self.proofreader: Proofreader | None = None

    def open(self, *, resumed: bool = False, interrupts: bool = True) -> None:
        """Save the table's game and introduce it. A turn that was in play comes back paused."""
        table = self.table
        table.skill.privacy = self.privacy
        self.tries.second_try = None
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
        self.tries.voter_has_tried |= is_pick(what.command)
        self.has_just_seated = False
        super().ask(asked, what)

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

    def obey(self, command: Command, typed_as: str | None = None) -> str | None:
        """Carry out a command, or return why it cannot be."""
        if self.finished:
            return None
        before, asked, seated = self.table.state, self.question, self.view().players
        meant = self._as_meant(command)
        if asked and asked.command and (asked.agreed_by(meant) or asked.is_the_pick_again(meant)):
            meant = asked.command
        try:
            self._carry_out(command, typed_as or script_line(command))
        except Refusal as refusal:
            return self.refuse(refusal, meant)
        finally:
            self._end_the_call()
            self._pass_to_a_named_voter()
            self.question = self.question or self.tries.second_try
            if not self._is_private(command):
                # A no to "Quit the game?" is a change of mind, and says nothing of what was heard.
                checks = self.question is not asked and command.intent not in ENDINGS
                self.doubts.follow(command, asked, self.question if checks else None, self.now)
        if self.table.state != before:
            self._stop_waiting_for_the_ears()
            players = self.view().players
            self.has_just_seated = players != seated and len(players) >= len(seated)
        if command.seat is not None and self.table.state != before:
            self.repeats.note_tap(command, self.now)
        return None

    def refuse(self, refusal: Refusal, command: Command) -> str:
        reason = self.speech.phrasebook.label(refusal.line)
        if command.seat is not None:
            return reason
        self.has_just_seated = False
        if self.table.skill.private_text(command) is not None:
            self.speech.cues.append(Hint(reason, command.name, retype=True))
        elif self._needs_another_pick(command):
            self._ask_for_another_pick(refusal.line)
        else:
            said = refusal.line
            # With no clock to stop, "stop" is meant for the host's talking.
            if command.intent == "pause" and self.may_be_hushed:
                self.stop_talking()
                if self._stop_means_hush:
                    said = Line("host.stopped", passing=True)
            self.say(replace(said, asks=self.now <= self.speech.answers_until))
        return reason

    def _ask_for_another_pick(self, refusal: Line) -> None:
        self.ask(refusal, Question(wants_another_pick=True))
        self.tries.second_try = self.question

    def _needs_another_pick(self, refused: Command) -> bool:
        """Or the reveal would come, or the reply would pass for the next player's pick."""
        if "change_pick" not in self.listening.intents or not names_a_pick(refused):
            return False
        return refused.heard if self.clock_is_running else not is_pick(refused)

    def _carry_out(self, command: Command, replay: str) -> None:
        if (meant := self._as_meant(command)) != command:
            command, replay = meant, script_line(meant)
        intent, asked = command.intent, self.question
        if asked and self._answers(asked, command):
            self._reply(asked, command)
            return
        if asked and not asked.lasting and (command == asked.command or self._moves_on(command)):
            self._close_question(answer=False)
        is_a_try = is_pick(command) or intent in REFERENCES
        self.tries.voter_has_tried |= is_a_try and intent in self.listening.intents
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

    def _answers(self, asked: Question, command: Command) -> bool:
        again = self.speech.has_begun_asking and asked.is_the_command_again(command)
        replies = asked.replies | {"never_mind"}
        return again or command.intent in replies or asked.is_the_pick_again(command)

    def _as_meant(self, command: Command) -> Command:
        return self.tries.as_meant(self._numbered(command), self.question)

    def _numbered(self, command: Command) -> Command:
        return numbered(command, self.listening, self.table.setup.language)

    def _moves_on(self, command: Command) -> bool:
        """After such a command, a "yes" is no longer meant for the host's question."""
        if self.question and self.question.is_about_a_pick:
            return names_a_pick(command)  # It outlasts any aside that names no voter.
        return not (self._is_private(command) or command.intent in _KEEP_A_QUESTION)

    def _is_private(self, command: Command) -> bool:
        return command.seat is not None or self.table.skill.private_text(command) is not None

    def _undo(self, replay: str) -> None:
        whose_turn = self.view().active
        step = self.table.undo(replay)
        self.tries.second_try = None
        self.tries.voter_has_tried |= self.view().active != whose_turn
        lines = [replace(step.lines[0], tone=Tone.UNDO), *step.lines[1:]]
        self.speech.forget_reading()
        self._tell(replace(step, lines=lines), news=True)

    def _offer_to_undo(self, *, heard: bool) -> None:
        if not self.table.last_move:
            raise Refusal("host.nothing_to_undo")
        offer = Question(Command("undo", heard=heard), like_yes=frozenset({"objection"}))
        self.ask(line("host.ask_undo"), offer)

    def _play(self, command: Command, replay: str) -> None:
        table = self.table
        step = table.skill.obey(table.state, command)
        if self.proofreader and (text := table.skill.private_text(command)):
            view = self.view()
            self.proofreader.check(command.seat or command.name, text, (view.word, *view.players))
        if step.check:
            self.ask(*about(step.check, last_pick=self.listening.last_pick))
        elif step.launch:
            self._launch(step.launch)
        else:
            changed, before = step.state != table.state, self.view()
            table.take(step, replay)
            if step.move and self.view().active != before.active:
                self.tries.voter_has_tried = False
            if names_a_pick(command):
                self.speech.forget_reading()
            self.tries.follow(command, before, self.view())
            if self.question and self.question.wants_another_pick and not self.tries.second_try:
                self._close_question(answer=False)
            if command.seat is not None and self.question:
                step = self.question.beside(step, command.seat)
            self._tell(step, news=changed)

    def _own(self, command: Command) -> None:
        table = self.table
        if self.may_be_hushed or command.intent == "quit":
            self.speech.hush()
        match command.intent:
            case "repeat" if asked := self._open_question:
                self.say(replace(asked.line, tone=None))
            case "repeat" if self._may_read_on:
                self.say(*self._rest_of_the_reading(back=1))  # It takes about a line to ask.
            case "status" if self._may_read_on:
                self.say(*self._with_the_reading(table.skill.status(table.state)))
            case "objection":
                self._offer_to_undo(heard=command.heard)
            case "quit" if command.heard and not command.confirmed:
                self.ask(line("host.confirm_quit"), Question(command))
            case "quit":
                table.save()
                self.finished = True
                self.say(line("host.goodbye"))
            case "mute":
                self.muted = True
                self.say(Line("host.muted", tone=Tone.PAUSE, passing=True))
            case "overheard":
                self.say(shared.overheard(self.ignored, table.skill.secrets(table.state)))
            case "phones":
                self.say(self.how_to_join)
            case _:
                shared.answer(command.intent, self.speech, table, self.now)
                if command.intent in _RETELLINGS:
                    self.stop_reading()

    @property
    def _stop_means_hush(self) -> bool:
        pausable = self._is_paused or "pause" in self.listening.intents
        return self.speech.is_leading_up_to_a_question and not pausable

    def _reply(self, asked: Question, reply: Command) -> None:
        if reply.intent == "newcomer" and reply.heard and not reply.confirmed:
            self.ask(*about(reply))
            return
        denied = reply.intent == "no" and not asked.otherwise
        if denied and not asked.wants_another_pick and (refusal := self.tries.second_try):
            self._hush_the_question()
            self._ask_for_another_pick(refusal.line)
            return
        if denied or reply.intent == "never_mind":
            self._drop(asked)
            return
        if asked.wants_another_pick:
            return  # A yes is no number.
        self._close_question(answer=reply.intent != "no")
        if reply.intent == "no" and asked.otherwise:
            self._carry_out(asked.otherwise, script_line(asked.otherwise))
        elif asked.command:
            command = replace(asked.command, confirmed=True)
            if reply.intent in ("newcomer", "no_name"):
                command = replace(command, name=reply.name or self._unnamed)
            self._carry_out(command, script_line(command))

    @property
    def _unnamed(self) -> str:
        """What a latecomer is called who gives no name."""
        seats = self.table.skill.seats(self.table.state)
        return numbered_name(seat_name(self.table.setup.language), seats)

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
