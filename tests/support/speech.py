"""Synthetic players."""

import io
import subprocess
from functools import cache

import numpy as np
import soundfile
import soxr

from assistant.hearing.contract import SAMPLE_RATE


@cache
def _rendered(text, voice, speed):
    command = ["espeak-ng", "-v", voice, "-s", str(speed), "--stdout"]
    wave = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    samples, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return soxr.resample(samples, rate, SAMPLE_RATE)


def spoken(text, voice="en-us", speed=150):
    """The text in eSpeak NG's voice, as float32 samples at 16 kHz."""
    return _rendered(text, voice, speed).copy()


def silence(seconds):
    return np.zeros(round(seconds * SAMPLE_RATE), dtype=np.float32)


def write_clip(path, text, voice="en-us", speed=150):
    soundfile.write(path, spoken(text, voice, speed), SAMPLE_RATE, subtype="PCM_16")
    return path
