"""A noisy table, made of synthetic talkers."""

from functools import cache

import numpy as np

from assistant.hearing.contract import SAMPLE_RATE
from tests.support.echoes import dying_away
from tests.support.hearing import word
from tests.support.speech import silence, spoken

CHATTER = (
    "we went down to the river and then we walked all the way back to the old farm",
    "my sister never answers the telephone before she has had her morning coffee",
    "there was a long queue at the bakery so I bought some apples on the corner",
    "nobody remembered where they had left the keys to the garden shed last summer",
)
VOICES = ("en-us+m3", "en-gb+f3")


def loudness(samples):
    return float(np.sqrt(np.mean(samples**2)))


@cache
def babble():
    """Ten seconds of eight talkers, 12 dB below a player."""
    talk = sum(np.resize(spoken(line, v), 10 * SAMPLE_RATE) for line in CHATTER for v in VOICES)
    return talk * loudness(word("computer")) / loudness(talk) / 4


def over_chatter(*parts, start=0, below=12):
    """One neighbour talks on, so many decibels below a player, with a faint hiss in their gaps."""
    speech = np.concatenate([silence(2.5), *parts, silence(2.5)])
    talk = np.concatenate([np.trim_zeros(spoken(line, VOICES[1])) for line in CHATTER])
    talk = talk * loudness(word("computer")) / loudness(talk) * 10 ** (-below / 20)
    hiss = np.random.default_rng(0).standard_normal(len(speech), np.float32) * loudness(talk) / 100
    return speech + hiss + np.resize(np.roll(talk, -start * SAMPLE_RATE), len(speech))


def in_a_room(*parts):
    sound = np.concatenate([silence(1.5), *parts, silence(1)])
    return sound + np.random.default_rng(0).standard_normal(len(sound), np.float32) / 2000


def in_an_echo(*parts):
    """With a short ringing, as across a table. Vosk passes over some of eSpeak NG's dry words."""
    response = dying_away(np.random.default_rng(0), 0.25)
    response *= 0.5 / np.linalg.norm(response)
    response[0] = 1
    return np.convolve(np.concatenate(parts), response).astype(np.float32)


def in_babble(*parts, start=0):
    speech = np.concatenate([silence(1.5), *parts, silence(2)])
    return speech + np.resize(np.roll(babble(), -start * SAMPLE_RATE), len(speech))


def murmur(seed, seconds=20):
    """Babble that swells and dips by up to 8 dB, as it does behind a noise suppressor."""
    times = np.arange(seconds * SAMPLE_RATE)
    steps = np.random.default_rng(seed).normal(0, 4, seconds * 5).clip(-8, 8)
    gain = 10 ** (np.interp(times, times[:: SAMPLE_RATE // 5], steps) / 20)
    return (np.resize(np.roll(babble(), seed * SAMPLE_RATE), len(times)) * gain).astype(np.float32)


def laughter(seconds=2.0, seed=0):
    """Breathy pulses, five a second, as loud as a player."""
    times = np.arange(round(seconds * SAMPLE_RATE)) / SAMPLE_RATE
    pitch = 2 * np.pi * np.cumsum(330 - 40 * times + 30 * np.sin(10 * np.pi * times)) / SAMPLE_RATE
    voice = sum(np.sin(harmonic * pitch) / (1 + abs(harmonic - 3)) for harmonic in range(1, 12))
    breath = np.convolve(np.random.default_rng(seed).standard_normal(len(times)), [1, 1], "same")
    sound = (voice + breath) * (0.15 + np.sin(5 * np.pi * times) ** 2)
    return (sound * loudness(word("computer")) / loudness(sound)).astype(np.float32)
