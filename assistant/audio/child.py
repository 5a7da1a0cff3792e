"""Child processes for sound libraries, which may hang, crash or write to the terminal.

Both ends of the pipe are here. This module stays light, since every child imports it.
"""

import json
import os
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import IO, Any, NamedTuple, NoReturn

_HEADER = struct.Struct("<BdI")

# Out of the terminal's process group, so that Ctrl-C reaches only the parent.
QUIET_AND_APART: dict[str, Any] = {"stderr": subprocess.DEVNULL}
if sys.platform == "win32":
    QUIET_AND_APART["creationflags"] = (
        subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
    )
else:
    QUIET_AND_APART["start_new_session"] = True


class Kind(IntEnum):
    READY = 0
    REFUSED = 1
    REQUEST = 2
    SAMPLES = 3


class Message(NamedTuple):
    kind: Kind
    body: bytes = b""
    number: float = 0.0


class Pipe:
    """Whole messages, in both directions. Raises EOFError once the other end has gone."""

    def __init__(self, incoming: IO[bytes], outgoing: IO[bytes]) -> None:
        self._incoming, self._outgoing = incoming, outgoing

    def send(self, kind: Kind, body: bytes = b"", number: float = 0.0) -> None:
        try:
            self._outgoing.write(_HEADER.pack(kind, number, len(body)) + body)
            self._outgoing.flush()
        except (OSError, ValueError) as error:
            raise EOFError from error

    def receive(self) -> Message:
        kind, number, size = _HEADER.unpack(self._read(_HEADER.size))
        return Message(Kind(kind), self._read(size), number)

    def _read(self, size: int) -> bytes:
        with suppress(OSError, ValueError):
            if len(data := self._incoming.read(size)) == size:
                return data
        raise EOFError


class Child(Pipe):
    """The parent's end. Starts `module` without waiting for it."""

    def __init__(
        self, module: str, orders: Mapping[str, Any], env: Mapping[str, str] | None = None
    ) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module, str(os.getpid()), json.dumps(orders)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **(env or {}), "PYTHONPATH": os.pathsep.join(sys.path)},
            **QUIET_AND_APART,
        )
        assert self._process.stdout and self._process.stdin
        super().__init__(self._process.stdout, self._process.stdin)

    def kill(self) -> None:
        """Safe from any thread: whoever is waiting on the pipe gets EOFError."""
        with suppress(OSError):
            self._process.kill()

    def close(self) -> None:
        self.kill()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(1)
        for stream in (self._incoming, self._outgoing):
            with suppress(OSError):
                stream.close()

    @contextmanager
    def killed_after(self, seconds: float) -> Iterator[None]:
        timer = threading.Timer(seconds, self.kill)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


class Parent(Pipe):
    """The child's end. The process leaves, after `tidy`, as soon as its parent has died."""

    def __init__(self) -> None:
        super().__init__(sys.stdin.buffer, os.fdopen(os.dup(1), "wb"))
        os.dup2(2, 1)  # what libraries print must not get into the pipe
        self.orders: dict[str, Any] = json.loads(sys.argv[2])
        self.tidy: Callable[[], None] = lambda: None
        threading.Thread(target=self._follow, args=(int(sys.argv[1]),), daemon=True).start()

    def leave(self) -> NoReturn:
        self.tidy()
        os._exit(0)  # the libraries' own exit handlers can hang

    def _follow(self, parent: int) -> None:
        if sys.platform == "win32":
            import _winapi

            with suppress(OSError):
                handle = _winapi.OpenProcess(_winapi.SYNCHRONIZE, False, parent)
                _winapi.WaitForSingleObject(handle, _winapi.INFINITE)
        else:
            while os.getppid() == parent:
                time.sleep(0.25)
        self.leave()
