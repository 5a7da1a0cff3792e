"""The rules of a Slang Teasers round, up to the last pick. Callers check the phase."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from assistant.skills.seating import leftward
from assistant.skills.slang.fairness import essence, tidy
from assistant.skills.slang.state import USUAL_TABLE, Definition, Game, Phase, Round
from assistant.text import fold
from assistant.words import Entry

FULL_LIST = 4
CORRECTION_SECONDS = 4.0


def next_in_stock(game: Game) -> int | None:
    own = set(game.own_words)
    unplayed = range(game.drawn, len(game.stock))
    return next((place for place in unplayed if fold(game.stock[place].word) not in own), None)


def draw_word(game: Game) -> Game | None:
    """A round on the next word, or None if the dictionary is spent."""
    place = next_in_stock(game)
    return None if place is None else _open(replace(game, drawn=place + 1), game.stock[place])


def was_played(game: Game, word: str) -> bool:
    drawn = (fold(entry.word) for entry in game.stock[: game.drawn])
    return fold(word) in (*game.own_words, *drawn)


def use_own_word(game: Game, entry: Entry) -> Game:
    return _open(replace(game, own_words=(*game.own_words, fold(entry.word))), entry)


def _open(game: Game, entry: Entry) -> Game:
    players = game.round.players if game.round else _writers(game)
    limit = float(game.writing_seconds) if game.writing_seconds else None
    opened = Round(entry, game.master, players, limit)
    return replace(game, phase=Phase.WRITING, paused=False, round=opened, scored=None)


def _writers(game: Game) -> tuple[str, ...]:
    # With no Slang Master to sit left of, the first pick still moves round the table.
    seats = leftward(game.master_seat - (game.master is None), len(game.players))
    names = (game.players[seat].name for seat in seats)
    return tuple(name for name in names if name in game.names and name != game.master)


def hand_in(game: Game, name: str, text: str) -> Game:
    now = game.this_round
    if name == now.master:
        return replace(game, round=replace(now, rewording=text))
    return replace(game, round=replace(now, bluffs={**now.bluffs, name: text}))


def truth_was_written(now: Round, articles: Collection[str]) -> bool:
    truths = {essence(text, articles) for text in (now.truth, now.entry.definition)}
    return any(essence(bluff, articles) in truths for bluff in now.bluffs.values())


def house_bluffs(game: Game, articles: Collection[str]) -> Iterator[str]:
    """The word's own bluffs, then other words' meanings, without any already in the round."""
    now = game.this_round
    shuffled = Random(f"{game.seed} house {now.entry.word}").sample
    # From the bottom of the stock, whose words are the least likely to be played.
    others = [entry.definition for entry in game.stock[-40:]]
    taken = {essence(text, articles) for text in (now.truth, now.entry.definition)}
    taken |= {essence(text, articles) for text in now.bluffs.values()}
    for text in shuffled(now.entry.bluffs, len(now.entry.bluffs)) + shuffled(others, len(others)):
        if (key := essence(text, articles)) not in taken:
            taken.add(key)
            yield text


def open_vote(game: Game, articles: Collection[str]) -> Game:
    now = game.this_round
    merged: dict[str, Definition] = {}
    for name in now.players:
        if text := now.bluffs.get(name):
            same = merged.get(essence(text, articles), Definition(tidy(text)))
            merged[essence(text, articles)] = replace(same, authors=(*same.authors, name))
    definitions = [Definition(tidy(now.truth), true=True), *merged.values()]
    if len(game.names) not in USUAL_TABLE or not merged:
        fillers = zip(
            range(FULL_LIST - len(definitions)), house_bluffs(game, articles), strict=False
        )
        definitions += [Definition(tidy(text)) for _, text in fillers]
    Random(f"{game.seed} order {game.shuffles}").shuffle(definitions)
    now = replace(now, definitions=tuple(definitions), excused=(), seconds_left=None)
    return replace(game, phase=Phase.VOTING, round=now, shuffles=game.shuffles + 1)


def pick(game: Game, name: str, number: int, *, heard: bool) -> Game:
    """Record or correct a pick. A last pick that was heard stays open to correction a while."""
    now = game.this_round
    game = replace(game, round=replace(now, picks={**now.picks, name: number}))
    window = CORRECTION_SECONDS if heard and game.voter is None else None
    return replace(game, round=replace(game.this_round, seconds_left=window))


def excuse(game: Game, name: str) -> Game:
    now = game.this_round
    if name == now.master:
        return replace(game, round=replace(now, master=None))
    return replace(game, round=replace(now, excused=(*now.excused, name)))


def take_back(now: Game, earlier: Game) -> Game:
    """The game before a move. No word comes up twice, and no writing time is given back."""
    game = replace(earlier, drawn=now.drawn, own_words=now.own_words, shuffles=now.shuffles)
    if game.round is None:
        return game
    before = game.round
    if game.phase is Phase.VOTING and game.voter is None and now.round is None:
        before = replace(before, picks=dict(list(before.picks.items())[:-1]), seconds_left=None)
    elif now.round and now.round.timed_out and now.round.entry == before.entry:
        before = replace(before, seconds_left=None, timed_out=True)
    elif before.seconds_left and now.round and now.round.entry == before.entry:
        left = now.round.seconds_left if now.phase is Phase.WRITING else before.seconds_left
        before = replace(before, seconds_left=min(before.seconds_left, left or before.seconds_left))
    return replace(game, round=before, paused=now.paused)
