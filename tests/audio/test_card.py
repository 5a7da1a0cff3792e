import os
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import numpy as np
import pytest

from assistant.audio.card import Condition, Device, SoundCard, list_devices
from tests.audio.processes import children, gone
from tests.support.room import RATE, Room, wait_for

pytestmark = pytest.mark.room
MICROPHONE, LOUDSPEAKER, EARPIECE = Device
WORKING, MISSING, MUTED = Condition
DRIVER = "assistant.audio.driver"
PUBLIC, SECRET, PLAYER = 500, 1300, 900  # hertz


def hum(hertz, frames, start=0):
    return (0.3 * np.sin(2 * np.pi * hertz * (start + np.arange(frames)) / RATE)).astype("f")


def humming(hertz):
    position = 0

    def pull(frames, _at):
        nonlocal position
        position += frames
        return hum(hertz, frames, position - frames)

    return pull


def holds(sound, hertz, rate=RATE):
    """Whether any twentieth of a second has that pitch."""
    size = rate // 20
    frames = sound[: len(sound) // size * size].reshape(-1, size)
    return np.abs(np.fft.rfft(frames)[:, hertz // 20]).max(initial=0) > 0.04 * size


def plays(recording, hertz):
    start = len(recording())
    return wait_for(lambda: holds(recording()[start:], hertz))


class Rig:
    def __init__(self, room, stack):
        self.room, self.stack, self.changes = room, stack, []

    def start(self, earpiece=None, loudspeaker=None):
        self.card = SoundCard(
            loudspeaker or humming(PUBLIC),
            humming(SECRET),
            earpiece,
            RATE,
            lambda *change: self.changes.append(change),
        )
        return self.stack.enter_context(closing(self.card)).start()

    def reports(self, *changes):
        wait_for(lambda: set(changes) <= set(self.changes))
        self.changes.clear()

    def hears(self, hertz):
        while self.card.read(0):
            pass
        self.room.play(hum(hertz, RATE // 2), RATE)
        return holds(
            np.concatenate([self.card.read(5).microphone for _ in range(25)]), hertz, 16000
        )


@pytest.fixture
def rig(request, tmp_path, monkeypatch):
    with Room(tmp_path, getattr(request, "param", 0)) as room, ExitStack() as stack:
        for name, value in room.variables.items():
            monkeypatch.setenv(name, value)
        yield Rig(room, stack)
    assert not children(DRIVER)


def test_sound_goes_out_comes_in_and_returns_after_an_unplug(rig, capfd):
    assert rig.start() == {MICROPHONE: WORKING, LOUDSPEAKER: WORKING}
    assert plays(rig.room.loudspeaker, PUBLIC) and rig.hears(PLAYER)
    rig.room.unplug()
    rig.reports((MICROPHONE, MISSING), (LOUDSPEAKER, MISSING))
    rig.room.plug()
    rig.reports((MICROPHONE, WORKING), (LOUDSPEAKER, WORKING))
    assert plays(rig.room.loudspeaker, PUBLIC) and rig.hears(PLAYER)
    assert capfd.readouterr() == ("", "")


def test_a_device_that_first_appears_later_disturbs_no_other(rig):
    rig.room.unplug("microphone")
    assert rig.start() == {MICROPHONE: MISSING, LOUDSPEAKER: WORKING}
    assert rig.card.read(0.01) is None
    rig.room.plug()
    assert wait_for(lambda: rig.changes) == [(MICROPHONE, WORKING)]


def test_a_stalled_device_is_opened_again(rig):
    rig.start()
    children('"loudspeaker"')[0].suspend()
    rig.reports((LOUDSPEAKER, MISSING), (LOUDSPEAKER, WORKING))
    assert plays(rig.room.loudspeaker, PUBLIC)


def test_dropouts_bring_a_deeper_buffer_and_no_alarm(rig):
    pulls = []

    def stumbling(frames, at):
        pulls.append(at - time.monotonic())
        if len(pulls) in range(20, 200, 20):
            time.sleep(0.1)
        return np.zeros(frames, "f")

    rig.start(loudspeaker=stumbling)
    wait_for(lambda: len(pulls) > 250)
    assert np.median(pulls[200:]) > 0.055
    assert (LOUDSPEAKER, MISSING) not in rig.changes


def test_a_muted_microphone_is_noticed(rig, monkeypatch):
    monkeypatch.setattr("assistant.audio.card.SECONDS_UNTIL_MUTED", 1)
    rig.start()
    assert wait_for(lambda: rig.changes) == [(MICROPHONE, MUTED)]
    rig.room.say("hello")
    rig.reports((MICROPHONE, WORKING))


def test_a_card_that_offers_only_stereo_at_44100(rig, tmp_path, monkeypatch):
    # ALSA's rate plugin would convert, so the card is one whose driver refuses all else.
    (tmp_path / "sitecustomize.py").write_text(
        "import sounddevice as sd\n"
        "def only(stream):\n"
        "    def opened(**options):\n"
        "        if (options['samplerate'], options['channels']) != (44100, 2):\n"
        "            raise sd.PortAudioError\n"
        "        return stream(**options)\n"
        "    return opened\n"
        "sd.RawInputStream = only(sd.RawInputStream)\n"
        "sd.RawOutputStream = only(sd.RawOutputStream)\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    assert rig.start() == {MICROPHONE: WORKING, LOUDSPEAKER: WORKING}
    assert "2ch 44100Hz" in rig.room.pactl("list", "short", "sink-inputs")
    assert plays(rig.room.loudspeaker, PUBLIC) and rig.hears(PLAYER)


def test_without_portaudio_there_are_no_devices(rig, tmp_path, monkeypatch):
    (tmp_path / "sounddevice.py").write_text("raise OSError('PortAudio library not found')")
    monkeypatch.syspath_prepend(tmp_path)
    assert rig.start() == {MICROPHONE: MISSING, LOUDSPEAKER: MISSING}
    assert "PortAudio" in rig.card.fault(MICROPHONE)


@pytest.mark.parametrize("rig", [0.5], indirect=True)
def test_the_loudspeaker_channel_comes_before_its_echo(rig):
    noise = np.random.default_rng(1)
    rig.start(loudspeaker=lambda frames, _: noise.normal(0, 0.1, frames).astype("f"))

    def lead_of_a_clear_echo():
        blocks = [rig.card.read(5) for _ in range(25)]
        heard = np.concatenate([block.microphone for block in blocks])
        played = np.concatenate([block.loudspeaker for block in blocks])
        match = np.correlate(heard, played, "full")
        clear = match.max() > 0.5 * np.linalg.norm(heard) * np.linalg.norm(played)
        return clear and match.argmax() - len(played) + 1

    assert wait_for(lead_of_a_clear_echo) > 0


def test_a_secret_never_reaches_the_loudspeaker(rig):
    assert rig.start(str(list_devices().index("earpiece") + 1))[EARPIECE] is WORKING
    assert plays(rig.room.earpiece, SECRET)
    rig.room.unplug("earpiece")
    rig.reports((EARPIECE, MISSING))
    rig.room.pactl("load-module", "module-remap-sink", "sink_name=usurper", "master=aloud")
    wait_for(lambda: "no output is called" in rig.card.fault(EARPIECE))
    rig.room.plug()
    rig.reports((EARPIECE, WORKING))
    assert plays(rig.room.earpiece, SECRET)
    assert not holds(rig.room.loudspeaker(), SECRET)
    assert not holds(rig.room.earpiece(), PUBLIC)


@pytest.mark.parametrize("name", ["loudspeaker", "aloud", "default", "pulse", "", "99"])
def test_an_earpiece_that_the_table_could_hear_is_refused(rig, name):
    assert rig.start(name)[EARPIECE] is MISSING
    assert plays(rig.room.loudspeaker, PUBLIC)
    assert not holds(rig.room.loudspeaker(), SECRET)


def test_an_earpiece_that_becomes_the_default_output_is_given_up(rig):
    assert rig.start("EARP")[EARPIECE] is WORKING
    rig.room.pactl("set-default-sink", "earpiece")
    rig.reports((EARPIECE, MISSING))


def test_no_child_outlives_a_killed_program(rig):
    rig.room.unplug("microphone")
    program = (
        "from assistant.audio.card import SoundCard; from assistant.audio.samples import silence;"
        "SoundCard(lambda n, _: silence(n), None, None, 48000, print).start(); input('started')"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as parent:
        assert os.read(parent.stdout.fileno(), 7) == b"started"
        drivers = children(DRIVER, parent.pid)
        parent.kill()
    assert len(drivers) == 2
    wait_for(lambda: all(map(gone, drivers)))
