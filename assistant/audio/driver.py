"""The child process that holds one device open, and moves samples to or from its parent.

PortAudio sees a new device only when it is initialised again, which ends every stream in the
process. With a process for each device, one can be searched for while the others play on.
"""

import json
import re
import sys
import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import product
from typing import Any

from assistant.audio.child import Kind, Parent
from assistant.audio.devices import BLOCK_SECONDS, Device, EarpieceChoice, Unavailable
from assistant.audio.latency import Latency
from assistant.audio.pulse import SoundServer

_SECONDS_BETWEEN_SEARCHES = 0.7
_MICROPHONE_BUFFER = 0.08  # room for a stall; each block is still handed over as it fills
_ALSA_ADDRESS = re.compile(r" \(hw:\d+,\d+\)$")  # it changes when a card is plugged in again


def _portaudio() -> Any:
    """sounddevice, with a fresh list of devices."""
    stale = "sounddevice" in sys.modules
    try:
        import sounddevice
    except (ImportError, OSError) as error:
        raise Unavailable("the PortAudio library is not installed") from error
    if stale:
        sounddevice._terminate()
        sounddevice._initialize()
    return sounddevice


def _sound_server() -> SoundServer | None:
    if sys.platform == "linux":
        with suppress(OSError):
            return SoundServer()
    return None


def _real_outputs(sounddevice: Any) -> dict[str, Any]:
    """Without aliases such as "default" and the Windows sound mapper, which may lead anywhere."""
    outputs = {}
    for device in sounddevice.query_devices():
        name = device["name"]
        if sys.platform == "linux":
            real = bool(_ALSA_ADDRESS.search(name))
        else:
            real = not (name.startswith("Microsoft ") and name.endswith(" - Output"))
        usual = device["hostapi"] == sounddevice.default.hostapi  # Windows lists each four times
        if real and usual and device["max_output_channels"]:
            outputs[_ALSA_ADDRESS.sub("", name)] = device
    return outputs


def _output_names() -> list[str]:
    if server := _sound_server():
        return list(server.outputs().values())
    return list(_real_outputs(_portaudio()))


class _Driver:
    def __init__(self, parent: Parent) -> None:
        self._parent, self._orders = parent, parent.orders
        self._device = Device(self._orders["device"])
        self._choice = EarpieceChoice(self._orders["wanted"], self._orders["pinned"])
        self._latency = Latency()
        self._reopening = False
        self._rate = 0.0

    def run(self) -> None:
        """Waits for the device, and returns once it has been lost."""
        while True:
            try:
                return self._open_and_stream()
            except Unavailable as error:
                self._report(Kind.REFUSED, fault=str(error))
                time.sleep(_SECONDS_BETWEEN_SEARCHES)

    def _report(self, kind: Kind, **facts: object) -> None:
        choice = {"wanted": self._choice.wanted, "pinned": self._choice.pinned}
        self._parent.send(kind, json.dumps(facts | {"choice": choice}).encode())

    def _open_and_stream(self) -> None:
        if self._device is Device.EARPIECE and (server := _sound_server()):
            with closing(server):
                output = self._choice.find(server.outputs(), server.public_outputs())
                self._report(Kind.READY, rate=self._orders["rate"], channels=1)
                server.play(output, self._orders["rate"], self._fetch)
        else:
            self._stream(_portaudio())

    def _stream(self, sounddevice: Any) -> None:
        device = self._find(sounddevice)
        while True:
            ended, self._reopening = threading.Event(), False
            stream = self._open(sounddevice, device, ended.set)
            self._rate = stream.samplerate
            self._report(Kind.READY, rate=round(stream.samplerate), channels=stream.channels)
            stream.start()
            ended.wait()
            if not self._reopening:
                self._parent.leave()  # closing a dead stream can hang
            stream.close()

    def _find(self, sounddevice: Any) -> Any:
        if self._device is Device.EARPIECE:
            outputs = _real_outputs(sounddevice)
            default = sounddevice.default.device["output"]
            public = [name for name, device in outputs.items() if device["index"] == default]
            return outputs[self._choice.find({name: name for name in outputs}, public)]
        try:
            kind = "input" if self._device is Device.MICROPHONE else "output"
            return sounddevice.query_devices(kind=kind)
        except (sounddevice.PortAudioError, ValueError) as error:
            raise Unavailable(f"no {self._device} was found") from error

    def _open(self, sounddevice: Any, device: Any, on_end: Callable[[], None]) -> Any:
        if self._device is Device.MICROPHONE:
            opener, callback, latency = sounddevice.RawInputStream, self._hear, _MICROPHONE_BUFFER
            layouts = (1, 2, device["max_input_channels"])
        else:
            opener, callback = sounddevice.RawOutputStream, self._play
            latency, layouts = self._latency.seconds, (2, 1, device["max_output_channels"])
        rates = (self._orders["rate"], round(device["default_samplerate"]), 48_000, 44_100)
        for rate, channels in product(dict.fromkeys(rates), dict.fromkeys(layouts)):
            with suppress(sounddevice.PortAudioError):
                return opener(
                    device=device["index"],
                    samplerate=rate,
                    channels=channels,
                    dtype="float32",
                    blocksize=round(rate * BLOCK_SECONDS),
                    latency=latency,
                    callback=callback,
                    finished_callback=on_end,
                )
        raise Unavailable(f"{device['name']!r} cannot be opened: it is unplugged, or in use")

    def _hear(self, sound: Any, frames: int, clock: Any, status: Any) -> None:
        age = clock.currentTime - clock.inputBufferAdcTime - frames / self._rate
        until = time.monotonic() - (age if 0 < age < 2 else 0)  # some drivers keep no clock
        self._parent.send(Kind.SAMPLES, bytes(sound), until)

    def _play(self, sound: Any, frames: int, clock: Any, status: Any) -> None:
        delay = clock.outputBufferDacTime - clock.currentTime
        sound[:] = block = self._fetch(frames, delay if 0 < delay < 2 else self._latency.seconds)
        if self._latency.changes(time.monotonic(), status.output_underflow, not any(block)):
            self._reopening = True
            raise sys.modules["sounddevice"].CallbackStop

    def _fetch(self, frames: int, delay: float) -> bytes:
        self._parent.send(Kind.REQUEST, b"%d" % frames, time.monotonic() + delay)
        return self._parent.receive().body


if __name__ == "__main__":
    host = Parent()
    with suppress(Exception):  # the parent sees the pipe close, and starts another
        if host.orders:
            _Driver(host).run()
        else:
            host.send(Kind.READY, json.dumps(_output_names()).encode())
    host.leave()
