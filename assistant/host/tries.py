"""Whose pick a number is, while the table has not settled the last one."""

from dataclasses import replace

from assistant.host.questions import Question, as_a_pick, names_a_pick
from assistant.skills.skill import LAST_PICKER
from assistant.skills.view import View
from assistant.talk import Command


class Tries:
    def __init__(self) -> None:
        self.second_try: Question | None = None
        """The refusal of a change. A number is another try, until the next voter is named."""
        self.voter_has_tried = False
        """After that, "no, two" is their pick, and no change to the one before."""

    def as_meant(self, command: Command, asked: Question | None) -> Command:
        if self.second_try and names_a_pick(command):
            return replace(command, intent="change_pick")
        changing = self.second_try or (asked and asked.is_about_a_change)
        if changing and command.intent == "my_number":
            return replace(command, detail=LAST_PICKER)
        return as_a_pick(command) if self.voter_has_tried and not command.seat else command

    def follow(self, command: Command, before: View, after: View) -> None:
        """End a second try where no voter's name will, or where the last pick may be another's."""
        picked = names_a_pick(replace(command, seat=None))
        someone_left = not set(before.players) <= set(after.players)
        if picked or someone_left or (command.intent == "resume" and after.active is None):
            self.second_try = None
