"""Players who talk, give their moves, answer the host and try again, as an impatient table does."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import soxr
from lines import NUMBERS, REACTIONS, SHORT_REMARKS, TALK
from moments import PLAYERS
from rooms import levelled, reverberant, seconds, speech_ends

from assistant.content.packs import load_deck
from assistant.hearing.contract import SAMPLE_RATE
from assistant.talk import Command

MOST_TRIES = 4
_PATIENCE, _PATIENCE_IN_A_TURN = 1.5, 0.7
_LOUDER = 2.0
"""Decibels more with each try."""
_REQUESTS = {
    **{"score": "what's the score", "repeat": "repeat", "status": "status"},
    **{"whose_turn": "whose turn is it", "help": "help"},
}
_SAME = {"change_pick": "pick", "correct": "guess", "late_guess": "guess"}


@dataclass(frozen=True)
class Wish:
    row: str
    player: str
    command: Command
    lines: tuple[str, ...]
    """What is said at each try. The last is repeated."""
    protest: str = "no"
    """The reply to a question about something else."""
    lapsed: Callable[[], bool] = lambda: False

    def is_met_by(self, command):
        meant, done = (_SAME.get(one.intent, one.intent) for one in (self.command, command))
        return (meant, self.command.number) == (done, command.number)

    def is_granted_by(self, deed):
        """A correction must not pass for the next player's pick."""
        for_another = self.command.intent == "pick" and deed.picker != self.player
        return self.is_met_by(deed.command) and not for_another


@dataclass(frozen=True)
class Result:
    row: str
    tries: float
    """Infinite if the player gave up, or the host made another move."""
    wrong: bool
    seconds: float
    """From the first word to the deed."""


class Guests:
    def __init__(self, room, voices, recordings, random, note):
        self._room, self._host, self._random, self._note = room, room.host, random, note
        self._voices, self._recordings = voices, recordings
        self._voice_of = dict(zip(PLAYERS, np.resize(voices.speakers, len(PLAYERS)), strict=True))
        self.results, self.unbidden = [], Counter()
        self._deeds = self._questions = 0

    def play(self, minutes):
        host = self._host
        host.open()
        while self._room.now < minutes * 60:
            host.unmute()
            if host.table.skill.is_over(host.table.state):
                self._hear_out()
                host.typed("play again")
            elif "resume" in host.listening.intents:
                self._between_moves()
                self._wish("Starts", self._anyone(), "resume", "resume")
                self._room.wait(30, lambda: not host.speech.holds_clock)
            else:
                (self._teto if host.view().game == "teto" else self._slang)()

    def _teto(self):
        view = self._host.view()
        if not self._host.listening.secret:
            self._room.wait(self._random.uniform(1, 4))
            self._room.move_the_laptop()
            self._start(view.active)
            return
        secret, swapped = self._host.listening.secret, self._host.listening.swapped
        team = next(team.players for team in view.teams if view.active in team.players)
        guessers = [name for name in team if name != view.active]

        def is_over():
            return self._host.listening.secret != secret

        self._room.wait(self._random.uniform(0.6, 1.5))
        others = [entry.word for entry in load_deck("en") if entry.word not in secret]
        for _ in range(self._random.integers(1, 3)):
            self._remark(view.active, swapped, is_over)
            for guess in self._random.choice(others, self._random.integers(3)):
                self._remark(self._random.choice(guessers), guess, is_over)
        if not is_over() and self._random.random() < 0.06:
            intent = self._random.choice(["pause", "foul"])
            self._wish("A turn's answers", self._anyone(), intent, intent, is_over)
        if not is_over():
            lines = secret[0], secret[0], "correct", "computer, correct"
            guesser = self._random.choice(guessers)
            self._get(Wish("Guesses", guesser, Command("guess"), lines, lapsed=is_over))

    def _slang(self):
        game = self._host.table.state
        if game.stage == "waiting":
            self._start(game.master)
        elif game.stage == "writing":
            self._hear_out()
            self._chat(self._random.integers(6, 12))
            self._room.move_the_laptop()
            for name in self._host.table.state.waiting_for:
                self._host.typed(f"/write {name}: a hat that {name} wears in winter")
        elif game.voter:
            self._pick(game.voter)
        else:
            self._room.wait(1)

    def _start(self, player):
        self._between_moves()
        if "start" in self._host.listening.answers and not self._host.listening.consonant:
            self._wish("Starts", player, "start", self._random.choice(["start", "ready", "go"]))
        self._room.wait(30, lambda: not self._host.speech.holds_clock)

    def _pick(self, voter):
        self._between_moves()
        game = self._host.table.state
        if game.voter != voter or game.paused:
            return
        allowed = set(self._host.listening.numbers) - {game.round.own_number(voter)}
        number = int(self._random.choice(sorted(allowed)))
        word = NUMBERS[number - 1]
        first = self._random.choice(["{}", "{}", "number {}", "I'll go with {}"]).format(word)
        lines = first, f"number {word}", f"computer, number {word}"
        pick = Wish("Picks", voter, Command("pick", number), lines, f"no, {word}")
        self._get(pick)
        if self._random.random() < 0.15:
            number = int(self._random.choice(sorted(allowed - {number})))
        last, word = self._host.listening.last_pick, NUMBERS[number - 1]
        if last and last.player == voter and last.number != number:
            self._room.wait(self._random.uniform(1, 2.5))
            lines = f"no, {word}", f"no, I said {word}", f"computer, no, {word}"
            self._get(Wish("Corrections", voter, Command("pick", number), lines, lines[0]))

    def _between_moves(self):
        """A third of the moves come over the host's last words. Before the rest, there is talk."""
        self._talk_over_the_host()
        if self._random.random() < 1 / 3:
            self._hear_out(early=self._random.uniform(0.1, 0.5))
            return
        self._hear_out()
        self._chat(self._random.choice([0, 0, 1, 2, 4]))
        if self._random.random() < 0.25 and not self._host.listening.consonant:
            intent = self._random.choice(list(_REQUESTS))
            line = f"{self._random.choice(self._host.call_names)}, {_REQUESTS[intent]}"
            protest = f"no, {_REQUESTS[intent]}"
            self._get(Wish("Commands", self._anyone(), Command(intent), (line,), protest))
            self._hear_out()
        self._room.wait(self._random.uniform(0.2, 1.5))

    def _talk_over_the_host(self):
        def is_nearly_done():
            return self._room.host_speaks_for < np.inf

        while True:
            self._room.wait(self._random.exponential(6), is_nearly_done)
            if is_nearly_done():
                return
            self._pipe_up(outbursts=0.5)

    def _pipe_up(self, outbursts):
        if self._random.random() < outbursts:
            outburst = self._recordings.outburst(self._random)
            self._note("(an outburst)")
            self._room.sound(outburst)
            self._room.wait(seconds(outburst))
        else:
            talk = TALK if self._random.random() < 0.6 else SHORT_REMARKS + REACTIONS
            self._remark(self._anyone(), self._random.choice(talk))

    def _chat(self, lines):
        for _ in range(lines):
            self._pipe_up(outbursts=0.15)
        self._room.wait(0.5)
        if self._host.question and self._random.random() < 0.5:
            self._hear_out()
            self._say(self._anyone(), "no")
            self._room.wait(_PATIENCE)
            self._hear_out()

    def _remark(self, player, line, needless=lambda: False):
        if not needless():
            self._say(player, line)
            self._room.wait(self._random.uniform(0.1, 0.9))

    def _wish(self, row, player, intent, line, lapsed=lambda: False):
        lines = line, line, f"computer, {intent}"
        self._get(Wish(row, player, Command(intent), lines, f"no, {intent}", lapsed))

    def _get(self, wish):
        host, room = self._host, self._room
        self._count_unbidden()
        began, in_a_turn, line = room.now, bool(host.listening.consonant), wish.lines[0]
        result = Result(wish.row, np.inf, False, np.inf)
        for tries in range(1, MOST_TRIES + 1):
            deeds, questions = len(host.deeds), host.questions
            self._say(wish.player, line, _LOUDER * (tries - 1))
            room.wait(
                _PATIENCE_IN_A_TURN if in_a_turn else _PATIENCE,
                lambda before=(deeds, questions): (len(host.deeds), host.questions) != before,
            )
            done = [deed for deed in host.deeds[deeds:] if deed.command.intent != "no"]
            if any(map(wish.is_granted_by, done)):
                result = replace(result, tries=tries, seconds=room.now - began)
                break
            if wish.lapsed() and not done:
                result = None
                break
            result = replace(result, wrong=result.wrong or bool(done))
            if any(deed.moved for deed in done):
                break
            line = wish.lines[min(tries, len(wish.lines) - 1)]
            if not in_a_turn or host.questions > questions:
                gap = self._random.uniform(-0.3, 0.6)
                self._hear_out(early=max(-gap, 0))
                room.wait(gap)
            if host.questions > questions and (asked := host.question) and asked.command:
                line = "yes" if wish.is_met_by(asked.command) else wish.protest
        self._note(f"  => {result}")
        self.results += [result] if result else []
        self._deeds, self._questions = len(host.deeds), host.questions

    def _count_unbidden(self):
        """What the host has done, or asked, since a player last wanted something of it."""
        deeds = [deed for deed in self._host.deeds[self._deeds :] if deed.command.intent != "no"]
        found = Counter(actions=len(deeds), questions=self._host.questions - self._questions)
        if +found:
            self._note(f"  => unbidden {dict(+found)}")
        self.unbidden += found

    def _hear_out(self, early=0.0):
        self._room.wait(0.1)
        self._room.wait(300, lambda: self._room.host_speaks_for <= early)

    def _anyone(self):
        return self._random.choice(PLAYERS)

    def _say(self, player, line, louder=0.0):
        """Nobody says a thing twice in just the same way, or at just the same level."""
        speech = self._voices.say(self._voice_of[player], line)
        speech = soxr.resample(speech, SAMPLE_RATE * self._random.uniform(0.95, 1.05), SAMPLE_RATE)
        decibels = louder + self._random.uniform(-2, 2)
        speech = levelled(reverberant(speech, self._random)) * 10 ** (decibels / 20)
        self._note(f"{player}: {line}")
        self._room.sound(speech)
        self._room.wait(speech_ends(speech))
