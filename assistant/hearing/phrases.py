"""Deciding whether an utterance is an answer, a command after a call name, or table talk."""

from dataclasses import dataclass, replace
from functools import partial

from assistant.hearing import bars
from assistant.hearing.answers import RecentTalk, bars_for
from assistant.hearing.bars import Bar
from assistant.hearing.calls import Calls
from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import (
    CALL,
    call_or_answer,
    command,
    command_before_call,
    is_no_command,
    nearest_command,
)
from assistant.hearing.tape import frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words, joined, legible

_LONGEST_ANSWER = frames(2.0)
_SHORT_COMMAND = frames(0.9)
_RUN_UP, _LONGEST_OPENING = frames(0.4), frames(1.3)
_TRAILING = frames(0.5)
"""With more speech than this after it, a command may be part of a sentence."""
_MURMUR = 7.0
"""Decibels above the floor that a hidden command must reach."""
_ENDED = frames(0.2)
"""With less quiet after it, a hidden command may be the start of a longer one."""
_SURE_CALL, _SURE_CALL_IN_A_TURN = 1.5, 4.0
_LATE_ANSWER_LEAD = 0.0
_RULED_OUT = 20.0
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
    def __init__(self, scales: Scales) -> None:
        self._scales = scales
        self._talk = RecentTalk()

    def uncalled(self, utterance: Utterance, wanted: Wanted, over_the_host: bool) -> Ruling:
        """Rule on speech that no call came before. It may hold a call name itself."""
        alone = _is_alone(utterance)
        finding, words = self._first_reading(utterance, wanted)
        talk = Said(legible(words) if alone else "", utterance.start, utterance.end)
        if finding and finding.meaning == CALL:
            calls = Calls(wanted, words)
            ruling = self._named_last(utterance, finding, calls, wanted)
            if ruling := ruling or self._named(utterance, finding, calls, wanted):
                return ruling
        elif finding:
            ruling = self._answer(utterance, finding, words, wanted, over_the_host)
            if not _acts(ruling) and (plain := self._in_listed_words(utterance, finding, wanted)):
                again = self._answer(utterance, plain, words, wanted, over_the_host)
                ruling = again if _acts(again) else ruling
            if ruling:
                return ruling
        if not over_the_host:
            self._talk.note(utterance, words, wanted, alone)
        reason = Reason.NO_CALL_NAME if talk.text in wanted.called else Reason.TABLE_TALK
        call = finding.said if finding and finding.meaning == CALL and alone else None
        return Ruling(Verdict.IGNORED, talk, reason=reason, call=call)

    def called(self, utterance: Utterance, wanted: Wanted) -> Ruling:
        """Rule on the speech after a call name that was said alone."""
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, True)
        )
        swell = utterance.may_be_a_swell
        to_clear = [bars.HIDDEN_COMMAND if swell else bars.COMMAND_ON_ITS_OWN]
        if wanted.in_a_turn:
            to_clear.append(bars.COMMAND_AMID_GUESSES)
        ruling = self._command(utterance, finding, words, *to_clear)
        return Ruling.talk(utterance) if swell and ruling.verdict is Verdict.IGNORED else ruling

    def rejoined(self, pieces: Utterance, wanted: Wanted) -> Ruling | None:
        """Look for a call name and a command in two utterances that are read as one."""
        finding, words = self._first_reading(pieces, wanted)
        if not finding or finding.meaning != CALL:
            return None
        ruling = self._named(pieces, finding, Calls(wanted, words), wanted)
        return ruling if ruling and ruling.verdict in (Verdict.PHRASE, Verdict.UNSURE) else None

    def hidden(self, stretch: Utterance, wanted: Wanted) -> Ruling | None:
        """Look for a command in the murmur after a call name. `stretch` holds them both."""
        stretch = replace(stretch, threshold=stretch.floor + _MURMUR)
        finding, _ = self._scales.weigh(
            stretch, wanted.for_commands, partial(command, wanted, False)
        )
        if not finding or finding.meaning == CALL or stretch.end - finding.said.end < _ENDED:
            return None
        verdict = self._verdict(stretch, finding, bars.HIDDEN_COMMAND)
        return Ruling(verdict, finding.said, called=True) if verdict else None

    def _first_reading(
        self, utterance: Utterance, wanted: Wanted
    ) -> tuple[Finding[str] | None, Words]:
        alone = _is_alone(utterance)
        interpret = partial(call_or_answer, wanted, alone)
        if alone:
            return self._scales.weigh(
                utterance, wanted.for_answers, interpret, partial(_repaid, wanted)
            )
        return self._scales.weigh(utterance, wanted.for_calls, interpret)

    def _in_listed_words(
        self, utterance: Utterance, answer: Finding[str], wanted: Wanted
    ) -> Finding[str] | None:
        """Babble can make "go on" of "go", and the plain answer has the lower bar."""
        if answer.said.text not in wanted.reworded:
            return None
        interpret = partial(call_or_answer, wanted, True)

        def favour(words: Words) -> float:
            found = interpret(words)
            reworded = found is not None and found[1].text in wanted.reworded
            return _repaid(wanted, words) - _RULED_OUT * reworded

        finding, _ = self._scales.weigh(utterance, wanted.for_answers, interpret, favour)
        if not finding or finding.said.text in wanted.reworded:
            return None
        return finding if finding.meaning == answer.meaning else None

    def _named_last(
        self, utterance: Utterance, call: Finding[str], heard: Calls, wanted: Wanted
    ) -> Ruling | None:
        """The name may close a short command: "what's the score, computer"."""
        if not _is_alone(utterance) or call.lead <= 0 or not heard.comes_last:
            return None
        finding, _ = self._scales.weigh(
            utterance, wanted.for_commands, partial(command_before_call, wanted)
        )
        if not finding:
            return None
        verdict = self._verdict(utterance, finding, bars.COMMAND_BEFORE_THE_NAME)
        return Ruling(verdict, finding.said, called=True, call=call.said) if verdict else None

    def _named(
        self, utterance: Utterance, call: Finding[str], heard: Calls, wanted: Wanted
    ) -> Ruling | None:
        if call.lead <= (_CALL_LEAD if _is_alone(utterance) else _CALL_LEAD_IN_TALK):
            return None
        if heard.are_mentions:
            return None
        leading = self._name_leads(utterance, call.said, heard, wanted)
        if not leading:
            utterance = replace(utterance, start=max(utterance.start, call.said.start))
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, False)
        )
        calls = Calls(wanted, words)
        if calls.are_mentions:
            return None
        least = _SURE_CALL_IN_A_TURN if wanted.in_a_turn else _SURE_CALL
        sure = min(call.lead, call.presence) > least
        bar = bars.COMMAND if sure else bars.COMMAND_AFTER_A_DOUBTFUL_CALL
        # In a clear room, a reading that preferred other words to the name is good evidence.
        bar = replace(bar, lead=bar.lead + max(0.0, -call.lead) * (1 - utterance.murk))
        to_clear = [bar]
        if calls.follows_other_words:
            to_clear.append(bars.COMMAND_AFTER_OTHER_WORDS)
        if not leading:
            to_clear.append(bars.COMMAND_IN_TALK)
        if raised := utterance.raised:
            to_clear.append(
                bars.COMMAND_BARELY_OVER_TALK if raised.barely else bars.COMMAND_OVER_TALK
            )
        ruling = replace(self._command(utterance, finding, words, *to_clear), call=call.said)
        if ruling.verdict is Verdict.PHRASE or not utterance.finished:
            return ruling
        # A call name in the middle of a sentence, with no clear command, is just a word.
        lead = finding.lead if finding and ruling.verdict is not Verdict.IGNORED else call.lead
        if not leading or max(lead, call.lead) < 0 or not calls.found:
            return None
        if wanted.in_a_turn and not sure and ruling.verdict is not Verdict.UNSURE:
            return None
        _, rest = calls.found[0]
        if ruling.verdict is not Verdict.IGNORED or is_no_command(wanted, rest):
            return ruling
        said = (sure and nearest_command(wanted, rest)) or self._forced(
            utterance, call.said, wanted
        )
        return Ruling(Verdict.UNSURE, said, called=True, call=call.said) if said else ruling

    def _name_leads(self, utterance: Utterance, name: Said, heard: Calls, wanted: Wanted) -> bool:
        wait = name.start - utterance.start
        if not utterance.fresh or wait >= _LONGEST_OPENING:
            return False
        # A swell of babble can run into the name, and leaves no word of its own.
        first = heard.found and not heard.follows_other_words
        if wait < (_SHORT_COMMAND if first else _RUN_UP):
            return True
        # Only this grammar lists the openings: among the answers, "so" would rival "no".
        _, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, False)
        )
        calls = Calls(wanted, words)
        # In a turn, "maybe computer" is a guess.
        hailed = calls.is_hailed and _is_alone(utterance) and not wanted.in_a_turn
        return hailed or calls.follows_an_opening

    def _forced(self, utterance: Utterance, call: Said, wanted: Wanted) -> Said | None:
        """The likeliest short command, when nothing else is on offer."""
        if utterance.end - call.end >= _SHORT_COMMAND:
            return None
        finding, _ = self._scales.weigh(
            utterance, wanted.for_asking, partial(command, wanted, False)
        )
        return finding.said if finding and finding.meaning != CALL and finding.lead >= 0 else None

    def _answer(
        self,
        utterance: Utterance,
        finding: Finding[str],
        words: Words,
        wanted: Wanted,
        over_the_host: bool,
    ) -> Ruling | None:
        said = self._talk.take_opening(finding.said, wanted)
        doubts = bars_for(finding.said, words, wanted, over_the_host)
        if not wanted.in_a_turn:  # A turn is all talk, and its own bar allows for that.
            doubts += self._talk.bars_after(utterance, said)
        verdict = self._verdict(utterance, finding, *doubts or [bars.ANSWER])
        if verdict and said.text in wanted.answers:
            return Ruling(verdict, said)
        if verdict is Verdict.PHRASE and finding.lead > _LATE_ANSWER_LEAD:
            return Ruling(Verdict.UNSURE, said)
        return None

    def _command(
        self, utterance: Utterance, finding: Finding[str] | None, words: Words, *to_clear: Bar
    ) -> Ruling:
        if finding and utterance.end - finding.said.end >= _TRAILING:
            to_clear += (bars.COMMAND_IN_TALK,)
        verdict = self._verdict(utterance, finding, *to_clear) if finding else None
        if finding and verdict and finding.meaning != CALL:
            return Ruling(verdict, finding.said, called=True)
        if finding and finding.meaning == CALL and finding.lead > bars.COMMAND.lead:
            return Ruling(Verdict.CALL, finding.said, called=True)
        said = Said(legible(words), utterance.start, utterance.end)
        return Ruling(Verdict.IGNORED, said, True, Reason.UNKNOWN_COMMAND)

    def _verdict(
        self, utterance: Utterance, finding: Finding[str], *to_clear: Bar
    ) -> Verdict | None:
        return bars.strictest(to_clear, finding, utterance.murk, self._scales.doubt(utterance))


def _acts(ruling: Ruling | None) -> bool:
    return ruling is not None and ruling.verdict is Verdict.PHRASE


def _repaid(wanted: Wanted, words: Words) -> float:
    return -wanted.borrowed_in_answers.get(joined(words), 0.0)


def _is_alone(utterance: Utterance) -> bool:
    short = utterance.end - utterance.start <= _LONGEST_ANSWER
    return utterance.fresh and utterance.finished and short
