"""Finding the header, and which column is which."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache

from assistant.content.files import language_codes, language_table
from assistant.content.tables.rows import HEADER_WITHIN, Row, RowError, quoted

_MOST_COLUMNS = 256
_TITLE_OR_NOTE = re.compile(r"^[#`]|[:\d]| ")


def _words(cell: str) -> list[str]:
    bare = re.sub(r"\(.*?\)|\[.*?\]|[\u0300-\u036f]", "", unicodedata.normalize("NFKD", cell[:80]))
    return re.findall(r"[^\W_]+", bare.casefold())


def _key(cell: str) -> str:
    return "".join(_words(cell))


@cache
def _names() -> dict[str, tuple[str, int]]:
    """Each header name of any language: its column, and its rank among that column's names."""
    return {
        _key(name): (column, rank)
        for code in language_codes()
        for column, names in language_table(code, "packs")["columns"].items()
        for rank, name in enumerate(names)
    }


def header_score(cells: Sequence[str]) -> int:
    """How many different columns these cells name."""
    keys = [_key(cell) for cell in cells[:_MOST_COLUMNS]]
    if any(key.isdigit() for key in keys):  # "Words,120" is a note about the table.
        return 0
    return len({_names()[key][0] for key in keys if key in _names()})


def find_header(rows: Sequence[Row], language: str) -> tuple[int, dict[str, int]] | None:
    """The header's place among the rows, and the place of each column that it names."""
    top = rows[:HEADER_WITHIN]
    named = [(place, _columns(row, language)) for place, row in enumerate(top)]
    with_word = [(place, columns) for place, columns in named if "word" in columns]
    for place, columns in sorted(with_word, key=lambda header: -len(header[1])):
        if len(columns) > 1 or _heads_the_table(top, place):
            _refuse_twins(top[place], columns)
            return place, columns
    first = next((place for place, row in enumerate(top[:3]) if len(row.filled) > 1), 0)
    columns = _loose_columns(top[first]) | named[first][1]
    if "word" in columns and len(rows) > 1:
        return first, columns
    if named[first][1] and len(top[first].filled) > 1 and len(rows) > 1:
        raise RowError(top[first].number, "the header has no column named 'word'.")
    return None


def _columns(row: Row, language: str) -> dict[str, int]:
    keys = [_key(cell) for cell in row.cells[:_MOST_COLUMNS]]
    if len(row.filled) == 2 and keys[-1].isdigit():
        return {}
    ranked = sorted((_names()[key], place) for place, key in enumerate(keys) if key in _names())
    columns = {column: place for (column, _), place in reversed(ranked)}
    if "word" not in columns and len(row.filled) > 1:
        for name in language_table(language, "packs")["own_column"]:
            if _key(name) in keys:
                return columns | {"word": keys.index(_key(name))}
    return columns


def _loose_columns(row: Row) -> dict[str, int]:
    """Columns named in a phrase, such as "Party words" or "Its meaning"."""
    columns: dict[str, int] = {}
    for place, cell in enumerate(row.cells[:_MOST_COLUMNS]):
        words = _words(cell)
        named = [_names()[word][0] for word in words if word in _names()]
        if named and len(words) <= 4 and cell.strip(' #"')[:1].isupper():
            columns.setdefault(named[-1], place)
    # "Gaff,Slang for home" is no header.
    return {} if list(columns) == ["word"] and columns["word"] else columns


def _heads_the_table(rows: Sequence[Row], place: int) -> bool:
    """Whether a row that names the word column alone is a header, and not the word "word"."""
    row, above = rows[place], rows[:place]
    if not above:
        return True
    if len(above) > 8:
        return False
    if above[-1].number < row.number - 1 and (len(above) == 1 or _are_notes(above[:1])):
        return True
    if _are_notes(above) or all(len(other.filled) < len(row.filled) for other in above):
        return True
    if len(above) > 2 and above[-1].number == row.number - 1:
        return False
    raise RowError(
        row.number,
        f"{quoted(row.filled[0])} could be the header or a word. Put the header in the first row.",
    )


def _are_notes(rows: Sequence[Row]) -> bool:
    return all(_TITLE_OR_NOTE.search(" ".join(row.filled)) for row in rows)


def _refuse_twins(header: Row, columns: dict[str, int]) -> None:
    keys = [_key(cell) for cell in header.cells[:_MOST_COLUMNS]]
    for place in columns.values():
        if keys.count(keys[place]) > 1:
            name = quoted(header.cells[place])
            raise RowError(header.number, f"two columns are named {name}. Rename one.")
