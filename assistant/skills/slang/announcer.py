"""What the host says about a Slang Teasers game."""

import math
from collections.abc import Callable
from dataclasses import replace

from assistant.skills.skill import Privacy
from assistant.skills.slang import reading, scoring
from assistant.skills.slang.state import USUAL_TABLE, Ending, Game, Phase, Player, Round, Scored
from assistant.sounds import Tone
from assistant.talk import CLOCK_STARTS, Line, line, question, toned, whisper

DRUM_ROLL = 0.6


def opening(game: Game, privacy: Privacy) -> list[Line]:
    variants = {
        "slang.host_is_master": game.master is None,
        "slang.small_table": len(game.names) < USUAL_TABLE[0],
        "slang.large_table": len(game.names) > USUAL_TABLE[-1],
        "slang.clean_on": game.clean,
    }
    lines = [line("slang.welcome", spaces=game.column_length)]
    lines += [line(key) for key, chosen in variants.items() if chosen]
    if game.writing_seconds:
        lines.append(line("slang.writing_limit", seconds=game.writing_seconds))
    lines += [
        line("slang.initial", name=player.name, initial=player.initial)
        for player in game.players
        if not player.name.upper().startswith(player.initial)
    ]
    return [*lines, line("host.offer_rules"), *prompt(game, privacy)]


def prompt(game: Game, privacy: Privacy) -> list[Line]:
    """What the host is waiting for."""
    if game.paused:
        return [question("slang.paused")]
    if game.phase is Phase.OVER:
        return [question("host.offer_again")]
    if game.phase is Phase.WAITING:
        return [
            question("slang.ready", name=game.master) if game.master else question("slang.next")
        ]
    if game.phase is Phase.WRITING:
        return [_writing_prompt(game, privacy)]
    voter = game.voter
    if voter is None:
        return []
    lines = [replace(question("slang.your_pick", name=voter), calls_on=voter)]
    # An earpiece that is passed round may still be in the last voter's ear.
    if privacy.earpiece_wearer and privacy.on_earpiece(voter):
        lines.append(own_number(game.this_round, voter))
    return lines


def _writing_prompt(game: Game, privacy: Privacy) -> Line:
    if not game.waiting_for:
        return question("slang.master_checks", name=game.master or "")
    if typist := next_typist(game, privacy):
        return question("slang.pass_laptop", name=typist, names=game.waiting_for)
    return question("slang.waiting_for", names=game.waiting_for)


def next_typist(game: Game, privacy: Privacy) -> str | None:
    return next((name for name in game.waiting_for if name not in privacy.phones), None)


def own_number(now: Round, name: str) -> Line:
    number = now.own_number(name)
    if number is None:
        return whisper(name, "slang.no_own_number")
    return whisper(name, "slang.own_number", number=number)


def status(game: Game, privacy: Privacy) -> list[Line]:
    if game.phase is Phase.OVER:
        return [result(game), *prompt(game, privacy)]
    if game.round is None:
        return [score(game), *prompt(game, privacy)]
    lines = [line("slang.word", word=reading.voiced(game.round.entry))]
    if game.phase is Phase.WRITING and game.waiting_for and next_typist(game, privacy):
        lines.append(line("slang.waiting_for", names=game.waiting_for))
    return [*lines, *prompt(game, privacy)]


def time_left(game: Game) -> Line:
    if game.phase is Phase.WRITING and (left := game.this_round.seconds_left):
        return line("host.seconds_left", seconds=math.ceil(left))
    return line("host.no_clock")


def score(game: Game) -> Line:
    ranked = sorted(game.players, key=lambda player: -len(player.column))
    if not ranked[0].column:
        return line("slang.no_points")
    tallies = (line("slang.tally", name=one.name, points=len(one.column)) for one in ranked)
    return line("slang.score", tallies=tuple(tallies))


def scorecard(game: Game) -> list[Line]:
    return [
        line(
            "slang.column" if player.column else "slang.empty_column",
            name=player.name,
            marks=", ".join(game.player(name).initial for name in player.column),
            spaces=game.column_length - len(player.column),
        )
        for player in game.players
    ]


def reveal(game: Game, privacy: Privacy) -> list[Line]:
    """Who fooled whom, then the truth, then the score."""
    scored = game.scored
    assert scored is not None
    lines = [toned(Tone.REVEAL, "slang.reveal"), *_bluffs(scored.round), *_truth(scored)]
    if scored.lost_points:
        lines.append(line("slang.lost_points", names=scored.lost_points))
    if game.phase is Phase.OVER:
        return [*lines, *ending(game, privacy)]
    lines.append(score(game))
    one_away = {player.name for player in scored.before if _needs_circle(game, player)}
    if close := [
        one.name for one in game.players if _needs_circle(game, one) and one.name not in one_away
    ]:
        lines.append(line("slang.only_the_circle", names=tuple(close)))
    if game.last_round:
        lines.append(line("slang.tied"))
    return [*lines, *prompt(game, privacy)]


def _needs_circle(game: Game, player: Player) -> bool:
    return len(player.column) == game.column_length - 1


def _bluffs(now: Round) -> list[Line]:
    lines, unpicked = [], []
    numbered = sorted(enumerate(now.definitions, 1), key=lambda one: len(now.pickers_of(one[0])))
    for number, definition in numbered:
        authors, fooled = definition.authors, now.pickers_of(number)
        if fooled and not definition.true:
            key = "slang.fooled" if authors else "slang.house_fooled"
            lines.append(line(key, number=number, authors=authors, fooled=fooled))
        elif authors:
            unpicked.append(line("slang.wrote", number=number, authors=authors))
    return [line("slang.fooled_nobody", bluffs=tuple(unpicked)), *lines] if unpicked else lines


def _truth(scored: Scored) -> list[Line]:
    now = scored.round
    number = next(at for at, definition in enumerate(now.definitions, 1) if definition.true)
    if finders := now.pickers_of(number):
        found = line("slang.found", names=finders)
    elif scored.master_scored:
        found = line("slang.master_scores", name=now.master or "")
    else:
        found = line("slang.nobody_found")
    return [
        Line("slang.drum_roll", {"word": reading.voiced(now.entry)}, gap=DRUM_ROLL),
        CLOCK_STARTS,
        line("slang.truth", number=number, text=now.definitions[number - 1].text),
        found,
    ]


def result(game: Game) -> Line:
    if game.winner is None:
        return line("slang.no_winner")
    tied = game.ending is not Ending.CIRCLE and len(scoring.leaders(game)) > 1
    return toned(Tone.WIN, "slang.wins_tie" if tied else "slang.wins", name=game.winner)


def ending(game: Game, privacy: Privacy) -> list[Line]:
    why = line(f"slang.ended_{game.ending}")
    return [why, result(game), score(game), *_awards(game), *prompt(game, privacy)]


def _awards(game: Game) -> list[Line]:
    measures: dict[str, Callable[[Player], int]] = {
        "slang.best_bluffer": lambda player: player.fooled,
        "slang.sharpest_ear": lambda player: player.right_picks,
    }
    lines = []
    for key, measure in measures.items():
        if best := max(map(measure, game.players)):
            names = tuple(player.name for player in game.players if measure(player) == best)
            lines.append(line(key, names=names, count=best))
    if bluff := game.best_bluff:
        lines.append(
            line("slang.best_bluff", authors=bluff.authors, word=bluff.word, text=bluff.text)
        )
    return lines
