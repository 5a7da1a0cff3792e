"""`partyhost packs`: look at a deck or a dictionary before playing with it."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from assistant.content import packs as files
from assistant.content.files import language_table
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.content.pack_checks import Report

_FILE = click.Path(path_type=Path, readable=False)

language_option = click.option(
    "--language", default="en", show_default=True, metavar="CODE", help="The words' language."
)


@click.group()
def packs() -> None:
    """Check a deck or a dictionary, or see how it is read."""


@packs.command()
@click.argument("file", type=_FILE)
@language_option
def show(file: Path, language: str) -> None:
    """Print the words of FILE as a game would get them."""
    if files.is_dictionary(language, file):
        entries = files.load_dictionary(language, file)
        click.echo(f"Dictionary. Words: {len(entries)}.")
        for entry in entries:
            bluffs = " | ".join(entry.bluffs)
            _show(entry.word, meaning=entry.definition, said=entry.pronunciation, bluffs=bluffs)
    else:
        deck = files.load_deck(language, file)
        click.echo(f"Deck. Words: {len(deck)}.")
        for word in deck:
            _show(word.word, card=word.card, clue=word.clue, also=" | ".join(word.also))


def _show(word: str, **details: str) -> None:
    click.echo("  ".join([word, *(f"[{name}: {text}]" for name, text in details.items() if text)]))


@packs.command()
@click.argument("file", type=_FILE, required=False)
@language_option
@click.pass_context
def check(context: click.Context, file: Path | None, language: str) -> None:
    """Check FILE, or else the built-in deck and dictionary. Exits with 1 if there are faults."""
    if file is None:
        sizes = language_table(language, "packs")["shipped_words"]
        reports = [
            _check_deck(files.shipped_deck(language), language, int(sizes["deck"])),
            _check_dictionary(
                files.shipped_dictionary(language), language, int(sizes["dictionary"])
            ),
        ]
    elif files.is_dictionary(language, file):
        reports = [_check_dictionary(file, language)]
    else:
        reports = [_check_deck(file, language)]
    context.exit(int(any(report.faults for report in reports)))


def _check_deck(path: Path, language: str, least: int = 0) -> "Report":
    from assistant.content.pack_checks import SMALLEST_DECK, check_deck
    from assistant.hearing.ears import open_ears
    from assistant.storage.models import find_model

    rows = files.deck_rows(language, path)
    try:
        model = find_model(language)
        knows = open_ears(language, model).knows
        vocabulary = f"The vocabulary used was that of {'Vosk' if model else 'pocketsphinx'}."
    except UserError as error:
        knows, vocabulary = None, f"The recogniser's vocabulary went unchecked. {error}"
    report = check_deck(rows, language, knows, least or SMALLEST_DECK)
    report.notes.append(vocabulary)
    unjudged = "whether a word is an everyday one, can be acted out, or is harder than its length"
    _print(f"Deck {path.name!r}", [number for number, _ in rows], report, f"{unjudged} suggests")
    return report


def _check_dictionary(path: Path, language: str, least: int = 1) -> "Report":
    from assistant.content.pack_checks import check_dictionary

    rows = files.dictionary_rows(language, path)
    report = check_dictionary(rows, least)
    unjudged = "whether a word is little known, its definition true, or a bluff also true"
    _print(f"Dictionary {path.name!r}", [number for number, _ in rows], report, unjudged)
    return report


def _print(name: str, row_numbers: list[int], report: "Report", unjudged: str) -> None:
    click.echo(f"{name}. Words: {len(row_numbers)}, in rows {row_numbers[0]} to {row_numbers[-1]}.")
    for fault in report.faults:
        click.echo(f"  Fault: {fault}")
    for note in report.notes:
        click.echo(f"  Note: {note}")
    click.echo(f"  Not judged: {unjudged}.")
    click.echo(f"  Faults: {len(report.faults) or 'none'}.")
