import fcntl
import os
import pty
import struct
import subprocess
import termios
from contextlib import suppress

import pyte
import pytest

from tests.support.party import PARTYHOST
from tests.support.room import wait_for


class Laptop:
    """The real command on a pseudo-terminal, with no sound card, and what its screen shows."""

    def __init__(self, arguments, size):
        self._keyboard, terminal = pty.openpty()
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        self._screen = pyte.Screen(*size)
        self.written = b""
        variables = {"TERM": "xterm", "LC_ALL": "C.UTF-8", "ALSA_CONFIG_PATH": os.devnull}
        environment = {
            name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")
        }
        self.process = subprocess.Popen(
            ["setsid", "--ctty", PARTYHOST, *arguments],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            env=environment | variables,
        )
        os.close(terminal)
        os.set_blocking(self._keyboard, False)
        self._stream = pyte.ByteStream(self._screen)

    @property
    def screen(self):
        with suppress(OSError):
            while output := os.read(self._keyboard, 65536):
                self.written += output
                self._stream.feed(output)
        return "\n".join(self._screen.display)

    def shows(self, text):
        return wait_for(lambda: text in (screen := self.screen) and screen, 60)

    def stops_showing(self, text):
        wait_for(lambda: text not in self.screen, 60)

    def press(self, keys):
        os.write(self._keyboard, keys.encode())

    def exit_status(self):
        wait_for(lambda: self.screen and self.process.poll() is not None, 60)
        return self.process.returncode

    def close(self):
        keyboard, self._keyboard = self._keyboard, -1
        with suppress(OSError):
            os.close(keyboard)


@pytest.fixture
def laptop(own_home):
    opened = []

    def start(*arguments, size=(100, 30)):
        opened.append(Laptop(arguments, size))
        return opened[-1]

    yield start
    for one in opened:
        one.process.kill()
        one.process.wait()
        one.close()
    assert not (own_home / "last-fault.txt").exists()
