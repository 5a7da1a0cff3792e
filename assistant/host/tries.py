"""Whose pick a number is, while the table has not settled the last one."""

from dataclasses import replace

from assistant.host.questions import Question, as_a_pick, names_a_pick
from assistant.host.speech import Speech
from assistant.skills.skill import LAST_PICKER
from assistant.skills.view import View
from assistant.talk import Command


class Tries:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._refusal: Question | None = None
        self.voter_has_tried = False
        """After that, "no, two" is their pick, and no change to the one before."""

    @property
    def second_try(self) -> Question | None:
        """The refusal of a change. A number is another try, until the next voter is named."""
        return None if self._speech.call_was_heard else self._refusal

    def offer_a_second(self, refusal: Question | None) -> None:
        self._refusal = refusal
        self._speech.watch_for_a_call()

    def end_the_second(self) -> None:
        self._refusal = None

    def as_meant(self, command: Command, asked: Question | None) -> Command:
        if self.second_try and names_a_pick(command):
            return replace(command, intent="change_pick")
        changing = self.second_try or (asked and asked.is_about_a_change)
        if changing and command.intent == "my_number":
            return replace(command, detail=LAST_PICKER)
        return as_a_pick(command) if self.voter_has_tried and not command.seat else command

    def follow(self, command: Command, before: View, after: View) -> None:
        """A pause or a setting leaves a second try open. What carries the vote on ends it."""
        picked = names_a_pick(replace(command, seat=None))
        if picked or command.intent == "resume" or before.players != after.players:
            self.end_the_second()
