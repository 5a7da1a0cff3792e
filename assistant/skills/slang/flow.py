"""What follows by itself after a move: the reading, the reveal, a fresh word."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.content.files import language_table
from assistant.skills.skill import Move, Privacy, Step
from assistant.skills.slang import announcer, reading, rules, scoring
from assistant.skills.slang.state import Ending, Game, Phase
from assistant.talk import CLOCK_STARTS, Line, line


@dataclass(frozen=True)
class Flow:
    language: str
    privacy: Privacy

    @property
    def articles(self) -> list[str]:
        articles: list[str] = language_table(self.language, "words")["articles"]
        return articles

    def next_word(self, game: Game, lines: Sequence[Line], move: Move) -> Step[Game]:
        drawn = rules.draw_word(game)
        if drawn is None:
            game = scoring.end(game, Ending.NO_WORDS)
            return Step(game, [*lines, *announcer.ending(game, self.privacy)], move)
        return self.open_writing(drawn, lines, move)

    def open_writing(self, game: Game, lines: Sequence[Line], move: Move) -> Step[Game]:
        now = game.this_round
        lines = [*lines, *reading.announce(now.entry, self.language)]
        if game.writing_seconds:
            lines.append(line("slang.writing_limit", seconds=game.writing_seconds))
        prompt = announcer.prompt(game, self.privacy)
        return Step(game, [*lines, *prompt, CLOCK_STARTS], move)

    def open_vote(self, game: Game, lines: Sequence[Line], move: Move | None) -> Step[Game]:
        game = rules.open_vote(game, self.articles)
        now = game.this_round
        readings = reading.read_twice(now.entry, [one.text for one in now.definitions])
        return self.carry_on(game, [*lines, *readings], move)

    def carry_on(self, game: Game, lines: Sequence[Line], move: Move | None) -> Step[Game]:
        """Move to the next stage if this one has all it needs, and say what is awaited."""
        if game.round and not game.waiting_for and not game.paused:
            if game.phase is Phase.WRITING and game.master not in self.privacy.phones:
                return self.open_vote(game, lines, move)
            if game.phase is Phase.VOTING and game.round.seconds_left:
                return Step(game, [*lines, CLOCK_STARTS], move)
            if game.phase is Phase.VOTING:
                game = scoring.score_round(game)
                return Step(game, [*lines, *announcer.reveal(game, self.privacy)], move)
        return Step(game, [*lines, *announcer.prompt(game, self.privacy)], move)
