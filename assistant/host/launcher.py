"""Setting the table: the lobby, a new game, or a saved one."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from assistant.content.files import language_table
from assistant.host.table import Recorder, Snapshot, Table
from assistant.skills.games import GAMES
from assistant.skills.lobby import Lobby
from assistant.skills.setup import Setup
from assistant.skills.skill import Skill


@dataclass(frozen=True)
class Offer:
    """An unfinished game, and the save that it would carry on in."""

    snapshot: Snapshot
    recorder: Recorder


@dataclass
class Launcher:
    recorder: Recorder | None = None
    played: list[str] = field(default_factory=list)
    """Words that have come up, oldest first."""
    offer: Offer | None = None

    def first_table(self, setup: Setup) -> Table:
        game = GAMES.get(setup.game)
        if game and (setup.players or not game.needs_players(setup)):
            return self.new_game(setup)
        return self.lobby(setup)

    def lobby(self, setup: Setup) -> Table:
        lobby = Lobby(setup.language, seat_name(setup.language))
        answers = lobby.new_game(setup, ())
        answers = replace(answers, has_offer=self.offer is not None)
        return Table(lobby, Snapshot(setup, answers), None)

    def new_game(self, setup: Setup) -> Table:
        return self.carry_on(Snapshot(setup, _skill(setup).new_game(setup, self.played)))

    def carry_on(self, snapshot: Snapshot) -> Table:
        self.offer = None
        return Table(_skill(snapshot.setup), snapshot, self.recorder)

    def accept_offer(self) -> Table:
        assert self.offer is not None
        self.recorder = self.offer.recorder
        return self.carry_on(self.offer.snapshot)

    def remember(self, words: Sequence[str]) -> None:
        if words and self.played[-len(words) :] != list(words):
            self.played = [*(word for word in self.played if word not in words), *words]


def seat_name(language: str) -> str:
    return str(language_table(language, "words")["seats"][0]).capitalize()


def _skill(setup: Setup) -> Skill[Any]:
    return GAMES[setup.game](setup.language)
