"""TETO cards as a braille-ready file, translated by liblouis."""

import shutil
import subprocess
import textwrap
from collections.abc import Sequence

from assistant.content.files import language_table
from assistant.errors import UserError
from assistant.fronts.printing.deck import Card

CELLS_A_LINE = 40
LINES_A_PAGE = 25
# The character that a .brf file has for each six-dot cell, in Unicode's order of the cells.
_BRAILLE_ASCII = " A1B'K2L@CIF/MSP\"E3H9O6R^DJG>NTQ,*5<-U8V.%[$+X!&;:4\\0Z7(_?W]#Y)="
_TO_ASCII = {0x2800 + dots: character for dots, character in enumerate(_BRAILLE_ASCII)}
_NO_SUCH_LETTER = "\u0f00"
_SECONDS_ALLOWED = 60


def cards_brf(cards: Sequence[Card], language: str) -> bytes:
    wording = language_table(language, "print")
    texts = [
        [
            wording["braille_heading"].format(number=number, consonant=card.consonant),
            *(f"{place} {word}" for place, word in enumerate(card.words[language], 1)),
        ]
        for number, card in enumerate(cards, 1)
    ]
    lines = iter(_translate([line for text in texts for line in text], wording["braille_tables"]))
    pages: list[list[str]] = [[]]
    for text in texts:
        block = [part for _ in text for part in _wrapped(next(lines))]
        if pages[-1] and len(pages[-1]) + 1 + len(block) > LINES_A_PAGE:
            pages.append([])
        pages[-1] += ["", *block] if pages[-1] else block
    return "".join("\r\n".join(page) + "\r\n\f" for page in pages).encode("ascii")


def _wrapped(line: str) -> list[str]:
    return textwrap.wrap(line, CELLS_A_LINE, subsequent_indent="  ", break_on_hyphens=False)


def _translate(lines: list[str], tables: str) -> list[str]:
    # liblouis spells out the code of a letter that it lacks. The last line shows how that starts.
    *translated, lacking = _lou_translate([*lines, _NO_SUCH_LETTER], tables)
    for line, cells in zip(lines, translated, strict=True):
        if lacking[:3] in cells or not cells.translate(_TO_ASCII).isascii():
            raise UserError(f"{line!r} has a character that this language's braille lacks.")
    return [cells.translate(_TO_ASCII) for cells in translated]


def _lou_translate(lines: list[str], tables: str) -> list[str]:
    program = shutil.which("lou_translate")
    if program is None:
        raise UserError(
            "Braille needs lou_translate, from liblouis: `apt install liblouis-bin`, "
            "`brew install liblouis`, or the Windows download at liblouis.io."
        )
    try:
        done = subprocess.run(
            [program, "--forward", f"unicode.dis,{tables}"],
            input="".join(line.replace("\\", "\\\\") + "\n" for line in lines),
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_SECONDS_ALLOWED,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise UserError(f"lou_translate could not be run: {error}") from error
    translated = done.stdout.splitlines()
    if done.returncode or len(translated) != len(lines):
        cause = done.stderr.strip().partition("\n")[0] or "it gave no reason"
        raise UserError(f"lou_translate failed with the tables {tables}: {cause}")
    return translated
