"""Slang Teasers on paper: the pages that definitions are written on, and the scorecard."""

import math
from collections.abc import Sequence

from assistant.content.files import language_table
from assistant.fronts.printing.paper import SMALLEST_TYPE, Box, Paper, printable_area

_TYPE = 20
_TITLE_TYPE = 26
_TITLE_HEIGHT = 16
_NAME_HEIGHT = 18
_LOWEST_SPACE = 13
_FEWEST_ROWS = 6


def pages_pdf(language: str) -> bytes:
    """One sheet of three slips, with lines far enough apart for a thick pen."""
    wording = language_table(language, "print")
    paper = Paper(wording["pages_title"], language)
    paper.add_page()
    for slip in printable_area().split(1, 3):
        paper.cutting_line(slip)
        labels = (wording["player"], wording["word"], wording["definition"], "", "")
        for label, line in zip(labels, slip.inset(7).split(1, len(labels)), strict=True):
            paper.write(label, line._replace(top=line.top + 2), _TYPE, bold=True)
            indent = paper.width(label, _TYPE, bold=True) + 3 if label else 0
            paper.rule(line.left + indent, line.right, line.bottom - 3)
    return paper.finish()


def scorecard_pdf(names: Sequence[str], spaces: int, language: str) -> bytes:
    """A column for each name, which may be blank. A long column runs on over the page."""
    title = language_table(language, "print")["scorecard_title"]
    paper = Paper(title, language)
    area = printable_area()
    longest = max(paper.width(name, SMALLEST_TYPE, bold=True) for name in names) + 4
    upright = longest > area.width / len(names)
    heads = Box(area.left, area.top + _TITLE_HEIGHT, area.width, _NAME_HEIGHT)
    if upright:
        heads = heads._replace(height=longest + 2)
    body = Box(area.left, heads.bottom, area.width, area.bottom - heads.bottom)
    # The circle takes the height of two spaces.
    pages = math.ceil((spaces + 1) / max(_FEWEST_ROWS, body.height // _LOWEST_SPACE))
    rows = max(_FEWEST_ROWS, math.ceil((spaces + 1) / pages))
    for page in range(pages):
        paper.add_page()
        heading = f"{title} ({page + 1}/{pages})" if pages > 1 else title
        paper.write(heading, area._replace(height=_TITLE_HEIGHT - 3), _TITLE_TYPE, bold=True)
        _names(paper, heads, names, upright)
        squares = max(0, spaces - 1 - page * rows)
        for column in body.split(len(names), 1):
            _column(paper, column.split(1, rows), squares, with_circle=page == pages - 1)
    return paper.finish()


def _names(paper: Paper, heads: Box, names: Sequence[str], upright: bool) -> None:
    for name, head in zip(names, heads.split(len(names), 1), strict=True):
        paper.frame(head)
        if upright:
            paper.write_upwards(name, head.inset(3), SMALLEST_TYPE)
        else:
            paper.write(name, head, SMALLEST_TYPE, bold=True, centred=True)
    paper.rule(heads.left + 0.5, heads.right - 0.5, heads.bottom, weight=1.6)


def _column(paper: Paper, rows: list[Box], squares: int, with_circle: bool) -> None:
    for square in rows[:squares]:
        paper.frame(square)
    if with_circle:
        foot = rows[squares]
        paper.circle(foot._replace(height=min(2 * foot.height, foot.width)).inset(2))
