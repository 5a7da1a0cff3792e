"""Deciding which command, if any, goes with a call name."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from assistant.hearing import bars
from assistant.hearing.bars import Bar
from assistant.hearing.breaths import follows_a_breath
from assistant.hearing.calls import Calls
from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.lookalikes import is_a_lookalike
from assistant.hearing.meanings import (
    CALL,
    command,
    command_before_call,
    is_a_musing,
    is_an_aside,
    is_no_command,
    is_open_ended,
    nearest_command,
    run_into_talk,
)
from assistant.hearing.rulings import Ruling
from assistant.hearing.tape import frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words, legible

_SHORT_COMMAND = frames(0.9)
_RUN_UP, _LONGEST_OPENING = frames(0.4), frames(1.3)
_WORD_BEFORE = frames(0.5)
_TRAILING = frames(0.5)
"""With more speech than this after it, a command may be part of a sentence."""
_REMARK = frames(1.2)
"""Shorter speech after a call name may be a neighbour's remark, or a command that was misheard."""
_MURMUR = 7.0
"""Decibels above the floor that a hidden command must reach."""
_ENDED = frames(0.2)
"""With less quiet after it, a hidden command may be the start of a longer one."""
_SURE_CALL, _SURE_CALL_IN_A_TURN = 1.5, 4.0
_CALL_LEAD = -5.0
_CALL_LEAD_IN_TALK = -2.0


class _Place(Enum):
    """Where the call name stands in its utterance."""

    FIRST = auto()
    AFTER_A_BREATH = auto()
    IN_TALK = auto()
    SPOKEN_OF = auto()


class CommandJudge:
    def __init__(self, scales: Scales) -> None:
        self._scales = scales

    def called(self, utterance: Utterance, wanted: Wanted, after_a_remark: bool) -> Ruling:
        """Rule on the speech after a call name that was said alone."""
        finding, words = self._scales.weigh(
            utterance, wanted.for_commands, partial(command, wanted, True)
        )
        swell = utterance.may_be_a_swell
        to_clear = [bars.HIDDEN_COMMAND if swell else bars.COMMAND_ON_ITS_OWN]
        if wanted.in_a_turn:
            to_clear.append(bars.COMMAND_AMID_GUESSES)
        if after_a_remark:
            to_clear.append(bars.COMMAND_AFTER_A_REMARK)
        ruling = self._command(utterance, finding, words, wanted, *to_clear)
        if ruling.verdict is not Verdict.IGNORED:
            return ruling
        if swell or is_a_musing(wanted, words):
            return Ruling.talk(utterance)
        if wanted.in_a_turn:
            return ruling
        if ruling.reason is Reason.UNKNOWN_COMMAND:
            ruling = replace(ruling, leaves_the_call_open=utterance.end - utterance.start < _REMARK)
        return self._run_into_talk(utterance, words, wanted, to_clear, called=True) or ruling

    def hidden(self, stretch: Utterance, wanted: Wanted) -> Ruling | None:
        """Look for a command in the murmur after a call name. `stretch` holds them both."""
        stretch = replace(stretch, threshold=stretch.floor + _MURMUR)
        finding, _ = self._after_the_name(stretch, wanted)
        if not finding or finding.meaning == CALL or stretch.end - finding.said.end < _ENDED:
            return None
        verdict = self._verdict(stretch, finding, bars.HIDDEN_COMMAND)
        return Ruling(verdict, finding.said, called=True) if verdict else None

    def _named_last(
        self, utterance: Utterance, call: Finding[str], heard: Calls, wanted: Wanted
    ) -> Ruling | None:
        """The name may close a short command: "what's the score, computer"."""
        if not utterance.is_alone or call.lead <= 0 or not heard.comes_last:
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
        if call.lead <= (_CALL_LEAD if utterance.is_alone else _CALL_LEAD_IN_TALK):
            return None
        place = self._place(utterance, call.said, heard, wanted)
        # Read against the commands, plain talk can yield a name that the first reading doubted.
        if place is _Place.SPOKEN_OF or (place is _Place.IN_TALK and call.lead < 0):
            return None
        if place is not _Place.FIRST:
            # The tail of a word, without the rest of it, is easily read as "the".
            start = call.said.start - _WORD_BEFORE * (place is _Place.IN_TALK)
            utterance = replace(utterance, start=max(utterance.start, start))
        finding, words = self._after_the_name(utterance, wanted)
        calls = Calls(wanted, words)
        if calls.are_mentions or self._is_no_name(utterance, call, finding, calls, wanted):
            return None
        least = _SURE_CALL_IN_A_TURN if wanted.in_a_turn else _SURE_CALL
        sure = min(call.lead, call.presence) > least
        to_clear = _bars_for(utterance, call, calls, sure)
        leading = place is not _Place.IN_TALK
        if not leading:
            to_clear.append(bars.COMMAND_IN_TALK)
        ruling = self._command(utterance, finding, words, wanted, *to_clear)
        if ruling.verdict is Verdict.IGNORED and (leading or wanted.in_a_turn):
            ruling = self._run_into_talk(utterance, words, wanted, to_clear, called=False) or ruling
        ruling = replace(ruling, call=call.said)
        if ruling.verdict is Verdict.PHRASE or not utterance.finished:
            return ruling
        if not leading:
            # A call name in the middle of a sentence, with no likely command, is just a word.
            return ruling if ruling.verdict is Verdict.UNSURE else None
        lead = finding.lead if finding and ruling.verdict is not Verdict.IGNORED else call.lead
        if max(lead, call.lead) < 0 or not calls.found:
            return None
        if wanted.in_a_turn and not sure and ruling.verdict is not Verdict.UNSURE:
            return None
        _, rest = calls.found[0]
        if ruling.verdict is not Verdict.IGNORED or is_no_command(wanted, rest):
            return ruling
        said = (sure and nearest_command(wanted, rest)) or self._forced(
            utterance, call.said, wanted
        )
        return replace(ruling, verdict=Verdict.UNSURE, said=said, reason=None) if said else ruling

    def _is_no_name(
        self,
        utterance: Utterance,
        call: Finding[str],
        finding: Finding[str] | None,
        again: Calls,
        wanted: Wanted,
    ) -> bool:
        """Neither reading is best with the name, or a third finds other words in its place."""
        if call.lead < 0 and not again.found:
            return True
        return bool(finding and is_a_lookalike(self._scales, utterance, call, finding, wanted))

    def _after_the_name(
        self, utterance: Utterance, wanted: Wanted
    ) -> tuple[Finding[str] | None, Words]:
        return self._scales.weigh(utterance, wanted.for_commands, partial(command, wanted, False))

    def _place(self, utterance: Utterance, name: Said, heard: Calls, wanted: Wanted) -> _Place:
        if heard.are_mentions:
            return _Place.SPOKEN_OF
        wait = name.start - utterance.start
        if utterance.fresh and wait < _LONGEST_OPENING:
            # A swell of babble can run into the name, and leaves no word of its own.
            first = heard.found and not heard.follows_other_words
            if wait < (_SHORT_COMMAND if first else _RUN_UP):
                return _Place.FIRST
            # Only this grammar lists the openings: among the answers, "so" would rival "no".
            heard = Calls(wanted, self._after_the_name(utterance, wanted)[1])
            # In a turn, "maybe computer" is a guess.
            hailed = heard.is_hailed and utterance.is_alone and not wanted.in_a_turn
            if hailed or heard.follows_an_opening:
                return _Place.FIRST
        if follows_a_breath(self._scales.tape, utterance, name.start):
            return _Place.AFTER_A_BREATH
        return _Place.SPOKEN_OF if heard.are_mentions else _Place.IN_TALK

    def _run_into_talk(
        self, utterance: Utterance, words: Words, wanted: Wanted, doubts: list[Bar], *, called: bool
    ) -> Ruling | None:
        """Somebody may speak on the heels of a command, so it is weighed without their words."""
        said = None if command(wanted, called, words) else run_into_talk(wanted, called, words)
        if not said or said.end <= utterance.start:
            return None
        finding, _ = self._scales.weigh(
            replace(utterance, end=said.end), wanted.for_commands, partial(command, wanted, called)
        )
        if not finding or finding.meaning == CALL:
            return None
        urgent = wanted.in_a_turn and finding.meaning in wanted.expectation.answers.values()
        bar = bars.COMMAND_RUN_INTO_GUESSES if urgent else bars.COMMAND_RUN_INTO_TALK
        verdict = self._verdict(utterance, finding, *doubts, bar)
        return Ruling(verdict, finding.said, called=True) if verdict else None

    def _forced(self, utterance: Utterance, call: Said, wanted: Wanted) -> Said | None:
        """The likeliest short command, when nothing else is on offer."""
        if utterance.end - call.end >= _SHORT_COMMAND:
            return None
        finding, _ = self._scales.weigh(
            utterance, wanted.for_asking, partial(command, wanted, False)
        )
        return finding.said if finding and finding.meaning != CALL and finding.lead >= 0 else None

    def _command(
        self,
        utterance: Utterance,
        finding: Finding[str] | None,
        words: Words,
        wanted: Wanted,
        *to_clear: Bar,
    ) -> Ruling:
        open_ended = is_open_ended(wanted, words)
        if finding and utterance.end - finding.said.end >= _TRAILING:
            to_clear += (bars.COMMAND_IN_TALK,)
        if finding and finding.said.text in wanted.reworded:
            to_clear += (bars.COMMAND_REWORDED,)
        if is_a_musing(wanted, words):
            to_clear += (bars.BEHIND_A_MUSING,)
        verdict = self._verdict(utterance, finding, *to_clear) if finding else None
        if finding and verdict and finding.meaning != CALL:
            return Ruling(verdict, finding.said, called=True, open_ended=open_ended)
        if finding and finding.meaning == CALL and finding.lead > bars.COMMAND.lead:
            return Ruling(Verdict.CALL, finding.said, called=True)
        said = Said(legible(words), utterance.start, utterance.end)
        reason = Reason.TABLE_TALK if is_an_aside(wanted, words) else Reason.UNKNOWN_COMMAND
        return Ruling(Verdict.IGNORED, said, True, reason, open_ended=open_ended)

    def _verdict(
        self, utterance: Utterance, finding: Finding[str], *to_clear: Bar
    ) -> Verdict | None:
        return bars.strictest(to_clear, finding, utterance.murk, self._scales.doubt(utterance))


def _bars_for(utterance: Utterance, call: Finding[str], calls: Calls, sure: bool) -> list[Bar]:
    bar = bars.COMMAND if sure else bars.COMMAND_AFTER_A_DOUBTFUL_CALL
    # In a clear room, a reading that preferred other words to the name is good evidence.
    doubts = [replace(bar, lead=bar.lead + max(0.0, -call.lead) * (1 - utterance.murk))]
    if calls.follows_other_words:
        doubts.append(bars.COMMAND_AFTER_OTHER_WORDS)
    if raised := utterance.raised:
        doubts.append(bars.COMMAND_BARELY_OVER_TALK if raised.barely else bars.COMMAND_OVER_TALK)
    return doubts
