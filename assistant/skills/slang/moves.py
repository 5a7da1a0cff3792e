"""What each Slang Teasers command does to the game, and what the host says about it."""

from dataclasses import replace

from assistant.content.files import language_table
from assistant.skills.seating import named_player, newcomer
from assistant.skills.skill import Move, Step
from assistant.skills.slang import announcer, reading, roster, rules
from assistant.skills.slang.flow import Flow
from assistant.skills.slang.state import WRITING_LIMITS, Game, Phase
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, toned, whisper
from assistant.text import find_name, mentions
from assistant.words import Entry

TABLE_SIZES = range(2, 11)
_SETTING = Move("host.undone_setting")


class Moves(Flow):
    def start(self, game: Game, command: Command) -> Step[Game]:
        if game.paused:
            return self.resume(game, command)
        return self.next_word(game, [], Move("slang.undone_start"))

    def new_word(self, game: Game, command: Command) -> Step[Game]:
        return self.next_word(game, [line("slang.new_word")], Move("slang.undone_new_word"))

    def own_word(self, game: Game, command: Command) -> Step[Game]:
        if not command.text and not command.detail:
            return Step(game, [line("slang.how_to_own_word")])
        if game.master is None or command.seat not in (None, game.master):
            raise Refusal("slang.master_only")
        entry = Entry(
            reading.checked_word(command.text), reading.checked_definition(command.detail)
        )
        if rules.was_played(game, entry.word):
            raise Refusal("slang.played_already")
        lines = [line("slang.own_word", name=game.master)]
        return self.open_writing(
            rules.use_own_word(game, entry), lines, Move("slang.undone_new_word")
        )

    def write(self, game: Game, command: Command) -> Step[Game]:
        text = reading.checked_definition(command.text)
        if game.clean and mentions(text, language_table(self.language, "words")["rude"]):
            raise Refusal("slang.cleaner")
        return self._hand_in(game, self._writer(game, command), text)

    def bluff_for(self, game: Game, command: Command) -> Step[Game]:
        if command.name is None and command.seat is None:
            command = replace(command, name=announcer.next_typist(game, self.privacy))
        name = self._writer(game, command)
        text = next(rules.house_bluffs(game, self.articles), None)
        if text is None or name == game.master:
            raise Refusal("slang.no_house_bluff")
        return self._hand_in(game, name, text)

    def _writer(self, game: Game, command: Command) -> str:
        name = named_player(command, game.names)
        if name != game.master and name not in game.this_round.players:
            raise Refusal("slang.next_round", name=name)
        return name

    def _hand_in(self, game: Game, name: str, text: str) -> Step[Game]:
        news = name in game.waiting_for
        game = rules.hand_in(game, name, text)
        move = Move("slang.undone_definition", name)
        if rules.truth_was_written(game.this_round, self.articles):
            return self.next_word(game, [line("slang.cancelled")], move)
        receipt = replace(whisper(name, "slang.receipt", text=text), shown=False)
        if not news:
            return Step(game, [receipt], move, interrupts=False, waits_on=True)
        waits_on = bool(game.waiting_for)
        lines = [receipt, toned(Tone.HANDED_IN, "slang.handed_in", name=name)]
        return replace(self.carry_on(game, lines, move), interrupts=False, waits_on=waits_on)

    def read(self, game: Game, command: Command) -> Step[Game]:
        if game.waiting_for:
            raise Refusal("slang.waiting_for", names=game.waiting_for)
        return self.open_vote(game, [], Move("slang.undone_reading"))

    def pick(self, game: Game, command: Command) -> Step[Game]:
        now = game.this_round
        correcting = command.intent.startswith("change") or game.voter is None
        name = now.last_picker if correcting else game.voter
        if name is None:
            name, correcting = game.voter or "", False
        if command.seat not in (None, name):
            raise Refusal("slang.not_your_pick")
        number = len(now.definitions) if command.number is None else command.number
        if not 1 <= number <= len(now.definitions):
            raise Refusal("slang.no_such_number", most=len(now.definitions))
        if number == now.own_number(name):
            if command.heard and not command.confirmed:
                return Step(game, check=command)
            raise Refusal("slang.pick_another")
        game = rules.pick(game, name, number, heard=command.heard)
        echo = toned(Tone.PICK, "slang.picked", name=name, number=number)
        step = self.carry_on(game, [echo], None if correcting else Move("slang.undone_pick", name))
        # A quick thumb on a phone must not cut the reading short for those who only listen.
        return replace(step, interrupts=command.seat is None)

    def skip(self, game: Game, command: Command) -> Step[Game]:
        names = (named_player(command, game.names),) if command.name else game.waiting_for
        if game.phase is Phase.VOTING:
            names = names[:1]
        if not names or names[0] not in (*game.waiting_for, game.master):
            raise Refusal("host.not_waiting")
        key = "slang.host_stands_in" if names[0] == game.master else "host.skipped"
        for name in names:
            game = rules.excuse(game, name)
        return self.carry_on(game, [line(key, names=names)], Move("host.undone_skip", names[0]))

    def pause(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, paused=True)
        return Step(game, [Line(tone=Tone.PAUSE), *announcer.prompt(game, self.privacy)])

    def resume(self, game: Game, command: Command) -> Step[Game]:
        return self.carry_on(replace(game, paused=False), [line("slang.resumed")], None)

    def join(self, game: Game, command: Command) -> Step[Game]:
        name = newcomer(command, game.names, TABLE_SIZES)
        name = find_name(name, [player.name for player in game.players]) or name
        game = roster.join(game, name)
        welcome = toned(Tone.JOIN, "slang.joined", name=name, initial=game.player(name).initial)
        prompt = announcer.prompt(game, self.privacy)
        return Step(game, [welcome, *prompt], Move("host.undone_join", name))

    def leave(self, game: Game, command: Command) -> Step[Game]:
        name = named_player(command, game.names)
        lines = [toned(Tone.LEAVE, "host.left", name=name)]
        if game.round and name == game.master:
            lines.append(line("slang.host_stands_in", names=(name,)))
        game, move = roster.leave(game, name), Move("host.undone_leave", name)
        if game.phase is Phase.OVER:
            return Step(game, [*lines, *announcer.ending(game, self.privacy)], move)
        return self.carry_on(game, lines, move)

    def last_round(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, last_round=True)
        lines = [line("slang.last_round"), *announcer.prompt(game, self.privacy)]
        return Step(game, lines, Move("slang.undone_last_round"))

    def writing_limit(self, game: Game, command: Command) -> Step[Game]:
        seconds = command.number
        if seconds is not None and seconds not in WRITING_LIMITS:
            raise Refusal("host.bad_seconds", least=WRITING_LIMITS[0], most=WRITING_LIMITS[-1])
        game = replace(game, writing_seconds=seconds)
        if game.phase is Phase.WRITING:
            left = None if seconds is None else float(seconds)
            game = replace(game, round=replace(game.this_round, seconds_left=left))
        said = line("slang.writing_limit", seconds=seconds) if seconds else line("slang.no_limit")
        return Step(game, [said], _SETTING)

    def clean(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, clean=command.intent == "clean_on")
        return Step(game, [line(f"slang.{command.intent}")], _SETTING)

    def choose_master(self, game: Game, command: Command) -> Step[Game]:
        game = replace(game, host_is_master=command.intent == "host_is_master")
        lines = [line(f"slang.{command.intent}"), *announcer.prompt(game, self.privacy)]
        return Step(game, lines, _SETTING)

    def initial(self, game: Game, command: Command) -> Step[Game]:
        player, initial = game.player(named_player(command, game.names)), command.text.upper()
        taken = [other.initial for other in game.players if other is not player]
        if len(initial) != 1 or not initial.isalnum() or initial in taken:
            raise Refusal("slang.bad_initial")
        game = game.with_player(replace(player, initial=initial))
        return Step(game, [line("slang.initial", name=player.name, initial=initial)], _SETTING)
