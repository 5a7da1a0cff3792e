"""Finding speech that stands out from the room, and the pauses round it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import SILENCE, Tape, frames

PAUSE = 0.34
"""The quiet on each side of a phrase that is said on its own."""
_HINDSIGHT = frames(1.5)
_FAINTEST = -70.0
_STANDS_OUT = 11.5
"""Decibels above the floor that an utterance must hold for a syllable. Babble seldom does."""
SYLLABLE = frames(0.1)
_SMOOTHING = np.ones(SYLLABLE) / SYLLABLE
_RISE = 0.47
_CLEAR_OF_THE_ROOM = 11.0
_CLEAR = 26.0
"""With less contrast than this, the room hides the ends of words, and pauses seem longer."""
_PLAIN, _MURKY = 34.0, 23.0
"""Decibels from the floor to the peak."""
_LONG, _LONGEST_ANSWER, _LONGEST_HESITANT_ANSWER = frames(1.0), frames(2.0), frames(3.2)
_HURRY = 0.77
_RANGE = 22.0
"""Sound this many decibels below an utterance's peak is reverberation, or further off."""
_OUTSHOUTED = 14.0
_SWELL = 16.0
"""Decibels above the floor that babble reaches on its own."""
_MURMUR_SPREAD, _MOST_MURMUR = 2.2, 12.5
"""A murmur rises above its median by so many times its dip below it, up to so many decibels."""
_KNOWN_ROOM = frames(2.0)
CUT_IN = frames(0.2)
"""Sound that is loud so soon after silence, or a mute, may be how the room always is."""


@dataclass(frozen=True)
class Raised:
    """How a voice stands out from other talk, which goes on under it and through its pauses."""

    barely: bool
    """That talk had a syllable nearly as loud, so this may be a stressed word of its own."""
    may_go_on: bool
    """What follows is louder than that talk was, and may be the soft rest of its sentence."""


@dataclass(frozen=True)
class Utterance:
    start: int
    end: int
    threshold: float
    """Sound below this level is the room's."""
    floor: float
    peak: float
    fresh: bool
    """A pause came before it."""
    finished: bool
    """A pause followed. Otherwise the speech goes on, and is handed over for its length."""
    raised: Raised | None = None
    murmur: float = SILENCE
    """How high the room's own sound may reach."""
    by_an_outburst: bool = False
    """Laughter or the like stands for a pause beside it."""
    hesitant: bool = False
    """It goes on after a pause, in the middle of a phrase."""

    @property
    def is_alone(self) -> bool:
        longest = _LONGEST_HESITANT_ANSWER if self.hesitant else _LONGEST_ANSWER
        return self.fresh and self.finished and self.end - self.start <= longest

    @property
    def murk(self) -> float:
        """From 0 where the speech stands clear of the room, to 1 where the room half hides it."""
        return min(1.0, max(0.0, (_PLAIN - self.peak + self.floor) / (_PLAIN - _MURKY)))

    @property
    def may_be_a_swell(self) -> bool:
        return self.peak - self.floor < _SWELL or self.is_in_the_murmur

    @property
    def is_in_the_murmur(self) -> bool:
        return self.peak < self.murmur


class _Sound(NamedTuple):
    start: int
    end: int
    threshold: float
    floor: float
    peak: float
    """The loudest level that has not been handed over, which may lie after this sound."""


class Segmenter:
    """Judges in hindsight, so a loud word can turn what came just before it into background.

    `patience` is the share added to a pause for each decibel of contrast that is lacking.
    """

    def __init__(
        self,
        tape: Tape,
        levels: Callable[[int, int], Samples],
        pause: float,
        longest: float,
        patience: float = 1 / _CLEAR,
    ) -> None:
        self._tape, self._levels, self._patience = tape, levels, patience
        self._pause, self._longest = frames(pause), frames(longest)
        self._cursor = 0
        self._cut_at = -self._longest
        self._before_the_last: tuple[int, int, _Sound | None] = 0, self._cut_at, None
        self._hesitation = self._pieces = range(0)
        self._under_way: _Sound | None = None
        self.last_loud = -_HINDSIGHT
        self.least_floor = SILENCE
        """Raise it to take softer talk for the room."""

    def resume_at(self, position: int) -> None:
        """Hand over the speech from here on, whether or not it was handed over before."""
        self._cursor = self._cut_at = position
        self._pieces = range(0)

    def take_back(self, hesitation: range) -> None:
        """Hand the last utterance over again, with any speech that begins in these frames."""
        self._cursor, self._cut_at, self._under_way = self._before_the_last
        self._hesitation = hesitation

    def split(self, sound: Utterance) -> None:
        """Hand over the sound under way, or else the last utterance again, in its pieces."""
        if not self._under_way:
            self._cursor, self._cut_at, self._under_way = self._before_the_last
        self._hesitation, self._pieces = range(0), range(sound.start, sound.end)

    def ends_a_hesitation(self, start: int) -> bool:
        return start in self._hesitation

    def step(self) -> Utterance | None:
        """Call after each new frame."""
        now, self._under_way = self._tape.now, None
        if self._tape.last_sound < self._cursor:
            self._cursor = now - 1
            return None
        levels = _without_clicks(self._levels(self._cursor - 2, now))
        peak, floor = float(levels.max()), max(self._tape.floor, self.least_floor)
        if peak < max(floor + _STANDS_OUT, _FAINTEST):
            fell_silent = now - self._tape.last_sound > self._pause
            self._cursor = now if fell_silent else max(self._cursor, now - _HINDSIGHT)
            return None
        threshold = max(floor + min(_RISE * (peak - floor), _CLEAR_OF_THE_ROOM), peak - _RANGE)
        loud = (levels > threshold).nonzero()[0] + self._cursor - 1
        pause = round(self._pause * (1 + self._patience * max(0, _CLEAR - peak + floor)))
        pauses = (loud[1:] > np.maximum(loud[:-1] + pause, self._hesitation.stop)).nonzero()[0]
        start, end = int(loud[0]), int(loud[pauses[0] if len(pauses) else -1]) + 1
        self.last_loud = int(loud[-1])
        # A long phrase takes longer to read, and is seldom the first word of something else.
        finished = now - end >= (round(pause * _HURRY) if end - start > _LONG else pause)
        finished &= now >= self._hesitation.stop
        sound = _Sound(start, end, threshold, floor, peak)
        if not finished and now - start < self._longest:
            self._cursor = max(self._cursor, start - pause)
            self._under_way = sound
            return None
        utterance = self._utterance(sound, finished=finished)
        self._before_the_last = self._cursor, self._cut_at, sound
        self._cursor = min(now, end + self._pause) if finished else now
        self._cut_at = end if finished else now
        return utterance

    @property
    def loud_since(self) -> int | None:
        """Where the sound under way began, or last hesitated, if it is loud at this moment."""
        sound = self._under_way
        if not sound or sound.end < self._tape.now - 1:
            return None
        return max(sound.start, self._hesitation.start)

    @property
    def sound_since(self) -> int | None:
        """Where the sound that is under way began."""
        return self._under_way.start if self._under_way else None

    @property
    def pieces_since(self) -> int | None:
        """Where a sound that was split began, until all of it has been handed over."""
        return self._pieces.start if self._pieces and self._cursor < self._pieces.stop else None

    def follows_a_pause(self, start: int) -> bool:
        return start - self._cut_at >= self._pause

    def so_far(self) -> Utterance | None:
        """The sound that is under way. It will be handed over all the same."""
        return self._under_way and self._utterance(self._under_way, finished=False)

    def _utterance(self, sound: _Sound, *, finished: bool) -> Utterance | None:
        start, end, threshold, floor, peak = sound
        fresh = self.follows_a_pause(start)
        levels = self._levels(start, end)
        own_peak = float(levels.max())
        # The second test holds where the room has only just been heard, and has no floor yet.
        if syllables(levels).max() < floor + _STANDS_OUT or own_peak < peak - _OUTSHOUTED:
            return None
        utterance = Utterance(start, end, threshold, floor, own_peak, fresh, finished)
        hesitant = start < self._hesitation.start < end
        return replace(utterance, murmur=_murmur(self._tape, start, end), hesitant=hesitant)


def _murmur(tape: Tape, start: int, end: int) -> float:
    """A few talkers, or many behind a microphone's noise suppressor, swell more than babble."""
    before, after = tape.levels_round(start, end)
    levels = before if len(before) >= _KNOWN_ROOM and SILENCE in after else np.append(before, after)
    # Behind a noise gate, all that can be measured is speech.
    if not len(levels) or SILENCE in levels:
        return SILENCE
    if start - tape.room_since < CUT_IN:
        return tape.floor + _MURKY
    median = float(np.median(levels))
    rise = min(_MURMUR_SPREAD * (median - tape.floor), _MOST_MURMUR)
    return min(median + rise, tape.floor + _MURKY)


def syllables(levels: Samples) -> Samples:
    """The level of the syllable round each frame."""
    return 10 * np.log10(np.convolve(10 ** (levels / 10), _SMOOTHING, "same"))


def _without_clicks(levels: Samples) -> Samples:
    """The median of each three frames."""
    before, middle, after = levels[:-2], levels[1:-1], levels[2:]
    lower, upper = np.minimum(before, middle), np.maximum(before, middle)
    return np.maximum(lower, np.minimum(upper, after))
