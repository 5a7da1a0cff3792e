"""A virtual sound card: a private PulseAudio with a microphone, a loudspeaker and an earpiece.

Each device is a plug in front of a null sink. The sinks stay when a plug is pulled, so that
recording goes on. As on a desktop, the server moves an orphaned earpiece stream to the default
output if it may, and what is played there counts as the loudspeaker's.
"""

import io
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import numpy as np
import soundfile

RATE = 48_000
_PLUGS = {
    "microphone": ["module-remap-source", "source_name=microphone", "master=voices.monitor"],
    "loudspeaker": ["module-remap-sink", "sink_name=loudspeaker", "master=aloud"],
    "earpiece": ["module-remap-sink", "sink_name=earpiece", "master=private"],
}
_RAW = ["--raw", "--format=float32le", "--channels=1"]


def wait_for(condition, seconds=20):
    """Returns the condition's first true value, and fails if there is none in time."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


class Room:
    """`echo` is the share of the loudspeaker's amplitude that reaches the microphone.

    It does so `delay` seconds later, of which the program is told nothing.
    With `hiss`, the microphone has a noise floor of about -65 dB, and so does not seem muted.
    """

    rate = RATE

    def __init__(self, tmp_path, echo=0.0, hiss=False, delay=0.05):
        self._folder, self._echo, self._hiss = Path(tmp_path) / "room", echo, hiss
        self._delay = delay
        self._modules = {}
        self._stack = ExitStack()

    def __enter__(self):
        with ExitStack() as self._stack:
            self._start_server()
            self.plug()
            for sink in ("aloud", "private"):
                self._record(sink)
            if self._echo:
                self._start_echo()
            if self._hiss:
                noise = ["pacat", "-d", "voices", "--raw", "--channels=1", f"--rate={RATE}"]
                self._spawn([*noise, "--volume=6500", "/dev/urandom"], "hiss")
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def env(self):
        """The whole environment for a program that is to run in the room."""
        return {**os.environ, **self.variables}

    def play(self, samples, rate):
        """Plays into the microphone, and returns when the sound has ended."""
        sound = np.asarray(samples)
        sound = sound / 32768 if sound.dtype == np.int16 else sound
        command = ["pacat", "-d", "voices", *_RAW, f"--rate={rate}", "--latency-msec=150"]
        self._run(*command, feed=sound.astype("<f4").tobytes())

    def say(self, text, voice="en-us"):
        wav = self._run(
            "espeak-ng", "--stdin", "--stdout", "-v", voice, "-s150", feed=text.encode()
        )
        self.play(*soundfile.read(io.BytesIO(wav), dtype="float32"))

    def loudspeaker(self):
        return self._recorded("aloud")

    def earpiece(self):
        return self._recorded("private")

    def unplug(self, device=None):
        for name in [device] if device else _PLUGS:
            if name in self._modules:
                if name != "earpiece":
                    self._end_streams(name)
                self.pactl("unload-module", self._modules.pop(name))

    def plug(self, device=None):
        for name in [device] if device else _PLUGS:
            if name not in self._modules:
                side = "source" if name == "microphone" else "sink"
                label = f"{side}_properties=device.description={name}"
                self._modules[name] = self.pactl("load-module", *_PLUGS[name], label)

    def pactl(self, *arguments):
        return self._run("pactl", *arguments).decode().strip()

    def _run(self, *command, feed=b""):
        done = subprocess.run(command, input=feed, env=self.env, capture_output=True, timeout=120)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    def _spawn(self, command, output, **variables):
        with (self._folder / output).open("wb") as file:
            process = subprocess.Popen(
                command, env=self.env | variables, stdout=file, stderr=subprocess.DEVNULL
            )
        self._stack.enter_context(process)
        self._stack.callback(process.kill)

    def _start_server(self):
        assert shutil.which("pulseaudio"), "the virtual sound card needs PulseAudio"
        self._folder.mkdir(parents=True, exist_ok=True)
        # Not under tmp_path, which can be too long for a socket's name.
        home = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="pulse")))
        (home / "client.conf").write_text(f"autospawn=no\ncookie-file={home}/cookie\n")
        (home / "alsa.conf").write_text(
            "pcm.default.type asym\n"
            "pcm.default.capture.pcm { type pulse; device microphone }\n"
            "pcm.default.playback.pcm { type pulse; device loudspeaker }\n"
        )
        self.variables = {
            "PULSE_SERVER": f"unix:{home}/native",
            "PULSE_RUNTIME_PATH": str(home),
            "PULSE_CLIENTCONFIG": str(home / "client.conf"),
            "ALSA_CONFIG_PATH": str(home / "alsa.conf"),
        }
        modules = [
            f"module-null-sink sink_name={sink} channels=1 rate={RATE} format=float32le norewinds=1"
            for sink in ("aloud", "private", "voices")
        ]
        modules += [
            "module-cli-protocol-unix",
            f"module-native-protocol-unix auth-anonymous=1 socket={home}/native",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--daemonize=no"]
        command += [f"--load={module}" for module in modules]
        self._spawn(command, "server", HOME=str(home), XDG_CONFIG_HOME=str(home))
        wait_for((home / "native").exists)
        self.pactl("set-default-sink", "aloud")
        self.pactl("set-default-source", "voices.monitor")

    def _table(self, kind):
        return [line.split("\t") for line in self.pactl("list", "short", kind).splitlines()]

    def _end_streams(self, plug):
        """A laptop's only microphone or loudspeaker leaves its streams nowhere to move to."""
        side, stream = (
            ("source", "source-output") if plug == "microphone" else ("sink", "sink-input")
        )
        index = next(row[0] for row in self._table(f"{side}s") if row[1] == plug)
        for row in self._table(f"{stream}s"):
            if row[1] == index:
                self._run("pacmd", f"kill-{stream}", row[0])

    def _record(self, sink):
        command = ["parec", "-d", f"{sink}.monitor", *_RAW, f"--rate={RATE}", "--latency-msec=20"]
        self._spawn(command, sink)
        wait_for(lambda: len(self._recorded(sink)))

    def _recorded(self, sink):
        path = self._folder / sink
        frames = path.stat().st_size // 4
        # Mapped, so that watching the end of a long recording costs nothing.
        return np.asarray(np.memmap(path, "<f4", "r", shape=frames)) if frames else np.zeros(0)

    def _start_echo(self):
        before = {row[0] for row in self._table("sink-inputs")}
        latency = f"latency_msec={round(self._delay * 1000)}"
        route = ["source=aloud.monitor", "sink=voices", latency, "adjust_time=0"]
        self.pactl("load-module", "module-loopback", *route)
        (stream,) = {row[0] for row in self._table("sink-inputs")} - before
        self.pactl("set-sink-input-volume", stream, f"{self._echo:.4f}")
