"""One cell's text, without what typing, pasting and saving left in it."""

import re
import unicodedata

from assistant.content.tables.rows import RowError, quoted
from assistant.text import printable

BULLET = re.compile(
    r"""^\s*(?:
        [-*+–—>]\s+(?:\[[ xX]\]\s+)?                    # - word, - [ ] word
      | [-*](?=[^\W\d][^*]*$)                           # -word, but not *word*
      | [•‣◦▪●○■☐·\uf0b7]\s*
      | \(?\d{1,6}(?:\.-|[.)])(?:\s+|(?=[^\W\d]))       # 1. word, 1)word, but not 1.5
      | \d{1,6}\s?[-–:]\s(?=[^\W\d].*(?:\s[-–—]|:)\s)   # 1 - word - definition
    )(?=\S)""",
    re.VERBOSE,
)
# Alone it is a stray byte, and must not take the next letter with it as a synthesiser's code does.
_STRAY_CODE = re.compile(r"\x01(?![+-]?\d)")
_TWICE_ENCODED = re.compile(r"[ÃÂ][^\0-\x7f]|â€.")
_FORMULA = re.compile(r"=(?:[\w.]+[(|!]|\$?[A-Z]{1,3}\$?\d|[\d\"'(+-])")
_SPREADSHEET_ERROR = re.compile(r"#(?:N/[AD]|[¡¿]?[A-Z/0]+[!?])|Err:5\d\d")


def clean(cell: str, number: int) -> str:
    if not (cell.isascii() and cell.isprintable()):
        cell = _TWICE_ENCODED.sub(_decoded_again, cell)
        cell = printable(_STRAY_CODE.sub("", cell))
        if "\ufffd" in cell:
            raise RowError(number, f"a letter of {quoted(cell)} was lost in saving. Retype it.")
    cell = " ".join(cell.split())
    if cell.startswith(("=", "#", "Err:")):
        if literal := re.fullmatch(r'="([^"]*)"', cell):
            return literal[1]
        if _FORMULA.match(cell):
            raise RowError(number, f"{quoted(cell)} is a formula. Put its text in its place.")
        if _SPREADSHEET_ERROR.fullmatch(cell):
            raise RowError(number, f"{quoted(cell)} is a spreadsheet error, date or time.")
    return cell


def _decoded_again(garbled: re.Match[str]) -> str:
    """Excel opens UTF-8 as Windows text, and then saves "café" as "cafÃ©"."""
    try:
        return garbled[0].encode("cp1252").decode("utf-8")
    except UnicodeError:
        return garbled[0]


def plain_word(text: str) -> str:
    """A cleaned cell without a list's bullet, number, emphasis or closing comma."""
    if text.isascii() and text.isalpha():
        return text
    text = unicodedata.normalize("NFKC", BULLET.sub("", text).replace("´", "'")).replace("’", "'")
    text = re.sub(r"(?i)(?<=l)[•∙‧](?=l)", "·", text).strip(" ,;")
    wrapped = re.fullmatch(r'(?:\*+|_+|[`"“«])(.+?)(?:\*+|_+|[`"”»])', text)
    return wrapped[1].strip() if wrapped else text
