"""What each seat may see of a TETO game."""

from typing import Any

from assistant.alphabet import Alphabet
from assistant.skills.teto.state import Cards, Game, Phase
from assistant.skills.view import Private, Team, View

_BUTTONS = ("start", "resume", "pause", "correct", "foul", "spoiled", "end_turn")
_READERS_ONLY = ("correct", "end_turn")


def view(
    game: Game, seat: str | None, held: bool, alphabet: Alphabet, allowed: frozenset[str]
) -> View:
    turn = game.turn if game.in_turn else None
    running = game.phase is Phase.TURN and not held
    reading = seat is not None and seat == game.reader_name
    private = Private()
    if reading and running and turn and game.word:
        private = Private(game.word.word, alphabet.swap(game.word.word, turn.consonant))
    actions = [intent for intent in _BUTTONS if reading or intent not in _READERS_ONLY]
    if game.phase is Phase.PAUSED:
        actions.remove("start")
    return View(
        "teto",
        game.phase.value,
        game.names,
        game.reader_name,
        seconds_left=turn.seconds_left if turn else None,
        clock_running=running,
        winners=game.team_names(game.winner) if isinstance(game.winner, int) else (),
        consonant=turn.consonant if turn else "",
        teams=tuple(
            Team(game.team_names(team), game.words_left(team))
            for team in (0, 1)
            if game.cards is not Cards.NONE
        ),
        private=private,
        actions=tuple(intent for intent in actions if seat and intent in allowed),
    )


def script_state(game: Game) -> dict[str, Any]:
    turn = game.turn if game.in_turn else None
    return {
        "phase": game.phase.value,
        "teams": [list(game.team_names(team)) for team in (0, 1)],
        "reader": game.reader_name,
        "consonant": turn.consonant if turn else None,
        "word": game.word.word if game.word else None,
        "seconds_left": turn.seconds_left if turn else None,
        "words_left": {one.name: len(one.words) for one in game.players if not one.away},
        "winner": game.winner,
    }
