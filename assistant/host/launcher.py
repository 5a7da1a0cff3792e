"""Setting the table: the lobby, a new game, or a saved one."""

from dataclasses import dataclass, field, replace
from typing import Any

from assistant.content.files import language_table
from assistant.host.table import Recorder, Snapshot, Table
from assistant.skills.games import GAMES
from assistant.skills.lobby import Lobby
from assistant.skills.setup import Setup
from assistant.skills.skill import Launch, Skill


@dataclass(frozen=True)
class Offer:
    """An unfinished game, and the save that it would carry on in."""

    snapshot: Snapshot
    recorder: Recorder


@dataclass
class Launcher:
    recorder: Recorder | None = None
    played: dict[str, list[str]] = field(default_factory=dict)
    """By game, the words that have come up, oldest first."""
    offer: Offer | None = None

    def first_table(self, setup: Setup) -> Table:
        game = GAMES.get(setup.game)
        if game and (setup.players or not game.needs_players(setup)):
            return self.new_game(setup)
        return self.lobby(setup)

    def lobby(self, setup: Setup, *, recount: bool = False) -> Table:
        lobby = Lobby(setup.language, seat_name(setup.language))
        answers = lobby.new_game(setup, ())
        count = 0 if recount else answers.count
        answers = replace(answers, has_offer=self.offer is not None, count=count)
        return Table(lobby, Snapshot(setup, answers), None)

    def new_game(self, setup: Setup) -> Table:
        state = _skill(setup).new_game(setup, self.played.get(setup.game, []))
        return self.carry_on(Snapshot(setup, state))

    def carry_on(self, snapshot: Snapshot) -> Table:
        return Table(_skill(snapshot.setup), snapshot, self.recorder)

    def next_table(self, table: Table, launch: Launch) -> Table:
        offer, self.offer = self.offer, None
        if launch.saved and offer:
            self.recorder = offer.recorder
            return self.carry_on(offer.snapshot)
        setup = table.skill.next_setup(table.state, table.setup)
        seed = setup.seed + (table.skill.name in GAMES)
        setup = replace(setup, game=launch.game, players=launch.players, seed=seed)
        fewest = min(GAMES[launch.game].table_sizes, default=0)
        if table.skill.name in GAMES and 0 < len(launch.players) < fewest:
            # The initials are one for each player, and more players are to come.
            return self.lobby(replace(setup, initials=()), recount=True)
        return self.first_table(setup)

    def remember(self, table: Table) -> None:
        words = list(table.skill.words_used(table.state))
        played = self.played.get(table.skill.name, [])
        if words and played[-len(words) :] != words:
            earlier = [word for word in played if word not in words]
            self.played = {**self.played, table.skill.name: earlier + words}


def seat_name(language: str) -> str:
    return str(language_table(language, "words")["seats"][0]).capitalize()


def _skill(setup: Setup) -> Skill[Any]:
    return GAMES[setup.game](setup.language)
