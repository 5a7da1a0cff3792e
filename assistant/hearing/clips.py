"""Sound files, as the microphone would have heard them."""

from pathlib import Path

import numpy as np
import soundfile

from assistant.audio.resampling import Resampler
from assistant.errors import UserError
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Samples

LONGEST_MINUTES = 90


def read_clip(path: Path | str) -> Samples:
    """The file's sound as mono samples at 16 kHz."""
    name = repr(str(path))
    try:
        if not Path(path).is_file():
            raise UserError(f"There is no sound file {name}.")
        with Path(path).open("rb") as file, soundfile.SoundFile(file) as sound:
            if sound.frames > LONGEST_MINUTES * 60 * sound.samplerate:
                raise UserError(f"The sound file {name} is over {LONGEST_MINUTES} minutes long.")
            return _converted(sound)
    except OSError as error:
        raise UserError(f"The sound file {name} cannot be read: {error.strerror}.") from error
    except (soundfile.SoundFileError, ValueError, TypeError) as error:
        raise UserError(f"The file {name} is damaged, or is no sound file.") from error


def _converted(sound: soundfile.SoundFile) -> Samples:
    resample = Resampler(sound.samplerate, SAMPLE_RATE)
    pieces = []
    while len(block := sound.read(1 << 16, dtype="float32", always_2d=True)):
        pieces.append(resample(np.nan_to_num(block).clip(-1, 1).mean(axis=1)))
    pieces.append(resample(np.zeros(0, np.float32), last=True))
    return np.concatenate(pieces, dtype=np.float32)
