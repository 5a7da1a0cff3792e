"""Slang Teasers as a conversation: what each phase allows, and the answers to questions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.skills.seating import check_players, named_player
from assistant.skills.setup import Setup
from assistant.skills.skill import (
    LAST_PICKER,
    REFERENCES,
    Handler,
    Listening,
    Move,
    Pick,
    Skill,
    Step,
)
from assistant.skills.slang import announcer, opening, reading, rules, views
from assistant.skills.slang.moves import TABLE_SIZES, Moves
from assistant.skills.slang.state import Game, Phase
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import CLOCK_STARTS, Command, Line, Refusal, line, question, toned
from assistant.text import find_name

WARNING_AT = 15

_QUESTIONS = {"help", "rules", "score", "scorecard", "time_left", "whose_turn"}
_ANY_TIME = {"join", "leave", "last_round", "writing_limit", "no_limit", "clean_on", "clean_off"}
_ABOUT_THE_WORD = {"spell", "spell_in_code"}
_CHANGES = {"change_pick", "change_to_last"}
_PICKS = {"pick", "pick_last"} | _CHANGES
_REREADING = {"read_again", "read_one", "read_last"}
_IN_A_ROUND = _ANY_TIME | _ABOUT_THE_WORD | {"pause", "new_word", "skip"}
_ALLOWED = {
    "waiting": _ANY_TIME | {"start", "own_word", "host_is_master", "master_rotates", "initial"},
    "writing": _IN_A_ROUND | {"write", "bluff_for", "own_word", "read"},
    "voting": _IN_A_ROUND | _PICKS | REFERENCES | _REREADING | {"my_number"},
    "paused": _ANY_TIME | _ABOUT_THE_WORD | {"resume", "start"},
    "over": set(),
}
_ANSWERS = {
    "waiting": {"start", "rules"},
    "writing": _ABOUT_THE_WORD | {"new_word", "read"},
    "voting": _PICKS | _REREADING | {"pick_described"},
    "paused": {"resume", "start"},
    "over": set(),
}


class Slang(Skill[Game]):
    name = "slang"
    state_type = Game
    table_sizes = TABLE_SIZES

    @property
    def _moves(self) -> Moves:
        return Moves(self.language, self.privacy)

    def new_game(self, setup: Setup, played: Sequence[str]) -> Game:
        check_players(setup.players, self.table_sizes)
        return opening.new_game(setup, played)

    def handlers(self) -> Mapping[str, Handler[Game]]:
        moves = self._moves
        return {
            "start": moves.start,
            "new_word": moves.new_word,
            "own_word": moves.own_word,
            "write": moves.write,
            "bluff_for": moves.bluff_for,
            "read": moves.read,
            "skip": moves.skip,
            "pause": moves.pause,
            "resume": moves.resume,
            "join": moves.join,
            "leave": moves.leave,
            "last_round": moves.last_round,
            "initial": moves.initial,
            "my_number": self._my_number,
            **dict.fromkeys(_PICKS, moves.pick),
            **dict.fromkeys(REFERENCES, self._ask_for_a_number),
            **dict.fromkeys(("writing_limit", "no_limit"), moves.writing_limit),
            **dict.fromkeys(("clean_on", "clean_off"), moves.clean),
            **dict.fromkeys(("host_is_master", "master_rotates"), moves.choose_master),
            **dict.fromkeys(_REREADING, self._read_again),
            **dict.fromkeys(_QUESTIONS | _ABOUT_THE_WORD, self._inform),
        }

    def listening(self, game: Game) -> Listening:
        stage = game.stage
        intents = _QUESTIONS | _ALLOWED[stage]
        answers = _ANSWERS[stage] - ({"read"} if game.waiting_for else set())
        if game.paused and game.round and game.round.picks:  # "Wait! No, two."
            intents, answers = intents | (_CHANGES if game.voter else _PICKS), answers | _CHANGES
        texts = tuple(one.text for one in game.round.definitions) if game.round else ()
        numbers = tuple(range(1, len(texts) + 1))
        picks = tuple(Pick(*pick) for pick in game.round.picks.items()) if game.round else ()
        if picks and game.voter and not game.paused:
            answers |= {"pick_same"}
        return Listening(
            frozenset(intents), frozenset(answers), numbers, picks=picks, definitions=texts
        )

    def out_of_phase(self, game: Game, command: Command) -> Refusal:
        return Refusal(f"slang.not_when_{game.stage}")

    def opening(self, game: Game) -> Sequence[Line]:
        return announcer.opening(game, self.privacy)

    def status(self, game: Game) -> Sequence[Line]:
        return announcer.status(game, self.privacy)

    def view(self, game: Game, seat: str | None, held: bool) -> View:
        return views.view(game, seat, held, self.listening(game).intents)

    def script_state(self, game: Game) -> dict[str, Any]:
        return views.script_state(game)

    def free_text(self, game: Game, text: str, at_laptop: bool) -> Command | None:
        if not at_laptop or game.stage != "writing":
            return None
        for mark in re.finditer(r":|\s[-–]\s", text):
            if author := find_name(text[: mark.start()], game.names):
                return Command("write", name=author, text=text[mark.end() :])
        if mistyped := re.match(r"(\w+):\D", text):  # read out, it would give its author away
            return Command("write", name=mistyped[1], text=text[mistyped.end(1) + 1 :])
        typist = announcer.next_typist(game, self.privacy)
        return Command("write", name=typist, text=text) if typist else None

    def private_prompt(self, game: Game) -> Line | None:
        if game.stage != "writing":
            return None
        typist = announcer.next_typist(game, self.privacy)
        return line("screen.write", name=typist) if typist else line("screen.write_for")

    def private_text(self, command: Command) -> str | None:
        return {"write": command.text, "own_word": command.detail}.get(command.intent)

    def seats(self, game: Game) -> tuple[str, ...]:
        return tuple(player.name for player in game.players)

    def next_setup(self, game: Game, setup: Setup) -> Setup:
        return replace(
            setup,
            master="host" if game.host_is_master else "rotate",
            initials=tuple(game.player(name).initial for name in game.names),
            writing_seconds=game.writing_seconds,
            clean=game.clean,
        )

    def is_over(self, game: Game) -> bool:
        return game.phase is Phase.OVER

    def words_used(self, game: Game) -> Sequence[str]:
        return [game.round.entry.word] if game.round else []

    def due(self, game: Game) -> float | None:
        left = game.round.seconds_left if game.round and not game.paused else None
        return round(left - WARNING_AT, 6) if left and left > WARNING_AT else left

    def elapse(self, game: Game, seconds: float) -> Step[Game]:
        now = game.this_round
        left = max(0.0, round((now.seconds_left or 0) - seconds, 6))
        game = replace(game, round=replace(now, seconds_left=left or None))
        if left:
            warning = toned(Tone.WARNING, "host.seconds_left", seconds=WARNING_AT)
            return Step(game, [warning] if left == WARNING_AT else [], interrupts=False)
        if game.phase is Phase.VOTING:
            return replace(self._moves.carry_on(game, [], None), interrupts=False)
        lines = [toned(Tone.TIME, "slang.pens_down")]
        if game.waiting_for:
            lines.append(line("host.skipped", names=game.waiting_for))
        game = replace(game, round=replace(game.this_round, timed_out=True))
        return self._moves.open_vote(game, lines, Move("slang.undone_reading"))

    def restore(self, now: Game, earlier: Game) -> Step[Game]:
        game = rules.take_back(now, earlier)
        return Step(game, self.status(game))

    def _my_number(self, game: Game, command: Command) -> Step[Game]:
        changing = command.detail == LAST_PICKER or game.voter is None
        picker = game.this_round.last_picker if changing else None
        at_the_table = replace(command, name=picker or game.voter)
        asker = command if command.name or command.seat else at_the_table
        lines = [announcer.own_number(game.this_round, named_player(asker, game.names))]
        return Step(game, lines, interrupts=False)

    def _ask_for_a_number(self, game: Game, command: Command) -> Step[Game]:
        raise Refusal("slang.which_number")

    def _read_again(self, game: Game, command: Command) -> Step[Game]:
        texts = [definition.text for definition in game.this_round.definitions]
        lines = reading.read_again(texts, command)
        return Step(game, [*lines, *announcer.prompt(game, self.privacy), CLOCK_STARTS])

    def _inform(self, game: Game, command: Command) -> Step[Game]:
        prompt = announcer.prompt(game, self.privacy)
        lines: Sequence[Line] = prompt or self.status(game)
        match command.intent:
            case "help":
                lines = [question(f"slang.help_{game.stage}")]
            case "rules":
                spaces = game.column_length
                lines = [
                    *(line(f"slang.rules_{part}", spaces=spaces) for part in range(1, 5)),
                    *prompt,
                ]
            case "score":
                lines = [announcer.score(game)]
            case "scorecard":
                lines = announcer.scorecard(game)
            case "time_left":
                lines = [announcer.time_left(game)]
            case "spell":
                lines = [replace(reading.spell(game.this_round.entry, self.language), asks=True)]
            case "spell_in_code":
                lines = [reading.spell_in_code_words(game.this_round.entry, self.language)]
        return Step(game, lines)
