"""The files that make up the pages. They hold nothing of the game, so anyone may have them."""

import html
import re
from pathlib import Path

import fontpkg
import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from assistant.content.files import language_table

_STATIC = Path(__file__).with_name("static")
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_TYPEFACE = "Atkinson Hyperlegible"
_KEPT_FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def site_routes(language: str, call_name: str) -> list[Route]:
    wordings = language_table(language, "page").items()
    words = {key: text.replace("{call_name}", call_name) for key, text in wordings}
    fillings = {**words, "language": language}
    template = (_STATIC / "page.html").read_text(encoding="utf-8")
    page = re.sub(r"\{\{(\w+)\}\}", lambda slot: html.escape(fillings[slot[1]]), template).encode()
    return [
        _file("/words.js", b"export default " + msgspec.json.encode(words), _TYPES[".js"]),
        *(
            _file(f"/{path.name}", path.read_bytes(), _TYPES[path.suffix])
            for path in _STATIC.iterdir()
            if path.suffix in _TYPES
        ),
        *(
            _file(f"/type-{weight}.ttf", _font(weight), "font/ttf", _KEPT_FOR_A_DAY)
            for weight in (400, 700)
        ),
        *(_file(path, page, "text/html") for path in ("/", "/{table_or_code}")),
    ]


def _font(weight: int) -> bytes:
    return Path(fontpkg.path(_TYPEFACE, weight)).read_bytes()


def _file(path: str, content: bytes, kind: str, headers: dict[str, str] | None = None) -> Route:
    async def answer(_: Request) -> Response:
        return Response(content, media_type=kind, headers=headers)

    return Route(path, answer)
