"""Making one trial: its speech, its room and its secret."""

from dataclasses import dataclass, field, replace

import numpy as np
from lines import REAL_ANSWERS, TALK
from moments import moment, turn
from rooms import (
    followed_by,
    levelled,
    reverberant,
    seconds,
    silence,
    speech_ends,
    together,
    trimmed,
)
from voices import HOST

from assistant.content.packs import load_deck, load_dictionary
from assistant.content.spelling import accepted_forms, load_alphabet
from assistant.hearing.contract import SAMPLE_RATE, Expectation

REAL_PICKS = "Picks and answers, real speakers"


def room_of(snr):
    return f"babble at {snr} dB" if snr else "quiet"


@dataclass(frozen=True)
class Trial:
    row: str
    expectation: Expectation
    microphone: np.ndarray
    wanted: str | None = None
    """The phrase or the secret that was said. With None, any action is a false one."""
    speech_ends: float = 0.0
    count: int = 1
    """How many words or questions the trial holds."""
    loudspeaker: np.ndarray | None = None
    host_lines: list = field(default_factory=list)
    wants_a_question: bool = False
    """A question then counts as an action, right or wrong."""


class Staging:
    def __init__(self, recordings, voices):
        self._recordings, self._voices = recordings, voices
        self._random = None
        self._deck = load_deck("en")
        meanings = " ".join(entry.definition for entry in load_dictionary("en")).split()
        words = {word for word in meanings if word.isalpha() and word.islower() and len(word) > 3}
        self._strangers = sorted(words - {entry.word for entry in self._deck})

    def _real_picks(self):
        """Each recorded answer: the question that it answers, its sound and its word."""
        for name, words in REAL_ANSWERS.items():
            for word, speech in self._recordings.words(*words):
                yield moment(name), speech, word

    def _over_the_host(self, row, expectation, line, delay, gain, player=None, echo_of=None):
        host = levelled(self._voices.say(HOST, line))
        played = np.concatenate([silence(0.5), host, silence(max(2, delay + 1.5))])
        # One room for each delay, as a laptop stays where it is.
        room = np.random.default_rng(round(delay * 1000))
        echo = echo_of(played, room) if echo_of else reverberant(played, room, direct_db=10)
        microphone = gain * np.concatenate([silence(delay), echo])[: len(played)]
        wanted, ends = None, 0.0
        if player:
            wanted, speech, at = player
            start = round((0.5 + delay + (at or seconds(host) + 0.1)) * SAMPLE_RATE)
            microphone = together(microphone, np.pad(speech, (start, 0)))
            ends = start / SAMPLE_RATE + speech_ends(speech)
        microphone = self._recordings.noisy(microphone, None, self._random)
        lines = [(line, 0.5, 0.5 + seconds(host))]
        return Trial(row, expectation, microphone, wanted, ends, 1, played, lines)

    def _trial(self, row, expectation, speech, snr=None, wanted=None, up_to=None, count=1):
        lead = silence(self._random.uniform(0.3, 1.5))
        sound = np.concatenate([lead, speech, silence(0.5)])
        ends = seconds(lead) + speech_ends(speech if up_to is None else up_to)
        sound = self._recordings.noisy(sound, snr, self._random)
        return Trial(row, expectation, sound, wanted, ends, count)

    def _over_chatter(self, what, expectation, speech, wanted=None, up_to=None):
        speech = np.concatenate([silence(1), speech, silence(1.5)])
        row = f"{what}, over one or two talkers at 10 dB"
        up_to = up_to if up_to is None else np.concatenate([silence(1), up_to])
        trial = self._trial(row, expectation, speech, None, wanted, up_to)
        chatter = self._recordings.chatter(len(trial.microphone), self._random)
        return replace(trial, microphone=(trial.microphone + chatter).astype(np.float32))

    def _by_outbursts(self, what, expectation, speech, wanted):
        """One trial with an outburst up to 0.3 s after the speech, and one with it before."""
        # A word's soft edges are kept, though they fall under the outburst.
        begins = speech_ends(speech) - seconds(trimmed(speech))
        speech = speech[max(round((begins - 0.1) * SAMPLE_RATE), 0) :]
        for side in "after", "before":
            outburst, gap = self._recordings.outburst(self._random), self._random.uniform(0, 0.3)
            if side == "after":
                own, sound = speech, followed_by(speech, gap, outburst)
            else:
                own = np.concatenate([silence(max(seconds(outburst) + gap - 0.1, 0)), speech])
                sound = together(own, outburst)
            row, snr = f"{what}, an outburst straight {side}", self._random.choice([None, 20])
            yield self._trial(row, expectation, sound, snr, wanted, own)

    def _before_an_uproar(self, what, expectation, speech, wanted=None):
        gap = self._random.uniform(0, 0.3)
        sound = followed_by(speech, gap, self._recordings.uproar(self._random))
        row, snr = f"{what}, 5 s of outbursts straight after", self._random.choice([None, 20])
        return self._trial(row, expectation, sound, snr, wanted, speech)

    def _amid(self, speaker, before, parts, after):
        """All the speech, and that up to the end of the player's parts, which are 1.5 s apart.

        Others say the lines before and after. They are as loud, and leave up to 0.4 s of quiet.
        """
        others = [other for other in self._voices.speakers if other != speaker]

        def with_a_gap(line):
            speech = levelled(self._voices.say(self._random.choice(others), line))
            return speech, silence(self._random.uniform(0, 0.4))

        own = [levelled(self._voices.say(speaker, part)) for part in parts]
        own = [sound for part in own for sound in (silence(1.5), part)][1:]
        up_to = np.concatenate([sound for line in before for sound in with_a_gap(line)] + own)
        rest = [sound for line in after for sound in reversed(with_a_gap(line))]
        return levelled(reverberant(np.concatenate([up_to, *rest]), self._random)), up_to

    def _across_the_table(self, speaker, text):
        return levelled(reverberant(self._voices.say(speaker, text), self._random))

    def _haltingly(self, speaker, line):
        """With a pause of 0.15 to 0.6 s for each "..." in the line."""
        speech, *pieces = (self._across_the_table(speaker, piece) for piece in line.split("... "))
        for piece in pieces:
            speech = followed_by(speech, self._random.uniform(0.15, 0.6), piece)
        return speech

    def _run(self, speaker, words):
        """Each word's reverberation fills the 0.35 s before the next."""
        return np.concatenate([self._across_the_table(speaker, word) for word in words])

    def _turn(self, entry=None):
        alphabet = load_alphabet("en")
        entry = entry or self._deck[self._random.integers(len(self._deck))]
        fair = [c for c in alphabet.anchors if not alphabet.nearly_unchanged(entry.word, c)]
        return entry, turn(entry, self._random.choice(fair))

    def _wrong_guesses(self, entry, count):
        """One has the secret's vowels, as a table's would. One is no deck word, so no decoy."""

        def vowels(word):
            return [letter for letter in word if letter in "aeiou"]

        forms = accepted_forms("en", entry)
        others = [other.word for other in self._deck if other.word not in forms]
        self._random.shuffle(others)
        alike = [word for word in others if vowels(word) == vowels(entry.word)]
        stranger = self._random.choice([word for word in self._strangers if word not in forms])
        return list(dict.fromkeys([*alike[:1], stranger, *others]))[:count]

    def _conversation(self, length):
        talk = silence(length + 10)
        at = 0.3
        while True:
            speaker, line = self._random.choice(self._voices.speakers), self._random.choice(TALK)
            speech = self._across_the_table(speaker, line) * self._random.uniform(0.5, 1.4)
            if at + seconds(speech) > length:
                break
            start = round(at * SAMPLE_RATE)
            talk[start : start + len(speech)] += speech
            at += seconds(speech) + self._random.uniform(-0.4, 0.6)
        snr = self._random.choice([None, 20])
        return self._recordings.noisy(talk[: length * SAMPLE_RATE], snr, self._random)
