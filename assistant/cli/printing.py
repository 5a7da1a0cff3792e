"""`partyhost print`: cards, pages and scorecards in large print, and cards in braille."""

import unicodedata
from pathlib import Path

import click

from assistant.cli.packs import language_option
from assistant.errors import UserError
from assistant.storage.disk import write_new

_BLANK_COLUMNS = 6

_out_option = click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="The file to make. It must not exist yet.",
)


@click.group("print")
def printing() -> None:
    """Make cards, pages or a scorecard in large print, or cards in braille."""


@printing.command()
@_out_option
@language_option
@click.option(
    "--deck",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Your own words, instead of the built-in deck.",
)
def cards(out: Path, language: str, deck: Path | None) -> None:
    """TETO cards: FILE.pdf in large print, or FILE.brf for a braille embosser."""
    from assistant.fronts.printing.deck import printed_cards

    _check_suffix(out, ".pdf", ".brf")
    made, left_over = printed_cards(language, deck)
    if out.suffix.lower() == ".brf":
        from assistant.fronts.printing.braille import CELLS_A_LINE, LINES_A_PAGE, cards_brf

        content = cards_brf(made, language)
        advice = f"Emboss it on one side, at {CELLS_A_LINE} cells by {LINES_A_PAGE} lines."
    else:
        from assistant.fronts.printing.cards import cards_pdf

        content = cards_pdf(made, language)
        advice = "Print it on both sides, and cut along the grey lines."
    _save(out, content, f"Cards: {len(made)}. {advice}")
    if left_over:
        click.echo(f"Left out, as too few for a card: {', '.join(left_over)}.")


@printing.command()
@_out_option
@language_option
def pages(out: Path, language: str) -> None:
    """Slang Teasers pages to write definitions on, as FILE.pdf."""
    from assistant.fronts.printing.slang import pages_pdf

    _check_suffix(out, ".pdf")
    _save(out, pages_pdf(language), "Each copy cuts into three pages.")


@printing.command()
@_out_option
@language_option
@click.option("--players", metavar="A,B,...", help="Names to head the columns. Default: six blank.")
@click.option(
    "--column",
    type=click.IntRange(2, 50),
    default=10,
    show_default=True,
    metavar="N",
    help="Spaces in a column, the circle included.",
)
def scorecard(out: Path, language: str, players: str | None, column: int) -> None:
    """The Slang Teasers scorecard, as FILE.pdf."""
    from assistant.fronts.printing.slang import scorecard_pdf
    from assistant.skills.seating import check_players
    from assistant.skills.slang.moves import TABLE_SIZES

    _check_suffix(out, ".pdf")
    names = [""] * _BLANK_COLUMNS
    if players is not None:
        names = [name.strip() for name in unicodedata.normalize("NFC", players).split(",")]
        check_players(names, TABLE_SIZES)
    _save(out, scorecard_pdf(names, column, language), "Print it on one side.")


def _check_suffix(out: Path, *suffixes: str) -> None:
    if out.suffix.lower() not in suffixes:
        raise UserError(f"--out must end in {' or '.join(suffixes)}, and {out.name!r} does not.")


def _save(out: Path, content: bytes, advice: str) -> None:
    write_new(out, content)
    click.echo(f"Made {click.format_filename(out)}. {advice}")
