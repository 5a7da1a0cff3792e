"""Decks and dictionaries, shipped or the table's own."""

import contextlib
import csv
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from assistant.content.files import language_folder
from assistant.content.tables.cells import plain_word
from assistant.content.tables.layouts import NoDefinitions, Record
from assistant.content.tables.reading import file_content, read_records
from assistant.content.tables.rows import RowError, quoted
from assistant.errors import UserError
from assistant.words import LONGEST_DEFINITION, WORDS_ON_A_CARD, DeckWord, Entry

BLUFF_COLUMNS = ("bluff1", "bluff2", "bluff3")
DECK_COLUMNS = ("word", "card", "clue", "also")
DICTIONARY_COLUMNS = ("word", "definition", "pronunciation", *BLUFF_COLUMNS)
LONGEST_WORD = 60

_Item = TypeVar("_Item", DeckWord, Entry)


def load_deck(language: str, path: Path | None = None) -> tuple[DeckWord, ...]:
    if path is None:
        return tuple(_deck_word(fields) for fields in _shipped_fields(shipped_deck(language)))
    return _first_of_each(word for _, word in deck_rows(language, path))


def load_dictionary(language: str, path: Path | None = None) -> tuple[Entry, ...]:
    if path is None:
        return tuple(_entry(fields) for fields in _shipped_fields(shipped_dictionary(language)))
    return _first_of_each(entry for _, entry in dictionary_rows(language, path))


def shipped_deck(language: str) -> Path:
    return language_folder(language) / "deck.csv"


def shipped_dictionary(language: str) -> Path:
    return language_folder(language) / "dictionary.csv"


def deck_rows(language: str, path: Path) -> list[tuple[int, DeckWord]]:
    """Every word with its row number, repeats included."""
    with _reading(language, path):
        records = _word_records(path, language, DECK_COLUMNS)
    return _with_cards_filled_down([(number, _deck_word(fields)) for number, fields in records])


def dictionary_rows(language: str, path: Path) -> list[tuple[int, Entry]]:
    """Every entry with its row number, repeats included."""
    with _reading(language, path):
        records = _word_records(path, language, DICTIONARY_COLUMNS)
    return [(number, _entry(fields)) for number, fields in records]


def is_dictionary(language: str, path: Path) -> bool:
    with _reading(language, path):
        try:
            read_records(path, language, ("word", "definition"))
        except NoDefinitions:
            return False
    return True


def _shipped_fields(path: Path) -> Iterator[dict[str, str]]:
    """Shipped files are tested to be clean, so a game need not wait for them to be cleaned."""
    with _reading(path.parent.name, path):
        lines = file_content(path).decode("utf-8-sig").splitlines()
    return (defaultdict(str, row) for row in csv.DictReader(lines, restval=""))


@contextlib.contextmanager
def _reading(language: str, path: Path) -> Iterator[None]:
    """Put the file's name on any refusal, unless it is the language that is at fault."""
    language_folder(language)
    try:
        yield
    except UserError as error:
        name = str(path) if str(path).isprintable() else repr(str(path))
        raise UserError(f"{name}{', ' if isinstance(error, RowError) else ': '}{error}") from error


def _word_records(path: Path, language: str, columns: Sequence[str]) -> list[Record]:
    kept = []
    for number, fields in read_records(path, language, columns):
        word = fields["word"] = plain_word(fields["word"])
        if not word and not any(text for column, text in fields.items() if column != "card"):
            continue
        _check_word(number, word)
        if "definition" in fields and not any(map(str.isalnum, fields["definition"])):
            raise RowError(number, f"{quoted(word)} has no definition.")
        for column, text in fields.items():
            if len(text) > LONGEST_DEFINITION:
                raise RowError(
                    number,
                    f"the {column} of {quoted(word)} has {len(text)} characters, "
                    f"and the limit is {LONGEST_DEFINITION}.",
                )
        kept.append(Record(number, fields))
    if not kept:
        raise UserError("it has no words in it.")
    return kept


def _check_word(number: int, word: str) -> None:
    if not word:
        raise RowError(number, "the word is missing.")
    if len(word) > LONGEST_WORD:
        raise RowError(number, f"{quoted(word)} is too long for a word: {LONGEST_WORD} at most.")
    if not any(map(str.isalnum, word)):
        raise RowError(number, f"{quoted(word)} is not a word.")
    if ";" in word or "|" in word:
        raise RowError(number, f"{quoted(word)} is more than a word. Keep to one separator.")


def _deck_word(fields: dict[str, str]) -> DeckWord:
    forms = (plain_word(form.strip()) for form in fields["also"].split("|") if form)
    return DeckWord(
        fields["word"], fields["clue"], tuple(filter(None, forms)), _card_label(fields["card"])
    )


def _card_label(label: str) -> str:
    """Spreadsheets write card 1 as 1.0, or even 1E+00."""
    if label.isascii() and label.isdigit():
        return label
    with contextlib.suppress(ValueError):
        if label and float(label).is_integer():
            return f"{float(label):.15g}"
    return label


def _with_cards_filled_down(rows: list[tuple[int, DeckWord]]) -> list[tuple[int, DeckWord]]:
    """Merged cells leave a card's label on its first word alone."""
    if any(bool(word.card) != (at % WORDS_ON_A_CARD == 0) for at, (_, word) in enumerate(rows)):
        return rows
    return [
        (number, replace(word, card=rows[at - at % WORDS_ON_A_CARD][1].card))
        for at, (number, word) in enumerate(rows)
    ]


def _entry(fields: dict[str, str]) -> Entry:
    bluffs = tuple(fields[column] for column in BLUFF_COLUMNS if fields[column])
    return Entry(fields["word"], fields["definition"], fields["pronunciation"], bluffs)


def _first_of_each(items: Iterable[_Item]) -> tuple[_Item, ...]:
    firsts: dict[str, _Item] = {}
    for item in items:
        firsts.setdefault(item.word.casefold(), item)
    return tuple(firsts.values())
