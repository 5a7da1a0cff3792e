import numpy as np
import pytest

from assistant.audio.streams import Inflow, Outflow, Played


def wave(frames, at, rate):
    return np.sin(2 * np.pi * 200 * (at + np.arange(frames) / rate)).astype("f")


@pytest.mark.parametrize("device_rate", [16_000, 44_100, 48_000])
def test_output_sounds_at_the_time_that_the_source_was_told(device_rate):
    flow = Outflow(lambda frames, at: wave(frames, at, 48_000), 48_000, device_rate, 2)
    sound = b"".join(flow.next(device_rate // 100, step / 100) for step in range(100))
    for channel in np.frombuffer(sound, "f").reshape(-1, 2).T:
        assert np.allclose(channel[500:], wave(device_rate, 0, device_rate)[500:], atol=0.02)


@pytest.mark.parametrize("device_rate", [16_000, 44_100, 48_000])
def test_blocks_are_continuous_despite_jittery_timestamps(device_rate):
    played, jitter, blocks = Played(48_000), np.random.default_rng(0), []
    flow = Inflow(played, device_rate, 2)
    for step in range(500):
        at = step / 100
        played.add(wave(480, at + 0.06, 48_000), at + 0.06)
        stereo = np.repeat(wave(device_rate // 100, at, device_rate), 2)
        blocks += flow.blocks(stereo.tobytes(), at + 0.01 + jitter.uniform(-0.01, 0.01))
    heard = np.concatenate([block.microphone for block in blocks])
    reference = np.concatenate([block.loudspeaker for block in blocks])
    assert len(heard) == len(reference) > 4.9 * 16_000
    assert np.allclose(heard[500:], wave(len(heard), 0, 16_000)[500:], atol=0.02)
    assert reference.std() > 0.69
    assert np.abs(np.diff(reference[2000:])).max() < 0.09
    ends = 0.02 * np.arange(1, len(blocks) + 1)
    assert np.allclose([block.until for block in blocks], ends, atol=0.01)


def test_a_loudspeaker_that_has_stopped_is_silence():
    played = Played(48_000)
    played.add(np.ones(96_000, "f"), 0)
    assert played.read(480, 1).all()
    assert not played.read(480, 3).any()
