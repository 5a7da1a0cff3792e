"""Captions line by line, for screen readers and pipes."""

import shutil
import sys
from contextlib import suppress

from assistant.fronts.terminal.picture import Picture

_ERASE_LINE = "\r\x1b[2K"


class PlainDisplay:
    """Nothing that has been printed is redrawn.

    On a terminal, secrets and typing stay on the last line, which is erased rather than ended,
    so they never reach the scrollback.
    """

    def __init__(self) -> None:
        self._terminal = sys.stdout.isatty()
        self._last_line = ""
        self._printed: dict[str, str] = {}

    def caption(self, text: str) -> None:
        self._write(f"{_ERASE_LINE if self._last_line else ''}{text}\n{self._last_line}")

    def show(self, picture: Picture) -> None:
        lasting = {"pinned": "\n".join(picture.pinned), "prompt": picture.prompt}
        passing = {"secret": picture.secret, "note": picture.note}
        for kind, text in (lasting if self._terminal else lasting | passing).items():
            if text and text != self._printed.get(kind):
                self.caption(text)
            self._printed[kind] = text
        if self._terminal:
            parts = [
                *filter(None, passing.values()),
                *([f"> {picture.typed}"] * bool(picture.typed)),
            ]
            self._set_last_line(" ".join(parts))

    def entered(self) -> None:
        self._printed.pop("note", None)

    def close(self) -> None:
        self._set_last_line("")

    def _set_last_line(self, text: str) -> None:
        # One row at most: a line that wrapped could not all be erased.
        room = max(shutil.get_terminal_size().columns - 2, 20)
        text = text[-room:]
        if text.startswith(self._last_line):
            self._write(text[len(self._last_line) :])
        else:
            self._write(_ERASE_LINE + text)
        self._last_line = text

    def _write(self, text: str) -> None:
        if text:
            with suppress(OSError):  # the game goes on by voice if its reader has gone
                sys.stdout.write(text)
                sys.stdout.flush()
