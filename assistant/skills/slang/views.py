"""What each seat may see of a Slang Teasers game."""

from typing import Any

from assistant.skills.slang.fairness import tidy
from assistant.skills.slang.state import Game, Phase, Player, Round
from assistant.skills.view import Column, Page, Private, View


def view(game: Game, seat: str | None, held: bool, allowed: frozenset[str]) -> View:
    # A screen must not give the reveal away while the host is still building up to it.
    suspense = held and game.scored is not None
    revealed = game.scored is not None and not suspense
    shown = game.scored.round if game.scored else game.round
    writing_clock = shown.seconds_left if shown and game.phase is Phase.WRITING else None
    return View(
        "slang",
        Phase.VOTING.value if suspense else game.stage,
        game.names,
        game.voter,
        seconds_left=writing_clock,
        clock_running=writing_clock is not None and not (held or game.paused),
        winners=(game.winner,) if game.winner and not suspense else (),
        master=shown.master if suspense and shown else game.master,
        word=shown.entry.word if shown else "",
        waiting_for=game.waiting_for,
        pages=_pages(shown, revealed) if shown else (),
        revealed=revealed,
        columns=_columns(game.scored.before if suspense and game.scored else game.players),
        column_length=game.column_length,
        private=_private(game.round, seat) if game.round and seat else Private(),
        actions=_actions(game, seat, allowed) if seat in game.names and not suspense else (),
    )


def _pages(shown: Round, revealed: bool) -> tuple[Page, ...]:
    return tuple(
        Page(one.text, one.authors if revealed else (), revealed and one.true, shown.pickers_of(at))
        for at, one in enumerate(shown.definitions, 1)
    )


def _columns(players: tuple[Player, ...]) -> tuple[Column, ...]:
    initials = {player.name: player.initial for player in players}
    return tuple(
        Column(one.name, one.initial, tuple(initials[name] for name in one.column), one.away)
        for one in players
    )


def _private(now: Round, seat: str) -> Private:
    if seat != now.master:
        return Private(written=now.bluffs.get(seat, ""), own_number=now.own_number(seat))
    # The Slang Master checks that each page can be read out, and need not know whose it is.
    pages = tuple(Page(text) for text in sorted(map(tidy, now.bluffs.values())))
    return Private(meaning=now.entry.definition, pages=pages, written=now.rewording)


def _actions(game: Game, seat: str | None, allowed: frozenset[str]) -> tuple[str, ...]:
    is_master = seat == game.master
    writes = game.round is not None and seat in game.round.players
    last_picker = game.round.last_picker if game.round else None
    offered = {
        "start": game.round is None,
        "resume": True,
        "write": writes or is_master,
        "bluff_for": seat in game.waiting_for,
        "read": is_master and not game.waiting_for,
        "own_word": is_master,
        "pick": seat == game.voter,
        "change_pick": seat == last_picker,
        "new_word": game.phase is Phase.WRITING,
        "spell": True,
        "read_again": True,
    }
    return tuple(intent for intent, mine in offered.items() if mine and intent in allowed)


def script_state(game: Game) -> dict[str, Any]:
    now = game.round
    return {
        "phase": game.stage,
        "master": game.master,
        "word": now.entry.word if now else None,
        "meaning": now.entry.definition if now else None,
        "definitions": [
            {"text": one.text, "authors": list(one.authors), "true": one.true}
            for one in (now.definitions if now else ())
        ],
        "voter": game.voter,
        "picks": dict(now.picks) if now else {},
        "initials": {player.name: player.initial for player in game.players},
        "columns": {column.name: list(column.marks) for column in _columns(game.players)},
        "winner": game.winner,
        "waiting_for": list(game.waiting_for),
    }
