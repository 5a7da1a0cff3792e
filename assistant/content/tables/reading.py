"""A file of any supported kind to records."""

import re
from collections.abc import Sequence
from pathlib import Path

from assistant.content.tables.decoding import decode
from assistant.content.tables.headers import find_header, header_score
from assistant.content.tables.layouts import Record, records
from assistant.content.tables.rows import (
    MOST_MEGABYTES,
    MOST_ROWS,
    TOO_MANY_ROWS,
    RowError,
    Sheet,
    quoted,
)
from assistant.content.tables.splitting import split_text
from assistant.errors import UserError

_OTHER_FORMATS = {
    rb"\xd0\xcf\x11\xe0": "an old Office file, or has a password",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "rich text",
    rb"\x1f\x8b": "compressed",
    rb"(?i)\s*<(\?xml|!doctype|html|table)": "a web page or XML",
    rb'\s*(\[\s*["{\[]|\{\s*")': "JSON",
}


def read_records(path: Path, language: str, wanted: Sequence[str]) -> list[Record]:
    """The wanted fields of each row. A field that the file lacks is empty."""
    sheets = [sheet for sheet in _sheets(file_content(path), language) if sheet.rows]
    found = records(_chosen(sheets, language), language, wanted) if sheets else []
    if len(found) > MOST_ROWS:
        raise UserError(TOO_MANY_ROWS)
    return found


def file_content(path: Path) -> bytes:
    limit = MOST_MEGABYTES * 2**20
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"it cannot be read ({error.strerror}).") from error
    if len(content) > limit:
        raise UserError(f"it is larger than {MOST_MEGABYTES} MB, which is the limit.")
    return content


def _sheets(content: bytes, language: str) -> list[Sheet]:
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from assistant.content.tables.workbooks import read_workbook

        return read_workbook(content)
    for opening, kind in _OTHER_FORMATS.items():
        if re.match(opening, content[:200].removeprefix(b"\xef\xbb\xbf")):
            raise UserError(f"it is {kind}. Save it as CSV, plain text or xlsx.")
    return [split_text(decode(content, language), header_score)]


def _chosen(sheets: list[Sheet], language: str) -> Sheet:
    """The sheet whose header names the most columns."""
    if len(sheets) == 1:
        return sheets[0]
    scores = [_columns_named(sheet, language) for sheet in sheets]
    best = [sheet for sheet, score in zip(sheets, scores, strict=True) if score == max(scores)]
    if len(best) > 1:
        raise UserError(
            f"the sheets {quoted(best[0].name)} and {quoted(best[1].name)} could both be the "
            "words. Give just one the header 'word', or hide the others."
        )
    return best[0]


def _columns_named(sheet: Sheet, language: str) -> int:
    try:
        header = find_header(sheet.rows, language)
    except RowError:
        return 0
    return header_score(sheet.rows[header[0]].cells) + len(header[1]) if header else 0
