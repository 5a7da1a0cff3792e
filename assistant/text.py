"""Comparing and cleaning what people type."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_NAME = 30

_CONTROL_SEQUENCE = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]"  # a terminal's colours and cursor moves
    r"|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)"  # its titles and links
    r"|\x01[+-]?\d*[A-Za-z]"  # eSpeak's embedded commands
)


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal or a synthesiser would obey."""
    spaced = " ".join(_CONTROL_SEQUENCE.sub("", text).split())
    kept = "".join(letter for letter in spaced if unicodedata.category(letter)[0] != "C")
    return " ".join(unicodedata.normalize("NFC", kept).split())


def fold(text: str) -> str:
    """The letters and digits alone, without case or accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", text.casefold())))


def tokens(text: str) -> list[str]:
    """The words as they were typed, without any that are only punctuation."""
    return [word for word in re.split(r"[\s,;]+", text) if fold(word)]


def mentions(text: str, phrases: Iterable[str]) -> bool:
    """Whether any phrase stands in the text as whole words, however it is spaced."""
    wanted = {fold(phrase) for phrase in phrases}
    longest = max(map(len, wanted), default=0)
    words = [fold(word) for word in tokens(text)]
    for first in range(len(words)):
        run = ""
        for word in words[first : first + longest]:
            run += word
            if run in wanted:
                return True
    return False


def find_name(name: str, names: Iterable[str]) -> str | None:
    key = fold(name)
    return next((known for known in names if fold(known) == key), None)


def is_name(name: str) -> bool:
    return bool(fold(name)) and len(name) <= LONGEST_NAME
