"""Deciding whether an utterance is an answer, a command after a call name, or table talk."""

import math
from dataclasses import dataclass, replace
from functools import partial

from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import (
    CALL,
    call_or_answer,
    command,
    find_calls,
    nearest_command,
    opens_with_call,
)
from assistant.hearing.recogniser import Ears
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words, legible

_LONGEST_ANSWER = frames(2.0)
_SHORT_COMMAND = frames(0.9)
_TALK_LINGERS = frames(5.0)
"""So soon after table talk, a short burst is more often its next piece than an answer."""
_ABOVE_THE_TALK = 7.0
"""Decibels. A voice that is raised this far was not part of that talk."""
_RUN_UP = frames(0.4)
_TRAILING = frames(0.5)
"""With more speech than this after it, a command may be part of a sentence."""
_BLUR = 0.5
_PRESENCE_TO_ASK, _PRESENCE_TO_ACT = -1.0, 1.0


@dataclass(frozen=True)
class _Bar:
    """The least lead and clearance (see `Finding`) for acting, and the least lead for asking."""

    lead: float
    clearance: float
    asking: float
    slack: float = 0.0
    """How much less lead will do for acting where the room is murky."""


_ANSWER = _Bar(lead=-2.3, clearance=0.8, asking=-5.0, slack=2.4)
_ANSWER_AMID_TALK = _Bar(lead=3.0, clearance=1.5, asking=-3.0)
_ANSWER_IN_A_TURN = _Bar(lead=2.0, clearance=1.0, asking=0.0, slack=-1.0)
_ANSWER_OVER_THE_HOST = _Bar(lead=2.0, clearance=1.0, asking=0.5)
_ONE_OF_MANY_OVER_THE_HOST = _Bar(lead=5.0, clearance=4.0, asking=math.inf)
"""Any scrap of echo sounds like something on a long list, such as that of first names."""
_LONG_LIST = 60
_COMMAND = _Bar(lead=-3.0, clearance=1.0, asking=-6.0, slack=1.5)
_COMMAND_IN_TALK = _Bar(lead=2.5, clearance=2.5, asking=1.5)
_COMMAND_AFTER_A_DOUBTFUL_CALL = _Bar(lead=1.0, clearance=1.5, asking=-4.0)
_SURE_CALL, _SURE_CALL_IN_A_TURN = 1.5, 4.0
_LATE_ANSWER_LEAD = 0.0
_CALL_LEAD = -5.0
_CALL_LEAD_IN_TALK = -2.0


@dataclass(frozen=True)
class Ruling:
    verdict: Verdict
    said: Said
    called: bool = False
    reason: Reason | None = None
    call: Said | None = None
    """The call name, if the utterance may hold one."""

    @classmethod
    def talk(cls, utterance: Utterance) -> "Ruling":
        said = Said("", utterance.start, utterance.end)
        return cls(Verdict.IGNORED, said, reason=Reason.TABLE_TALK)


class PhraseJudge:
    def __init__(self, ears: Ears, tape: Tape) -> None:
        self._scales = Scales(ears, tape)
        self._talk: Utterance | None = None

    def uncalled(self, utterance: Utterance, wanted: Wanted, over_the_host: bool) -> Ruling:
        """Rule on speech that no call came before. It may hold a call name itself."""
        short = utterance.end - utterance.start <= _LONGEST_ANSWER
        alone = utterance.fresh and utterance.finished and short
        finding, words = self._scales.weigh(
            utterance,
            wanted.for_answers if alone else wanted.for_calls,
            partial(call_or_answer, wanted, alone),
        )
        talk = Said(legible(words) if alone else "", utterance.start, utterance.end)
        if finding and finding.meaning == CALL:
            least = _CALL_LEAD if alone else _CALL_LEAD_IN_TALK
            if finding.lead > least and (ruling := self._named(utterance, finding, words, wanted)):
                return ruling
        elif finding and (ruling := self._answer(utterance, finding, wanted, over_the_host)):
            return ruling
        if not over_the_host and utterance.end - utterance.start > _SHORT_COMMAND:
            self._talk = utterance
        reason = Reason.NO_CALL_NAME if talk.text in wanted.called else Reason.TABLE_TALK
        call = finding.said if finding and finding.meaning == CALL and alone else None
        return Ruling(Verdict.IGNORED, talk, reason=reason, call=call)

    def called(self, utterance: Utterance, wanted: Wanted) -> Ruling:
        """Rule on the speech after a call name that was said alone."""
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, True)
        )
        return self._command(utterance, finding, words, _COMMAND)

    def _named(
        self, utterance: Utterance, call: Finding[str], heard: Words, wanted: Wanted
    ) -> Ruling | None:
        wait = call.said.start - utterance.start
        # A swell of babble can run into the name, and leaves no word of its own.
        first = bool(find_calls(wanted, heard)) and opens_with_call(wanted, heard)
        leading = utterance.fresh and wait < (_SHORT_COMMAND if first else _RUN_UP)
        if not leading:
            utterance = replace(utterance, start=max(utterance.start, call.said.start))
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, False)
        )
        least = _SURE_CALL_IN_A_TURN if wanted.in_a_turn else _SURE_CALL
        sure = min(call.lead, call.presence) > least
        bar = (
            _COMMAND if sure and opens_with_call(wanted, words) else _COMMAND_AFTER_A_DOUBTFUL_CALL
        )
        ruling = self._command(utterance, finding, words, bar if leading else _COMMAND_IN_TALK)
        ruling = replace(ruling, call=call.said)
        if ruling.verdict is Verdict.PHRASE or not utterance.finished:
            return ruling
        # A call name in the middle of a sentence, with no clear command, is just a word.
        lead = finding.lead if finding and ruling.verdict is not Verdict.IGNORED else call.lead
        if not leading or max(lead, call.lead) < 0 or not find_calls(wanted, words):
            return None
        if wanted.in_a_turn and not sure and ruling.verdict is not Verdict.UNSURE:
            return None
        if ruling.verdict is Verdict.IGNORED and (
            said := (sure and nearest_command(wanted, words))
            or self._forced(utterance, call.said, wanted)
        ):
            return Ruling(Verdict.UNSURE, said, called=True, call=call.said)
        return ruling

    def _forced(self, utterance: Utterance, call: Said, wanted: Wanted) -> Said | None:
        """The likeliest short command, when nothing else is on offer."""
        if utterance.end - call.end >= _SHORT_COMMAND:
            return None
        finding, _ = self._scales.weigh(
            utterance, wanted.for_asking, partial(command, wanted, False)
        )
        return finding.said if finding and finding.meaning != CALL and finding.lead >= 0 else None

    def _answer(
        self, utterance: Utterance, finding: Finding[str], wanted: Wanted, over_the_host: bool
    ) -> Ruling | None:
        amid_talk = (
            self._talk is not None
            and finding.said.start - self._talk.end < _TALK_LINGERS
            and utterance.peak - self._talk.peak < _ABOVE_THE_TALK
        )
        bar = _ANSWER_IN_A_TURN if wanted.in_a_turn else _ANSWER_AMID_TALK if amid_talk else _ANSWER
        if over_the_host:
            long_list = len(set(wanted.answers.values())) > _LONG_LIST
            bar = _ONE_OF_MANY_OVER_THE_HOST if long_list else _ANSWER_OVER_THE_HOST
        verdict = self._verdict(utterance, finding, bar)
        if verdict and finding.said.text in wanted.answers:
            return Ruling(verdict, finding.said)
        if verdict is Verdict.PHRASE and finding.lead > _LATE_ANSWER_LEAD:
            return Ruling(Verdict.UNSURE, finding.said)
        return None

    def _command(
        self, utterance: Utterance, finding: Finding[str] | None, words: Words, bar: _Bar
    ) -> Ruling:
        if finding and utterance.end - finding.said.end >= _TRAILING:
            bar = _COMMAND_IN_TALK
        verdict = self._verdict(utterance, finding, bar) if finding else None
        if finding and verdict and finding.meaning != CALL:
            return Ruling(verdict, finding.said, called=True)
        if finding and finding.meaning == CALL and finding.lead > _COMMAND.lead:
            return Ruling(Verdict.CALL, finding.said, called=True)
        said = Said(legible(words), utterance.start, utterance.end)
        return Ruling(Verdict.IGNORED, said, True, Reason.UNKNOWN_COMMAND)

    def _verdict(self, utterance: Utterance, finding: Finding[str], bar: _Bar) -> Verdict | None:
        if finding.presence < _PRESENCE_TO_ASK:
            return None
        doubt = self._scales.doubt(utterance)
        # The worse that the words fit, the less their order says.
        blur = max(0.0, -finding.lead) * _BLUR
        if (
            finding.presence > _PRESENCE_TO_ACT
            and finding.lead > bar.lead - bar.slack * utterance.murk + doubt
            and finding.clearance > bar.clearance + blur + doubt / 2
        ):
            return Verdict.PHRASE
        return Verdict.UNSURE if finding.lead > bar.asking else None
