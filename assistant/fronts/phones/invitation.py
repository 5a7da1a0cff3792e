"""Telling the table how to join: aloud, on the laptop's screen and on the table page."""

import math
import shutil
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import zip_longest

import segno

from assistant.content.files import language_table
from assistant.fronts.live.loop import Loop
from assistant.fronts.phones.address import Place, reachable_at
from assistant.fronts.phones.seats import Seats
from assistant.skills.view import View
from assistant.talk import Line, Voiced, line

SECONDS_UNTIL_ADVICE = 75.0
SECONDS_ON_SCREEN = 60.0
SECONDS_BETWEEN_NETWORK_CHECKS = 10.0
ROWS_AROUND_THE_CODE = 7
"""The laptop's title, captions and typing."""
ROWS_FOR_A_PROMPT = 2

# A light module is a lit half of a cell, as the screen is dark.
_HALVES = {(0, 0): "█", (0, 1): "▀", (1, 0): "▄", (1, 1): " "}


@dataclass(frozen=True)
class Poster:
    address: str
    code: str
    picture: str


class Invitation:
    def __init__(
        self, loop: Loop, seats: Seats, pin: Callable[[tuple[str, ...]], None], *, plain: bool
    ) -> None:
        self._loop, self._host, self._seats = loop, loop.host, seats
        self._pin, self._plain = pin, plain
        self._advice_due = loop.clock() + SECONDS_UNTIL_ADVICE
        self._shown_until, self._shown_at = math.inf, _moment(self._host.view())
        self._find_address()

    @property
    def poster(self) -> Poster | None:
        if self._address is None:
            return None
        return Poster(str(self._address), self._seats.code, _picture(self._link))

    def someone_came(self) -> None:
        self._advice_due = math.inf

    def overhear(self, caption: str) -> None:
        """Whenever the host says how to join, the laptop shows it too."""
        if caption == self._label(self._host.how_to_join) and not self._shown_until:
            self._shown_until = self._loop.clock() + SECONDS_ON_SCREEN
            self._shown_at = _moment(self._host.view())

    def tend(self, view: View) -> None:
        now = self._loop.clock()
        if not (view.clock_running or self._loop.speaker.busy or self._host.question):
            if now > self._checked_at + SECONDS_BETWEEN_NETWORK_CHECKS:
                self._find_address()
            if now > self._advice_due:
                self._advice_due = math.inf
                advice = [line("phones.nobody_yet")] if self._address else []
                self._host.say(*advice, self._host.how_to_join, *self._host.prompt())
        if self._shown_at[0] == "setup" and view.phase in ("setup", "waiting"):
            self._shown_at = _moment(view)
        all_seated = bool(view.players) and set(view.players) <= set(self._seats.taken)
        served = all_seated and self._shown_until == math.inf and view.game != "lobby"
        in_turn = view.game == "teto" and view.phase == "turn"
        if served or in_turn or now > self._shown_until or _moment(view) != self._shown_at:
            self._shown_until = 0.0
        self._pin(self._notice() if self._shown_until else ())

    @property
    def _link(self) -> str:
        return f"http://{self._address}/{self._seats.code}"

    def _label(self, said: Line) -> str:
        return self._host.speech.phrasebook.label(said)

    def _find_address(self) -> None:
        self._checked_at = self._loop.clock()
        self._address = reachable_at(self._seats.place)
        self._host.how_to_join = self._spoken(self._address)

    def _spoken(self, address: Place | None) -> Line:
        if address is None:
            return line("phones.no_network")
        language = self._host.table.setup.language
        names = {
            number: words[0]
            for number, words in language_table(language, "words")["numbers"].items()
        }
        names |= {".": self._label(line("phones.dot")), ":": self._label(line("phones.colon"))}

        def dictated(text: str) -> Voiced:
            return Voiced(text, ", ".join(names.get(mark, mark) for mark in text))

        said = line("phones.join", address=dictated(str(address)), code=dictated(self._seats.code))
        return replace(said, gap=0.6)

    def _notice(self) -> tuple[str, ...]:
        # With no network, the laptop's own browser can still show the table page.
        url = f"http://{self._address or Place('localhost', self._seats.place.port)}"
        words = (
            self._label(line("phones.address", url=url)),
            self._label(line("phones.code", code=self._seats.code)),
            self._label(line("phones.table_page", url=url)),
        )
        if self._address is None:
            return words[1:]
        if self._plain:
            return words
        table, (columns, rows) = self._host.table, shutil.get_terminal_size()
        rows -= ROWS_FOR_A_PROMPT if table.skill.private_prompt(table.state) else 0
        return beside_qr(words, self._link, columns, rows)


def _moment(view: View) -> tuple[str, str | None, str]:
    return view.phase, view.active, view.word


@lru_cache(maxsize=1)
def _picture(link: str) -> str:
    return segno.make_qr(link, error="m").svg_data_uri(border=4, light="#fff", omitsize=True)


@lru_cache(maxsize=1)
def beside_qr(words: tuple[str, ...], link: str, columns: int, rows: int) -> tuple[str, ...]:
    """The words, with the link's QR code to their right if the screen has room for both."""
    modules = [tuple(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    modules.append((0,) * len(modules))  # their number is odd
    code = [
        "".join(_HALVES[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(modules[::2], modules[1::2], strict=True)
    ]
    width = max(map(len, words)) + 2
    if len(code) > rows - ROWS_AROUND_THE_CODE or width + len(code[0]) > columns:
        return words
    spaced = [""] * (len(code) // 2 - len(words)) + [row for text in words for row in ("", text)]
    return tuple(text.ljust(width) + row for text, row in zip_longest(spaced, code, fillvalue=""))
