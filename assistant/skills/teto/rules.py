"""The rules of a TETO turn and of the game's end. Callers check the phase."""

from collections.abc import Collection
from dataclasses import replace
from enum import Enum, auto

from assistant.alphabet import Alphabet
from assistant.skills.seating import leftward
from assistant.skills.teto.dealing import choose_anchor, draw_consonant
from assistant.skills.teto.state import DRAW, Cards, Game, Phase, Turn
from assistant.words import DeckWord

WARNING_AT = 10
TICKS_AT = (5, 4, 3, 2, 1)
CLUE_AFTER = 8
SPOILABLE_FOR = 10


class ClockEvent(Enum):
    CLUE = auto()
    WARNING = auto()
    TICK = auto()
    TIME = auto()


def start_turn(
    game: Game, alphabet: Alphabet, secrets: Collection[str], practice: DeckWord | None = None
) -> Game:
    reader = None if game.reader is None else game.players[game.reader]
    words = (practice,) if practice else reader.words if reader else ()
    game, consonant = draw_consonant(game, words, alphabet)
    seconds = float(game.seconds_carried or (reader and reader.seconds) or game.seconds)
    turn = Turn(
        game.reader,
        consonant,
        choose_anchor(game, consonant, alphabet, secrets),
        seconds,
        clue_at=seconds - CLUE_AFTER,
        last_chance=game.last_chance,
        practice=practice,
    )
    carried = game.seconds_carried if practice else None
    return replace(
        game, phase=Phase.TURN, turn=turn, seconds_carried=carried, begun=game.begun or not practice
    )


def score_word(game: Game) -> Game:
    """The top word of the last turn's reader was guessed, in that turn or on its buzzer."""
    turn = game.last_turn
    if turn.practice:
        return end_turn(replace(game, turn=replace(turn, guessed=(turn.practice,))))
    assert turn.reader is not None
    word, *rest = game.players[turn.reader].words
    game = with_words(game, turn.reader, tuple(rest))
    game = replace(game, turn=_with_new_word(turn, (*turn.guessed, word), turn.seconds_left))
    return game if rest and game.in_turn else end_turn(game)


def just_scored(turn: Turn) -> bool:
    return turn.scored_at is not None and turn.scored_at - turn.seconds_left <= SPOILABLE_FOR


def spoil_word(game: Game, replacement: DeckWord) -> Game:
    """Replace the word that has just scored, and take back its point. Or else the word on top."""
    turn = game.last_turn
    assert turn.reader is not None
    words = game.players[turn.reader].words
    finished_early = not words and turn.seconds_left > 0
    kept, guessed = (words, turn.guessed[:-1]) if just_scored(turn) else (words[1:], turn.guessed)
    game = with_words(game, turn.reader, (replacement, *kept))
    game = replace(game, turn=_with_new_word(turn, guessed, None))
    if finished_early:
        return replace(game, phase=Phase.PAUSED, reader=turn.reader, winner=None)
    return game if game.in_turn else end_turn(game)


def count_words(game: Game, count: int) -> Game:
    """With its own cards, the table may say afterwards how many words the turn won."""
    turn = game.last_turn
    assert turn.reader is not None
    words = (*turn.guessed, *game.players[turn.reader].words)
    game = with_words(game, turn.reader, words[count:])
    return end_turn(replace(game, turn=replace(turn, guessed=words[:count])))


def end_turn(game: Game) -> Game:
    """Work out what follows the last turn. It can be done again if that turn is corrected."""
    turn = game.last_turn
    if turn.reader is None or turn.practice:
        return replace(game, phase=Phase.WAITING)
    second_team = 1 - game.first_team
    second_finished = game.words_left(second_team) == 0
    if turn.last_chance:
        return finish(game, DRAW if second_finished else game.first_team)
    if second_finished:
        return finish(game, second_team)
    if game.phase is Phase.WAITING and game.reader is not None and game.players[game.reader].words:
        return game  # The table may have passed over a reader since.
    return replace(game, phase=Phase.WAITING, reader=next_reader(game, turn.reader), winner=None)


def finish(game: Game, winner: int | str) -> Game:
    return replace(game, phase=Phase.OVER, reader=None, winner=winner)


def next_reader(game: Game, after: int) -> int:
    return next(seat for seat in leftward(after, len(game.players)) if game.players[seat].words)


def draw_within_reach(game: Game) -> bool:
    assert game.reader is not None
    reader = game.players[game.reader]
    return len(reader.words) == game.words_left(reader.team)


def awaits_a_deciding_count(game: Game) -> bool:
    """A table with its own cards may count the last turn afterwards, and so make it a draw."""
    turn = game.last_turn
    uncounted = game.cards is Cards.OWN and turn.last_chance and not turn.guessed
    return uncounted and draw_within_reach(replace(game, reader=turn.reader))


def with_words(game: Game, seat: int, words: tuple[DeckWord, ...]) -> Game:
    players = list(game.players)
    players[seat] = replace(players[seat], words=words)
    return replace(game, players=tuple(players))


def due(game: Game) -> float | None:
    if game.phase is not Phase.TURN:
        return None
    left = game.last_turn.seconds_left
    return round(left - max(at for at, _ in _schedule(game) if at < left), 6)


def elapse(game: Game, seconds: float) -> tuple[Game, list[ClockEvent]]:
    turn = game.last_turn
    left = max(0.0, round(turn.seconds_left - seconds, 6))
    events = [event for at, event in _schedule(game) if left <= at < turn.seconds_left]
    game = replace(game, turn=replace(turn, seconds_left=left))
    return (game if left else end_turn(game)), events


def take_back(now: Game, earlier: Game) -> Game | None:
    """The game before a move, with no time given back. None for a spent turn's start."""
    earlier = replace(earlier, spares_used=now.spares_used)
    if earlier.in_turn:
        left = now.turn.seconds_left if now.turn else earlier.last_turn.seconds_left
        turn = replace(earlier.last_turn, seconds_left=left, clue_at=round(left - CLUE_AFTER, 6))
        game = replace(earlier, turn=turn, phase=now.phase if now.in_turn else Phase.PAUSED)
        return game if left else end_turn(game)
    started = now.turn and (now.pile, now.shuffles) != (earlier.pile, earlier.shuffles)
    if not started or now.last_turn.practice or not now.players:
        return earlier
    left = now.last_turn.seconds_left
    return replace(earlier, seconds_carried=left) if left else None


def _with_new_word(turn: Turn, guessed: tuple[DeckWord, ...], scored_at: float | None) -> Turn:
    clue_at = round(turn.seconds_left - CLUE_AFTER, 6)
    return replace(turn, guessed=guessed, scored_at=scored_at, clue_at=clue_at)


def _schedule(game: Game) -> list[tuple[float, ClockEvent]]:
    clue_at = game.last_turn.clue_at
    has_clue = game.clues and game.word and game.word.clue and clue_at > 0
    return [
        (WARNING_AT, ClockEvent.WARNING),
        *([(clue_at, ClockEvent.CLUE)] if has_clue else []),
        *((at, ClockEvent.TICK) for at in TICKS_AT),
        (0, ClockEvent.TIME),
    ]
