"""Keys from a terminal, or whole lines from a pipe."""

import codecs
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

ENTER, TAB, ESCAPE, BACKSPACE = "\n", "\t", "\x1b", "\x7f"
END, SHOW_TYPING, CLEAR_LINE, CLEAR_WORD = "\x04", "\x05", "\x15", "\x17"
UP, DOWN = "\x1b[A", "\x1b[B"

_KEY = re.compile(r"\r\n|\x1b\[[0-?]*[ -/]*[@-~]|\x1bO.|.", re.DOTALL)
_SAME_AS = {"\r": ENTER, "\r\n": ENTER, "\b": BACKSPACE, "\x1bOA": UP, "\x1bOB": DOWN}
_LONGEST_PIPED_LINE = 10_000


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextmanager
def single_keys() -> Iterator[None]:
    """Keys arrive at once and unechoed. Ctrl-C still raises its signal."""
    if sys.platform == "win32" or not is_terminal():
        yield
        return
    import termios

    before = termios.tcgetattr(0)
    wanted = termios.tcgetattr(0)
    wanted[0] &= ~termios.IXON  # a stray Ctrl-S would freeze the captions
    wanted[3] &= ~(termios.ECHO | termios.ICANON)
    wanted[6][termios.VMIN], wanted[6][termios.VTIME] = 1, 0
    # Ctrl-Z would leave the shell on a screen that may hold a secret.
    wanted[6][termios.VSUSP] = wanted[6][termios.VQUIT] = os.fpathconf(0, "PC_VDISABLE")
    termios.tcsetattr(0, termios.TCSANOW, wanted)
    try:
        yield
    finally:
        with suppress(termios.error):  # the terminal may have been closed
            termios.tcsetattr(0, termios.TCSAFLUSH, before)


def presses() -> Iterator[str]:
    if sys.platform == "win32":
        import msvcrt

        while True:
            key = msvcrt.getwch()
            if key == "\x03":
                return
            if key == "\0" or (key == "\xe0" and msvcrt.kbhit()):
                key = {"H": UP, "P": DOWN}.get(msvcrt.getwch(), "")
            yield _SAME_AS.get(key, key)
    for text in _chunks():
        yield from (_SAME_AS.get(key, key) for key in _KEY.findall(text))


def lines() -> Iterator[str]:
    pending = ""
    for text in _chunks():
        *whole, pending = (pending + text).split("\n")
        pending = pending[:_LONGEST_PIPED_LINE]
        yield from (line.rstrip("\r") for line in whole)
    if pending:
        yield pending


def _chunks() -> Iterator[str]:
    # The descriptor itself: a thread blocked in sys.stdin would hold its lock at exit.
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    with suppress(OSError):
        while sys.stdin is not None and (chunk := os.read(0, 4096)):
            yield decoder.decode(chunk)
