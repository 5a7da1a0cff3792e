"""The child process that turns text into sound, with pyttsx3 or with Piper."""

import io
import json
import os
import shutil
import sys
import threading
import time
import wave
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from assistant.audio.child import Kind, Parent

# pyttsx3 is reported to go dumb after one line on Windows, and to hang after one on macOS.
SYSTEM_VOICE_LASTS = sys.platform == "linux"

Speak = Callable[[str, float], None]


def choose_voice(
    voices: Sequence[Any], tags: Sequence[str], favourites: Sequence[str], current: str | None
) -> Any:
    """Of pyttsx3's voices, the best for the first tag that has any."""

    def rank(voice: Any, tag: str) -> tuple[bool, bool, bool] | None:
        spoken = [str(language).lower().replace("_", "-") for language in voice.languages]
        if not any(f"{language}-".startswith(f"{tag}-") for language in spoken):
            return None
        return any(name in voice.name for name in favourites), tag in spoken, voice.id == current

    for tag in tags:
        if suitable := [voice for voice in voices if rank(voice, tag)]:
            return max(suitable, key=lambda voice: rank(voice, tag) or ())
    raise LookupError(f"no voice for {tags[0]} is installed")


def _scratch_file(parent: Parent) -> Path:
    """pyttsx3 can only write to a path. On Linux that can be a file in memory."""
    if sys.platform == "linux":
        return Path(f"/proc/self/fd/{os.memfd_create('speech')}")
    folder = Path(parent.orders["scratch"])
    parent.tidy = lambda: shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / "speech.wav"


def _let_espeak_settle() -> None:
    """runAndWait cancels whatever eSpeak is busy with: a change of rate, and then the line."""
    espeak = sys.modules.get("pyttsx3.drivers._espeak")
    while espeak and espeak.IsPlaying():
        time.sleep(0.001)


def _system_voice(parent: Parent) -> Speak:
    import pyttsx3

    orders, file = parent.orders, _scratch_file(parent)
    engine = pyttsx3.init()
    voices, current = engine.getProperty("voices"), engine.getProperty("voice")
    voice = choose_voice(voices, orders["tags"], orders["favourites"], current)
    engine.proxy.setBusy(False)  # or the first line's commands queue up, and race with its end
    engine.setProperty("voice", voice.id)
    written = threading.Event()

    def deliver() -> None:
        parent.send(Kind.SAMPLES, file.read_bytes())
        if not SYSTEM_VOICE_LASTS:
            parent.leave()

    def finished(**_: object) -> None:
        if sys.platform == "darwin":  # runAndWait may never return
            deliver()
        written.set()

    def speak(text: str, pace: float) -> None:
        written.clear()
        _let_espeak_settle()
        engine.setProperty("rate", round(float(orders["words_per_minute"]) * pace))
        engine.save_to_file(text, str(file))
        _let_espeak_settle()
        engine.runAndWait()
        if sys.platform != "win32":  # Windows has written by now, and sends no event
            written.wait()
        deliver()

    engine.connect("finished-utterance", finished)
    engine.connect("error", lambda **_: parent.leave())
    return speak


def _piper_voice(parent: Parent) -> Speak:
    if sys.platform != "win32":
        os.nice(5)  # it takes every core, and listening matters more
    from piper import PiperVoice, SynthesisConfig

    voice = PiperVoice.load(parent.orders["piper_voice"])

    def speak(text: str, pace: float) -> None:
        config = SynthesisConfig(length_scale=voice.config.length_scale / pace)
        sentence_gap = bytes(2 * round(voice.config.sample_rate * 0.2 / pace))
        sound = io.BytesIO()
        with wave.open(sound, "wb") as file:
            file.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            for sentence in voice.synthesize(text, config):
                file.writeframes(sentence.audio_int16_bytes + sentence_gap)
        parent.send(Kind.SAMPLES, sound.getvalue())

    return speak


def _serve(parent: Parent) -> None:
    try:
        speak = (_piper_voice if "piper_voice" in parent.orders else _system_voice)(parent)
    except Exception as error:  # each driver has errors of its own
        parent.send(Kind.REFUSED, " ".join(str(error).split()).encode(errors="replace"))
        return
    parent.send(Kind.READY)
    while True:
        request = parent.receive()
        speak(json.loads(request.body), request.number)


if __name__ == "__main__":
    host = Parent()
    with suppress(Exception):  # the parent sees the pipe close, and starts another
        _serve(host)
    host.leave()
