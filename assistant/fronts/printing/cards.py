"""TETO cards in large print: a page of words, then a page of consonants for its back."""

from collections.abc import Sequence
from typing import NamedTuple

from assistant.content.files import language_table
from assistant.errors import UserError
from assistant.fronts.printing.deck import Card
from assistant.fronts.printing.paper import (
    MILLIMETRES_A_POINT,
    SMALLEST_TYPE,
    Box,
    Paper,
    printable_area,
)
from assistant.words import WORDS_ON_A_CARD

_LARGEST_TYPE = 26
_CONSONANT_TYPE = 130
_LINE_SPACING = 1.2
_MARGIN = 3.5
_NUMBER_WIDTH = 6.5
_GAP = 3


class _Grid(NamedTuple):
    landscape: bool
    across: int
    down: int

    def places(self) -> list[Box]:
        return printable_area(self.landscape).split(self.across, self.down)


# Narrowest cards first. All of a deck's cards have one size, so that its longest words decide.
_GRIDS = (_Grid(False, 2, 3), _Grid(True, 2, 3), _Grid(False, 1, 4), _Grid(True, 1, 3))


def cards_pdf(cards: Sequence[Card], language: str) -> bytes:
    paper = Paper(language_table(language, "print")["cards_title"], language)
    widths = [_column_widths(paper, card) for card in cards]
    grid = _grid_for(cards, widths)
    places = grid.places()
    for start in range(0, len(cards), len(places)):
        paper.add_page(grid.landscape)
        for place, card, columns in zip(places, cards[start:], widths[start:], strict=False):
            paper.cutting_line(place)
            _word_face(paper, place.inset(_MARGIN), card, columns)
        # Any consonant may go with any words. With every back filled, it cannot matter which
        # edge the printer flips on, even on a last sheet that is part empty.
        paper.add_page(grid.landscape)
        for offset, place in enumerate(places):
            _consonant_face(paper, place, cards[(start + offset) % len(cards)].consonant)
    return paper.finish()


def _columns(card: Card) -> list[list[str]]:
    if len(card.words) == 1:
        return list(card.words.values())
    return [[language_table(code, "print")["name"], *words] for code, words in card.words.items()]


def _column_widths(paper: Paper, card: Card) -> list[float]:
    """At the smallest type size."""
    return [
        max(paper.width(text, SMALLEST_TYPE, bold=place == 0) for text in column)
        for place, column in enumerate(_columns(card))
    ]


def _room(face: Box, columns: int) -> float:
    return face.width - _NUMBER_WIDTH - _GAP * (columns - 1)


def _grid_for(cards: Sequence[Card], widths: Sequence[list[float]]) -> _Grid:
    card, widest = max(zip(cards, widths, strict=True), key=lambda pair: sum(pair[1]))
    for grid in _GRIDS:
        if sum(widest) <= _room(grid.places()[0].inset(_MARGIN), len(widest)):
            return grid
    longest = max((word for words in card.words.values() for word in words), key=len)
    raise UserError(f"{longest!r} is too long for a card in large print. Shorten it.")


def _word_face(paper: Paper, face: Box, card: Card, widths: list[float]) -> None:
    columns = _columns(card)
    lines = face.split(1, len(columns[0]))
    room = _room(face, len(columns))
    tallest = min(_LARGEST_TYPE, lines[0].height / MILLIMETRES_A_POINT / _LINE_SPACING)
    size = max(SMALLEST_TYPE, int(min(tallest, SMALLEST_TYPE * room / sum(widths))))
    widths = [width * size / SMALLEST_TYPE for width in widths]
    slack = (room - sum(widths)) / len(columns)
    if len(lines) > WORDS_ON_A_CARD:
        paper.rule(face.left, face.right, lines[0].bottom - 0.2, weight=0.3)
    for row, line in enumerate(lines):
        number = row + 1 - (len(lines) - WORDS_ON_A_CARD)
        if number:
            paper.write(str(number), line, SMALLEST_TYPE)
        left = line.left + _NUMBER_WIDTH
        for place, (column, width) in enumerate(zip(columns, widths, strict=True)):
            paper.write(column[row], line._replace(left=left), size, bold=place == 0)
            left += width + slack + _GAP


def _consonant_face(paper: Paper, place: Box, consonant: str) -> None:
    paper.write(consonant, place, _CONSONANT_TYPE, bold=True, centred=True)
    # The bar says which way is up: a turned N is a Z.
    middle = place.left + place.width / 2
    paper.rule(middle - 15, middle + 15, place.top + place.height / 2 + 22, weight=2)
