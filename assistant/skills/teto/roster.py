"""The rules for people who come and go in TETO."""

from dataclasses import replace

from assistant.skills.seating import leftward
from assistant.skills.teto.rules import end_turn, finish, next_reader, with_words
from assistant.skills.teto.state import DRAW, Game, Player

SMALLEST_TEAM = 2


def join(game: Game, name: str) -> Game:
    """A latecomer guesses for the smaller team or, if they are level, the one that is behind."""
    team = min((1, 0), key=lambda team: (len(game.team(team)), -game.words_left(team)))
    if any(player.name == name for player in game.players):
        return change(game, game.seat(name), team=team, away=False)
    return replace(game, players=(*game.players, Player(name, team, ())))


def leave(game: Game, name: str) -> tuple[Game, str | None]:
    """The game without this player, and who changed sides to make up the numbers."""
    seat = game.seat(name)
    team = game.players[seat].team
    game = change(_hand_over(game, seat), seat, team=team, away=True)
    if len(game.team(team)) >= SMALLEST_TEAM:
        return game, None
    lenders = game.team(1 - team)
    if len(lenders) <= SMALLEST_TEAM:
        first, second = game.words_left(0), game.words_left(1)
        return finish(
            replace(game, turn=None), DRAW if first == second else int(second < first)
        ), None
    # The fewer words they have seen of the side they leave, the better.
    borrowed = min(
        reversed(lenders), key=lambda one: (one.name == game.reader_name, len(one.words))
    )
    seat = game.seat(borrowed.name)
    return change(_hand_over(game, seat), seat, team=team, away=False), borrowed.name


def pass_over(game: Game) -> Game:
    """Go on to the next reader. One who has stepped out keeps their words for later."""
    assert game.reader is not None
    reader = next_reader(game, game.reader)
    first_team = game.first_team if game.begun else game.players[reader].team
    return replace(game, reader=reader, first_team=first_team, seconds_carried=None)


def heir(game: Game, seat: int) -> int:
    """The next team mate on the left, who takes a leaver's words."""
    team = game.team(game.players[seat].team)
    return next(at for at in leftward(seat, len(game.players)) if game.players[at] in team)


def change(game: Game, seat: int, *, team: int, away: bool) -> Game:
    players = list(game.players)
    players[seat] = replace(players[seat], team=team, away=away)
    return replace(game, players=tuple(players))


def _hand_over(game: Game, seat: int) -> Game:
    receiver = heir(game, seat)
    words = (*game.players[receiver].words, *game.players[seat].words)
    game = with_words(with_words(game, receiver, words), seat, ())
    if game.reader != seat:
        return game
    if game.in_turn:
        game = end_turn(game)
    if game.reader != seat:
        return game
    reader = next_reader(game, seat) if game.begun else receiver
    return replace(game, reader=reader, seconds_carried=None)


def with_turn_length(game: Game, name: str, seconds: int) -> Game:
    players = (replace(one, seconds=seconds) if one.name == name else one for one in game.players)
    return replace(game, players=tuple(players))
