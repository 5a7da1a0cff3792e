"""Gaps that are too short to end an utterance, as when one speaker takes over from another."""

import numpy as np

from assistant.hearing.tape import Tape, frames
from assistant.hearing.utterances import PAUSE, Utterance

_BREATH = 0.12
"""Longer than the silence between "the" and "computer"."""
_NEAR = frames(0.1)
"""How far out a recogniser may be in placing the start of a word."""
_BELOW_PEAK = 20.0


def follows_a_breath(tape: Tape, utterance: Utterance, start: int) -> bool:
    """Noise hides soft words, so there it takes a whole pause."""
    least = frames(_BREATH + (PAUSE - _BREATH) * utterance.murk)
    levels = tape.player_levels(start - least - _NEAR, start + _NEAR)
    quiet = levels < max(utterance.threshold, utterance.peak - _BELOW_PEAK)
    return bool(np.convolve(quiet, np.ones(least)).max() >= least)
