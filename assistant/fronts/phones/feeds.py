"""What is sent to a page, and the hand-over from the game's thread to the server's."""

import asyncio
import math
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from assistant.fronts.phones.invitation import Poster
from assistant.skills.view import View

SECONDS_BETWEEN_HEARTBEATS = 3.0
SECONDS_FOR_A_FEED = 20.0
"""Then the page must ask again, which is how a phone shows that it is still there."""
SECONDS_TO_ASK_AGAIN = 5.0


@dataclass(frozen=True)
class Said:
    number: int
    text: str


@dataclass(frozen=True)
class Frame:
    """All that a page shows. Each is complete, so a page that missed some has lost nothing."""

    view: View
    captions: tuple[Said, ...]
    taken: tuple[str, ...]
    muted: bool
    stage: int
    move: int
    seat: str | None = None
    actions: tuple[str, ...] = ()
    whisper: Said | None = None
    asking_for: str | None = None
    """The seat that this phone wants to take over, while the table decides."""
    poster: Poster | None = None


class Feed:
    """Holds only the newest frame, so a slow phone costs neither memory nor the game's time."""

    def __init__(self, key: str, *, for_table: bool) -> None:
        self.key, self.for_table = key, for_table
        self._ends_at = time.monotonic() + SECONDS_FOR_A_FEED
        self._frame: Frame | None = None
        self._changed = asyncio.Event()
        self._server = asyncio.get_running_loop()

    @property
    def is_open(self) -> bool:
        """A feed that ran its course still counts while the page asks for the next."""
        return time.monotonic() < self._ends_at + SECONDS_TO_ASK_AGAIN

    def show(self, frame: Frame) -> None:
        if frame != self._frame:
            self._frame = frame
            self._wake()

    def close(self) -> None:
        self._ends_at = -math.inf
        self._wake()

    async def events(self) -> AsyncIterator[bytes]:
        try:
            while (left := self._ends_at - time.monotonic()) > 0:
                with suppress(TimeoutError):
                    async with asyncio.timeout(min(left, SECONDS_BETWEEN_HEARTBEATS)):
                        await self._changed.wait()
                if self._changed.is_set() and self._frame:
                    self._changed.clear()
                    yield b"data: " + msgspec.json.encode(self._frame) + b"\n\n"
                else:
                    yield b":\n\n"
        except (asyncio.CancelledError, GeneratorExit):  # the page has let go
            self.close()
            raise

    def _wake(self) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._server.call_soon_threadsafe(self._changed.set)
