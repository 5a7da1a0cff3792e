"""How convincing a phrase must be, in each circumstance, to be acted on or asked about."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.hearing.contract import Verdict
from assistant.hearing.weighing import Finding

_BLUR = 0.5
_PRESENCE_TO_ASK, _PRESENCE_TO_ACT = -1.0, 1.0


@dataclass(frozen=True)
class Bar:
    """The least lead and clearance (see `Finding`) for acting, and the least lead for asking."""

    lead: float
    clearance: float
    asking: float
    slack: float = 0.0
    """How much less lead will do for acting where the room is murky."""
    presence: float = 0.0
    """How much more presence it takes to act or ask there."""

    def verdict(self, finding: Finding[str], murk: float, doubt: float) -> Verdict | None:
        presence = finding.presence - self.presence * murk
        if presence < _PRESENCE_TO_ASK:
            return None
        # The worse that the words fit, the less their order says.
        blur = max(0.0, -finding.lead) * _BLUR
        if (
            presence > _PRESENCE_TO_ACT
            and finding.lead > self.lead - self.slack * murk + doubt
            and finding.clearance > self.clearance + blur + doubt / 2
        ):
            return Verdict.PHRASE
        return Verdict.UNSURE if finding.lead > self.asking else None


def strictest(
    to_clear: Iterable[Bar], finding: Finding[str], murk: float, doubt: float
) -> Verdict | None:
    """Each reason for doubt adds its bar, so that none can lower another's."""
    verdicts = (bar.verdict(finding, murk, doubt) for bar in to_clear)
    return min(verdicts, key=(None, Verdict.UNSURE, Verdict.PHRASE).index)


BEHIND_A_MUSING = Bar(lead=math.inf, clearance=math.inf, asking=-1.5)
"""The best reading is "um" or "oh", and whoever is thinking aloud should be left to think."""
ANSWER = Bar(lead=-3.0, clearance=1.2, asking=-5.5, slack=0.4)
ANSWER_REWORDED = Bar(lead=0.5, clearance=1.2, asking=-1.0, slack=-1.5)
"""There are so many other wordings that most short remarks are near one."""
ANSWER_AFTER_A_RETRACTION = Bar(lead=1.5, clearance=1.2, asking=-2.5, slack=-0.8)
"""Its first words would excuse a remark such as "two, no more"."""
ANSWER_AS_A_SECOND_THOUGHT = Bar(lead=math.inf, clearance=math.inf, asking=-2.5)
"""Either the last voter or the next may say "no, wait, four"."""
ANSWER_BEHIND_A_REMARK = Bar(lead=math.inf, clearance=math.inf, asking=-2.0)
"""The best reading is "don't go", "this one", or only the "no" of "no, two"."""
ANSWER_AFTER_AN_OPEN_ENDING = Bar(lead=math.inf, clearance=math.inf, asking=-2.5)
"""It may end the remark "please don't... start", or follow a neighbour's "I hope not"."""
ANSWER_AMID_TALK = Bar(lead=0.5, clearance=1.5, asking=-3.0)
"""Most answers at a table follow talk. At a lead of 3, many true ones earned a question."""
ANSWER_REWORDED_AMID_TALK = Bar(lead=3.0, clearance=1.5, asking=-3.0)
"""Talk is full of "go on" and "no way"."""
ANSWER_IN_THE_MURMUR = Bar(lead=3.0, clearance=1.5, asking=1.5, presence=3.5)
"""A question may stay open for minutes, and every swell of the room is read meanwhile."""
ANSWER_BY_AN_OUTBURST = Bar(lead=-1.0, clearance=1.2, asking=-3.0)
"""A laugh may hold a syllable that sounds like a word."""
ANSWER_OVER_TALK = Bar(lead=-2.0, clearance=1.2, asking=-4.0)
"""The rest of its own sentence may have been taken for the talk under it."""
ANSWER_BARELY_OVER_TALK = Bar(lead=1.0, clearance=1.2, asking=-4.0)
ANSWER_OPENING_A_SENTENCE = Bar(lead=math.inf, clearance=math.inf, asking=-1.0)
ANSWER_ENDING_A_SENTENCE = Bar(lead=3.0, clearance=1.5, asking=0.0, slack=-5.0)
ANSWER_IN_A_TURN = Bar(lead=2.0, clearance=1.0, asking=0.0, slack=-1.0)
ANSWER_LIKE_THE_SWAPPED_WORD = Bar(lead=math.inf, clearance=math.inf, asking=2.0)
"""The reader says "fouff" for "mouth" again and again, and a "foul" would end the turn."""
ANSWER_OVER_THE_HOST = Bar(lead=2.0, clearance=1.0, asking=0.5)
ONE_OF_MANY_OVER_THE_HOST = Bar(lead=5.0, clearance=4.0, asking=math.inf)
"""Any scrap of echo sounds like something on a long list, such as that of first names."""
COMMAND = Bar(lead=-3.0, clearance=1.5, asking=-6.0, slack=-1.2)
"""Noise flattens the scores, and so brings any remark after a call name near some command."""
COMMAND_ON_ITS_OWN = Bar(lead=-3.0, clearance=1.0, asking=-6.0, slack=-1.5, presence=3.5)
"""The host waits for seconds after a call name, and any swell of babble is read meanwhile."""
COMMAND_AMID_GUESSES = Bar(lead=1.0, clearance=1.0, asking=-2.0)
"""The team shouts on after somebody has called the host."""
COMMAND_AFTER_A_REMARK = Bar(lead=0.0, clearance=1.5, asking=-3.0)
"""The call has outlasted other words, and may have been forgotten."""
COMMAND_REWORDED = Bar(lead=-1.5, clearance=1.0, asking=-4.0, slack=-0.5)
"""Most remarks are near one of the many other wordings."""
COMMAND_IN_REPLY = Bar(lead=0.7, clearance=1.5, asking=-0.2)
"""The host's question may have been about table talk, which then goes on."""
COMMAND_AFTER_A_DOUBTFUL_CALL = Bar(lead=1.0, clearance=1.5, asking=-4.0, slack=2.8)
COMMAND_AFTER_OTHER_WORDS = Bar(lead=1.0, clearance=1.5, asking=-4.0)
COMMAND_OVER_TALK = Bar(lead=-1.5, clearance=1.0, asking=-3.0)
"""The "the" of "the computer" is lost in the talk under it."""
COMMAND_BARELY_OVER_TALK = Bar(lead=6.0, clearance=1.0, asking=-1.0)
COMMAND_BEFORE_THE_NAME = Bar(lead=math.inf, clearance=math.inf, asking=2.0)
"""Never acted on, since "a new computer" can be a clear "undo, computer"."""
COMMAND_IN_TALK = Bar(lead=2.5, clearance=2.5, asking=1.0)
COMMAND_RUN_INTO_TALK = Bar(lead=math.inf, clearance=math.inf, asking=2.0)
"""Never acted on, since "computer scores are never fair" opens with a clear command."""
COMMAND_RUN_INTO_GUESSES = Bar(lead=4.0, clearance=2.5, asking=2.0)
"""For "pause" and the turn's other answers, which cannot wait for the guessing to stop."""
HIDDEN_COMMAND = Bar(lead=2.0, clearance=1.0, asking=math.inf, presence=3.5)
"""It stands out no more than the babble does."""
