"""Deciding whether an utterance is an answer, a command after a call name, or table talk."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.recogniser import Ears
from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words, joined, legible

_LONGEST_ANSWER = frames(2.0)
_SHORT_COMMAND = frames(0.9)
_BREAK = frames(0.16)
"""A gap that ends a command even though somebody goes on talking."""
_TALK_LINGERS = frames(5.0)
"""So soon after table talk, a short burst is more often its next piece than an answer."""
_TRAILING = frames(0.5)
"""With more speech than this after it, a command may be part of a sentence."""
_PRESENCE_TO_ASK, _PRESENCE_TO_ACT = -1.0, 1.0
_CALL = "\0call"


@dataclass(frozen=True)
class _Bar:
    """The least lead and clearance (see `Finding`) for acting, and the least lead for asking."""

    lead: float
    clearance: float
    asking: float
    slack: float = 0.0
    """How much less lead will do for acting where the room is murky."""


_ANSWER = _Bar(lead=-2.0, clearance=1.0, asking=-5.0, slack=1.5)
_ANSWER_AMID_TALK = _Bar(lead=2.5, clearance=1.5, asking=-3.0, slack=1.0)
_ANSWER_IN_A_TURN = _Bar(lead=1.5, clearance=1.0, asking=-1.0)
_ANSWER_OVER_THE_HOST = _Bar(lead=2.0, clearance=1.0, asking=0.5)
_COMMAND = _Bar(lead=-3.0, clearance=1.0, asking=-6.0, slack=1.5)
_COMMAND_IN_TALK = _Bar(lead=2.5, clearance=2.5, asking=-6.0)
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
        self._scales, self._doubt = Scales(ears, tape), ears.doubt
        self._talked_until = -_TALK_LINGERS

    def uncalled(self, utterance: Utterance, wanted: Wanted, over_the_host: bool) -> Ruling:
        """Rule on speech that no call came before. It may hold a call name itself."""
        short = utterance.end - utterance.start <= _LONGEST_ANSWER
        alone = utterance.fresh and utterance.finished and short
        finding, words = self._scales.weigh(
            utterance,
            wanted.for_answers if alone else wanted.for_calls,
            partial(_call_or_answer, wanted, alone),
        )
        talk = Said(legible(words) if alone else "", utterance.start, utterance.end)
        if finding and finding.meaning == _CALL:
            least = _CALL_LEAD if alone else _CALL_LEAD_IN_TALK
            if finding.lead > least and (ruling := self._named(utterance, finding, wanted)):
                return ruling
        elif finding and (ruling := self._answer(utterance, finding, wanted, over_the_host)):
            return ruling
        if not over_the_host and utterance.end - utterance.start > _SHORT_COMMAND:
            self._talked_until = utterance.end
        reason = Reason.NO_CALL_NAME if talk.text in wanted.called else Reason.TABLE_TALK
        return Ruling(Verdict.IGNORED, talk, reason=reason)

    def called(self, utterance: Utterance, wanted: Wanted) -> Ruling:
        """Rule on the speech after a call name that was said alone."""
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(_command, wanted, True)
        )
        return self._command(utterance, finding, words, _COMMAND)

    def _named(self, utterance: Utterance, call: Finding[str], wanted: Wanted) -> Ruling | None:
        leading = call.said.start - utterance.start < frames(0.4) and utterance.fresh
        if not leading:
            utterance = replace(utterance, start=max(utterance.start, call.said.start))
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(_command, wanted, False)
        )
        least = _SURE_CALL_IN_A_TURN if wanted.in_a_turn else _SURE_CALL
        sure = min(call.lead, call.presence) > least
        bar = _COMMAND if sure and _opens_with_call(wanted, words) else _COMMAND_AFTER_A_DOUBTFUL_CALL
        ruling = self._command(utterance, finding, words, bar if leading else _COMMAND_IN_TALK)
        ruling = replace(ruling, call=call.said)
        if ruling.verdict is Verdict.PHRASE or not utterance.finished:
            return ruling
        # A call name in the middle of a sentence, with no clear command, is just a word.
        lead = finding.lead if finding and ruling.verdict is not Verdict.IGNORED else call.lead
        if not leading or max(lead, call.lead) < 0 or not _calls(wanted, words):
            return None
        if wanted.in_a_turn and not sure and ruling.verdict is not Verdict.UNSURE:
            return None
        if ruling.verdict is Verdict.IGNORED and utterance.end - call.said.end < _SHORT_COMMAND:
            finding, _ = self._scales.weigh(
                utterance, wanted.for_asking, partial(_command, wanted, False)
            )
            if finding and finding.meaning != _CALL and finding.lead >= 0:
                return Ruling(Verdict.UNSURE, finding.said, called=True, call=call.said)
        return ruling

    def _answer(
        self, utterance: Utterance, finding: Finding[str], wanted: Wanted, over_the_host: bool
    ) -> Ruling | None:
        amid_talk = finding.said.start - self._talked_until < _TALK_LINGERS
        bar = _ANSWER_IN_A_TURN if wanted.in_a_turn else _ANSWER_AMID_TALK if amid_talk else _ANSWER
        verdict = self._verdict(utterance, finding, _ANSWER_OVER_THE_HOST if over_the_host else bar)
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
        if finding and verdict and finding.meaning != _CALL:
            return Ruling(verdict, finding.said, called=True)
        if finding and finding.meaning == _CALL and finding.lead > _COMMAND.lead:
            return Ruling(Verdict.CALL, finding.said, called=True)
        said = Said(legible(words), utterance.start, utterance.end)
        return Ruling(Verdict.IGNORED, said, True, Reason.UNKNOWN_COMMAND)

    def _verdict(self, utterance: Utterance, finding: Finding[str], bar: _Bar) -> Verdict | None:
        if finding.presence < _PRESENCE_TO_ASK:
            return None
        if (
            finding.presence > _PRESENCE_TO_ACT
            and finding.lead > bar.lead - bar.slack * utterance.murk + self._doubt
            and finding.clearance > bar.clearance + self._doubt
        ):
            return Verdict.PHRASE
        return Verdict.UNSURE if finding.lead > bar.asking else None


def _calls(wanted: Wanted, words: Words) -> list[tuple[Said, Words]]:
    """Each call name, with the words after it."""
    found = []
    for place, name in product(range(len(words)), wanted.call_names):
        after = place + name.count(" ") + 1
        part = words[place:after]
        if joined(part) == name and not all(word.faint for word in part):
            found.append((Said(name, part[0].start, part[-1].end), words[after:]))
    return found


def _opens_with_call(wanted: Wanted, words: Words) -> bool:
    """"My computer" is more often talk than a call."""
    calls = _calls(wanted, words)
    loud = [word for word in words if not word.faint and word.text not in wanted.fillers]
    return not calls or calls[0][0].start <= loud[0].start


def _phrase(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    for kept in words, tuple(word for word in words if word.text not in wanted.fillers):
        if kept and (text := joined(kept)) in phrases:
            return wanted.meanings[phrases[text]], Said(phrases[text], kept[0].start, kept[-1].end)
    return None


def _alone(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    """The shortest phrase that takes in every word that is not faint."""
    loud = [place for place, word in enumerate(words) if not word.faint]
    if not loud:
        return None
    starts, stops = range(loud[0], -1, -1), range(loud[-1] + 1, len(words) + 1)
    found = (_phrase(words[start:stop], phrases, wanted) for start in starts for stop in stops)
    return next(filter(None, found), None)


def _opening(words: Words, wanted: Wanted) -> tuple[str, Said] | None:
    """The longest command that the words begin with, and that a break follows."""
    for length in range(len(words), 0, -1):
        rest = [word for word in words[length:] if not word.faint]
        ends = not rest or rest[0].start - words[length - 1].end >= _BREAK
        if ends and (found := _phrase(words[:length], wanted.called, wanted)):
            return found
    return None


def _call_or_answer(wanted: Wanted, alone: bool, words: Words) -> tuple[str, Said] | None:
    if calls := _calls(wanted, words):
        return _CALL, calls[0][0]
    return _alone(words, wanted.bare, wanted) if alone else None


def _command(wanted: Wanted, called: bool, words: Words) -> tuple[str, Said] | None:
    calls = _calls(wanted, words)
    for name, rest in calls:
        if all(word.faint for word in rest):
            return _CALL, name
        if found := _opening(rest, wanted):
            return found
    return _alone(words, wanted.called, wanted) if called and not calls else None
