"""An xlsx workbook to rows of cells."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from assistant.content.tables.rows import (
    HEADER_WITHIN,
    MOST_ROWS,
    TOO_MANY_ROWS,
    Row,
    Sheet,
    filled_rows,
)
from assistant.errors import UserError

_MOST_UNPACKED_MEGABYTES = 100
_MOST_TAGS = 6_000_000
_ROW_WITH_A_VALUE = re.compile(rb"</(?:\w+:)?(?:v|is)>.*?(?:</(?:\w+:)?row>|\Z)", re.DOTALL)
# A formula that was worked out to empty text is marked t="str".
_UNWORKED_FORMULA = re.compile(rb'(?<!t="str")><f\b[^<>]*+(?:(?<=/)>|>[^<]*+</f>)(?!<v>[^<])')


def read_workbook(content: bytes) -> list[Sheet]:
    """The visible sheets that have anything in them."""
    try:
        has_unworked_formulas = _inspect(content)
        with warnings.catch_warnings(action="ignore"):
            sheets = _sheets(content, values=True)
            if has_unworked_formulas:
                sheets = list(map(_with_formulas, sheets, _sheets(content, values=False)))
    except UserError:
        raise
    except Exception as error:  # openpyxl raises whatever its damaged input leads it to.
        raise UserError("the workbook is damaged. Save it again, as xlsx or CSV.") from error
    return [sheet for sheet in sheets if sheet.rows]


def _inspect(content: bytes) -> bool:
    """Refuse what would take long to parse, and say whether any formula lacks a stored value."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise UserError("it is not an xlsx workbook. Save it as xlsx or CSV.")
        too_much = UserError("the workbook unpacks to too much. Save its words alone, as CSV.")
        if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_MEGABYTES * 2**20:
            raise too_much
        tags, unworked = 0, False
        for part in archive.infolist():
            if part.filename.startswith("xl/media/"):
                continue
            with archive.open(part) as file:
                xml = file.read(part.file_size)
            if _ROW_WITH_A_VALUE.subn(b"", xml)[1] > MOST_ROWS + HEADER_WITHIN:
                raise UserError(TOO_MANY_ROWS)
            tags += xml.count(b"<")
            if tags > _MOST_TAGS or b"<!ENTITY" in xml:
                raise too_much
            unworked = unworked or bool(_UNWORKED_FORMULA.search(xml))
    return unworked


def _sheets(content: bytes, values: bool) -> list[Sheet]:
    book = openpyxl.load_workbook(
        io.BytesIO(content), read_only=True, data_only=values, keep_links=False
    )
    return [
        Sheet(filled_rows(_rows(sheet)), name=sheet.title)
        for sheet in book.worksheets
        if sheet.sheet_state == "visible"
    ]


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the table short.
    for number, cells in enumerate(sheet.iter_rows(), 1):
        yield Row(number, [_text(cell) for cell in cells[:256]])


def _text(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if isinstance(value, str):
        return unescape(value)
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return f"{value:.15g}"
    return "#DATE!" if cell.is_date else "=FORMULA()"


def _with_formulas(values: Sheet, formulas: Sheet) -> Sheet:
    """Formulas in place of missing values, so that they are reported and not read as empty."""
    known = {row.number: dict(enumerate(row.cells)) for row in values.rows}
    rows = [
        Row(number, [known.get(number, {}).get(at) or cell for at, cell in enumerate(cells)])
        for number, cells in formulas.rows
    ]
    return values._replace(rows=rows)
