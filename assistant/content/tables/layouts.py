"""Rows to records: by the header, or by the shape of a list that has none."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from assistant.content.tables.cells import BULLET, clean
from assistant.content.tables.headers import find_header
from assistant.content.tables.rows import Row, RowError, Sheet, quoted
from assistant.content.tables.splitting import LIST_MARK

_PROSE = ("clue", "definition", "bluff1", "bluff2", "bluff3")
_DECORATION = re.compile(r"```\w*$|[-=_*~:|+ ]{3,}$|#+ |// ")
_NUMBERED = re.compile(r"\s*\d+\s+(?=\S)")


class Record(NamedTuple):
    number: int
    fields: dict[str, str]


class NoDefinitions(RowError):
    """The file is sound, but is not a dictionary."""


def records(sheet: Sheet, language: str, wanted: Sequence[str]) -> list[Record]:
    rows = sheet.rows
    if found := find_header(rows, language):
        place, columns = found
        header = rows[place]
        rows = _body(header, rows[place + 1 :])
        if "definition" in wanted and "definition" not in columns:
            if len(header.filled) > 1:
                raise NoDefinitions(header.number, "the header has no column named 'definition'.")
        elif len(header.cells) > 1 or not sheet.separator:
            fitted = _fitted(rows, sheet.separator, columns, len(header.cells))
            return _named(fitted, columns, wanted)
    else:
        rows = _without_title([row for row in rows if not _is_decoration(row)])
    return _by_shape(rows, sheet.separator, wanted) if rows else []


def _is_decoration(row: Row) -> bool:
    return bool(_DECORATION.match("".join(row.cells).lstrip()))


def _body(header: Row, rows: list[Row]) -> list[Row]:
    """The rows under a header, less rules, comments, and more header."""
    names = [cell.casefold() for cell in header.filled]
    rows = [row for row in rows if not _is_decoration(row)]
    if len(names) > 1:  # Two files, one pasted under the other.
        first = header.cells[0].casefold()
        rows = [
            row
            for row in rows
            if row.cells[0].casefold() != first or [c.casefold() for c in row.filled] != names
        ]
    if rows and all(re.fullmatch(r"\(.*\)|\[.*\]", cell) for cell in rows[0].filled):
        return rows[1:]
    if rows and names == [rows[0].filled[0].casefold() + "s"]:  # The title "Words", then "word".
        return rows[1:]
    return rows


def _without_title(rows: list[Row]) -> list[Row]:
    if len(rows) < 3:
        return rows
    first, second, third = rows[:3]
    title, item = first.filled[0], second.filled[0]
    set_apart = second.number - first.number > third.number - second.number
    if len(first.filled) > 1:  # "Our list, 2024" is a title; any other pair is a word and its text.
        return rows[1:] if set_apart and re.fullmatch(r"\d{4}", first.filled[-1]) else rows
    narrower = len(second.filled) > 1 and len(third.filled) > 1
    stands_out = title[0].isupper() and (not item[0].isupper() or len(title.split()) > 2)
    if (
        (set_apart and (narrower or stands_out))
        or (narrower and title[0].isupper() and " " in title)
        or (BULLET.match(item) and BULLET.match(third.filled[0]) and not BULLET.match(title))
    ):
        return rows[1:]
    return rows


def _by_shape(rows: list[Row], separator: str, wanted: Sequence[str]) -> list[Record]:
    rows = _without_margin(rows)
    second = "definition" if "definition" in wanted else "clue"
    if len(rows) == 1 and len(rows[0].filled) > 2:  # Words in a line, with commas between.
        rows = [Row(rows[0].number, [word]) for word in rows[0].filled]
    if second == "clue":
        rows = [row for row in rows if not _is_heading(row, separator)]
    wide = [row for row in rows if len(row.filled) > 1]
    if second == "definition":
        if len(wide) * 2 < len(rows):
            bare = next(row for row in rows if len(row.filled) == 1)
            raise NoDefinitions(bare.number, f"{quoted(bare.filled[0])} has no definition.")
    elif wide and not _have_clues(wide, len(rows), separator):
        raise RowError(
            wide[0].number,
            "it has several cells, and no header names them. "
            "Put one word in each row, or add a header such as 'word,clue'.",
        )
    columns = {"word": 0, second: 1}
    return _named(_fitted(rows, separator or "\t", columns, 2), columns, wanted)


def _is_heading(row: Row, separator: str) -> bool:
    """A line such as "Animals:"."""
    if separator == LIST_MARK:
        return len(row.cells) == 2 and not row.cells[1] and not BULLET.match(row.cells[0])
    return len(row.filled) == 1 and row.filled[0].endswith(":")


def _have_clues(wide: list[Row], total: int, separator: str) -> bool:
    """Whether second cells are clues, and not more words."""
    clues = [row for row in wide if separator == LIST_MARK or " " in row.filled[1]]
    lists = [row for row in wide if len(row.filled) > 2]
    return len(clues) * 2 >= total and len(lists) * 2 < total


def _without_margin(rows: list[Row]) -> list[Row]:
    """Drop empty columns and running numbers at the left."""
    margin = min(next(at for at, cell in enumerate(row.cells) if cell.strip()) for row in rows)
    if all(len(row.filled) > 1 and row.filled[0].rstrip(".)").isdigit() for row in rows):
        margin += 1
    rows = [Row(number, cells[margin:]) for number, cells in rows]
    if all(_NUMBERED.match(row.cells[0]) for row in rows):
        return [Row(n, [_NUMBERED.sub("", cells[0], count=1), *cells[1:]]) for n, cells in rows]
    return rows


def _fitted(rows: list[Row], separator: str, columns: dict[str, int], width: int) -> Iterator[Row]:
    """Rows no wider than the header, with sentences that unquoted commas broke put together."""
    prose = sorted(place for column, place in columns.items() if column in _PROSE)
    typed_by_hand = any(len(row.cells) < width for row in rows)
    for row in rows:
        if separator in (",", ";") and (typed_by_hand or len(row.cells) > width):
            row = Row(row.number, _rejoined(row.cells, separator, prose, width))
        if separator and (extra := Row(row.number, row.cells[width:]).filled):
            raise RowError(
                row.number,
                f"{quoted(extra[0])} is in a column that no header names. "
                "Name the column, or put quotes round the text that it belongs to.",
            )
        yield row


def _rejoined(cells: list[str], separator: str, prose: list[int], width: int) -> list[str]:
    cells = list(cells)
    for place in prose:
        # A space follows a comma in a sentence. That tells nothing if it follows every comma.
        if place < len(cells) and (place == width - 1 or cells[place][:1].strip()):
            rest = list(
                takewhile(lambda cell: cell[:1] == " " and cell.strip(), cells[place + 1 :])
            )
            cells[place : place + 1 + len(rest)] = [separator.join([cells[place], *rest])]
    return cells


def _named(rows: Iterator[Row], columns: dict[str, int], wanted: Sequence[str]) -> list[Record]:
    places = [(column, place) for column, place in columns.items() if column in wanted]
    found = []
    for number, cells in rows:
        fields = dict.fromkeys(wanted, "")
        for column, place in places:
            if place < len(cells) and cells[place]:
                if column == "word" and "\n" in cells[place].strip():
                    raise RowError(number, f"the word {quoted(cells[place])} has several lines.")
                fields[column] = clean(cells[place], number)
        found.append(Record(number, fields))
    return found
