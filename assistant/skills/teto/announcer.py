"""What the host says about a TETO game."""

import math
from dataclasses import replace

from assistant.alphabet import Alphabet
from assistant.skills.skill import Privacy
from assistant.skills.teto import rules
from assistant.skills.teto.state import Cards, Game, Phase
from assistant.sounds import Tone
from assistant.talk import Line, Voiced, line, question, toned, whisper

USUAL_SECONDS = 30
GO = Line(tone=Tone.GO, starts_clock=True, passing=True, gap=0)
TEN_SECONDS = Line("teto.ten_seconds", tone=Tone.WARNING, passing=True)
TICK = Line(tone=Tone.TICK, urgent=True, passing=True)
TIME = toned(Tone.TIME, "teto.time")


def opening(game: Game, privacy: Privacy) -> list[Line]:
    if game.cards is Cards.NONE:
        return [line("teto.timer_only", seconds=game.seconds), *prompt(game, privacy)]
    lines = [line("teto.teams", first=game.team_names(0), second=game.team_names(1))]
    if game.cards is Cards.OWN:
        lines.append(line("teto.own_cards"))
    if game.clues:
        lines.append(line("teto.clues_on"))
    if game.seconds != USUAL_SECONDS:
        lines.append(line("teto.turn_length", seconds=game.seconds))
    lines += [
        line("teto.turn_length_for", name=player.name, seconds=player.seconds)
        for player in game.players
        if player.seconds
    ]
    return [*lines, line("host.offer_rules"), *prompt(game, privacy)]


def prompt(game: Game, privacy: Privacy) -> list[Line]:
    """What the host is waiting for."""
    name = game.reader_name
    if game.phase is Phase.OVER:
        return [question("host.offer_again")]
    if game.phase is Phase.PAUSED:
        return [question("teto.paused", seconds=seconds_left(game))]
    if game.phase is Phase.TURN:
        return []
    if name is None:
        return [question("teto.timer_ready")]
    lines = []
    if game.last_chance:
        reach = rules.draw_within_reach(game)
        lines.append(line("teto.draw_in_reach" if reach else "teto.draw_out_of_reach", name=name))
    key = "teto.ready"
    if game.cards is Cards.DEALT and privacy.on_laptop(name):
        key = "teto.ready_screen"
    elif game.cards is Cards.DEALT and privacy.on_earpiece(name) and not privacy.earpiece_wearer:
        key = "teto.ready_earpiece"
    return [*lines, question(key, name=name)]


def status(game: Game, privacy: Privacy, alphabet: Alphabet) -> list[Line]:
    if game.phase is Phase.OVER:
        return [result(game), *prompt(game, privacy)]
    if not game.in_turn:
        return [*score(game), *prompt(game, privacy)]
    lines = [line("teto.reading", name=game.reader_name)] if game.reader_name else []
    lines.append(consonant(game, alphabet))
    if game.phase is Phase.PAUSED:
        return [*lines, *prompt(game, privacy)]
    return [*lines, line("host.seconds_left", seconds=seconds_left(game)), *secret(game, alphabet)]


def consonant(game: Game, alphabet: Alphabet) -> Line:
    turn = game.last_turn
    letter = Voiced(turn.consonant, alphabet.letter_names[turn.consonant.lower()])
    key = "teto.consonant" if turn.anchor else "teto.bare_consonant"
    return line(key, letter=letter, anchor=turn.anchor)


def secret(game: Game, alphabet: Alphabet) -> list[Line]:
    if not game.word or not game.reader_name or game.phase is not Phase.TURN:
        return []
    swapped = alphabet.swap(game.word.word, game.last_turn.consonant)
    said = whisper(game.reader_name, "teto.your_word", word=game.word.word, swapped=swapped)
    return [replace(said, shown=False)]  # screens take it from the view, which also blanks it


def score(game: Game) -> list[Line]:
    if game.cards is Cards.NONE:
        return []
    first, second = (game.team_names(team)[0] for team in (0, 1))
    values = {"first_left": game.words_left(0), "second_left": game.words_left(1)}
    return [line("teto.score", first=first, second=second, **values)]


def result(game: Game) -> Line:
    if isinstance(game.winner, int):
        return toned(Tone.WIN, "teto.winners", names=game.team_names(game.winner))
    return toned(Tone.WIN, "teto.draw")


def after_turn(game: Game, privacy: Privacy) -> list[Line]:
    turn = game.last_turn
    if turn.practice:
        return [line("teto.practice_over", word=turn.practice.word), *prompt(game, privacy)]
    if turn.reader is None:
        return prompt(game, privacy)
    reader = game.players[turn.reader]
    if not turn.guessed:
        key = "teto.own_none" if game.cards is Cards.OWN else "teto.won_none"
    else:
        key = "teto.won_some" if reader.words else "teto.card_finished"
    summary = line(key, name=reader.name, count=len(turn.guessed))
    standing = [result(game)] if game.phase is Phase.OVER else score(game) if turn.guessed else []
    if rules.awaits_a_deciding_count(game):
        names = game.team_names(game.first_team)
        standing = [line("teto.unless_counted", names=names, name=reader.name)]
    return [summary, *standing, *prompt(game, privacy)]


def right_guess(game: Game) -> Line:
    """A chime and a caption. Speech would cost the team time, and undo may hide the word again."""
    chime = toned(Tone.RIGHT, "teto.right", count=len(game.last_turn.guessed))
    return replace(chime, aloud=False, urgent=game.in_turn, passing=True)


def seconds_left(game: Game) -> int:
    return math.ceil(game.last_turn.seconds_left)
