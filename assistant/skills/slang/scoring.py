"""The scorecard: points, the circle, and the ways a game can end."""

from dataclasses import replace

from assistant.skills.seating import leftward
from assistant.skills.slang.rules import next_in_stock
from assistant.skills.slang.state import BestBluff, Ending, Game, Phase, Player, Scored

MASTER_POINTS = 2


def score_round(game: Game) -> Game:
    now, before = game.this_round, game.players
    lost: list[str] = []
    for name in now.players:
        if name not in now.picks:
            continue
        picked = now.definitions[now.picks[name] - 1]
        if picked.true:
            picker = game.player(name)
            game = game.with_player(replace(picker, right_picks=picker.right_picks + 1))
            game = _write(game, name, name)
        for author in map(game.player, picked.authors):
            game = game.with_player(replace(author, fooled=author.fooled + 1))
            if len(author.column) < game.column_length - 1:
                game = _write(game, author.name, name)
            elif game.winner is None and author.name not in lost:
                lost.append(author.name)
    found = any(now.definitions[number - 1].true for number in now.picks.values())
    master = now.master if now.picks and not found else None
    for _ in range(MASTER_POINTS):
        game = _write(game, master, master) if master else game
    scored = Scored(now, before, tuple(lost), master is not None)
    return _after_round(replace(game, round=None, scored=scored, best_bluff=_best_bluff(game)))


def _write(game: Game, owner: str, signed_by: str) -> Game:
    if game.winner:
        return game
    player = game.player(owner)
    game = game.with_player(replace(player, column=(*player.column, signed_by)))
    return replace(game, winner=owner) if len(player.column) + 1 == game.column_length else game


def _after_round(game: Game) -> Game:
    game = replace(game, phase=Phase.WAITING, paused=False)
    if game.winner:
        return replace(game, phase=Phase.OVER, ending=Ending.CIRCLE)
    if game.last_round and len(leaders(game)) == 1:
        return end(game, Ending.LAST_ROUND)
    if next_in_stock(game) is None:
        return end(game, Ending.NO_WORDS)
    return pass_master(game)


def pass_master(game: Game) -> Game:
    seats = leftward(game.master_seat, len(game.players))
    return replace(game, master_seat=next(seat for seat in seats if not game.players[seat].away))


def leaders(game: Game) -> list[Player]:
    longest = max(len(player.column) for player in game.players)
    return [player for player in game.players if len(player.column) == longest]


def end(game: Game, ending: Ending) -> Game:
    """The longest column wins. With no round left to break a tie, right picks and seats do."""
    best = max(leaders(game), key=lambda player: player.right_picks)
    winner = best.name if best.column else None
    return replace(game, phase=Phase.OVER, paused=False, round=None, winner=winner, ending=ending)


def _best_bluff(game: Game) -> BestBluff | None:
    now, best = game.this_round, game.best_bluff
    for number, definition in enumerate(now.definitions, 1):
        fooled = len(now.pickers_of(number))
        if definition.authors and fooled > (best.fooled if best else 0):
            best = BestBluff(now.entry.word, definition.text, definition.authors, fooled)
    return best
