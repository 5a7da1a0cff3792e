"""Decks and dictionaries, shipped or the table's own."""

import csv
from pathlib import Path

from assistant.content.files import language_folder
from assistant.words import DeckWord, Entry


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def load_deck(language: str, path: Path | None = None) -> tuple[DeckWord, ...]:
    return tuple(
        DeckWord(
            row["word"],
            row.get("clue", ""),
            tuple(filter(None, row.get("also", "").split("|"))),
            row.get("card", ""),
        )
        for row in _rows(path or language_folder(language) / "deck.csv")
    )


def load_dictionary(language: str, path: Path | None = None) -> tuple[Entry, ...]:
    return tuple(
        Entry(
            row["word"],
            row["definition"],
            row.get("pronunciation", ""),
            tuple(filter(None, (row.get(f"bluff{number}", "") for number in (1, 2, 3)))),
        )
        for row in _rows(path or language_folder(language) / "dictionary.csv")
    )
