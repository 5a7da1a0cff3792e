"""A turn lasts as long at the table, whatever the sound card's delay does meanwhile."""

import numpy as np
import pytest

from assistant.fronts.live.loop import Loop
from assistant.hearing.contract import Heard, Verdict
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.sounds import Tone
from assistant.voice.synthesiser import RATE
from tests.support.party import Party
from tests.support.recordings import times_of

BLOCK = 0.01
TURN = 10


class DelayedTurn:
    """A sound card that plays each block `delay` seconds after it was mixed."""

    def __init__(self, speaker, delay):
        self.party = Party(seconds=TURN)
        self.host, self.now, self.delay = self.party.host, 0.0, delay
        self.host.speech = Speech("en", Preferences(), instant=False)
        self._loop = Loop(self.host, speaker, clock=lambda: self.now)
        self._sound = np.zeros(3 * TURN * RATE)
        self.host.typed("start")
        self.play_until(lambda: not self.host.speech.holds_clock)

    def play_until(self, done):
        while not done():
            self._loop.run_waiting_jobs()
            self._loop.speaker.wait_until_rendered()
            block = self._loop.pull(round(BLOCK * RATE), self.now + self.delay)
            start = round((self.now + self.delay) * RATE)
            self._sound[start : start + len(block)] = block
            self.now += BLOCK

    def play_for(self, seconds):
        end = self.now + seconds
        self.play_until(lambda: self.now >= end)

    def heard_at(self, tone):
        (seconds,) = times_of(tone, self._sound)
        return seconds


@pytest.mark.parametrize(("first", "then"), [(0.02, 0.02), (0.02, 0.12), (0.12, 0.02), (0.3, 0.3)])
def test_time_is_called_a_whole_turn_after_the_go_tone(speaker, first, then):
    turn = DelayedTurn(speaker, first)
    turn.play_for(3)
    turn.delay = then
    turn.play_for(TURN - 2)
    length = turn.heard_at(Tone.TIME) - turn.heard_at(Tone.GO)
    assert length == pytest.approx(TURN, abs=1.5 * BLOCK)


@pytest.mark.parametrize(("after_the_tone", "counts"), [(-0.1, True), (0.1, False)])
def test_a_guess_is_in_time_until_the_table_hears_the_tone(speaker, after_the_tone, counts):
    turn = DelayedTurn(speaker, 0.3)
    word = turn.host.listening.secret[0]
    turn.play_for(TURN + 1)
    ended = turn.heard_at(Tone.TIME) + after_the_tone
    assert turn.host.heard(Heard(Verdict.GUESS, word, ended - 0.5, ended, turn.now)) is counts
