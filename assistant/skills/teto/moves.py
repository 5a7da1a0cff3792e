"""What each TETO command does to the game, and what the host says about it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.alphabet import Alphabet
from assistant.content.spelling import accepted_forms
from assistant.skills.seating import named_player, newcomer
from assistant.skills.skill import Move, Privacy, Step
from assistant.skills.teto import announcer, dealing, roster, rules
from assistant.skills.teto.state import TABLE_SIZES, TURN_LENGTHS, Game, Phase
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, toned
from assistant.text import find_name, mentions


def secrets(game: Game, language: str) -> Sequence[str]:
    words = [word for player in game.players for word in player.words]
    words += [game.word] if game.word else []
    return [form for word in words for form in accepted_forms(language, word) if form]


@dataclass(frozen=True)
class Moves:
    language: str
    alphabet: Alphabet
    privacy: Privacy

    def start(self, game: Game, command: Command) -> Step[Game]:
        if game.phase is Phase.PAUSED:
            return self._call(replace(game, phase=Phase.TURN))
        started = rules.start_turn(game, self.alphabet, self._never_anchors(game))
        return replace(self._call(started), move=Move("teto.undone_start"))

    def practice(self, game: Game, command: Command) -> Step[Game]:
        game, word = dealing.draw_spare(game, "", self.alphabet)
        if word is None:
            raise Refusal("teto.no_spare")
        never = self._never_anchors(game) | set(accepted_forms(self.language, word))
        step = self._call(rules.start_turn(game, self.alphabet, never, word))
        lines = [line("teto.practice", name=game.reader_name or ""), *step.lines]
        return Step(step.state, lines, Move("teto.undone_start"))

    def _never_anchors(self, game: Game) -> set[str]:
        # Guessed words too: undo can make one a secret again.
        guessed = game.turn.guessed if game.turn else ()
        return {*secrets(game, self.language), *(word.word.lower() for word in guessed)}

    def _call(self, game: Game) -> Step[Game]:
        call = announcer.consonant(game, self.alphabet)
        return Step(game, [call, announcer.GO, *announcer.secret(game, self.alphabet)])

    def guess(self, game: Game, command: Command) -> Step[Game]:
        if game.word and mentions(command.text, accepted_forms(self.language, game.word)):
            return self.correct(game, command)
        return Step(game)

    def correct(self, game: Game, command: Command) -> Step[Game]:
        late = not game.in_turn
        game = rules.score_word(game)
        lines = [announcer.right_guess(game), *announcer.secret(game, self.alphabet)]
        if late:
            lines.append(line("teto.just_in_time"))
        if not game.in_turn:
            lines += announcer.after_turn(game, self.privacy)
        return Step(game, lines, Move("teto.undone_point"))

    def count(self, game: Game, command: Command) -> Step[Game]:
        turn, count = game.last_turn, command.number or 0
        most = len(turn.guessed) + len(game.players[turn.reader or 0].words)
        if count > most:
            raise Refusal("teto.too_many", most=most)
        game = rules.count_words(game, count)
        return Step(game, announcer.after_turn(game, self.privacy), Move("teto.undone_count"))

    def spoiled(self, game: Game, command: Command) -> Step[Game]:
        key = "teto.spoiled" if rules.just_scored(game.last_turn) else "teto.replaced"
        game, spare = dealing.draw_spare(game, game.last_turn.consonant, self.alphabet)
        if spare is None:
            raise Refusal("teto.no_spare")
        game = rules.spoil_word(game, spare)
        then = announcer.secret(game, self.alphabet) or announcer.status(
            game, self.privacy, self.alphabet
        )
        return Step(game, [toned(Tone.UNDO, key), *then], Move("teto.undone_spoiled"))

    def stop_turn(self, game: Game, command: Command) -> Step[Game]:
        game = rules.end_turn(game)
        tone = Tone.FOUL if command.intent == "foul" else Tone.TIME
        lines = [toned(tone, f"teto.{command.intent}"), *announcer.after_turn(game, self.privacy)]
        return Step(game, lines, Move(f"teto.undone_{command.intent}"))

    def pause(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, phase=Phase.PAUSED)
        return Step(game, [Line(tone=Tone.PAUSE), *announcer.prompt(game, self.privacy)])

    def join(self, game: Game, command: Command) -> Step[Game]:
        name = newcomer(command, game.names, TABLE_SIZES)
        name = find_name(name, [player.name for player in game.players]) or name
        before, game = game, roster.join(game, name)
        team_mates = before.team_names(game.players[game.seat(name)].team)
        welcome = toned(Tone.JOIN, "teto.joined", name=name, names=team_mates)
        lines = [welcome, *announcer.prompt(game, self.privacy)]
        return Step(game, lines, Move("host.undone_join", name))

    def leave(self, game: Game, command: Command) -> Step[Game]:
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

    def skip(self, game: Game, command: Command) -> Step[Game]:
        name = named_player(command, game.names)
        if name != game.reader_name:
            raise Refusal("host.not_waiting")
        game = roster.pass_over(game)
        lines = [line("host.skipped", names=(name,)), *announcer.prompt(game, self.privacy)]
        return Step(game, lines, Move("host.undone_skip", name))

    def turn_length(self, game: Game, command: Command) -> Step[Game]:
        seconds = command.number or 0
        if seconds not in TURN_LENGTHS:
            raise Refusal("host.bad_seconds", least=TURN_LENGTHS[0], most=TURN_LENGTHS[-1])
        if command.name is None:
            game, said = replace(game, seconds=seconds), line("teto.turn_length", seconds=seconds)
        else:
            name = named_player(command, game.names)
            game = roster.with_turn_length(game, name, seconds)
            said = line("teto.turn_length_for", name=name, seconds=seconds)
        return Step(game, [said], Move("host.undone_setting"))

    def clues(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, clues=command.intent == "clues_on")
        return Step(game, [line(f"teto.{command.intent}")], Move("host.undone_setting"))
