"""TETO as a conversation: what each phase allows, and what each command does."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.content.packs import load_deck
from assistant.content.spelling import accepted_forms, load_alphabet
from assistant.errors import UserError
from assistant.skills.seating import check_players, named_player, newcomer
from assistant.skills.setup import Setup
from assistant.skills.skill import Handler, Listening, Move, Skill, Step
from assistant.skills.teto import announcer, dealing, roster, rules, views
from assistant.skills.teto.rules import ClockEvent
from assistant.skills.teto.state import TURN_LENGTHS, Cards, Game, Phase
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, question, toned
from assistant.text import find_name, fold, mentions
from assistant.words import WORDS_ON_A_CARD, DeckWord

_ALWAYS = {"help", "score", "time_left", "whose_turn"}
_IN_TURN = {"correct", "foul", "end_turn", "spoiled", "leave"}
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


class Teto(Skill[Game]):
    name = "teto"
    state_type = Game
    table_sizes = range(4, 21)

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self._alphabet = load_alphabet(language)

    @classmethod
    def needs_players(cls, setup: Setup) -> bool:
        return setup.cards != Cards.NONE

    def new_game(self, setup: Setup, played: Sequence[str]) -> Game:
        cards = Cards(setup.cards)
        if setup.clues and cards is not Cards.DEALT:
            raise UserError("--clues needs cards that the host deals.")
        names = () if cards is Cards.NONE else setup.players
        if cards is not Cards.NONE:
            check_players(names, self.table_sizes)
        words = self._shuffled_words(setup, set(played)) if cards is Cards.DEALT else []
        game = dealing.deal(
            names, words, cards, seconds=setup.seconds, clues=setup.clues, seed=setup.seed
        )
        for typed, seconds in setup.seconds_for.items():
            if name := find_name(typed, names):
                game = _with_turn_length(game, name, seconds)
        return game

    def _shuffled_words(self, setup: Setup, played: set[str]) -> list[DeckWord]:
        deck = load_deck(self.language, Path(setup.deck) if setup.deck else None)
        needed = len(setup.players) * WORDS_ON_A_CARD
        if len(deck) < needed:
            raise UserError(
                f"The deck has {len(deck)} different words, "
                f"and {len(setup.players)} players need {needed}."
            )
        words = dealing.shuffle_deck(deck, played, setup.seed)
        if len(words) < needed + dealing.SPARES:
            own = {fold(form) for word in deck for form in accepted_forms(self.language, word)}
            shipped = dealing.shuffle_deck(load_deck(self.language), played, setup.seed)
            words += [word for word in shipped if fold(word.word) not in own]
        return words

    def handlers(self) -> Mapping[str, Handler[Game]]:
        return {
            "start": self._start,
            "practice": self._practice,
            "guess": self._guess,
            "correct": self._correct,
            "late_guess": self._correct,
            "count": self._count,
            "spoiled": self._spoiled,
            "foul": self._stop_turn,
            "end_turn": self._stop_turn,
            "pause": self._pause,
            "resume": self._start,
            "join": self._join,
            "leave": self._leave,
            "skip": self._skip,
            "turn_length": self._turn_length,
            "clues_on": self._clues,
            "clues_off": self._clues,
            **dict.fromkeys((*_ALWAYS, "rules", "my_word"), self._inform),
        }

    def listening(self, game: Game) -> Listening:
        intents = (_ALWAYS | _ALLOWED[game.phase]) - _NOT_WITH[game.cards]
        intents -= _TURN_CORRECTIONS - _open_corrections(game)
        answers = frozenset(_ANSWERS[game.phase] & intents)
        listening = Listening(frozenset(intents), answers, tuple(range(WORDS_ON_A_CARD + 1)))
        if game.phase is not Phase.TURN:
            return listening
        consonant = game.last_turn.consonant.lower()
        if not game.word:  # hearing still needs to know that guesses are flying
            return replace(listening, consonant=consonant)
        return replace(
            listening,
            secret=accepted_forms(self.language, game.word),
            swapped=self._alphabet.swap(game.word.word, consonant),
            consonant=consonant,
        )

    def out_of_phase(self, game: Game, command: Command) -> Refusal:
        if command.intent in _NOT_WITH[game.cards]:
            return Refusal("teto.not_in_variant")
        if command.intent == "correct" and "late_guess" in self.listening(game).intents:
            return Refusal("teto.was_it_in_time")
        return Refusal(f"teto.not_when_{game.phase}")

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
        words = [word for player in game.players for word in player.words]
        words += [game.word] if game.word else []
        return [form for word in words for form in accepted_forms(self.language, word) if form]

    def words_used(self, game: Game) -> Sequence[str]:
        return [word.word for player in game.players for word in player.words if word.word]

    def likely_lines(self, game: Game) -> Sequence[Line]:
        if game.phase is not Phase.WAITING:
            return [announcer.TEN_SECONDS, announcer.TIME]
        return [announcer.consonant(self._start(game, Command("start")).state, self._alphabet)]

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

    def _start(self, game: Game, command: Command) -> Step[Game]:
        if game.phase is Phase.PAUSED:
            return self._call(replace(game, phase=Phase.TURN))
        started = rules.start_turn(game, self._alphabet, self._never_anchors(game))
        return replace(self._call(started), move=Move("teto.undone_start"))

    def _practice(self, game: Game, command: Command) -> Step[Game]:
        game, word = dealing.draw_spare(game, "", self._alphabet)
        if word is None:
            raise Refusal("teto.no_spare")
        never = self._never_anchors(game) | set(accepted_forms(self.language, word))
        step = self._call(rules.start_turn(game, self._alphabet, never, word))
        lines = [line("teto.practice", name=game.reader_name or ""), *step.lines]
        return Step(step.state, lines, Move("teto.undone_start"))

    def _never_anchors(self, game: Game) -> set[str]:
        # Guessed words too: undo can make one a secret again.
        guessed = game.turn.guessed if game.turn else ()
        return {*self.secrets(game), *(word.word.lower() for word in guessed)}

    def _call(self, game: Game) -> Step[Game]:
        call = announcer.consonant(game, self._alphabet)
        return Step(game, [call, announcer.GO, *announcer.secret(game, self._alphabet)])

    def _guess(self, game: Game, command: Command) -> Step[Game]:
        if mentions(command.text, self.listening(game).secret):
            return self._correct(game, command)
        return Step(game)

    def _correct(self, game: Game, command: Command) -> Step[Game]:
        late = not game.in_turn
        game = rules.score_word(game)
        lines = [announcer.right_guess(game), *announcer.secret(game, self._alphabet)]
        if late:
            lines.append(line("teto.just_in_time"))
        if not game.in_turn:
            lines += announcer.after_turn(game, self.privacy)
        return Step(game, lines, Move("teto.undone_point"))

    def _count(self, game: Game, command: Command) -> Step[Game]:
        turn, count = game.last_turn, command.number or 0
        most = len(turn.guessed) + len(game.players[turn.reader or 0].words)
        if count > most:
            raise Refusal("teto.too_many", most=most)
        game = rules.count_words(game, count)
        return Step(game, announcer.after_turn(game, self.privacy), Move("teto.undone_count"))

    def _spoiled(self, game: Game, command: Command) -> Step[Game]:
        key = "teto.spoiled" if rules.just_scored(game.last_turn) else "teto.replaced"
        game, spare = dealing.draw_spare(game, game.last_turn.consonant, self._alphabet)
        if spare is None:
            raise Refusal("teto.no_spare")
        game = rules.spoil_word(game, spare)
        then = announcer.secret(game, self._alphabet) or self.status(game)
        return Step(game, [toned(Tone.UNDO, key), *then], Move("teto.undone_spoiled"))

    def _stop_turn(self, game: Game, command: Command) -> Step[Game]:
        game = rules.end_turn(game)
        tone = Tone.FOUL if command.intent == "foul" else Tone.TIME
        lines = [toned(tone, f"teto.{command.intent}"), *announcer.after_turn(game, self.privacy)]
        return Step(game, lines, Move(f"teto.undone_{command.intent}"))

    def _pause(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, phase=Phase.PAUSED)
        return Step(game, [Line(tone=Tone.PAUSE), *announcer.prompt(game, self.privacy)])

    def _join(self, game: Game, command: Command) -> Step[Game]:
        name = newcomer(command, game.names, self.table_sizes)
        name = find_name(name, self.seats(game)) or name
        team = roster.join(game, name).players[(*self.seats(game), name).index(name)].team
        welcome = toned(Tone.JOIN, "teto.joined", name=name, names=game.team_names(team))
        game = roster.join(game, name)
        lines = [welcome, *announcer.prompt(game, self.privacy)]
        return Step(game, lines, Move("host.undone_join", name))

    def _leave(self, game: Game, command: Command) -> Step[Game]:
        name = named_player(command, game.names)
        seat = game.seat(name)
        lines = [toned(Tone.LEAVE, "host.left", name=name)]
        if game.players[seat].words:
            lines.append(line("teto.inherits", name=game.players[roster.heir(game, seat)].name))
        game, borrowed = roster.leave(game, name)
        if borrowed:
            lines.append(line("teto.borrowed", name=borrowed))
        if game.phase is Phase.OVER:
            lines += [line("teto.too_few"), announcer.result(game)]
        lines += announcer.prompt(game, self.privacy)
        return Step(game, lines, Move("host.undone_leave", name))

    def _skip(self, game: Game, command: Command) -> Step[Game]:
        name = named_player(command, game.names)
        if name != game.reader_name:
            raise Refusal("host.not_waiting")
        game = roster.pass_over(game)
        lines = [line("host.skipped", names=(name,)), *announcer.prompt(game, self.privacy)]
        return Step(game, lines, Move("host.undone_skip", name))

    def _turn_length(self, game: Game, command: Command) -> Step[Game]:
        seconds = command.number or 0
        if seconds not in TURN_LENGTHS:
            raise Refusal("host.bad_seconds", least=TURN_LENGTHS[0], most=TURN_LENGTHS[-1])
        if command.name is None:
            game, said = replace(game, seconds=seconds), line("teto.turn_length", seconds=seconds)
        else:
            name = named_player(command, game.names)
            game = _with_turn_length(game, name, seconds)
            said = line("teto.turn_length_for", name=name, seconds=seconds)
        return Step(game, [said], Move("host.undone_setting"))

    def _clues(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, clues=command.intent == "clues_on")
        return Step(game, [line(f"teto.{command.intent}")], Move("host.undone_setting"))

    def _inform(self, game: Game, command: Command) -> Step[Game]:
        lines: Sequence[Line] = ()
        match command.intent:
            case "help":
                timer = game.cards is Cards.NONE
                lines = [question("teto.help_timer" if timer else f"teto.help_{game.phase}")]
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
            case "my_word":
                lines = announcer.secret(game, self._alphabet)
            case "rules":
                lines = [line(f"teto.rules_{part}", seconds=game.seconds) for part in range(1, 5)]
                can_practise = "practice" in self.listening(game).intents
                offer = [question("teto.offer_practice")] if can_practise else []
                lines += offer or announcer.prompt(game, self.privacy)
        return Step(game, lines)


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


def _with_turn_length(game: Game, name: str, seconds: int) -> Game:
    players = (replace(one, seconds=seconds) if one.name == name else one for one in game.players)
    return replace(game, players=tuple(players))
