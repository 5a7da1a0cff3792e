"""The host's own questions, and whose pick a "no, two" is."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from assistant.talk import Command, Line

_REPLIES = {False: frozenset({"yes", "no"}), True: frozenset({"newcomer", "no_name", "no"})}
_AS_A_PICK = {"change_pick": "pick", "change_to_last": "pick_last"}


@dataclass(frozen=True)
class Question:
    """It lapses with the time for an answer, or when the table moves on."""

    command: Command | None = None
    """Carried out on a yes, or with the name that is given."""
    otherwise: Command | None = None
    """Carried out on a no."""
    wants_name: bool = False
    on_answer: Callable[[bool], None] | None = None
    like_yes: frozenset[str] = frozenset()
    lasting: bool = False
    """It outlasts other commands, since nobody could ask for it again."""
    line: Line = field(default_factory=Line)
    broke_in: bool = False
    """The game had a question open, which is asked again after a no."""

    @property
    def replies(self) -> frozenset[str]:
        return _REPLIES[self.wants_name] | self.like_yes

    @property
    def is_about_a_pick(self) -> bool:
        return self.command is not None and is_pick(as_a_pick(self.command))

    def is_the_pick_again(self, reply: Command) -> bool:
        """To say it again is to say yes."""
        asked = self.command and as_a_pick(self.command)
        return self.is_about_a_pick and as_a_pick(reply) == asked

    @classmethod
    def about_a_newcomer(cls, name: str | None) -> "Question":
        return cls(Command("join", name=name), otherwise=Command("join"))


def is_pick(command: Command | None) -> bool:
    """Whether it is a pick made at the table, as against a change of one or a phone's."""
    return command is not None and command.seat is None and command.intent in _AS_A_PICK.values()


def as_a_pick(command: Command) -> Command:
    return replace(command, intent=_AS_A_PICK.get(command.intent, command.intent))
