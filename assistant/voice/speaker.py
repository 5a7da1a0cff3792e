"""The mixer: a queue of utterances, others laid over it, and a thread that renders ahead."""

import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import islice

from assistant.audio.samples import Samples, silence
from assistant.errors import UserError
from assistant.sounds import Tone
from assistant.voice.levels import RATE, limited
from assistant.voice.playback import OnSpeech, Playback, Utterance
from assistant.voice.synthesiser import Synthesiser
from assistant.voice.tones import tone

__all__ = ["Speaker", "Utterance"]

SECONDS_UNTIL_UNHEARD = 1.0
_WATCH_INTERVAL = 0.1
_MOST_PREPARED = 200
_RENDERED_AHEAD = 12


class Speaker:
    """Nothing here blocks but `wait_until_rendered`, and any thread may call anything.

    While no device is pulling, utterances start and end at once. With `live=False` they wait to
    be pulled however long it takes, and times follow `pull` alone: that is for writing a file.
    """

    def __init__(self, synthesiser: Synthesiser, live: bool = True) -> None:
        self.volume = 1.0
        self.on_speech: OnSpeech | None = None
        self.on_trouble: Callable[[str], None] | None = None
        self._synthesiser, self._live = synthesiser, live
        self._pace = 1.0
        self._lock = threading.Condition()
        self._queue: deque[Playback] = deque()
        self._overlays: list[Playback] = []
        self._fades: list[Samples] = []
        self._prepared: deque[str] = deque(maxlen=_MOST_PREPARED)
        self._to_prepare: deque[str] = deque(maxlen=_MOST_PREPARED)
        self._seconds_unpulled, self._mixed_until = math.inf, 0.0
        self._closed = threading.Event()
        self._troubled = False
        threading.Thread(target=self._render_ahead, name="render", daemon=True).start()
        if live:
            threading.Thread(target=self._watch_for_silence, name="unheard", daemon=True).start()

    @property
    def pace(self) -> float:
        return self._pace

    @pace.setter
    def pace(self, pace: float) -> None:
        with self._lock:
            if pace != self._pace:
                self._pace = pace
                self.prepare(list(self._prepared))

    @property
    def busy(self) -> bool:
        with self._lock:
            return bool(self._queue or self._overlays)

    def say(self, utterance: Utterance) -> None:
        self._add(utterance, lambda playback: self._queue.append(playback))

    def play_now(self, utterance: Utterance) -> None:
        self._add(utterance, lambda playback: self._overlays.append(playback))

    def hush(self) -> None:
        """Cuts all speech and drops the queue. A tone from `play_now` rings out."""
        with self._lock:
            self._cut(spare_tones=True)

    def retract(self) -> None:
        """Drops the retractable utterances that have not begun. They report nothing."""
        with self._lock:
            self._queue = deque(each for each in self._queue if not each.may_be_retracted)
            self._lock.notify_all()

    def prepare(self, texts: Iterable[str]) -> None:
        with self._lock:
            for text in texts:
                for waiting in (self._prepared, self._to_prepare):
                    if text not in waiting:
                        waiting.append(text)
            self._lock.notify_all()

    def wait_until_rendered(self, timeout: float | None = None) -> bool:
        """Blocks until the next `pull` will not have to wait for speech."""
        with self._lock:
            return self._lock.wait_for(lambda: self._unrendered() is None, timeout)

    def pull(self, frames: int, at: float) -> Samples:
        """The next samples, which will sound at `at`."""
        out = silence(frames)
        with self._lock:
            self._seconds_unpulled, self._mixed_until = 0.0, at + frames / RATE
            if not (self._queue or self._overlays or self._fades):
                return out
            for fade in self._fades:
                out[: len(fade)] += fade[:frames]
            self._fades = [fade[frames:] for fade in self._fades if len(fade) > frames]
            done = 0
            while self._queue:
                playback = self._queue[0]
                done += playback.mix_into(out[done:], at + done / RATE)
                if not playback.finished:
                    break
                self._queue.popleft()
                self._lock.notify_all()
            for playback in self._overlays:
                playback.mix_into(out, at)
            self._overlays = [playback for playback in self._overlays if not playback.finished]
        out *= self.volume
        return limited(out)

    def close(self) -> None:
        """Leaves the synthesiser open, since two speakers may share one."""
        with self._lock:
            self._closed.set()
            self._drop_if_unheard()
            self.on_speech = self.on_trouble = None
            self._lock.notify_all()

    def _add(self, utterance: Utterance, place: Callable[[Playback], None]) -> None:
        pace = self._pace
        speech = self._synthesiser.cached(utterance.text, pace)
        with self._lock:
            place(Playback(utterance, pace, speech, self._tell_speech))
            self._drop_if_unheard()
            self._lock.notify_all()

    def _tell_speech(self, text: str, start: float, end: float) -> None:
        if self.on_speech:
            self.on_speech(text, start, end)

    def _cut(self, spare_tones: bool) -> None:
        at = max(self._mixed_until, time.monotonic()) if self._live else self._mixed_until
        ringing = [each for each in self._overlays if spare_tones and each.drop_text()]
        dropped = [*self._queue, *(each for each in self._overlays if each not in ringing)]
        self._queue, self._overlays = deque(), ringing
        end = at
        for playback in dropped:
            # What never began is reported after the fade, so that times do not run backwards.
            if len(fade := playback.cut(end)):
                self._fades.append(fade)
                end = at + len(fade) / RATE
        self._lock.notify_all()

    def _drop_if_unheard(self) -> None:
        unheard = self._live and self._seconds_unpulled > SECONDS_UNTIL_UNHEARD
        if (unheard or self._closed.is_set()) and self.busy:
            self._cut(spare_tones=False)
            self._fades.clear()

    def _watch_for_silence(self) -> None:
        # Counted in rounds, not by the clock, or the first line after a sleep would be dropped.
        while not self._closed.wait(_WATCH_INTERVAL):
            with self._lock:
                self._seconds_unpulled += _WATCH_INTERVAL
                self._drop_if_unheard()

    def _unrendered(self) -> Playback | None:
        soon = (*self._overlays, *islice(self._queue, _RENDERED_AHEAD))
        return next((playback for playback in soon if playback.speech is None), None)

    def _render_ahead(self) -> None:
        for which in Tone:  # so that none is first computed while the sound card waits
            tone(which)
        while True:
            with self._lock:
                self._lock.wait_for(
                    lambda: self._closed.is_set() or self._unrendered() or self._to_prepare
                )
                if self._closed.is_set():
                    return
                playback = self._unrendered()
                if playback:
                    text, pace = playback.utterance.text, playback.pace
                else:
                    text, pace = self._to_prepare.popleft(), self._pace
            speech = self._render(text, pace)
            with self._lock:
                if playback and playback.speech is None:
                    playback.speech = speech
                self._lock.notify_all()

    def _render(self, text: str, pace: float) -> Samples:
        try:
            speech = self._synthesiser.render(text, pace)
        except UserError as error:
            if self.on_trouble and not self._troubled and not self._closed.is_set():
                self.on_trouble(str(error))
            self._troubled = True
            return silence()
        self._troubled = False
        return speech
