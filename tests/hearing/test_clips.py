import numpy as np
import pytest
import soundfile

from assistant.errors import UserError
from assistant.hearing.clips import LONGEST_MINUTES, read_clip


@pytest.mark.parametrize(("rate", "channels"), [(8_000, 1), (16_000, 1), (44_100, 2)])
def test_any_rate_and_layout_becomes_mono_at_16_khz(tmp_path, rate, channels):
    tone = np.sin(2 * np.pi * 440 * np.arange(rate) / rate) / 2
    soundfile.write(tmp_path / "tone.wav", np.tile(tone[:, None], channels), rate)
    samples = read_clip(tmp_path / "tone.wav")
    assert (samples.dtype, samples.shape) == (np.float32, (16_000,))
    assert abs(np.fft.rfft(samples)).argmax() == 440


def test_an_empty_recording_is_no_error(tmp_path):
    soundfile.write(tmp_path / "empty.wav", np.zeros(0), 16_000)
    assert len(read_clip(tmp_path / "empty.wav")) == 0


def test_bad_files_are_refused_by_cause(tmp_path):
    (tmp_path / "text.wav").write_text("no sound here")
    soundfile.write(tmp_path / "long.wav", np.zeros(LONGEST_MINUTES * 600 + 1), 10)
    for name, cause in (
        ("absent.wav", "no sound file"),
        ("text.wav", "damaged"),
        ("long.wav", "over"),
    ):
        with pytest.raises(UserError, match=cause):
            read_clip(tmp_path / name)
