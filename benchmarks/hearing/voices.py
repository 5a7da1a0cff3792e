"""Synthetic speakers. What they say is cached, since Piper is slow."""

import hashlib
import io
import json
import os
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.hearing.contract import SAMPLE_RATE

CACHE = Path(__file__).parents[2] / ".cache" / "benchmark-speech"
SPEAKERS = {
    "tune": (
        "espeak en-us 150",
        "espeak en-us+f3 165",
        "espeak en-gb+m3 175",
        "flite slt",
        "flite kal16",
        "piper en_US-john-medium",
    ),
    "report": (
        "espeak en-us+m2 160",
        "espeak en-gb-x-rp+f2 150",
        "flite rms",
        "flite awb",
        "piper en_US-ljspeech-medium",
        "piper en_GB-cori-high",
    ),
}
HOST = "espeak en-us 175"


class Voices:
    def __init__(self, half, piper_folder):
        self._piper_folder = piper_folder
        self.speakers = [name for name in SPEAKERS[half] if piper_folder or "piper" not in name]

    def say(self, speaker, text):
        """The speech alone, with no silence before or after it."""
        path = CACHE / f"{hashlib.sha1(f'{speaker}: {text}'.encode()).hexdigest()}.wav"
        if not path.exists():
            CACHE.mkdir(parents=True, exist_ok=True)
            samples, rate = self._render(speaker, text)
            samples = soxr.resample(samples, rate, SAMPLE_RATE)
            audible = np.flatnonzero(abs(samples) > 0.01 * abs(samples).max())
            # A run alongside this one must never read half a file.
            draft = path.with_suffix(f".{os.getpid()}.wav")
            soundfile.write(draft, samples[audible[0] : audible[-1]].clip(-1, 1), SAMPLE_RATE)
            draft.replace(path)
        return soundfile.read(path, dtype="float32")[0]

    def _render(self, speaker, text):
        engine, voice, *speed = speaker.split()
        if engine == "piper":
            chunks = list(_piper(self._piper_folder / f"{voice}.onnx").synthesize(f"{text}."))
            return np.concatenate([c.audio_float_array for c in chunks]), chunks[0].sample_rate
        if engine == "flite":
            command = ["flite", "-voice", voice, "-t", text, "-o", "/dev/stdout"]
        else:
            command = ["espeak-ng", "-v", voice, "-s", *speed, "--stdout", text]
        wave = subprocess.run(command, capture_output=True, check=True).stdout
        return soundfile.read(io.BytesIO(wave), dtype="float32")


@cache
def _piper(path):
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(path.with_suffix(".onnx.json").read_bytes()))
    return PiperVoice(onnxruntime.InferenceSession(path, options), config)
