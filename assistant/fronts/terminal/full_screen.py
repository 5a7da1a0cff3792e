"""The terminal's alternate screen, which has no scrollback to leave a secret in."""

import math
import threading
from collections import deque
from contextlib import suppress
from dataclasses import replace

from rich.console import Console
from rich.control import Control

from assistant.fronts.terminal.layout import Layout
from assistant.fronts.terminal.picture import Picture

CAPTIONS_KEPT = 40
SECONDS_BETWEEN_SIZE_CHECKS = 0.5


class FullScreen:
    """Drawn on a thread of its own, so that the clock never waits for a slow terminal."""

    def __init__(self) -> None:
        self._captions: deque[str] = deque(maxlen=CAPTIONS_KEPT)
        self._frame: tuple[Picture, tuple[str, ...]] | None = None
        self._changed = threading.Event()
        self._closed = False
        self._thread = threading.Thread(target=self._draw, name="screen", daemon=True)
        self._thread.start()

    def caption(self, text: str) -> None:
        self._captions.append(text)

    def show(self, picture: Picture) -> None:
        if (left := picture.view.seconds_left) is not None:
            picture = replace(picture, view=replace(picture.view, seconds_left=math.ceil(left)))
        if (frame := (picture, tuple(self._captions))) != self._frame:
            self._frame = frame
            self._changed.set()

    def entered(self) -> None:
        pass

    def close(self) -> None:
        self._closed = True
        self._changed.set()
        self._thread.join(1)

    def _draw(self) -> None:
        console, drawn = Console(highlight=False, markup=False, emoji=False), None
        with suppress(OSError), console.screen() as screen:
            while not self._closed:
                self._changed.wait(SECONDS_BETWEEN_SIZE_CHECKS)
                self._changed.clear()
                if (frame := self._frame) and (frame, console.size) != drawn:
                    drawn = (frame, console.size)
                    with console:
                        console.control(Control.home())
                        screen.update(Layout(*frame))
            console.clear()
