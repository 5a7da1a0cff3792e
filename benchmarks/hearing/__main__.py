"""Measure hearing through the product's listener, beside a plain Vosk loop: see docs/hearing.md."""

import click
from measuring import LISTENERS, SECTIONS, Settings, measure, report
from options import with_sources


@click.command(help=__doc__)
@with_sources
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
