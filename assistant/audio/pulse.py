"""The earpiece on a PulseAudio or PipeWire desktop, through libpulse.

When an output vanishes, these servers move its streams to the loudspeaker. Only a stream opened
with DONT_MOVE is ended instead, and PortAudio cannot ask for that. Nor can it see the server's
outputs, such as a Bluetooth earbud.
"""

import ctypes
import time
from collections import Counter
from collections.abc import Callable
from ctypes import POINTER, byref, c_char_p, c_int, c_size_t, c_uint8, c_uint32, c_void_p
from typing import Any

from assistant.audio.devices import BLOCK_SECONDS, LOUDSPEAKER_CLIENT, Unavailable

_CONTEXT_READY, _STREAM_READY, _OPERATION_RUNNING = 4, 2, 0
_NO_AUTOSPAWN, _FLOAT32LE = 1, 5
_DONT_MOVE, _ADJUST_LATENCY = 0x200, 0x2000
_SERVERS_CHOICE = 0xFFFFFFFF
_LATENCY = 0.08


def _struct(**fields: Any) -> Any:
    return type("Struct", (ctypes.Structure,), {"_fields_": list(fields.items())})


_Format = _struct(encoding=c_int, rate=c_uint32, channels=c_uint8)
# Only the leading fields of each, which are all that is read.
_Sink = _struct(name=c_char_p, index=c_uint32, description=c_char_p)
_Client = _struct(index=c_uint32, name=c_char_p)
_SinkInput = _struct(index=c_uint32, name=c_char_p, module=c_uint32, client=c_uint32, sink=c_uint32)


class SoundServer:
    """A connection. Raises OSError where there is no such server."""

    def __init__(self) -> None:
        self._lib = lib = ctypes.CDLL("libpulse.so.0")
        lib.pa_stream_writable_size.restype = c_size_t
        self._loop = self._pointer("pa_mainloop_new")
        api = self._pointer("pa_mainloop_get_api", self._loop)
        self._context = self._pointer("pa_context_new", api, b"partyhost")
        lib.pa_context_connect(self._context, None, _NO_AUTOSPAWN, None)
        while lib.pa_context_get_state(self._context) in range(1, _CONTEXT_READY):
            self._turn()
        if lib.pa_context_get_state(self._context) != _CONTEXT_READY:
            self.close()
            raise OSError("no sound server")

    def close(self) -> None:
        self._lib.pa_context_disconnect(self._context)
        self._lib.pa_context_unref(self._context)
        self._lib.pa_mainloop_free(self._loop)

    def outputs(self) -> dict[str, str]:
        """Each output's name, and what a person would call it: its description, if unique."""
        sinks = self._sinks()
        uses = Counter(description for _, _, description in sinks)
        return {name: label if uses[label] == 1 else name for name, _, label in sinks}

    def public_outputs(self) -> set[str]:
        """The default output, and the one that the host's loudspeaker stream is on."""
        streams = self._ask("pa_context_get_sink_input_info_list", _SinkInput)
        clients = dict(self._ask("pa_context_get_client_info_list", _Client))
        loud = {sink for *_, client, sink in streams if clients.get(client) == LOUDSPEAKER_CLIENT}
        default = self._ask("pa_context_get_sink_info_by_name", _Sink, b"@DEFAULT_SINK@")
        loud.update(index for _, index, _ in default)
        return {name for name, index, _ in self._sinks() if index in loud}

    def play(self, output: str, rate: int, fetch: Callable[[int, float], bytes]) -> None:
        """Plays mono sound until the output goes away, or becomes one that the table hears."""
        lib, frames = self._lib, round(rate * BLOCK_SECONDS)
        form = byref(_Format(_FLOAT32LE, rate, 1))
        stream = self._pointer("pa_stream_new", self._context, b"earpiece", form, None)
        buffering = (c_uint32 * 5)(*[_SERVERS_CHOICE] * 5)
        buffering[1] = 4 * round(rate * _LATENCY)
        flags = _DONT_MOVE | _ADJUST_LATENCY
        lib.pa_stream_connect_playback(stream, output.encode(), buffering, flags, None, None)
        while lib.pa_stream_get_state(stream) == _STREAM_READY - 1:
            self._turn()
        next_check = 0.0
        while lib.pa_stream_get_state(stream) == _STREAM_READY:
            if time.monotonic() > next_check:
                next_check = time.monotonic() + 0.5
                if output in self.public_outputs():
                    return
            elif (room := lib.pa_stream_writable_size(stream) // 4) >= frames:
                sound = fetch(frames, max(_LATENCY - (room - frames) / rate, 0))
                lib.pa_stream_write(stream, sound, c_size_t(len(sound)), None, ctypes.c_int64(0), 0)
            else:
                self._turn()

    def _sinks(self) -> list[tuple[Any, ...]]:
        return self._ask("pa_context_get_sink_info_list", _Sink)

    def _ask(self, function: str, record: Any, *arguments: bytes) -> list[tuple[Any, ...]]:
        rows: list[tuple[Any, ...]] = []

        def collect(_context: int, found: Any, last: int, _data: int) -> None:
            if not last:
                values = (getattr(found.contents, field) for field, _ in record._fields_)
                rows.append(
                    tuple(v.decode(errors="replace") if isinstance(v, bytes) else v for v in values)
                )

        callback = ctypes.CFUNCTYPE(None, c_void_p, POINTER(record), c_int, c_void_p)(collect)
        operation = self._pointer(function, self._context, *arguments, callback, None)
        while self._lib.pa_operation_get_state(operation) == _OPERATION_RUNNING:
            self._turn()
        self._lib.pa_operation_unref(operation)
        return rows

    def _pointer(self, name: str, *arguments: object) -> c_void_p:
        function = getattr(self._lib, name)
        function.restype = c_void_p
        if not (address := function(*arguments)):
            raise Unavailable("the sound server has gone")
        return c_void_p(address)

    def _turn(self) -> None:
        self._lib.pa_mainloop_iterate(self._loop, 1, None)
