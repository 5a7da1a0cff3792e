from itertools import combinations

import numpy as np
import pytest

from assistant.sounds import Tone
from assistant.voice.levels import RATE
from assistant.voice.tones import tone


@pytest.mark.parametrize("which", Tone)
def test_a_tone_is_short_audible_and_does_not_click(which):
    sound = tone(which)
    assert sound.dtype == np.float32
    assert len(sound) < 1.2 * RATE
    assert 0.2 < np.abs(sound).max() < 0.9
    assert max(abs(sound[0]), abs(sound[-1])) < 0.01


@pytest.mark.parametrize("which", [Tone.TICK, Tone.WARNING, Tone.RIGHT, Tone.CLUE])
def test_tones_in_a_turn_keep_above_the_vowels(which):
    power = np.abs(np.fft.rfft(tone(which), RATE)) ** 2
    assert len(tone(which)) <= 0.2 * RATE
    assert power[:2400].sum() < 0.01 * power.sum()


def test_go_and_time_are_the_loudest():
    assert set(sorted(Tone, key=lambda which: tone(which).std())[-2:]) == {Tone.GO, Tone.TIME}


def test_no_two_tones_have_the_same_spectrogram():
    def picture(which):
        frames = np.pad(tone(which), (0, 60_000 - len(tone(which)))).reshape(-1, 1200)
        spectra = np.abs(np.fft.rfft(frames * np.hanning(1200))).ravel()
        return spectra / np.linalg.norm(spectra)

    pictures = {which: picture(which) for which in Tone}
    assert [(a, b) for a, b in combinations(Tone, 2) if pictures[a] @ pictures[b] > 0.7] == []
