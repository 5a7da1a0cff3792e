"""Real recordings, and the rooms that speech is put into."""

import hashlib

import numpy as np
import soxr
from livekit import rtc

from assistant.hearing.clips import read_clip
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import pcm

SPEECH_LEVEL = 0.05
QUIET_SNR, CHATTER_SNR = 45, 10
_FRAME = SAMPLE_RATE // 100


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), np.float32)


def seconds(samples):
    return len(samples) / SAMPLE_RATE


def together(*sounds):
    length = max(map(len, sounds))
    return sum(np.pad(sound, (0, length - len(sound))) for sound in sounds)


def followed_by(speech, gap, sound):
    return together(speech, np.concatenate([silence(speech_ends(speech) + gap), sound]))


def active(samples):
    """The power of each 10 ms, and the indices of those within 25 dB of the loudest."""
    power = (samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME) ** 2).mean(axis=1)
    return power, np.flatnonzero(power > power.max() / 316)


def speech_ends(samples):
    return (active(samples)[1][-1] + 1) * _FRAME / SAMPLE_RATE


def trimmed(samples):
    speech = active(samples)[1]
    return samples[speech[0] * _FRAME : (speech[-1] + 1) * _FRAME]


def levelled(samples):
    """At the standard level, measured over the speech and not its pauses."""
    power, speech = active(samples)
    return (samples * SPEECH_LEVEL / np.sqrt(power[speech].mean())).astype(np.float32)


def faded(samples, decibels):
    """So much softer after its first word."""
    drop = np.interp(np.arange(len(samples)) / SAMPLE_RATE, [0.3, 0.5], [0, decibels])
    return (samples * 10 ** (-drop / 20)).astype(np.float32)


def reverberant(samples, random, decay=0.35, direct_db=6):
    """As heard across a table: the direct sound, and a tail that falls 60 dB in `decay` seconds."""
    times = np.arange(round(decay * SAMPLE_RATE)) / SAMPLE_RATE
    response = random.standard_normal(len(times)) * 10 ** (-3 * times / decay) * (times > 0.003)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))
    return wet[:length].astype(np.float32)


def suppressed(samples):
    """After a noise suppressor like those in laptops, which has had time to learn the room."""
    suppressor = rtc.AudioProcessingModule(noise_suppression=True)
    sound = np.concatenate([np.tile(samples[: 2 * SAMPLE_RATE], 4), samples])
    blocks = []
    for block in sound[len(sound) % _FRAME :].reshape(-1, _FRAME):
        frame = rtc.AudioFrame(bytearray(pcm(block)), SAMPLE_RATE, 1, _FRAME)
        suppressor.process_stream(frame)
        blocks.append(np.frombuffer(frame.data, np.int16))
    return (np.concatenate(blocks)[-len(samples) :] / 32767).astype(np.float32)


class Recordings:
    """One half of the speakers in a folder of words/WORD/*, talk/* and noise/*."""

    def __init__(self, folder, half):
        self._folder, self._half = folder, half
        talkers = [levelled(read_clip(path)) for path in self.files("talk/libri-*")]
        self._talkers, self._noises = talkers, {}
        streams = [np.concatenate(talkers[first::8]) for first in range(8)]
        babble = sum(np.resize(stream, 120 * SAMPLE_RATE) for stream in streams)
        self._babble = (babble * SPEECH_LEVEL / babble.std()).astype(np.float32)

    def words(self, *words):
        return [
            (word, levelled(read_clip(path)))
            for word in words
            for path in self.files(f"words/{word}/*")
        ]

    def talk(self):
        """Every speaker's talk, and the noises."""
        paths = sorted([*self._folder.glob("talk/*"), *self._folder.glob("noise/*")])
        return (levelled(read_clip(path)) for path in paths)

    def noisy(self, samples, snr, random):
        """With eight talkers `snr` dB below the speech, or, for None, only a faint hiss."""
        if snr is None:
            noise, snr = random.standard_normal(len(samples)) * SPEECH_LEVEL, QUIET_SNR
        else:
            places = np.arange(len(samples)) + random.integers(len(self._babble))
            noise = self._babble.take(places, mode="wrap")
        return (samples + noise * 10 ** (-snr / 20)).astype(np.float32)

    def chatter(self, length, random):
        """One or two people who talk on and on, 10 dB below a player between them."""
        talk = self._talking_on(length, random, people=random.integers(1, 3), clips_each=4)
        return levelled(talk) * 10 ** (-CHATTER_SNR / 20)

    def far_talkers(self, length, random):
        """Three people at the next table, 10 dB below a player between them."""
        talk = self._talking_on(length, random, people=3, clips_each=8)
        talk = reverberant(talk, random, decay=0.5, direct_db=0)[:length]
        return talk * SPEECH_LEVEL / talk.std() * 10 ** (-CHATTER_SNR / 20)

    def outburst(self, random):
        """Some 2 s of laughter, cheering or clatter, from 8 dB below a player to 2 above."""
        name = random.choice(["laugh", "laugh", "cheering", "kitchen"])
        sound = self._noise(name)
        if name == "laugh":  # There is only one, so it is played at other speeds for other people.
            rates = SAMPLE_RATE * random.uniform(0.7, 1.3, random.integers(1, 4))
            sound = together(*(soxr.resample(sound, SAMPLE_RATE, rate) for rate in rates))
        else:
            sound = sound[random.integers(len(sound) - 2 * SAMPLE_RATE) :][: 2 * SAMPLE_RATE]
        return trimmed(levelled(reverberant(sound, random))) * 10 ** (random.uniform(-8, 2) / 20)

    def uproar(self, random):
        """Outbursts that run into one another for 5 s."""
        sound = silence(0)
        while seconds(sound) < 5:
            start = max(len(sound) - round(0.6 * SAMPLE_RATE), 0)
            sound = together(sound, np.pad(self.outburst(random), (start, 0)))
        return sound[: 5 * SAMPLE_RATE]

    def _noise(self, name):
        if name not in self._noises:
            self._noises[name] = read_clip(next(self._folder.glob(f"noise/{name}.*")))
        return self._noises[name]

    def _talking_on(self, length, random, people, clips_each):
        streams = [
            np.resize(np.concatenate([self._talkers[each] for each in order]), 2 * length)
            for order in random.integers(len(self._talkers), size=(people, clips_each))
        ]
        return sum(stream[random.integers(length) :][:length] for stream in streams)

    def files(self, pattern):
        def half(path):
            speaker = path.stem.split("-")[1]
            return ("tune", "report")[hashlib.sha1(speaker.encode()).digest()[0] % 2]

        return [path for path in sorted(self._folder.glob(pattern)) if half(path) == self._half]
