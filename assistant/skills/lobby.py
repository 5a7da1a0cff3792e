"""The questions before a game: which one, how many players, and their names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from assistant.content.files import language_table
from assistant.skills.games import GAMES
from assistant.skills.seating import newcomer
from assistant.skills.setup import Setup
from assistant.skills.skill import Handler, Launch, Listening, Move, Skill, Step
from assistant.skills.view import View
from assistant.talk import Command, Line, Refusal, line, question
from assistant.text import find_name

_EXPECTED = {
    "offer": {"carry_on", "decline", "play"},
    "game": {"play"},
    "count": {"count", "names", "rename"},
    "name": {"name", "names", "rename", "skip_name", "use_numbers", "recount"},
}


@dataclass(frozen=True)
class Answers:
    has_offer: bool = False
    """An unfinished game is on offer."""
    game: str = ""
    count: int = 0
    names: tuple[str, ...] = ()

    @property
    def stage(self) -> str:
        if self.has_offer:
            return "offer"
        return "game" if not self.game else "count" if not self.count else "name"


class Lobby(Skill[Answers]):
    name = "lobby"
    state_type = Answers
    table_sizes = range(0)

    def __init__(self, language: str, seat_name: str) -> None:
        """`seat_name` is what an unnamed player is called, before their number."""
        super().__init__(language)
        self._seat_name = seat_name

    def new_game(self, setup: Setup, played: Sequence[str]) -> Answers:
        return Answers(game=setup.game, count=len(setup.players), names=setup.players)

    def handlers(self) -> Mapping[str, Handler[Answers]]:
        return {
            "carry_on": lambda answers, _: Step(answers, launch=Launch("", saved=True)),
            "decline": lambda answers, _: self._next(replace(answers, has_offer=False)),
            "play": self._play,
            "count": self._count,
            "recount": self._recount,
            "name": self._name,
            "names": self._names,
            "rename": self._rename,
            "skip_name": self._number_seats,
            "use_numbers": self._number_seats,
            **dict.fromkeys(("help", "rules"), self._help),
        }

    def listening(self, answers: Answers) -> Listening:
        expected = frozenset(_EXPECTED[answers.stage])
        return Listening(expected | {"help", "rules", "play"}, expected, tuple(range(1, 21)))

    def opening(self, answers: Answers) -> Sequence[Line]:
        return [line("lobby.welcome"), *self.status(answers)]

    def status(self, answers: Answers) -> Sequence[Line]:
        if answers.stage == "name" and not answers.names:
            # Apart, so that the advice is not given again after each misheard name.
            return [
                line("lobby.how_to_name", count=answers.count),
                question("lobby.ask_first_name"),
            ]
        return [question(f"lobby.ask_{answers.stage}", seat=len(answers.names) + 1)]

    def view(self, answers: Answers, seat: str | None, held: bool) -> View:
        return View(self.name, "setup", answers.names)

    def script_state(self, answers: Answers) -> dict[str, Any]:
        return {"phase": "setup", "players": list(answers.names)}

    def free_text(self, answers: Answers, text: str, at_laptop: bool) -> Command | None:
        is_list = "," in text or ";" in text
        if answers.stage == "name" or (answers.stage == "count" and is_list):
            return Command("names", text=text)
        return None

    def _help(self, answers: Answers, command: Command) -> Step[Answers]:
        return Step(answers, [line(f"lobby.{command.intent}"), *self.status(answers)])

    def _play(self, answers: Answers, command: Command) -> Step[Answers]:
        return self._next(replace(answers, game=command.text, has_offer=False))

    def _count(self, answers: Answers, command: Command) -> Step[Answers]:
        return self._next(replace(answers, count=self._allowed(answers, command.number or 0)))

    def _recount(self, answers: Answers, command: Command) -> Step[Answers]:
        count = self._allowed(answers, command.number or 0)
        if command.heard and not command.confirmed and count != answers.count:
            # "No, Tia" is easily "no, two".
            return Step(answers, check=command)
        step = self._next(replace(answers, count=count, names=answers.names[:count]))
        said = [line("lobby.recounted", count=count)] if answers.names else []
        return replace(step, lines=[*said, *step.lines])

    def _name(self, answers: Answers, command: Command) -> Step[Answers]:
        if command.heard and not command.confirmed:
            return Step(answers, check=command)
        return self._names(answers, Command("names", text=command.name or ""))

    def _names(self, answers: Answers, command: Command) -> Step[Answers]:
        names, conjunction = answers.names, language_table(self.language, "lines")["host"]["and"]
        separators = rf"[,;]\s*{conjunction}\s|[,;]|\s{conjunction}\s"
        for typed in filter(None, map(str.strip, re.split(separators, command.text))):
            sizes = GAMES[answers.game].table_sizes
            names = (*names, newcomer(Command("join", name=typed), names, sizes))
        count = self._allowed(answers, max(answers.count, len(names)))
        return self._next(replace(answers, names=names, count=count))

    def _rename(self, answers: Answers, command: Command) -> Step[Answers]:
        step = self._names(replace(answers, names=answers.names[:-1]), command)
        return replace(step, lines=[line("lobby.renamed", name=command.text), *step.lines])

    def _number_seats(self, answers: Answers, command: Command) -> Step[Answers]:
        names = answers.names
        for _ in range(1 if command.intent == "skip_name" else answers.count - len(names)):
            names = (*names, numbered_name(self._seat_name, names))
        return self._next(replace(answers, names=names))

    def _allowed(self, answers: Answers, count: int) -> int:
        sizes = GAMES[answers.game].table_sizes
        if count not in sizes:
            raise Refusal("host.table_sizes", least=sizes[0], most=sizes[-1])
        return count

    def _next(self, answers: Answers) -> Step[Answers]:
        if answers.stage == "name" and len(answers.names) >= answers.count:
            return Step(answers, launch=Launch(answers.game, answers.names))
        return Step(answers, self.status(answers), Move("lobby.undone"))


def numbered_name(seat_name: str, taken: Sequence[str]) -> str:
    number = len(taken) + 1
    while find_name(f"{seat_name} {number}", taken):
        number += 1
    return f"{seat_name} {number}"
