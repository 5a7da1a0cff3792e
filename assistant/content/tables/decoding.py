"""Bytes to text.

Statistical detectors guess wildly on a list with three accents in it, so the older encodings are
told apart by which one puts the language's own letters and punctuation in likely places.
"""

import codecs
import re
from itertools import islice

from assistant.content.files import language_codes, language_table
from assistant.content.tables.rows import MOST_ROWS, TOO_MANY_ROWS, RowError
from assistant.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_OLDER_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_SAMPLE = 4096
_PUNCTUATION = re.compile(
    r"(?<!\w)[“‘«](?=\w)|(?<=[\w.,!?])[”’»…](?!\w)|(?<!\S)[–—•](?=\s)|[£€](?=\d)|(?<=\d)[€°]"
)
_NONSENSE = re.compile(r"\ufffd|[^\0-\x7f]{4}|(?<=[a-z])[À-ÖØ-ÞŠŽŒŸ]|(?<=\w)[^\w\s’‘´·–—…\xad]\w")
_NOT_TEXT = re.compile(r"[\x01-\x08\x0e-\x19\ufffd]")


def decode(content: bytes, language: str) -> str:
    """The text of a file, with every line ending in a line feed."""
    if encoding := _wide_encoding(content):
        text = content.decode(encoding, "replace")
    else:
        content = content.removeprefix(codecs.BOM_UTF8)
        _refuse_binary(content[:_SAMPLE].decode("latin-1"))
        try:
            text = content.decode("utf-8")
        except UnicodeDecodeError:
            text = _decode_older(content, language)
    for ending in ("\r\r\n", "\r\n", "\r", "\u2028", "\u2029"):
        text = text.replace(ending, "\n")
    return text.replace("\ufeff", "").replace("\xa0", " ").replace("\u202f", " ").rstrip("\0\x1a")


def _wide_encoding(content: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    even, odd = content[0:_SAMPLE:2], content[1:_SAMPLE:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return encoding
    return None


def _refuse_binary(sample: str) -> None:
    if len(_NOT_TEXT.findall(sample)) > 8 + len(sample) / 25:
        raise UserError("it is not text or a workbook. Save it as CSV or xlsx.")


def _decode_older(content: bytes, language: str) -> str:
    # A file that two programs have added to can have UTF-8 in some lines only.
    escaped = content.decode("utf-8", "surrogateescape")
    older_line = re.compile(r"(?<![^\r\n])[^\r\n\udc80-\udcff]*+[\udc80-\udcff][^\r\n]*")
    lines = islice(older_line.finditer(escaped), _SAMPLE)
    sample = b"\n".join(_bytes(line) for line in lines)
    encoding = max(
        _OLDER_ENCODINGS, key=lambda name: _likelihood(sample.decode(name, "replace"), language)
    )

    def decode_line(line: re.Match[str]) -> str:
        text = _bytes(line).decode(encoding, "replace")
        if any(not found[0].isascii() for found in _NONSENSE.finditer(text)):
            number = len(re.findall(r"\r\n?|\n", escaped[: line.start()])) + 1
            raise RowError(number, "its encoding is unclear. Save the file as UTF-8.")
        return text

    text, count = older_line.subn(decode_line, escaped, count=2 * MOST_ROWS)
    if count == 2 * MOST_ROWS:
        raise UserError(TOO_MANY_ROWS)
    return text


def _bytes(line: re.Match[str]) -> bytes:
    return line[0].encode("utf-8", "surrogateescape")


def _likelihood(text: str, language: str) -> int:
    tables = {code: language_table(code, "packs") for code in language_codes()}
    own_letters = tables[language]["accented_letters"]
    own_punctuation = re.compile(tables[language]["punctuation_in_words"], re.IGNORECASE)
    any_letters = "".join(table["accented_letters"] for table in tables.values())
    any_punctuation = re.compile("|".join(t["punctuation_in_words"] for t in tables.values()))

    def points(place: int) -> int:
        letter = text[place].lower()
        in_a_word = text[place - 1 : place].isalpha() or text[place + 1 : place + 2].isalpha()
        if _NONSENSE.match(text, place):
            return -5
        if own_punctuation.match(text, place):
            return 5
        if letter.isalpha() and in_a_word:
            return 4 if letter in own_letters else 3 if letter in any_letters else 1
        if any_punctuation.match(text, place) or _PUNCTUATION.match(text, place):
            return 3
        return 3 if letter.isspace() else 0

    places = islice(re.finditer(r"[^\0-\x7f]", text), _SAMPLE)
    return sum(points(found.start()) for found in places)
