"""Hearing the command that was meant, in reply to a question about another."""

from functools import partial

from assistant.hearing import bars
from assistant.hearing.contract import Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import CALL, command, opens_with
from assistant.hearing.rulings import Ruling
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Scales, Words, legible

_CONTRADICTION = 5.0
_LEAD_OVER_AN_ANSWER = 2.0


def command_in_reply(
    scales: Scales, utterance: Utterance, as_an_answer: Ruling, wanted: Wanted, over_the_host: bool
) -> Ruling | None:
    """Among the answers alone, "score" would pass for a yes to "Was that slower?"."""
    interpret, favour = partial(command, wanted, True), partial(_prior, wanted)
    finding, words = scales.weigh(utterance, wanted.for_commands, interpret, favour)
    # An answer has been weighed already, and its own bars stand.
    if not finding or finding.meaning == CALL or legible(words) in wanted.bare:
        return None
    if as_an_answer.is_a_phrase and wanted.meanings[as_an_answer.said.text] == finding.meaning:
        return None
    if as_an_answer.verdict is Verdict.PHRASE and finding.lead < _LEAD_OVER_AN_ANSWER:
        return None
    doubts = [bars.COMMAND_IN_REPLY]
    if over_the_host:
        doubts.append(bars.ONE_OF_MANY_OVER_THE_HOST)
    if utterance.may_be_a_swell:
        doubts.append(bars.HIDDEN_COMMAND)
    verdict = bars.strictest(doubts, finding, utterance.murk, scales.doubt(utterance))
    return Ruling(verdict, finding.said) if verdict else None


def _prior(wanted: Wanted, words: Words) -> float:
    """Nobody says "no, slower" to "Was that slower?"."""
    doubt = wanted.expectation.doubt
    found = opens_with(legible(words), wanted.protests) and command(wanted, True, words)
    return -_CONTRADICTION if doubt and found and found[0] == doubt.meaning else 0.0
