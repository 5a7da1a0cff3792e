"""What is in a recording: the host's tones, found by their shape, and its words, by Vosk."""

import json
import re
from functools import cache

import numpy as np
import soxr
import vosk

from assistant.content.files import language_folder
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import pcm
from assistant.voice.levels import RATE
from assistant.voice.tones import tone
from tests.support.assets import vosk_model

# A tone that a dropout has split, or that has speech over it, still matches this well.
_LEAST_MATCH = 0.45
_PIECE = 1 << 18


def times_of(which, sound):
    """The seconds at which a tone starts, in sound at RATE."""
    shape = tone(which).astype(float)
    size, energy = len(shape), shape @ shape
    spectrum, match = np.fft.rfft(shape, _PIECE).conj(), [np.zeros(1)]
    for start in range(0, len(sound), _PIECE - size):
        piece = np.zeros(_PIECE)
        piece[: len(sound) - start] = sound[start : start + _PIECE]
        overlap = np.fft.irfft(np.fft.rfft(piece) * spectrum)[:-size]
        total = np.cumsum(piece**2)
        # Neither a faint likeness nor a part of something much louder counts.
        match.append(overlap / np.sqrt(energy * np.maximum(total[size:] - total[:-size], energy)))
    match, times = np.concatenate(match), []
    while match[best := int(match.argmax())] > _LEAST_MATCH:
        times.append(best / RATE)
        reach = size + RATE // 5
        match[max(best - reach, 0) : best + reach] = 0
    return sorted(times)


@cache
def _model():
    vosk.SetLogLevel(-1)
    return vosk.Model(str(vosk_model()))


def transcript(sound, rate=RATE, among=None):
    """The words in it: any in the model's vocabulary, or only those `among` some."""
    grammar = [json.dumps([*among, "[unk]"])] if among else []
    recogniser = vosk.KaldiRecognizer(_model(), SAMPLE_RATE, *grammar)
    samples = np.pad(soxr.resample(np.array(sound), rate, SAMPLE_RATE), SAMPLE_RATE // 2)
    texts, silent_blocks = [], 0
    for block in np.array_split(samples, len(samples) // 3200):
        silent_blocks = 0 if np.abs(block).max() > 1e-3 else silent_blocks + 1
        if silent_blocks < 5 and recogniser.AcceptWaveform(pcm(block)):
            texts.append(json.loads(recogniser.Result())["text"])
    return " ".join(" ".join([*texts, json.loads(recogniser.FinalResult())["text"]]).split())


def words(text):
    return re.findall(r"[a-z']+", text.lower())


def share_heard(said, heard):
    """How many of the words that were said are in a transcript, in order, from 0 to 1.

    difflib may pair a line with a later repeat of it, and lose all that lies between.
    """
    said, heard = words(said), words(heard)
    longest = [0] * (len(heard) + 1)
    for word in said:
        before = longest.copy()
        for place, other in enumerate(heard):
            longest[place + 1] = max(
                before[place] + (word == other), before[place + 1], longest[place]
            )
    return longest[-1] / len(said)


def share_spoken(said, sound, rate=RATE):
    """The same for a sound. Its words compete with common ones, not with all that Vosk knows."""
    decoys = (language_folder("en") / "decoys.txt").read_text(encoding="utf-8").split()
    return share_heard(said, transcript(sound, rate, among=[*words(said) * 10, *decoys]))
