"""Keeps the laptop awake through a game in which nobody touches it."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from assistant.audio.child import QUIET_AND_APART

_INHIBIT = ["systemd-inhibit", "--what=idle:sleep", "--who=partyhost", "--why=A game is on"]
_CONTINUOUS, _SYSTEM_AND_DISPLAY = 0x80000000, 0x3


@contextmanager
def keep_awake() -> Iterator[None]:
    """Does nothing, silently, where the system has no way or refuses."""
    with ExitStack() as stack:
        if sys.platform == "win32":
            import ctypes

            set_state = ctypes.windll.kernel32.SetThreadExecutionState
            set_state(ctypes.c_uint(_CONTINUOUS | _SYSTEM_AND_DISPLAY))
            stack.callback(set_state, ctypes.c_uint(_CONTINUOUS))
        else:
            command = ["caffeinate", "-di"] if sys.platform == "darwin" else _INHIBIT
            with suppress(OSError):
                # The hold lasts as long as `cat`, which ends with our pipe, however we die.
                holder = subprocess.Popen(
                    [*command, "cat"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    **QUIET_AND_APART,
                )
                stack.enter_context(holder)
                stack.callback(holder.kill)
        yield
