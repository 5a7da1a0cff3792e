"""The host as its fronts meet it: typed lines and heard phrases in, cues out."""

from dataclasses import replace

from assistant.content.commands import Slots
from assistant.hearing.contract import Expectation, Heard, Reason, Verdict
from assistant.host.conductor import ENDINGS, NEXT_GAME_INTENTS
from assistant.host.cues import Hint
from assistant.host.interpreter import Interpreter
from assistant.host.questions import Question, about, names_a_pick
from assistant.host.references import keywords
from assistant.host.retractions import after_a_retraction
from assistant.host.timekeeper import Buzzer
from assistant.host.typed import LONGEST_LINE, private_line
from assistant.host.vocabulary import Situation, Vocabulary, vocabulary
from assistant.skills.skill import REFERENCES
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line
from assistant.text import printable

SECONDS_FOR_A_LATE_GUESS = 2.0
_SPACE_BAR = ("pause", "resume", "start")
_YES_OR_NO = frozenset({"yes", "no", "never_mind"})
_WOULD_DO_NOTHING = REFERENCES | {"objection", "skip_word"}


class Host(Interpreter):
    def typed(self, text: str, *, at_laptop: bool = False, as_secret: bool = False) -> str | None:
        """Act on a line from the keyboard or a script. Returns why not, if it cannot be done.

        A line that was begun `as_secret` is never taken for a name, which would be read aloud.
        """
        self.unmute()
        try:
            if len(text) > LONGEST_LINE:
                raise Refusal("screen.line_too_long", longest=LONGEST_LINE)
            text = printable(text)
            if text.startswith("/"):
                command = private_line(text, self.table.skill.seats(self.table.state))
                return self.obey(command, text)
        except Refusal as refusal:
            reason = self.speech.phrasebook.label(refusal.line)
            self.speech.cues.append(Hint(reason, retype=True))
            return reason
        if not text:
            return None
        if found := self._understand(text, at_laptop, as_secret):
            return self.obey(*found)
        self.speech.cues.append(Hint(self.speech.phrasebook.label(line("screen.not_understood"))))
        return None

    def press_space(self) -> None:
        if intent := next((one for one in _SPACE_BAR if one in self.listening.intents), None):
            self.obey(Command(intent))

    def unmute(self) -> None:
        if self.muted:
            self.muted = False
            self.say(Line("host.unmuted", tone=Tone.LISTENING, passing=True))

    def expectation(self) -> Expectation:
        if self.muted:
            return Expectation()
        words, buzzer = self._vocabulary(), self._fresh_buzzer
        listening = buzzer.listening if buzzer else self.listening
        spotting = not self.speech.holds_clock
        doubt = self.doubts.at(self.now, self.question, self.speech.asked_at)
        return Expectation(
            self.call_names,
            words.called,
            words.answers,
            words.late_answers,
            listening.secret if spotting else (),
            listening.swapped if spotting else "",
            listening.consonant if spotting else "",
            words.untimely,
            None if listening.consonant else doubt,  # In a turn, the next words are guesses.
        )

    def heard(self, heard: Heard) -> bool:
        """True if the host acted on it, rather than asking about it or letting it pass."""
        if self.muted:
            return False
        if heard.verdict is Verdict.GUESS:
            self.repeats.note_guess(heard)
            return self._guessed(heard)
        if heard.verdict is Verdict.CALL:
            self._open_a_call(heard.started)
            return False
        said = self._vocabulary().commands.get(heard.text)
        if said is None or heard.verdict is Verdict.IGNORED:
            self._let_pass(heard)
            return False
        command = self._numbered(said)
        if self.repeats.absorbs(heard, command):
            self.ignored = replace(heard, verdict=Verdict.IGNORED, reason=Reason.REPEAT)
            return False
        needs_the_question = self._is_a_reply(command) or self._confirms_an_ending(command)
        if needs_the_question and self._came_before_the_question(heard):
            self.ignored = replace(heard, verdict=Verdict.IGNORED, reason=Reason.TABLE_TALK)
            return False
        meant, sure = self._on_the_buzzer(command, heard)
        first, voter = self._vocabulary().commands.get(heard.retracted), None
        if first and names_a_pick(command):
            first, voter = self._numbered(first), self.view().active
            meant, sure = after_a_retraction(first, command, self.listening, self.question, voter)
        if heard.verdict is Verdict.UNSURE and command.intent != "overheard":
            self.ignored = replace(heard, reason=Reason.UNCLEAR)
        if not sure or heard.verdict is Verdict.UNSURE:
            if said.intent == "pick_described":
                self._ask_about_a_description(said, self._as_meant(meant))
            else:
                self._ask_about(self._as_meant(meant), heard, voter)
            return False
        before = self.question
        agreed = before.agreed_by(command) if before else None
        self.repeats.note(heard, command, agreed or self._as_meant(meant))
        if command.intent != "overheard":
            self.ignored = None
        refused = self.obey(meant) is not None
        return not refused and (self.question is None or self.question is before)

    def _let_pass(self, heard: Heard) -> None:
        self.ignored = heard
        if heard.reason is not Reason.OWN_VOICE and self._is_a_protest(heard.text):
            self._put_off_the_reveal()
        # Or whoever called would wait for a reply. In a turn, it was likelier a guess.
        if heard.reason is Reason.UNKNOWN_COMMAND and not self.listening.consonant:
            self.say(Line(tone=Tone.MISSED, urgent=True))

    def _is_a_protest(self, text: str) -> bool:
        """Such as "hang on", or nothing but "no" and "wait" over and over."""

        def objects(words: str) -> bool:
            return any(one.intent in ("no", "pause") for one in self._candidates(words)[1])

        return bool(text) and (objects(text) or all(map(objects, text.split())))

    @property
    def _fresh_buzzer(self) -> Buzzer | None:
        fresh = self.buzzer and self.now <= self.buzzer.at + SECONDS_FOR_A_LATE_GUESS
        return self.buzzer if fresh else None

    def _on_the_buzzer(self, command: Command, heard: Heard) -> tuple[Command, bool]:
        """What stands in for a command of the turn that has just ended, and if it was in time."""
        buzzer, late = self._fresh_buzzer, self._after_time(command)
        if not buzzer or not late or self._is_a_reply(command):
            return command, True
        return late, heard.started <= buzzer.at

    def _is_a_reply(self, command: Command) -> bool:
        return self.question is not None and command.intent in self.question.replies

    def _confirms_an_ending(self, command: Command) -> bool:
        again = self.question is not None and self.question.is_the_command_again(command)
        return again and command.intent in ENDINGS

    def _came_before_the_question(self, heard: Heard) -> bool:
        """A reply from before the buzzer is to the turn's question, which is being asked anew."""
        in_the_turn = self.buzzer is not None and heard.started <= self.buzzer.at
        return heard.started < self.speech.asking_since and not in_the_turn

    def _guessed(self, heard: Heard) -> bool:
        if heard.text in self.listening.secret:
            return self.obey(Command("guess", text=heard.text), heard.text) is None
        buzzer = self.buzzer
        in_time = buzzer and heard.text in buzzer.listening.secret and heard.ended <= buzzer.at
        return bool(in_time) and self.obey(Command("late_guess")) is None

    def _ask_about_a_description(self, said: Command, pick: Command) -> None:
        """During the reading, and after the last pick, the table is only enjoying it."""
        awaited = self.view().active or self.tries.second_try
        if pick.number and awaited and not self.speech.bookmark.is_being_read:
            asked = line("host.ask_described", word=said.text, number=pick.number)
            self.ask(asked, Question(pick, said_as=said))

    def _ask_about(self, command: Command, heard: Heard, voter: str | None) -> None:
        """Unless the question would be of no use by the time that it is spoken."""
        if self.question and command.intent in _YES_OR_NO | self.question.like_yes:
            self.say(Line("host.yes_or_no", asks=True, passing=True))
        elif command.intent == "no_name" and self._is_a_reply(command):
            self.ask(*about(Command("newcomer", name=self._unnamed)))
        elif command.intent == "objection" and self.table.last_move:
            self._offer_to_undo(heard=True)  # That is a question already.
        elif command.intent in _WOULD_DO_NOTHING:
            return
        elif command.intent != "pause" or not self._stop_means_hush:
            self.ask(*about(command, heard.text, self.listening.last_pick, voter))
            self.doubts.note(self.question, self.now, called=heard.called)

    @property
    def _announced(self) -> int | None:
        """The pick that the host has named last."""
        if (asked := self.question) and asked.command:
            return asked.command.number if asked.is_about_a_pick else None
        return last.number if (last := self.listening.last_pick) else None

    def _vocabulary(self) -> Vocabulary:
        table, listening = self.table, self.listening
        over = table.skill.is_over(table.state)
        answers = listening.answers | self._retries | (NEXT_GAME_INTENTS if over else set())
        asked = self.now <= self.speech.answers_until
        nothing: frozenset[str] = frozenset()
        hushing = {"pause"} if self._stop_means_hush else nothing  # or it passes for "start"
        in_the_turn = buzzer.listening.intents if (buzzer := self._fresh_buzzer) else nothing
        late = {intent for intent in in_the_turn if self._after_time(Command(intent))}
        telling = tuple(sorted(keywords(listening.definitions, table.setup.language)))
        return vocabulary(
            Situation(
                table.setup.language,
                table.skill.name,
                self._allowed() | hushing | late,
                answers | {"repeat"} if asked and answers else nothing,
                nothing if asked else answers,
                self.question.replies if self.question else nothing,
                Slots(table.skill.seats(table.state), listening.numbers, self._announced, telling),
                self.question.command if self.question else None,
                self.question.said_as if self.question else None,
            )
        )
