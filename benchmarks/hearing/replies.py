"""The trials in which the host has asked something, or has announced the wrong pick."""

from dataclasses import replace
from functools import partial
from itertools import product

from lines import (
    AGREEMENTS,
    ANOTHER_COMMAND,
    ANOTHER_PICK,
    FOLLOWING,
    FREE_REMARKS,
    LIKE_SAME,
    MISHEARD,
    NUMBERS,
    REFUSALS,
    SHORT_REMARKS,
    TALK,
)
from moments import after_hearing, moment
from staging import Staging, room_of

from assistant.hearing.contract import Verdict

_NO = Verdict.PHRASE, "no"


class ReplyTrials(Staging):
    def replies(self):
        for snr, speaker in product((None, 10), self._voices.speakers):
            for what, expectation, line, wanted in self._replies():
                row = f"{what}, synthetic, {room_of(snr)}"
                speech = self._across_the_table(speaker, line)
                yield self._trial(row, expectation, speech, snr, wanted)

    def free_remarks(self):
        for snr, speaker, line in product((None, 10), self._voices.speakers, FREE_REMARKS):
            row = f"A short remark in a guest's own words, a question open, {room_of(snr)}"
            question = moment(self._random.choice(["vote", "between turns", "writing"]))
            yield self._trial(row, question, self._across_the_table(speaker, line), snr)

    def references(self):
        """Players who have forgotten the number, or who follow the last pick."""
        vote, choice = moment("vote"), self._random.choice
        described = [phrase for phrase in vote.late_answers if phrase.endswith(" one")]
        others = [f"the {word} one" for word in self._strangers]
        others = [phrase for phrase in others if phrase not in vote.commands]
        for snr, speaker in product((None, 10), self._voices.speakers):
            trial = partial(self._at_the_vote, speaker, snr)
            yield from (trial("The same pick as the last", one, "same") for one in FOLLOWING)
            yield from (trial('Remarks that are like "same"', one) for one in LIKE_SAME)
            for line in choice(described, 8):
                what = '"The boat one" asked about, for a word in a definition'
                yield replace(trial(what, line, line), wants_a_question=True)
            yield from (
                trial('"The boat one", for any other word', it) for it in choice(others, 16)
            )

    def _at_the_vote(self, speaker, snr, what, line, wanted=None):
        row, speech = f"{what}, synthetic, {room_of(snr)}", self._across_the_table(speaker, line)
        return self._trial(row, moment("vote"), speech, snr, wanted)

    def _replies(self):
        """Each one's row, what the host listens for, the words, and the phrase that they mean."""
        choice = self._random.choice
        for wanted, lines in ("yes", AGREEMENTS), ("no", REFUSALS):
            for line in lines:
                phrase = choice([choice(NUMBERS), choice(list(MISHEARD.values()))])
                yield "Yes or no in other words", _asked(phrase), line.format(phrase), wanted
        for command, phrase in MISHEARD.items():
            line = choice(ANOTHER_COMMAND).format(command)
            yield "The right command in reply to a wrong one", _asked(phrase), line, command
            yield 'The right command after a "no"', _asked(phrase, _NO), command, command
            for line in choice(TALK), choice(SHORT_REMARKS):
                yield "Talk in place of such a reply", _asked(phrase), line, None
        for line, verdict in product(ANOTHER_PICK, (Verdict.UNSURE, Verdict.PHRASE)):
            wrong = choice(NUMBERS[:3])  # The voter's own is among the rest, and is refused.
            right = choice([number for number in NUMBERS if number != wrong])
            expectation = after_hearing("vote", (verdict, wrong))
            line = line.format(wrong=wrong, right=right)
            yield "The right pick in reply to a wrong one", expectation, line, f"no {right}"


def _asked(phrase, *then):
    return after_hearing(
        "vote" if phrase in NUMBERS else "no question", (Verdict.UNSURE, phrase), *then
    )
