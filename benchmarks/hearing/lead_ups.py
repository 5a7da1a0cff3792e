"""The trials in which something else is said just before: talk, an "um", or a louder word."""

from dataclasses import replace
from functools import partial
from itertools import cycle, permutations, product

from lines import COMMANDS, MUSINGS, REAL_ANSWERS, SHORT_REMARKS, TALK
from moments import moment
from rooms import followed_by, levelled, reverberant
from staging import REAL_PICKS, Staging, room_of

_LOUDER = 10.0
"""The reader's amplitude against the guesser's."""


class LeadUpTrials(Staging):
    def picks_after_talk(self):
        for snr in None, 10:
            for question, speech, word in self._real_picks():
                speaker, line = map(self._random.choice, (self._voices.speakers, TALK))
                talk = self._across_the_table(speaker, line) * self._random.uniform(0.7, 1.4)
                speech = followed_by(talk, self._random.uniform(0.5, 4), speech)
                row = f"{REAL_PICKS}, soon after talk, {room_of(snr)}"
                yield self._trial(row, question, speech, snr, word)

    def musings(self):
        speakers = self._voices.speakers
        for snr, speaker, musing, name in product((None, 10), speakers, MUSINGS, REAL_ANSWERS):
            row = f'"Um" or the like alone, a question open, synthetic, {room_of(snr)}'
            yield self._trial(row, moment(name), self._across_the_table(speaker, musing), snr)

    def broken_calls(self):
        """Something comes between the call name and the command."""
        idle, speakers, choice = moment("no question"), self._voices.speakers, self._random.choice
        calls = zip(product((None, 10), speakers, COMMANDS), cycle(idle.call_names))
        for (snr, speaker, command), name in calls:
            say, musing = partial(self._across_the_table, speaker), choice(MUSINGS)
            neighbour = choice([other for other in speakers if other != speaker])
            remark = self._across_the_table(neighbour, choice(SHORT_REMARKS))
            pieces = (
                [f"{name}, {musing}, {command}"],
                [name, f"{musing}, {command}"],
                [name, musing, command],
            )[self._random.integers(3)]
            for what, (speech, *parts) in (
                ('"um" or the like', list(map(say, pieces))),
                ("a neighbour's remark", [say(name), remark, say(command)]),
            ):
                for part in parts:
                    speech = followed_by(speech, self._random.uniform(0.4, 1.3), part)
                row = f"Call name, {what} and a command, synthetic, {room_of(snr)}"
                yield self._trial(row, idle, speech, snr, command)

    def soft_guesses(self):
        """The reader sits at the laptop, and speaks up."""
        for (speaker, reader), snr in product(permutations(self._voices.speakers, 2), (None, 20)):
            entry, expectation = self._turn()
            swapped = self._voices.say(reader, expectation.swapped)
            swapped = _LOUDER * levelled(reverberant(swapped, self._random, direct_db=15))
            wrong = self._random.choice(self._wrong_guesses(entry, 3))
            for word, kind in (entry.word, "Right"), (wrong, "Wrong"):
                guess = self._across_the_table(speaker, word)
                speech = followed_by(swapped, self._random.uniform(0, 0.5), guess)
                row = f"{kind} guess after a reader 20 dB louder, synthetic, quiet and at 20 dB"
                secret = expectation.secret[0] if kind == "Right" else None
                trial = self._trial(row, expectation, speech, snr, secret)
                yield replace(trial, microphone=trial.microphone / 4)  # or the reader would clip
