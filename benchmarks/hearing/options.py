"""What both benchmarks take on the command line."""

import os
from pathlib import Path

import click

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_MODEL = os.environ.get("PARTYHOST_MODEL", Path(__file__).parents[2] / ".cache" / "vosk-en")


def with_sources(command):
    for option in (
        click.option("--half", type=click.Choice(["report", "tune"]), default="report"),
        click.option("--piper", type=_FOLDER, help="Holds Piper voices, which are optional."),
        click.option("--model", type=_FOLDER, default=_MODEL, help="The Vosk model."),
        click.option("--speech", type=_FOLDER, required=True, help="Holds words/, talk/, noise/."),
    ):
        command = option(command)
    return command
