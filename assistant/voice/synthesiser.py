"""Text to samples, through a child process that is replaced when it hangs or crashes."""

import io
import json
import shutil
import tempfile
import threading
import time
import unicodedata
import uuid
from collections import OrderedDict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from assistant.audio.child import Child, Kind
from assistant.audio.samples import Samples, silence
from assistant.content.files import language_table
from assistant.errors import UserError
from assistant.voice.engines import SYSTEM_VOICE_LASTS
from assistant.voice.levels import RATE, trimmed_and_levelled

__all__ = ["RATE", "Synthesiser", "plain_text"]

CACHE_BYTES = 32_000_000  # five and a half minutes, kept as 16-bit
_FULL_SCALE = 32767
_SECONDS_TO_START = 15.0
_SECONDS_TO_REST = 10.0
_MARKUP = frozenset("<>[]{}\\|*_`~^")


def plain_text(text: str) -> str:
    """Without control codes, emoji, and the brackets that voices read as phonemes or markup."""

    def spoken(character: str) -> str:
        category = unicodedata.category(character)
        if category == "Cf":  # invisible, and may stand inside a word
            return ""
        silent = character in _MARKUP or category[0] == "C" or category in ("So", "Sk")
        return " " if silent else character

    return " ".join("".join(map(spoken, unicodedata.normalize("NFKC", text))).split())


class _Engine:
    """One voice, and the child that speaks with it. One caller at a time, but for `stop`."""

    def __init__(self, orders: Mapping[str, Any], lasts: bool, seconds_a_line: float) -> None:
        self._scratch = Path(tempfile.gettempdir(), f"partyhost-{uuid.uuid4().hex}")
        self._orders = {**orders, "scratch": str(self._scratch)}
        self._lasts, self._seconds_a_line = lasts, seconds_a_line
        self._child: Child | None = None
        self._ready = self._stopped = False
        self._fault, self._rest_until = "", 0.0

    def restart(self) -> None:
        self.close()
        if not self._stopped:
            with suppress(OSError):
                self._child = Child("assistant.voice.engines", self._orders)

    def speak(self, text: str, pace: float) -> Samples:
        # A voice that has just failed twice fails at once, so that captions are not held up.
        if time.monotonic() >= self._rest_until:
            self._fault = "the synthesiser stopped answering"
            for _ in range(2):
                if self._child is None:
                    self.restart()
                with suppress(EOFError, RuntimeError):  # the second is an unreadable sound
                    speech = _decoded(self._ask(text, pace))
                    if not self._lasts:
                        self.restart()
                    return speech
                self.close()
            self._rest_until = time.monotonic() + _SECONDS_TO_REST
        raise UserError(f"There is no voice: {self._fault}.")

    def _ask(self, text: str, pace: float) -> bytes:
        child = self._child
        if child is None or self._stopped:
            raise EOFError
        if not self._ready:
            with child.killed_after(_SECONDS_TO_START):
                greeting = child.receive()
            if greeting.kind is Kind.REFUSED:
                self._fault = greeting.body.decode().rstrip(".!")
                raise EOFError
            self._ready = True
        with child.killed_after(self._seconds_a_line * (1 + len(text) / 150)):
            child.send(Kind.REQUEST, json.dumps(text).encode(), pace)
            return child.receive().body

    def stop(self) -> None:
        self._stopped = True
        if child := self._child:
            child.kill()

    def close(self) -> None:
        if self._child:
            self._child.close()
        self._child, self._ready = None, False
        shutil.rmtree(self._scratch, ignore_errors=True)


def _decoded(sound: bytes) -> Samples:
    import soundfile
    import soxr

    # By content, since macOS writes AIFF whatever the file is called.
    channels, rate = soundfile.read(io.BytesIO(sound), dtype="float32", always_2d=True)
    return trimmed_and_levelled(soxr.resample(channels.mean(axis=1), rate, RATE))


class Synthesiser:
    """The system's voice, or Piper's for as long as it works. Safe to share between threads."""

    def __init__(self, language: str, piper_voice: Path | None = None) -> None:
        self._system = _Engine(language_table(language, "voice"), SYSTEM_VOICE_LASTS, 2.5)
        self._engine = self._system
        if piper_voice:
            self._engine = _Engine({"piper_voice": str(piper_voice)}, True, 8.0)
        self._cache: OrderedDict[tuple[str, float], NDArray[np.int16]] = OrderedDict()
        self._cached_bytes = 0
        self._cache_lock, self._engine_lock = threading.Lock(), threading.Lock()
        self._engine.restart()

    @property
    def natural(self) -> bool:
        """Whether Piper is the voice: it was asked for, and has not failed."""
        return self._engine is not self._system

    def cached(self, text: str, pace: float = 1.0) -> Samples | None:
        """What `render` would give, if that needs no synthesis."""
        key = plain_text(text), pace
        if not any(map(str.isalnum, key[0])):
            return silence()
        with self._cache_lock:
            if key not in self._cache:
                return None
            self._cache.move_to_end(key)
            return _widened(self._cache[key])

    def render(self, text: str, pace: float = 1.0) -> Samples:
        if (speech := self.cached(text, pace)) is not None:
            return speech
        key = plain_text(text), pace
        with self._engine_lock:
            compact = (self._speak(*key) * _FULL_SCALE).astype(np.int16)
        with self._cache_lock:
            if key not in self._cache:
                self._cache[key] = compact
                self._cached_bytes += compact.nbytes
            while self._cached_bytes > CACHE_BYTES:
                self._cached_bytes -= self._cache.popitem(last=False)[1].nbytes
        return _widened(compact)

    def close(self) -> None:
        self._system.stop()
        self._engine.stop()
        with self._engine_lock:
            self._engine.close()

    def _speak(self, text: str, pace: float) -> Samples:
        if self.natural:
            with suppress(UserError):
                return self._engine.speak(text, pace)
            # For good, and with the cache emptied: a mix of voices would mark some lines out.
            self._engine = self._system
            with self._cache_lock:
                self._cache.clear()
                self._cached_bytes = 0
        return self._system.speak(text, pace)


def _widened(compact: NDArray[np.int16]) -> Samples:
    return compact.astype(np.float32) / np.float32(_FULL_SCALE)
