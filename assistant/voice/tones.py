"""A sound for each event. They differ in timbre, rhythm and contour, never in pitch alone."""

from functools import cache
from typing import NamedTuple

import numpy as np

from assistant.audio.samples import Samples, silence
from assistant.sounds import Tone
from assistant.voice.levels import RATE, faded


class _Timbre(NamedTuple):
    partials: dict[float, float]  # multiple of the pitch: strength
    decay: float  # how many times a note shrinks by e over its length
    flutter: float = 0.0  # beats a second


class _Note(NamedTuple):
    start: float
    seconds: float
    hertz: float
    glide: float = 1.0  # the last pitch over the first


class _Tune(NamedTuple):
    timbre: _Timbre
    peak: float
    notes: list[_Note]


_PURE = _Timbre({1: 1}, 1.0)
_PING = _Timbre({1: 1}, 3.0)
_BELL = _Timbre({1: 1, 2: 0.4, 2.76: 0.3, 5.4: 0.1}, 4.0)
_WOOD = _Timbre({1: 1, 2.4: 0.4, 3.9: 0.3}, 6.0)
_FLUTE = _Timbre({1: 1, 2: 0.25, 3: 0.1}, 0.7)
_HORN = _Timbre({1: 1, 2: 0.7, 3: 0.55, 4: 0.35, 5: 0.2, 6: 0.1}, 0.4)
_REED = _Timbre({1: 1, 3: 0.6, 5: 0.4, 7: 0.2}, 0.3)
_BUZZ = _REED._replace(flutter=32)
_ROLL = _Timbre({1: 1, 1.6: 0.7, 2.3: 0.5, 3.4: 0.3}, -1.5, flutter=18)


def _run(step: float, seconds: float, *pitches: float) -> list[_Note]:
    return [_Note(place * step, seconds, hertz) for place, hertz in enumerate(pitches)]


def _chord(start: float, seconds: float, *pitches: float) -> list[_Note]:
    return [_Note(start, seconds, hertz) for hertz in pitches]


_TUNES = {
    Tone.GO: _Tune(_HORN, 0.8, [_Note(0, 0.09, 587), _Note(0.09, 0.24, 880)]),
    Tone.TIME: _Tune(_REED, 0.8, [*_run(0.16, 0.13, 784, 784), _Note(0.32, 0.5, 392)]),
    # These four sound over guesses. They are single frequencies above the first two formants,
    # which carry most of a word.
    Tone.TICK: _Tune(_PING, 0.3, [_Note(0, 0.025, 3520)]),
    Tone.WARNING: _Tune(_PURE, 0.3, _run(0.075, 0.035, 2960, 2960, 2960)),
    Tone.RIGHT: _Tune(_PING, 0.45, [_Note(0, 0.07, 2637), _Note(0.06, 0.14, 3951)]),
    Tone.CLUE: _Tune(_PURE, 0.25, [_Note(0, 0.12, 4200, 0.62)]),
    Tone.FOUL: _Tune(_BUZZ, 0.55, [_Note(0, 0.32, 196)]),
    Tone.PAUSE: _Tune(_FLUTE, 0.4, _run(0.17, 0.16, 659, 440)),
    Tone.ROUND: _Tune(_BELL, 0.55, [_Note(0, 0.6, 523)]),
    Tone.HANDED_IN: _Tune(_WOOD, 0.55, _run(0.11, 0.08, 480, 480)),
    Tone.PICK: _Tune(_PING, 0.5, [_Note(0, 0.07, 500, 2.2)]),
    Tone.REVEAL: _Tune(_ROLL, 0.55, [_Note(0, 0.55, 220, 1.25)]),
    Tone.WIN: _Tune(
        _HORN, 0.7, [*_run(0.12, 0.11, 392, 523, 659, 784, 659), *_chord(0.62, 0.5, 523, 784, 1047)]
    ),
    Tone.UNDO: _Tune(_FLUTE, 0.4, [_Note(0, 0.24, 1100, 0.3)]),
    Tone.JOIN: _Tune(_BELL, 0.5, _run(0.09, 0.22, 659, 831, 988, 1319)),
    Tone.LEAVE: _Tune(_WOOD, 0.5, _run(0.13, 0.2, 784, 587, 392)),
    Tone.LISTENING: _Tune(_PURE, 0.3, [_Note(0, 0.08, 1320)]),
    Tone.QUESTION: _Tune(_FLUTE, 0.35, [_Note(0, 0.05, 587), _Note(0.08, 0.14, 587, 1.6)]),
    Tone.MISSED: _Tune(_REED, 0.22, [_Note(0, 0.06, 294), _Note(0.1, 0.1, 294, 0.8)]),
    Tone.TROUBLE: _Tune(_REED, 0.33, _run(0.13, 0.12, 466, 330, 466, 330)),
}


def _played(note: _Note, timbre: _Timbre) -> Samples:
    progress = np.linspace(0, 1, round(note.seconds * RATE))
    phase = 2 * np.pi * np.cumsum(note.hertz * note.glide**progress) / RATE
    wave = sum(strength * np.sin(ratio * phase) for ratio, strength in timbre.partials.items())
    flutter = 0.6 + 0.4 * np.cos(2 * np.pi * timbre.flutter * note.seconds * progress)
    shaped = np.asarray(wave * flutter * np.exp(-timbre.decay * progress), np.float32)
    return faded(shaped, RATE // 300, RATE // 100)


@cache
def tone(which: Tone) -> Samples:
    """The samples at RATE. Callers share them, so they are read-only."""
    tune = _TUNES[which]
    notes = [(round(note.start * RATE), _played(note, tune.timbre)) for note in tune.notes]
    sound = silence(max(start + len(samples) for start, samples in notes))
    for start, samples in notes:
        sound[start : start + len(samples)] += samples
    sound *= tune.peak / np.abs(sound).max()
    sound.flags.writeable = False
    return sound
