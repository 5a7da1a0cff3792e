"""Telling speech from the laughter, cheers and clatter that run into it.

The recogniser finds no words in those, so they count as a pause.
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from assistant.hearing.contract import Verdict
from assistant.hearing.recogniser import Grammar
from assistant.hearing.rulings import Ruling
from assistant.hearing.tape import SILENCE, frames
from assistant.hearing.utterances import CUT_IN, PAUSE, Utterance
from assistant.hearing.weighing import Scales

_OUTBURST = frames(0.3)
"""The least loud sound that is one. Less may be a word that the recogniser passed over."""
_ABOVE_THE_FLOOR, _BELOW_THE_PEAK = 16.0, 15.0
_MURKIEST = 0.8
"""In more noise, the recogniser passes over whole words."""
_EDGE = frames(0.04)
_PAUSE = frames(PAUSE)


class Outbursts:
    def __init__(self, scales: Scales) -> None:
        self._scales, self._tape = scales, scales.tape
        self._last_ended = -_PAUSE

    def rule_between(
        self,
        utterance: Utterance,
        rule: Callable[[Utterance], Ruling],
        first: Grammar,
        *others: Grammar,
    ) -> Ruling:
        """Rule on the speech between any outbursts.

        `first` is the grammar that `rule` reads first. The others must bear an outburst out.
        """
        if not utterance.fresh and 0 <= utterance.start - self._last_ended < _PAUSE:
            utterance = replace(utterance, fresh=True, by_an_outburst=True)
        for grammar in first, *others:
            if not (outbursts := self._find(utterance, grammar)):
                return rule(utterance)
        self._last_ended = outbursts[-1][1]
        edges = [utterance.start, *(edge for each in outbursts for edge in each), utterance.end]
        spans = [span for span in zip(edges[::2], edges[1::2], strict=True) if span[0] < span[1]]
        parts = [self._part(utterance, *span) for span in spans]
        if not parts:
            return Ruling.talk(utterance)
        ruling = rule(self._part(utterance, parts[0].start, parts[-1].end))
        if len(parts) == 1 or ruling.verdict is not Verdict.IGNORED:
            return ruling
        return _of_the_parts([rule(part) for part in reversed(parts)]) or ruling

    def reach(self, position: int) -> bool:
        """Whether the last one that was found runs up to here, or beyond."""
        return position - self._last_ended < _PAUSE

    def _find(self, utterance: Utterance, grammar: Grammar) -> list[tuple[int, int]]:
        if utterance.murk > _MURKIEST or utterance.raised or not self._follows_the_room(utterance):
            return []
        words = [word for word in self._scales.as_read(utterance, grammar) if not word.faint]
        starts = [utterance.start, *(word.end + _EDGE for word in words)]
        ends = [*(word.start - _EDGE for word in words), utterance.end]
        loud = max(utterance.floor + _ABOVE_THE_FLOOR, utterance.peak - _BELOW_THE_PEAK)
        return [
            gap
            for gap in zip(starts, ends, strict=True)
            if np.count_nonzero(self._tape.player_levels(*gap) > loud) >= _OUTBURST
        ]

    def _follows_the_room(self, utterance: Utterance) -> bool:
        """Otherwise soft speech stands for the room, and cleaning takes whole words away."""
        before, _ = self._tape.levels_round(utterance.start, utterance.end)
        return self._tape.room_since <= utterance.start - CUT_IN and SILENCE not in before

    def _part(self, whole: Utterance, start: int, end: int) -> Utterance:
        return replace(
            whole,
            start=start,
            end=end,
            peak=float(self._tape.levels(start, end).max()),
            fresh=whole.fresh or start > whole.start,
            finished=whole.finished or end < whole.end,
            by_an_outburst=True,
        )


def _of_the_parts(last_first: list[Ruling]) -> Ruling | None:
    """A laugh may break into a sentence, or come before a change of mind, so one part only asks."""
    if last_first[0].open_ended:
        return last_first[0]
    match [ruling for ruling in last_first if ruling.is_a_phrase]:
        case [last, earlier, *_]:
            return last.taking_back(earlier)
        case [only] if only.verdict is Verdict.PHRASE:
            return replace(only, verdict=Verdict.UNSURE)
    return None
