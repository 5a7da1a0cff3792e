"""The reasons to doubt an answer that is said with no call name."""

from dataclasses import replace
from typing import TypeGuard

from assistant.hearing import bars
from assistant.hearing.bars import Bar
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import ends_with, is_a_correction, is_a_musing, is_no_answer
from assistant.hearing.tape import frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Said, Words, joined, legible

_SENTENCE = frames(0.9)
"""Longer speech is table talk, and no stray word."""
_TALK_LINGERS = frames(5.0)
"""So soon after table talk, a short burst is more often its next piece than an answer."""
_ABOVE_THE_TALK = 7.0
"""Decibels. A voice that is raised this far was not part of that talk."""
CATCHES_BREATH = frames(0.8)
"""Noise hides the soft parts of a sentence, and then it comes in pieces, this near."""
_SECOND_THOUGHTS = frames(1.5)
"""So soon after an answer, a "sorry" is about that answer. Later it may be the next player's."""
_SAME_VOICE = 3.0
_LONG_LIST = 60


class RecentTalk:
    def __init__(self) -> None:
        self._talk: Utterance | None = None
        self._remark: Utterance | None = None
        """The last words that meant nothing, however few. A knock or an "um" is none."""
        self._remark_text = ""
        self._answer = Said("", -_SECOND_THOUGHTS, -_SECOND_THOUGHTS)

    def note(self, utterance: Utterance, words: Words, wanted: Wanted, alone: bool) -> None:
        """Babble can stretch an utterance, so a short one is measured by its words."""
        loud = tuple(word for word in words if not word.faint and word.text not in wanted.fillers)
        if loud and joined(loud) not in wanted.musings:
            self._remark, self._remark_text = utterance, joined(loud)
        if utterance.murk and alone:
            length = loud[-1].end - loud[0].start if loud else 0
        else:
            length = utterance.end - utterance.start
        if min(length, utterance.end - utterance.start) > _SENTENCE:
            self._talk = utterance

    def lingers_at(self, position: int) -> bool:
        return _is_within(self._talk, _TALK_LINGERS, position)

    def note_answer(self, answer: Said) -> None:
        self._answer = answer

    def in_context(self, answer: Said, wanted: Wanted) -> Said:
        """The answer as the words before it make it: "two" alone is the next player's pick."""
        lead_up = self._lead_up(answer, wanted)
        whole = replace(answer, text=f"{lead_up} {answer.text}")
        if whole.text not in wanted.bare:
            text = is_a_correction(wanted, lead_up) and wanted.as_corrections.get(answer.text)
            if not text:
                return answer
            openings = (phrase for phrase in wanted.bare if lead_up.startswith(f"{phrase} "))
            first = max(openings, key=len, default="")  # "Three, actually no... four."
            whole = replace(answer, text=text, retracted=first, second_thought=True)
        self._remark = None
        return whole

    def _lead_up(self, answer: Said, wanted: Wanted) -> str:
        last = self._answer
        if answer.second_thought and answer.start - last.end < _SECOND_THOUGHTS:
            return wanted.vocabulary.retractions[0]
        if self._remark_before(answer.start):
            return self._remark_text
        whole = wanted.meanings.get(f"{last.text} {answer.text}")  # "The third... one."
        goes_on = answer.start - last.end < CATCHES_BREATH
        return last.text if goes_on and whole == wanted.meanings.get(last.text) else ""

    def _remark_before(self, position: int) -> Utterance | None:
        """The words on the two sides of a laugh are judged last first."""
        remark = self._remark
        near = _is_within(remark, CATCHES_BREATH, position) and remark.start < position
        return remark if near else None

    def bars_after(self, utterance: Utterance, answer: Said, wanted: Wanted) -> list[Bar]:
        doubts = [bars.ANSWER_AS_A_SECOND_THOUGHT] if answer.second_thought else []
        if raised := utterance.raised:
            doubts.append(bars.ANSWER_BARELY_OVER_TALK if raised.barely else bars.ANSWER_OVER_TALK)
            if raised.may_go_on:
                doubts.append(bars.ANSWER_OPENING_A_SENTENCE)
        remark = self._remark_before(answer.start)
        if utterance.murk and remark and utterance.peak - remark.peak < _SAME_VOICE:
            doubts.append(bars.ANSWER_ENDING_A_SENTENCE)
        if remark and ends_with(self._remark_text, wanted.vocabulary.open_endings):
            doubts.append(bars.ANSWER_AFTER_AN_OPEN_ENDING)
        talk = self._talk if self.lingers_at(answer.start) else None
        if talk and utterance.peak - talk.peak < _ABOVE_THE_TALK:
            reworded = answer.text in wanted.reworded
            doubts.append(bars.ANSWER_REWORDED_AMID_TALK if reworded else bars.ANSWER_AMID_TALK)
        return doubts


def bars_for(answer: Said, likeliest: Words, wanted: Wanted, over_the_host: bool) -> list[Bar]:
    """Those that do not depend on the talk before it."""
    doubts = []
    if wanted.in_a_turn:
        doubts.append(bars.ANSWER_IN_A_TURN)
    if wanted.expectation.swapped.startswith(answer.text[:2]):
        doubts.append(bars.ANSWER_LIKE_THE_SWAPPED_WORD)
    if over_the_host:
        long_list = len(set(wanted.expectation.answers.values())) > _LONG_LIST
        doubts.append(bars.ONE_OF_MANY_OVER_THE_HOST if long_list else bars.ANSWER_OVER_THE_HOST)
    if answer.retracted:
        doubts.append(bars.ANSWER_AFTER_A_RETRACTION)
    if answer.text in wanted.reworded:
        doubts.append(bars.ANSWER_REWORDED)
    if is_no_answer(wanted, likeliest) or answer.text.startswith(f"{legible(likeliest)} "):
        doubts.append(bars.ANSWER_BEHIND_A_REMARK)
    if is_a_musing(wanted, likeliest):
        doubts.append(bars.BEHIND_A_MUSING)
    return doubts


def _is_within(speech: Utterance | None, gap: int, position: int) -> TypeGuard[Utterance]:
    return speech is not None and position - speech.end < gap
