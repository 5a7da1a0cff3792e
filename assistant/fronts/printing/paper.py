"""A PDF in a typeface made for low vision. Lengths are in millimetres, type sizes in points."""

from typing import NamedTuple

import fontpkg
from fpdf import FPDF
from fpdf.prefs import ViewerPreferences

from assistant.errors import UserError

SMALLEST_TYPE = 18
MILLIMETRES_A_POINT = 25.4 / 72
_TYPEFACE = "Atkinson Hyperlegible"
_CAPITAL_HEIGHT = 0.668
# The middle of an A4 sheet that also fits on US Letter, clear of both papers' edges.
_SHORT_SIDE, _LONG_SIDE = 196, 268


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def inset(self, margin: float) -> "Box":
        return Box(
            self.left + margin, self.top + margin, self.width - 2 * margin, self.height - 2 * margin
        )

    def split(self, across: int, down: int) -> list["Box"]:
        """Equal parts, in reading order."""
        width, height = self.width / across, self.height / down
        return [
            Box(self.left + column * width, self.top + row * height, width, height)
            for row in range(down)
            for column in range(across)
        ]


def printable_area(landscape: bool = False) -> Box:
    short, long = (210 - _SHORT_SIDE) / 2, (297 - _LONG_SIDE) / 2
    if landscape:
        return Box(long, short, _LONG_SIDE, _SHORT_SIDE)
    return Box(short, long, _SHORT_SIDE, _LONG_SIDE)


class Paper:
    def __init__(self, title: str, language: str) -> None:
        self._pdf = FPDF(format="A4")
        self._pdf.set_title(title)
        self._pdf.set_lang(language)
        self._pdf.viewer_preferences = ViewerPreferences(display_doc_title=True)
        self._pdf.set_auto_page_break(False)
        for style, weight in (("", 400), ("B", 700)):
            self._pdf.add_font("large", style, fontpkg.path(_TYPEFACE, weight))
        self._letters = frozenset(map(chr, self._pdf.fonts["large"].cmap))  # type: ignore[union-attr]

    def add_page(self, landscape: bool = False) -> None:
        self._pdf.add_page("landscape" if landscape else "portrait")

    def width(self, text: str, size: float, bold: bool = False) -> float:
        self._choose_type(text, size, bold)
        return self._pdf.get_string_width(text)

    def write(
        self, text: str, box: Box, size: float, *, bold: bool = False, centred: bool = False
    ) -> None:
        """One line, half way down the box."""
        spare = box.width - self.width(text, size, bold)
        baseline = box.top + (box.height + size * MILLIMETRES_A_POINT * _CAPITAL_HEIGHT) / 2
        self._pdf.text(box.left + (spare / 2 if centred else 0), baseline, text)

    def write_upwards(self, text: str, box: Box, size: float) -> None:
        with self._pdf.rotation(90, box.left, box.bottom):
            self.write(text, Box(box.left, box.bottom, box.height, box.width), size, bold=True)

    def rule(self, left: float, right: float, level: float, weight: float = 0.5) -> None:
        with self._pdf.local_context(line_width=weight):
            self._pdf.line(left, level, right, level)

    def frame(self, box: Box) -> None:
        with self._pdf.local_context(line_width=0.6):
            self._pdf.rect(*box)

    def circle(self, box: Box) -> None:
        across = min(box.width, box.height)
        left, top = box.left + (box.width - across) / 2, box.top + (box.height - across) / 2
        with self._pdf.local_context(line_width=1.2):
            self._pdf.ellipse(left, top, across, across)

    def cutting_line(self, box: Box) -> None:
        with self._pdf.local_context(line_width=0.2, draw_color=140):
            self._pdf.rect(*box)

    def finish(self) -> bytes:
        return bytes(self._pdf.output())

    def _choose_type(self, text: str, size: float, bold: bool) -> None:
        if missing := set(text) - self._letters:
            raise UserError(
                f"{text!r} cannot be printed: the large-print typeface has no {min(missing)!r}."
            )
        self._pdf.set_font("large", "B" if bold else "", size)
