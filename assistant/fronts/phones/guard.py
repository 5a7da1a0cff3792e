"""What every request must pass, and the headers that every answer carries."""

import ipaddress
import time
from collections import deque
from collections.abc import Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from assistant.storage.faults import log_fault

SECONDS_TO_REMEMBER = 60.0
WRONG_CODES_FROM_ONE = 5
WRONG_CODES_FROM_ALL = 25

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, own_name: str) -> None:
        self._app, self._names = app, {"localhost", own_name.lower()}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.update(_HEADERS)
                headers.setdefault("Cache-Control", "no-store")
            await send(message)

        app = self._app if self._is_ours(Headers(scope=scope)) else Response(status_code=403)
        try:
            await app(scope, receive, send_guarded)
        except Exception as error:
            log_fault(error)

    def _is_ours(self, headers: Headers) -> bool:
        """Another site can point a name of its own at this laptop, but not an address."""
        host = headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname or ""
            if name not in self._names:
                ipaddress.ip_address(name)
        except ValueError:
            return False
        return headers.get("origin") in (None, f"http://{host}")


class WrongCodes:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._latest: deque[tuple[float, str]] = deque(maxlen=WRONG_CODES_FROM_ALL)

    def note(self, address: str) -> None:
        self._latest.append((self._clock(), address))

    def too_many(self, address: str) -> bool:
        since = self._clock() - SECONDS_TO_REMEMBER
        recent = [sender for at, sender in self._latest if at > since]
        return len(recent) >= WRONG_CODES_FROM_ALL or recent.count(address) >= WRONG_CODES_FROM_ONE
