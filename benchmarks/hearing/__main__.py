"""Measure hearing through the product's listener, beside a plain Vosk loop: see docs/hearing.md."""

import os
from pathlib import Path

import click
from measuring import LISTENERS, SECTIONS, Settings, measure, report

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
MODEL = os.environ.get("PARTYHOST_MODEL", Path(__file__).parents[2] / ".cache" / "vosk-en")


@click.command(help=__doc__)
@click.option("--speech", type=FOLDER, required=True, help="Holds words/WORD/, talk/ and noise/.")
@click.option("--model", type=FOLDER, default=MODEL, help="The Vosk model.")
@click.option("--piper", type=FOLDER, help="Holds Piper voices. Without it, they are left out.")
@click.option("--half", type=click.Choice(["report", "tune"]), default="report")
@click.option("--listener", "listeners", type=click.Choice(LISTENERS), multiple=True)
@click.option("--section", "sections", type=click.Choice(SECTIONS), multiple=True)
@click.option("--draws", type=click.IntRange(1), default=1, help="Vosk hears each section N times.")
@click.option("--thin", type=click.IntRange(1), default=1, help="Slow listeners hear 1 trial in N.")
@click.option("--mistakes", is_flag=True, help="List each mistake on standard error.")
def main(listeners, sections, **options):
    settings = Settings(sections=sections or SECTIONS, **options)
    print(*report(measure(listeners or LISTENERS, settings)), sep="\n")


if __name__ == "__main__":
    main()
