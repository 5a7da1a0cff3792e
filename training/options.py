"""The options that both trainers take."""

from pathlib import Path

import click

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)

speech = click.option("--speech", type=FOLDER, required=True, help="Holds talk/ and noise/.")
piper = click.option("--piper", type=FOLDER, required=True, help="Holds the Piper voices.")
model = click.option("--model", type=FOLDER, required=True, help="The English Vosk model.")
seed = click.option("--seed", type=click.IntRange(0), default=0, help="Chooses the scenes.")
output = click.argument("output", type=click.Path(dir_okay=False, path_type=Path))
