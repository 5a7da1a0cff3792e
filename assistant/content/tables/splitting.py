"""Text to rows of cells."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from assistant.content.tables.cells import BULLET
from assistant.content.tables.rows import HEADER_WITHIN, Row, RowError, Sheet, filled_rows
from assistant.errors import UserError

LIST_MARK = " - "
"""Stands for any of the marks in "word - definition", "word: definition" and the like."""
_SEPARATORS = ",;\t|"
_LIST_MARKS = re.compile(r" (?:--?|=|->|=>|→) |[–—] | [–—]|—|:(?!\d|//)|(?<=\w)(?:- |=)")
_ANY_SEPARATOR = re.compile(f"([{_SEPARATORS}])|{_LIST_MARKS.pattern}")
_DECLARED = re.compile(r'"?sep=(.)"?[,;\t ]*(?=\n)', re.IGNORECASE)
_LONGEST_LINE = 100_000
_MOST_CELLS = 5_000_000


def split_text(text: str, header_score: Callable[[list[str]], int]) -> Sheet:
    """Split by the declared separator, else the header's, else the one that most lines use."""
    # Spreadsheets can leave a million rows of bare separators below the data.
    end = text.find("\n", len(text.rstrip(f"{_SEPARATORS} \n")))
    text = text if end < 0 else text[:end]
    if declared := _DECLARED.match(text):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _header_separator(text, header_score) or _usual_separator(text)
    if text.count(separator) > _MOST_CELLS:
        raise UserError(f"it has more than {_MOST_CELLS:,} cells. Save its words alone.")
    rows = _list_rows(text) if separator == LIST_MARK else _separated_rows(text, separator)
    return Sheet(filled_rows(rows), separator)


def _top_lines(text: str) -> Iterator[str]:
    return (line[0][:2000] for line in islice(re.finditer(r"\S.*", text), HEADER_WITHIN))


def _header_separator(text: str, header_score: Callable[[list[str]], int]) -> str:
    for line in _top_lines(text):
        for separator in _SEPARATORS:
            if separator in line and header_score(line.split(separator)) > 1:
                return separator
    return ""


def _usual_separator(text: str) -> str:
    firsts = (
        _ANY_SEPARATOR.search(re.sub(r'^"[^"]*"', "", BULLET.sub("", line)))
        for line in _top_lines(text)
    )
    votes = Counter(first[1] or LIST_MARK for first in firsts if first)
    return votes.most_common(1)[0][0] if votes else ","


def _list_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(re.finditer(r"^.*", text, re.MULTILINE), 1):
        item = line[0].strip()
        # A spreadsheet saves a line that has a comma in it inside quotes.
        if re.fullmatch(r'"(?:[^"]|"")*+"', item):
            item = item[1:-1].replace('""', '"')
        bullet = BULLET.match(item)
        mark = _LIST_MARKS.search(item, bullet.end() if bullet else 0)
        yield Row(number, [item[: mark.start()], item[mark.end() :]] if mark else [item])


def _separated_rows(text: str, separator: str) -> Iterator[Row]:
    # The csv module lets one stray quote swallow the rows after it, and cannot both allow a space
    # before a quote and keep the space that marks an unquoted comma.
    between = re.escape(separator)
    cell = re.compile(rf' *"((?:[^"]++|"")*+)" *(?={between}|\n|\Z)|[^{between}\n]*')
    place, number = 0, 0
    while place < len(text):
        number += 1
        end = text.find("\n", place)
        line = text[place:] if end < 0 else text[place:end]
        if len(line) > _LONGEST_LINE:
            raise RowError(number, f"it is longer than {_LONGEST_LINE:,} characters.")
        if '"' in line:
            cells, place = _quoted_cells(text, place, cell, number)
        else:
            cells, place = line.split(separator), place + len(line) + 1
        yield Row(number, cells)


def _quoted_cells(
    text: str, place: int, cell: re.Pattern[str], number: int
) -> tuple[list[str], int]:
    """The cells of the row that starts at this place, and where the next row starts."""
    cells = []
    while found := cell.match(text, place):
        if found[1] is not None:
            cells.append(found[1].replace('""', '"').strip())
        elif found[0].lstrip().startswith('"') and found[0].count('"') % 2:
            raise RowError(number, "a quotation mark opens a cell and does not close it.")
        else:
            cells.append(found[0])
        place = found.end() + 1
        if text[place - 1 : place] in ("\n", ""):
            break
    return cells, place
