"""The web server, on a thread of its own: bounded, silent, and quick to stop."""

import asyncio
import logging
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_CONNECTIONS = 180
"""Twenty phones loading at once, and still under the 256 open files that macOS allows."""
MOST_FROM_ONE_ADDRESS = 40
SECONDS_FOR_AN_EXCHANGE = 40.0
"""Longer than a feed. A connection that stalls, in sending or in reading, is then cut."""
SECONDS_TO_STOP = 2.0


class _BoundedConnection(H11Protocol):
    _cut_off: asyncio.TimerHandle | None = None

    @property
    def sender(self) -> str:
        return self.client[0] if self.client else ""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        senders = [one.sender for one in self.connections if isinstance(one, _BoundedConnection)]
        from_here = senders.count(self.sender)
        if len(senders) > MOST_CONNECTIONS or from_here > MOST_FROM_ONE_ADDRESS:
            self.connections.discard(self)
            transport.abort()
        self._allow_an_exchange()

    def on_response_complete(self) -> None:
        self._allow_an_exchange()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        super().connection_lost(exc)

    def shutdown(self) -> None:
        self.transport.abort()

    def _allow_an_exchange(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        self._cut_off = self.loop.call_later(SECONDS_FOR_AN_EXCHANGE, self.transport.abort)


@contextmanager
def serving(app: ASGIApp, listener: socket.socket) -> Iterator[None]:
    log = logging.getLogger("uvicorn")
    log.addHandler(logging.NullHandler())  # any line would land in the middle of the game's screen
    log.propagate = False
    server = uvicorn.Server(
        uvicorn.Config(
            app,
            http=_BoundedConnection,
            ws="none",
            lifespan="off",
            interface="asgi3",
            log_config=None,
            access_log=False,
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
    )

    async def serve() -> None:
        asyncio.get_running_loop().set_exception_handler(lambda *_: None)
        await server.serve([listener])

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="phones", daemon=True)
    thread.start()
    try:
        yield
    finally:
        server.should_exit = True
        thread.join(SECONDS_TO_STOP)
