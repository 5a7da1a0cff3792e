"""The requests that a page makes. They arrive on the server's thread, and are posted to the loop.

A token travels in a header, never in a cookie or an address, so no other site can borrow it.
"""

import asyncio
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from assistant.fronts.live.loop import Loop
from assistant.fronts.phones.feeds import Feed
from assistant.fronts.phones.guard import SECONDS_TO_REMEMBER, WrongCodes
from assistant.fronts.phones.phones import Phones
from assistant.fronts.phones.seats import pass_of
from assistant.fronts.phones.taps import Tap
from assistant.talk import Refusal

LARGEST_BODY = 4096
SECONDS_TO_WAIT = 5.0

Body = TypeVar("Body")
Result = TypeVar("Result")


class Knock(msgspec.Struct):
    code: str


class Claim(msgspec.Struct):
    name: str


class Api:
    def __init__(self, loop: Loop, phones: Phones) -> None:
        self._loop, self._phones = loop, phones
        self._wrong_codes = WrongCodes()

    def routes(self) -> list[Route]:
        return [
            Route("/api/join", self._join, methods=["POST"]),
            Route("/api/claim", self._claim, methods=["POST"]),
            Route("/api/hand-back", self._hand_back, methods=["POST"]),
            Route("/api/tap", self._tap, methods=["POST"]),
            Route("/api/seat", self._events),
            Route("/api/table", self._events),
        ]

    async def _join(self, request: Request) -> Response:
        knock = await _body(request, Knock)
        sender = request.client.host if request.client else ""
        if self._wrong_codes.too_many(sender):
            raise HTTPException(429, headers={"Retry-After": f"{SECONDS_TO_REMEMBER:.0f}"})
        if not secrets.compare_digest(knock.code.encode(), self._phones.seats.code.encode()):
            self._wrong_codes.note(sender)
            raise HTTPException(401)
        return JSONResponse({"token": await self._on_loop(self._phones.admit)})

    async def _claim(self, request: Request) -> Response:
        key, claim = self._key(request), await _body(request, Claim)
        return await self._attempt(key, lambda: self._phones.claims.claim(key, claim.name))

    async def _hand_back(self, request: Request) -> Response:
        key = self._key(request)
        return await self._attempt(key, lambda: self._phones.claims.hand_back(key))

    async def _tap(self, request: Request) -> Response:
        key, tap = self._key(request), await _body(request, Tap)
        return await self._attempt(key, lambda: self._phones.tap(key, tap))

    async def _events(self, request: Request) -> Response:
        feed = Feed(self._key(request), for_table=request.scope["path"] == "/api/table")
        await self._on_loop(lambda: self._phones.watch(feed))
        return StreamingResponse(feed.events(), media_type="text/event-stream")

    def _key(self, request: Request) -> str:
        """Checked on this thread, so that a stranger's requests never take the game's time."""
        key = pass_of(request.headers.get("authorization", "").removeprefix("Bearer "))
        if key not in self._phones.seats.passes:
            raise HTTPException(401)
        return key

    async def _attempt(self, key: str, action: Callable[[], str | None]) -> Response:
        def attempt() -> Response:
            if key not in self._phones.seats.passes:  # shut out while the request waited
                return Response(status_code=401)
            try:
                reason = action()
            except Refusal as refusal:
                reason = self._loop.host.speech.phrasebook.label(refusal.line)
            return JSONResponse({"refusal": reason})

        return await self._on_loop(attempt)

    async def _on_loop(self, job: Callable[[], Result]) -> Result:
        done: Future[Result] = Future()

        def run() -> None:
            if done.set_running_or_notify_cancel():
                try:
                    done.set_result(job())
                except Exception:
                    done.set_exception(HTTPException(500))
                    raise

        self._loop.post(run)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(done), SECONDS_TO_WAIT)
        except TimeoutError:
            raise HTTPException(503) from None


async def _body(request: Request, shape: type[Body]) -> Body:
    # Another site's form cannot send this type, and its scripts would need permission.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        raise HTTPException(415)
    content = b""
    try:
        async with asyncio.timeout(SECONDS_TO_WAIT):
            async for chunk in request.stream():
                content += chunk
                if len(content) > LARGEST_BODY:
                    raise HTTPException(413, headers={"Connection": "close"})
        return msgspec.json.decode(content, type=shape)
    except (ClientDisconnect, TimeoutError, msgspec.DecodeError, UnicodeError, RecursionError):
        raise HTTPException(400, headers={"Connection": "close"}) from None
