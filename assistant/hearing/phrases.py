"""Deciding whether an utterance is an answer, holds a call name, or is table talk."""

from copy import copy
from dataclasses import replace
from functools import partial

from assistant.hearing import bars
from assistant.hearing.answers import RecentTalk, bars_for
from assistant.hearing.calls import Calls
from assistant.hearing.commands import CommandJudge
from assistant.hearing.contract import Reason, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import CALL, call_or_answer, is_open_ended
from assistant.hearing.recogniser import Grammar
from assistant.hearing.replies import command_in_reply
from assistant.hearing.rulings import Ruling
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words, joined, legible

_LATE_ANSWER_LEAD = 0.0
_RULED_OUT = 20.0
_SURELY_WORDS = 1.5
_MUSING = 1.5
"""A lone "um" gains so much at a question. At 2.5, answers in babble earned more questions."""
_AGAINST_TALK_TO_ACT, _AGAINST_TALK_TO_ASK = -1.5, -5.0
_FOR_A_WORD, _FOR_A_PHRASE = (0.0, -7.0), (4.0, -5.0)
"""An answer with less than the first lead is read again, and dropped with less than the second.

A phrase's words lend one another weight, so its first reading flatters it more.
"""
_AGAINST_A_DESCRIPTION = -1.0
"""With less, "the fifth one" only asks if "the fish one" fits best."""


class PhraseJudge(CommandJudge):
    def __init__(self, scales: Scales) -> None:
        super().__init__(scales)
        self._talk = RecentTalk()

    def on_trial(self) -> "PhraseJudge":
        """A judge that knows what this one does, and whose rulings this one will not remember."""
        judge = PhraseJudge(self._scales)
        judge._talk = copy(self._talk)
        return judge

    def follows_talk(self, utterance: Utterance) -> bool:
        return self._talk.lingers_at(utterance.start)

    def uncalled(self, utterance: Utterance, wanted: Wanted, over_the_host: bool) -> Ruling:
        """Rule on speech that no call came before. It may hold a call name itself."""
        ruling = self._answer_or_call(utterance, wanted, over_the_host)
        if not wanted.awaits_a_command or not utterance.is_alone or ruling.called:
            return ruling
        return command_in_reply(self._scales, utterance, ruling, wanted, over_the_host) or ruling

    def _answer_or_call(self, utterance: Utterance, wanted: Wanted, over_the_host: bool) -> Ruling:
        alone = utterance.is_alone
        finding, words = self._first_reading(utterance, wanted)
        talk = Said(legible(words) if alone else "", utterance.start, utterance.end)
        may_answer = alone and wanted.at_a_question and not over_the_host
        open_ended = may_answer and is_open_ended(wanted, words)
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
                if open_ended and not _acts(ruling):
                    self._talk.note(utterance, words, wanted, alone)
                return replace(ruling, open_ended=open_ended)
        if not over_the_host:
            self._talk.note(utterance, words, wanted, alone)
        reason = Reason.NO_CALL_NAME if talk.text in wanted.called else Reason.TABLE_TALK
        call = None
        if finding and finding.meaning == CALL:
            # A comma after the name can end a long utterance, with the command still to come.
            closes = utterance.finished and Calls(wanted, words).comes_last and finding.lead > 0
            call = finding.said if alone or closes else None
        return Ruling(Verdict.IGNORED, talk, reason=reason, call=call, open_ended=open_ended)

    def rejoined(self, pieces: Utterance, wanted: Wanted) -> Ruling | None:
        """Look for a call name and a command in two utterances that are read as one."""
        finding, words = self._first_reading(pieces, wanted)
        if not finding or finding.meaning != CALL:
            return None
        ruling = self._named(pieces, finding, Calls(wanted, words), wanted)
        return ruling if ruling and ruling.is_a_phrase else None

    def _first_reading(
        self, utterance: Utterance, wanted: Wanted
    ) -> tuple[Finding[str] | None, Words]:
        alone = utterance.is_alone
        interpret = partial(call_or_answer, wanted, alone)
        grammar = first_grammar(utterance, wanted)
        if alone:
            return self._scales.weigh(utterance, grammar, interpret, partial(_prior, wanted))
        return self._scales.weigh(utterance, grammar, interpret)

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
            return _prior(wanted, words) - _RULED_OUT * reworded

        finding, _ = self._scales.weigh(utterance, wanted.for_answers, interpret, favour)
        if not finding or finding.said.text in wanted.reworded:
            return None
        return finding if finding.meaning == answer.meaning else None

    def _answer(
        self,
        utterance: Utterance,
        finding: Finding[str],
        words: Words,
        wanted: Wanted,
        over_the_host: bool,
    ) -> Ruling | None:
        if self._is_made_of_noise(utterance, finding.said, wanted):
            return None
        said = self._talk.in_context(finding.said, wanted)
        doubts = bars_for(finding.said, words, wanted, over_the_host)
        if utterance.is_in_the_murmur:
            doubts.append(bars.ANSWER_IN_THE_MURMUR)
        if utterance.by_an_outburst:
            doubts.append(bars.ANSWER_BY_AN_OUTBURST)
        if not wanted.in_a_turn:  # A turn is all talk, and its own bar allows for that.
            doubts += self._talk.bars_after(utterance, said, wanted)
        verdict = self._verdict(utterance, finding, *doubts or [bars.ANSWER])
        if verdict and wanted.in_a_turn and said.text in wanted.vocabulary.turn_answers:
            verdict = self._against_talk(utterance, finding, wanted, verdict)
        if verdict and not wanted.in_a_turn:
            verdict = self._against_remarks(utterance, finding, wanted, verdict)
        if verdict and said.text in wanted.answers:
            self._talk.note_answer(said)
            return Ruling(verdict, said)
        if verdict is Verdict.PHRASE and finding.lead > _LATE_ANSWER_LEAD:
            return Ruling(Verdict.UNSURE, said)
        return None

    def _against_talk(
        self, utterance: Utterance, answer: Finding[str], wanted: Wanted, verdict: Verdict
    ) -> Verdict | None:
        """Any word may be guessed, and with few to choose from, "files" is read as "foul"."""
        if self._scales.ears.doubt:
            return verdict  # Weak ears lose true answers here, and stop no false one.
        interpret = partial(call_or_answer, wanted, True)
        again, _ = self._scales.weigh(utterance, wanted.for_talk(), interpret)
        if not again or again.meaning != answer.meaning or again.lead < _AGAINST_TALK_TO_ASK:
            return None
        return verdict if again.lead > _AGAINST_TALK_TO_ACT else Verdict.UNSURE

    def _against_remarks(
        self, utterance: Utterance, answer: Finding[str], wanted: Wanted, verdict: Verdict
    ) -> Verdict | None:
        """With few words to choose from, "told you so" is near enough to "go"."""
        plain, least = _FOR_A_PHRASE if " " in answer.said.text else _FOR_A_WORD
        if answer.lead > plain or self._scales.ears.doubt:
            return verdict
        interpret = partial(call_or_answer, wanted, True)
        again, words = self._scales.weigh(utterance, wanted.for_remarks, interpret)
        if not again or again.lead < least:
            # The table may protest in any words, and a wrong pick must not stand in silence.
            return Verdict.UNSURE if wanted.is_a_correction(answer.meaning) else None
        describes = joined(words) in wanted.descriptions and again.lead < _AGAINST_A_DESCRIPTION
        return Verdict.UNSURE if describes else verdict

    def _is_made_of_noise(self, utterance: Utterance, answer: Said, wanted: Wanted) -> bool:
        """The recogniser can pass over a lone "six", but a barely heard "the sixth" is a laugh."""
        rare = " " in answer.text or answer.text in wanted.vocabulary.rare_answers
        if not rare and not utterance.by_an_outburst:
            return False
        return self._scales.wordiness(utterance, wanted.for_answers) < _SURELY_WORDS


def first_grammar(utterance: Utterance, wanted: Wanted) -> Grammar:
    return wanted.for_answers if utterance.is_alone else wanted.for_calls


def _acts(ruling: Ruling | None) -> bool:
    return ruling is not None and ruling.verdict is Verdict.PHRASE


def _prior(wanted: Wanted, words: Words) -> float:
    text = joined(words)
    if wanted.at_a_question and text in wanted.musings:
        return _MUSING
    return -wanted.borrowed_in_answers.get(text, 0.0)
