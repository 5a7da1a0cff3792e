"""The host's own questions, and whose pick a "no, two" is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.skills.skill import Pick, Step
from assistant.talk import Command, Line, line

_NAMING = frozenset({"newcomer", "no_name"})
_AS_A_PICK = {"change_pick": "pick", "change_to_last": "pick_last"}


@dataclass(frozen=True)
class Question:
    """It lapses with the time for an answer, or when the table moves on."""

    command: Command | None = None
    """Carried out on a yes, or with the name that is given."""
    otherwise: Command | None = None
    """Carried out on a no."""
    said_as: Command | None = None
    """The description that a pick was made from. To say that again is a yes too."""
    wants_name: bool = False
    on_answer: Callable[[bool], None] | None = None
    like_yes: frozenset[str] = frozenset()
    lasting: bool = False
    """It outlasts other commands, since nobody would think to bring it up again."""
    line: Line = field(default_factory=Line)
    broke_in: bool = False
    """The game had a question open, which is asked again after a no."""
    wants_another_pick: bool = False
    """It is the refusal of a change, which a no lets be."""

    @property
    def replies(self) -> frozenset[str]:
        if self.wants_name:
            return _NAMING | {"no"}
        return self.like_yes | {"yes", "no"} | (_NAMING if self.checks_a_name else set())

    @property
    def checks_a_name(self) -> bool:
        """A latecomer's. The right one may be given in place of a no."""
        return self.otherwise is not None and self.otherwise.intent == "join"

    @property
    def is_about_a_pick(self) -> bool:
        return self.wants_another_pick or (self.command is not None and names_a_pick(self.command))

    @property
    def is_about_a_change(self) -> bool:
        return self.is_about_a_pick and not is_pick(self.command)

    def is_the_pick_again(self, reply: Command) -> bool:
        """To say it again is to say yes."""
        asked = self.command and as_a_pick(self.command)
        return self.is_about_a_pick and as_a_pick(reply) == asked

    def is_the_command_again(self, reply: Command) -> bool:
        """That is a yes too, but a name is misheard the same way twice."""
        return reply == self.command and reply.intent != "name" and not self.wants_name

    def agreed_by(self, reply: Command) -> Command | None:
        return self.command if reply.intent == "yes" and not reply.seat else None

    def beside(self, step: Step[Any], sender: str) -> Step[Any]:
        """How a phone's step is told: a hand-in neither ends this question nor asks another."""
        if not step.waits_on or self._would_lose_the_definition_of(sender):
            return step
        return replace(step, move=None, lines=[one for one in step.lines if not one.asks])

    def _would_lose_the_definition_of(self, player: str) -> bool:
        if not (asked := self.command):
            return False
        return asked.intent == "undo" or (asked.intent == "bluff_for" and asked.name == player)


def about(
    command: Command, phrase: str = "", last_pick: Pick | None = None, voter: str | None = None
) -> tuple[Line, Question]:
    """How the host checks a command that it is not sure of.

    A pick of one's own definition is checked in the same words, which then give nothing away.
    The `voter` is named where somebody else may have spoken.
    """
    match command.intent:
        case "newcomer":
            ask_again = Command("join", heard=True)
            check = Question(Command("join", name=command.name), otherwise=ask_again)
            return line("host.was_that", phrase=command.name or phrase), check
        case "late_guess":
            check = Question(command, like_yes=frozenset({"correct"}), lasting=True)
            return line("host.ask_in_time"), check
        case "start":
            asked = line("host.ask_start")
        case "change_pick" if command.number and last_pick:
            asked = line("host.ask_change", name=last_pick.player, number=command.number)
        case "pick" if command.number and voter:
            asked = line("host.ask_pick", name=voter, number=command.number)
        case "pick" | "change_pick" | "recount" if command.number:
            asked = line("host.was_that_number", number=command.number)
        case "name":
            asked = line("host.was_that", phrase=command.name or phrase)
        case _:
            asked = line("host.was_that", phrase=phrase)
    return asked, Question(command)


def is_pick(command: Command | None) -> bool:
    """Whether it is a pick made at the table, as against a change of one or a phone's."""
    return command is not None and command.seat is None and command.intent in _AS_A_PICK.values()


def names_a_pick(command: Command) -> bool:
    """Whether it is such a pick, or a change of one."""
    return is_pick(as_a_pick(command))


def as_a_pick(command: Command) -> Command:
    return replace(command, intent=_AS_A_PICK.get(command.intent, command.intent))
