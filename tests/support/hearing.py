"""A listener with a clock, for speaking to."""

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE, Expectation, Verdict
from assistant.hearing.listener import Listener
from tests.support.speech import silence, spoken

COMMANDS = (
    *("score", "help", "undo", "repeat", "start", "pause"),
    *("stop listening", "whose turn is it"),
)


def expecting(*answers, late=(), **turn):
    def meanings(phrases):
        return {phrase: phrase.removeprefix("number ") for phrase in phrases}

    names = ("party host", "computer")
    return Expectation(names, meanings(COMMANDS), meanings(answers), meanings(late), **turn)


def guessing(*secret, swapped="", consonant="f"):
    return expecting(
        "correct", "foul", "pause", secret=secret, swapped=swapped, consonant=consonant
    )


def word(text):
    """The speech with no silence after it."""
    return np.trim_zeros(spoken(text), "b")


def decisions(heard):
    return [(one.verdict, one.text) for one in heard if one.verdict is not Verdict.IGNORED]


class Table:
    def __init__(self, ears):
        self.listener = Listener(ears, "en")
        self.now = 0.0

    def play(self, samples, loudspeaker=None, block=320):
        heard = []
        for first in range(0, len(samples), block):
            part = slice(first, first + block)
            self.now += len(samples[part]) / SAMPLE_RATE
            played = None if loudspeaker is None else loudspeaker[part]
            heard += self.listener.feed(samples[part], self.now, played)
        return heard

    def hears(self, speech, expectation=None):
        """All that is reported of some text or samples, and the second of silence after it."""
        if expectation:
            self.listener.expect(expectation)
        samples = spoken(speech) if isinstance(speech, str) else speech
        return self.play(np.concatenate([samples, silence(1)]))

    def decides(self, speech, expectation=None):
        return decisions(self.hears(speech, expectation))
