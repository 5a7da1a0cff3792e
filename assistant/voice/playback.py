"""One utterance on its way through the mixer: its sound, and the times that it reports."""

from collections.abc import Callable, Generator
from dataclasses import dataclass

from assistant.audio.samples import Samples, silence
from assistant.sounds import Tone
from assistant.voice.levels import RATE, faded
from assistant.voice.tones import tone

FADE_FRAMES = RATE * 15 // 1000

OnSpeech = Callable[[str, float, float], None]


@dataclass(frozen=True)
class Utterance:
    """The tone, then the text, then `gap` seconds of quiet. With neither, it is a marker."""

    text: str = ""
    tone: Tone | None = None
    gap: float = 0.15
    on_start: Callable[[float], None] | None = None
    on_end: Callable[[float], None] | None = None
    retractable: bool = False


class Playback:
    """Not thread-safe: the speaker holds its lock around every call."""

    def __init__(
        self, utterance: Utterance, pace: float, speech: Samples | None, on_speech: OnSpeech
    ) -> None:
        self.utterance, self.pace = utterance, pace
        self.speech = speech  # None until it is rendered
        self.finished = False
        self._on_speech = on_speech
        self._started = self._ended = False
        self._speech_start: float | None = None
        self._now = 0.0
        self._part = silence()
        self._parts = self._perform()

    def mix_into(self, out: Samples, at: float) -> int:
        """Adds the next frames to `out`, which sounds at `at`. Returns how many it took up."""
        done = 0
        while not self.finished:
            piece, self._part = self._part[: len(out) - done], self._part[len(out) - done :]
            out[done : done + len(piece)] += piece
            done += len(piece)
            if len(self._part):
                break
            self._now = at + done / RATE
            following = next(self._parts, None)
            if following is None:
                return done if self.finished else len(out)
            self._part = following
        return done

    @property
    def may_be_retracted(self) -> bool:
        return self.utterance.retractable and not self._started

    def drop_text(self) -> bool:
        """Leaves only the tone. False if it is too late for that, or there is no tone."""
        if self.utterance.tone is None or self._speech_start is not None:
            return False
        self.speech = silence()
        return True

    def cut(self, at: float) -> Samples:
        """Ends it at `at`, whether or not it has begun. Returns the fade that is left to play."""
        tail = silence() if self._ended else faded(self._part[:FADE_FRAMES], 0, FADE_FRAMES)
        end = at + len(tail) / RATE
        if self._speech_start is not None and not self._ended:
            self._on_speech(self.utterance.text, self._speech_start, end)
        self._start(at)
        self._end(end)
        self.finished = True
        self._parts.close()
        return tail

    def _perform(self) -> Generator[Samples | None, None, None]:
        """Yields each part when the last has been played, or None while there is no speech yet."""
        if self.utterance.tone:
            self._start(self._now)
            yield tone(self.utterance.tone)
        while self.speech is None:
            yield None
        self._start(self._now)
        if len(self.speech):
            self._speech_start = self._now
            self._on_speech(self.utterance.text, self._now, self._now + len(self.speech) / RATE)
            yield self.speech
        self._end(self._now)
        yield silence(max(round(self.utterance.gap * RATE), 0))
        self.finished = True

    def _start(self, at: float) -> None:
        started, self._started = self._started, True
        if not started and self.utterance.on_start:
            self.utterance.on_start(at)

    def _end(self, at: float) -> None:
        ended, self._ended = self._ended, True
        if not ended and self.utterance.on_end:
            self.utterance.on_end(at)
