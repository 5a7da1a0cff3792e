"""Speech, and the same speech as the listener would get it from a noisy table."""

from dataclasses import dataclass

import numpy as np
import soxr
from rooms import SPEECH_LEVEL, Recordings, active, levelled, reverberant
from voices import SPEAKERS, Voices

from assistant.content.packs import load_dictionary
from assistant.hearing.clips import read_clip
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.tape import FRAME, level

_ESPEAK_VARIANTS = ("m1", "m4", "m6", "m7", "f1", "f4", "f5", "klatt2")
_PHRASES = {"piper": 500, "flite": 300, "espeak": 60}
_TALK_SHARE, _WORD_SHARE = 0.35, 0.3
"""Of real speakers. The rest of the speech is synthetic."""
_UNBROKEN_SHARE = 0.25
_BACKGROUNDS, _NOISE_SECONDS = 900, 6
_SLOWEST, _FASTEST = 0.82, 1.22


@dataclass(frozen=True)
class Scene:
    plain: np.ndarray
    dry: np.ndarray
    """The plain speech through the scene's microphone."""
    heard: np.ndarray
    peak: float
    room: np.ndarray
    """Frames of background, one a row."""


def synthetic_speech(piper_folder):
    """Runs of one to four words, by the tuning half's voices and more of eSpeak NG's."""
    random, voices = np.random.default_rng(0), Voices("tune", piper_folder)
    text = " ".join(entry.definition for entry in load_dictionary("en")).lower().split()
    words = [word for word in text if word.isalpha() and len(word) > 2]
    more = [f"espeak en-us+{name} {140 + 6 * n}" for n, name in enumerate(_ESPEAK_VARIANTS)]
    for speaker in *SPEAKERS["tune"], *more:
        for _ in range(_PHRASES[speaker.split()[0]]):
            first, length = random.integers(len(words) - 4), random.choice([1, 1, 2, 3, 4])
            yield levelled(voices.say(speaker, " ".join(words[first : first + length])))


class Scenes:
    """Only the tuning half's speakers are used."""

    def __init__(self, folder, piper_folder, seed, words=None, word_share=_WORD_SHARE):
        """`words` stand in for the tuning half's single words."""
        self._random, self._word_share = np.random.default_rng(seed), word_share
        recordings = Recordings(folder, "tune")
        self._real = [levelled(read_clip(path)) for path in recordings.files("talk/*")]
        words = words or map(read_clip, recordings.files("words/*/*"))
        self._words = [_trimmed(levelled(word)) for word in words]
        self._synthetic = list(synthetic_speech(piper_folder))
        self._noises = [levelled(read_clip(path)) for path in sorted(folder.glob("noise/*"))]
        # A voice that is played faster or slower passes for another person's.
        self._talkers = [self._respeeded(clip) for clip in self._real * 6]
        self._backgrounds = [self._noise() for _ in range(_BACKGROUNDS)]

    def draw(self, length):
        random = self._random
        before = FRAME * random.integers(20, 200)
        unbroken = random.random() < _UNBROKEN_SHARE
        plain = self._unbroken(before + length) if unbroken else self._placed(length)
        wet = dry = self._coloured(plain)
        if random.random() < 0.6:
            decay, direct = random.uniform(0.2, 0.6), random.uniform(1, 12)
            wet = reverberant(dry, random, decay, direct)[: len(dry)]
        loud = random.random() < (0.3 if unbroken else 0.65)
        snr = random.uniform(5, 16) if loud else random.uniform(16, 48)
        scale = levelled(wet).std() / wet.std()
        if random.random() < 0.04:  # Nobody spoke, and the room swelled.
            scale = 0
        sound = np.roll(
            self._pick(self._backgrounds), random.integers(_NOISE_SECONDS * SAMPLE_RATE)
        )
        sound = sound[: before + length] * SPEECH_LEVEL / sound.std() * 10 ** (-snr / 20)
        sound[-len(wet) :] += wet * scale
        rows = sound.reshape(-1, FRAME)
        earlier, levels = np.split(np.array([level(row) for row in rows]), [before // FRAME])
        soft = earlier < np.quantile(earlier, 0.1) + random.uniform(8, 12)
        room = rows[: len(earlier)][soft]
        plain = plain * (scale * dry.std() / plain.std())
        return Scene(
            plain[-length:], dry[-length:] * scale, sound[before:], float(levels.max()), room
        )

    def _unbroken(self, length):
        """Where talk never pauses, its own softest moments pass for the room."""
        if self._random.random() < 0.5:
            clip = self._pick(self._talkers)
            return np.resize(np.roll(clip, self._random.integers(len(clip))), length)
        first = self._random.integers(len(self._synthetic) - 12)
        return np.resize(
            self._respeeded(np.concatenate(self._synthetic[first : first + 12])), length
        )

    def _placed(self, length):
        """With the run-up and the pause that the listener leaves round an utterance."""
        random = self._random
        first, last = (round(SAMPLE_RATE * random.uniform(*s)) for s in ((0.15, 0.35), (0.1, 0.35)))
        kind = random.random()
        if kind < _TALK_SHARE:
            speech = self._excerpt(length - first - last)
        else:
            clips = self._words if kind < _TALK_SHARE + self._word_share else self._synthetic
            speech = self._respeeded(self._pick(clips))[: length - first]
        # Voices drop towards the end of what they say.
        speech = speech * np.geomspace(1, random.uniform(0.3, 1.2), len(speech), dtype=np.float32)
        return np.pad(speech, (first, length - first - len(speech)))

    def _excerpt(self, longest):
        """Real talk, cut where it is softest."""
        while True:
            clip = self._pick(self._talkers)
            first = self._random.integers(max(1, len(clip) - longest))
            rows = clip[first : first + longest]
            rows = rows[: len(rows) // 160 * 160].reshape(-1, 160)
            power, edge = (rows**2).mean(axis=1), len(rows) // 4
            if edge and power.mean() > 0.03**2:
                part = rows[power[:edge].argmin() : len(rows) - power[::-1][:edge].argmin()].ravel()
                ramp = np.arange(len(part)) / 160
                return part * np.minimum(1, np.minimum(ramp, ramp[::-1]))

    def _noise(self):
        random, length = self._random, _NOISE_SECONDS * SAMPLE_RATE
        kind = random.random()
        if kind < 0.72:
            sources = [self._pick(self._talkers) for _ in range(random.integers(4, 13))]
        elif kind < 0.88:
            sources = [self._pick(self._noises), *(self._pick(self._talkers) / 5 for _ in range(4))]
        else:
            sources = [random.standard_normal(length, np.float32)]
        noise = sum(np.resize(np.roll(s, random.integers(len(s))), length) for s in sources)
        if random.random() < 0.25:
            noise = reverberant(noise, random, 0.5, 0)[:length]
        return self._coloured(noise, steepest=4.0 if len(sources) == 1 else 1.0)

    def _coloured(self, samples, steepest=1.0):
        """Through another microphone."""
        spectrum = np.fft.rfft(samples)
        places = np.log1p(np.linspace(0, 8000 / 700, len(spectrum)))
        decibels = self._random.normal(0, 3, 7) + np.arange(7) * self._random.normal(0, steepest)
        spectrum *= 10 ** (np.interp(places, np.linspace(0, places[-1], 7), decibels) / 20)
        return np.fft.irfft(spectrum, len(samples)).astype(np.float32)

    def _respeeded(self, samples):
        speed = np.exp(self._random.uniform(np.log(_SLOWEST), np.log(_FASTEST)))
        return soxr.resample(samples, SAMPLE_RATE * speed, SAMPLE_RATE, "MQ")

    def _pick(self, clips):
        return clips[self._random.integers(len(clips))]


def _trimmed(word):
    loud = active(word)[1] * 160
    return word[max(0, loud[0] - 1600) : loud[-1] + 3200]
