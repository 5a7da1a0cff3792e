"""TETO as a conversation: what each phase allows, and the answers to questions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from assistant.content.spelling import accepted_forms, load_alphabet
from assistant.skills.setup import Setup
from assistant.skills.skill import Handler, Listening, Skill, Step
from assistant.skills.teto import announcer, opening, rules, views
from assistant.skills.teto.moves import Moves, secrets
from assistant.skills.teto.rules import ClockEvent
from assistant.skills.teto.state import TABLE_SIZES, Cards, Game, Phase, Turn
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, question
from assistant.words import WORDS_ON_A_CARD

_ALWAYS = {"help", "score", "time_left", "whose_turn"}
_IN_TURN = {"correct", "foul", "end_turn", "spoiled", "skip_word", "leave"}
_ALLOWED = {
    Phase.WAITING: {"start", "rules", "practice", "join", "leave", "skip", "turn_length"}
    | {"clues_on", "clues_off", "spoiled", "count", "late_guess"},
    Phase.TURN: _IN_TURN | {"pause", "guess", "my_word"},
    Phase.PAUSED: _IN_TURN | {"resume", "start", "rules"},
    Phase.OVER: {"rules", "spoiled", "count", "late_guess"},
}
_DEALT_ONLY = {"guess", "my_word", "spoiled", "practice", "clues_on", "clues_off"}
_NOT_WITH = {
    Cards.DEALT: {"count"},
    Cards.OWN: _DEALT_ONLY,
    Cards.NONE: _DEALT_ONLY | {"count", "correct", "late_guess", "join", "leave", "skip"},
}
_ANSWERS = {
    Phase.WAITING: {"start", "rules", "practice", "count"},
    Phase.TURN: set(),
    Phase.PAUSED: {"resume"},  # guesses are still flying, and "go" is easily one of them
    Phase.OVER: {"count"},
}
_TURN_CORRECTIONS = {"spoiled", "count", "late_guess"}
_SECONDS_FOR_A_WORD = 1.0
"""No word is read and guessed in less."""


class Teto(Skill[Game]):
    name = "teto"
    state_type = Game
    table_sizes = TABLE_SIZES

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._alphabet = load_alphabet(language)

    @classmethod
    def needs_players(cls, setup: Setup) -> bool:
        return setup.cards != Cards.NONE

    @property
    def _moves(self) -> Moves:
        return Moves(self.language, self._alphabet, self.privacy)

    def new_game(self, setup: Setup, played: Sequence[str]) -> Game:
        return opening.new_game(setup, played)

    def handlers(self) -> Mapping[str, Handler[Game]]:
        moves = self._moves
        return {
            "start": moves.start,
            "practice": moves.practice,
            "guess": moves.guess,
            "correct": moves.correct,
            "late_guess": moves.correct,
            "count": moves.count,
            "spoiled": moves.spoiled,
            "foul": moves.stop_turn,
            "end_turn": moves.stop_turn,
            "pause": moves.pause,
            "resume": moves.start,
            "join": moves.join,
            "leave": moves.leave,
            "skip": moves.skip,
            "turn_length": moves.turn_length,
            "clues_on": moves.clues,
            "clues_off": moves.clues,
            **dict.fromkeys((*_ALWAYS, "rules", "my_word", "skip_word"), self._inform),
        }

    def listening(self, game: Game) -> Listening:
        intents = (_ALWAYS | _ALLOWED[game.phase]) - _NOT_WITH[game.cards]
        intents -= _TURN_CORRECTIONS - _open_corrections(game)
        answers = frozenset(_ANSWERS[game.phase] & intents)
        listening = Listening(frozenset(intents), answers, tuple(range(WORDS_ON_A_CARD + 1)))
        if not game.in_turn:
            return listening
        consonant = game.last_turn.consonant.lower()
        if game.phase is Phase.PAUSED or not game.word:
            # Hearing still needs to know that guesses are flying, or "cow" passes for "foul".
            return replace(listening, consonant=consonant)
        return replace(
            listening,
            secret=accepted_forms(self.language, game.word),
            swapped=self._alphabet.swap(game.word.word, consonant),
            consonant=consonant,
        )

    def obey(self, game: Game, command: Command) -> Step[Game]:
        # A voice may be about the word that has just chimed. A typed claim is taken as meant.
        if command.heard and command.intent == "late_guess" and _scored_on_the_buzzer(game.turn):
            raise Refusal("teto.already_counted")
        return super().obey(game, command)

    def out_of_phase(self, game: Game, command: Command) -> Refusal:
        if command.intent in _NOT_WITH[game.cards]:
            return Refusal("teto.not_in_variant")
        if command.intent in ("correct", "late_guess") and _scored_on_the_buzzer(game.turn):
            return Refusal("teto.already_counted")
        if self.after_time(game, command):
            return Refusal("teto.was_it_in_time")
        if game.phase is Phase.PAUSED and command.intent not in _ALLOWED[Phase.TURN]:
            return Refusal("teto.not_when_turn")  # It would be no use to resume.
        return Refusal(f"teto.not_when_{game.phase}")

    def after_time(self, game: Game, command: Command) -> Command | None:
        if command.intent != "correct" or _scored_on_the_buzzer(game.turn):
            return None
        return Command("late_guess") if "late_guess" in self.listening(game).intents else None

    def opening(self, game: Game) -> Sequence[Line]:
        return announcer.opening(game, self.privacy)

    def status(self, game: Game) -> Sequence[Line]:
        return announcer.status(game, self.privacy, self._alphabet)

    def view(self, game: Game, seat: str | None, held: bool) -> View:
        return views.view(game, seat, held, self._alphabet, self.listening(game).intents)

    def script_state(self, game: Game) -> dict[str, Any]:
        return views.script_state(game)

    def free_text(self, game: Game, text: str, at_laptop: bool) -> Command | None:
        return Command("guess", text=text) if game.phase is Phase.TURN and game.word else None

    def seats(self, game: Game) -> tuple[str, ...]:
        return tuple(player.name for player in game.players)

    def next_setup(self, game: Game, setup: Setup) -> Setup:
        lengths = {player.name: player.seconds for player in game.players if player.seconds}
        return replace(
            setup, seconds=game.seconds, seconds_for=lengths, clues=game.clues, initials=()
        )

    def is_over(self, game: Game) -> bool:
        return game.phase is Phase.OVER

    def secrets(self, game: Game) -> Sequence[str]:
        return secrets(game, self.language)

    def words_used(self, game: Game) -> Sequence[str]:
        return [word.word for player in game.players for word in player.words if word.word]

    def likely_lines(self, game: Game) -> Sequence[Line]:
        if game.phase is not Phase.WAITING:
            return [announcer.TEN_SECONDS, announcer.TIME]
        return [
            announcer.consonant(self._moves.start(game, Command("start")).state, self._alphabet)
        ]

    def due(self, game: Game) -> float | None:
        return rules.due(game)

    def elapse(self, game: Game, seconds: float) -> Step[Game]:
        word = game.word
        game, events = rules.elapse(game, seconds)
        if ClockEvent.TIME in events:
            return Step(game, [announcer.TIME, *announcer.after_turn(game, self.privacy)])
        lines = {
            ClockEvent.WARNING: announcer.TEN_SECONDS,
            ClockEvent.TICK: announcer.TICK,
            ClockEvent.CLUE: Line("teto.clue", {"clue": word.clue if word else ""}, Tone.CLUE),
        }
        return Step(game, [lines[event] for event in events], interrupts=False)

    def restore(self, now: Game, earlier: Game) -> Step[Game]:
        game = rules.take_back(now, earlier)
        if game is None:
            raise Refusal("teto.turn_spent")
        if game.phase is Phase.TURN:
            return Step(game, announcer.secret(game, self._alphabet))
        paused = game.phase is Phase.PAUSED
        return Step(game, announcer.prompt(game, self.privacy) if paused else self.status(game))

    def _help_key(self, game: Game) -> str:
        if game.cards is Cards.NONE and game.phase is not Phase.PAUSED:
            return "teto.help_timer"
        if game.phase is Phase.TURN and "spoiled" not in self.listening(game).intents:
            return "teto.help_plain_turn"
        return f"teto.help_{game.phase}"

    def _inform(self, game: Game, command: Command) -> Step[Game]:
        lines: Sequence[Line] = ()
        match command.intent:
            case "help":
                lines = [question(self._help_key(game))]
            case "score":
                lines = announcer.score(game) or [line("teto.no_score")]
            case "time_left" if game.in_turn:
                lines = [line("host.seconds_left", seconds=announcer.seconds_left(game))]
            case "time_left":
                lines = [line("host.no_clock")]
            case "whose_turn" if game.in_turn and game.reader_name:
                lines = [line("teto.reading", name=game.reader_name)]
            case "whose_turn":
                lines = announcer.prompt(game, self.privacy) or self.status(game)
            case "skip_word":
                lines = [Line("teto.no_skipping", passing=True)]
            case "my_word":
                lines = announcer.secret(game, self._alphabet)
            case "rules":
                lines = [line(f"teto.rules_{part}", seconds=game.seconds) for part in range(1, 5)]
                can_practise = "practice" in self.listening(game).intents
                offer = [question("teto.offer_practice")] if can_practise else []
                lines += offer or announcer.prompt(game, self.privacy)
        return Step(game, lines)


def _scored_on_the_buzzer(turn: Turn | None) -> bool:
    if turn is None or turn.seconds_left or turn.scored_at is None:
        return False
    return turn.scored_at < _SECONDS_FOR_A_WORD


def _open_corrections(game: Game) -> set[str]:
    """The ways in which the turn in play, or the last one, can still be put right."""
    turn = game.turn
    if turn is None or turn.reader is None or game.players[turn.reader].away:
        return set()
    on_the_buzzer = turn.seconds_left == 0 and turn.scored_at != 0 and not turn.practice
    possible = {
        "count": True,
        "spoiled": not turn.practice and (game.in_turn or rules.just_scored(turn)),
        "late_guess": on_the_buzzer and bool(game.players[turn.reader].words),
    }
    return {intent for intent, is_open in possible.items() if is_open}
