"""A file's rows before their meaning is known, and the limits on them."""

from collections.abc import Iterable
from typing import NamedTuple

from assistant.errors import UserError

MOST_MEGABYTES = 20
MOST_ROWS = 100_000
HEADER_WITHIN = 30
"""The header is among this many filled rows at the top."""
TOO_MANY_ROWS = f"it has more than {MOST_ROWS:,} rows, which is the limit."
# Room for a double-spaced file, but not for millions of empty rows.
_LAST_ROW = 3 * MOST_ROWS


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


class Sheet(NamedTuple):
    rows: list[Row]
    separator: str = ""
    """What stood between the cells, where a person may also have typed it inside one."""
    name: str = ""


class RowError(UserError):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"row {number}: {cause}")


def quoted(text: str) -> str:
    """A user's text, short and harmless enough for a one-line message."""
    text = text.strip()
    return repr(text if len(text) <= 40 else text[:37] + "...")


def filled_rows(rows: Iterable[Row]) -> list[Row]:
    kept = []
    for row in rows:
        if "".join(row.cells).strip():
            kept.append(row)
            if row.number > _LAST_ROW:
                raise UserError(TOO_MANY_ROWS)
        elif row.number > 2**20:  # A spreadsheet's last row.
            raise UserError(TOO_MANY_ROWS)
        if len(kept) > MOST_ROWS + HEADER_WITHIN:
            raise UserError(TOO_MANY_ROWS)
    return kept
