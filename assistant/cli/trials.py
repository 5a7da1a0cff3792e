"""The commands that try the host out: `demo` and `doctor`."""

from pathlib import Path

import click

from assistant.cli import options
from assistant.content.files import language_folder


@click.command()
@click.argument("game", type=click.Choice(["teto", "slang"]), default="teto")
@click.option("--wav", type=options.FILE, metavar="FILE", help="Write a new sound file instead.")
@options.language
@options.voice
def demo(game: str, wav: Path | None, language: str, voice: str | None) -> None:
    """Play a short game with synthetic players."""
    from assistant.cli.live import piper_voice
    from assistant.fronts.demo.show import play_demo
    from assistant.storage.models import find_model

    language_folder(language)
    play_demo(game, language, find_model(language), piper_voice(voice, language, plain=False), wav)


@click.command()
@click.option(
    "--seats", type=click.IntRange(0, 20), default=0, help="Also listen to each of N seats."
)
@options.language
@click.pass_context
def doctor(context: click.Context, seats: int, language: str) -> None:
    """Check the devices, the level, the voice and the model. Exits with 1 if any needs fixing."""
    from assistant.fronts.doctor import examine

    language_folder(language)
    context.exit(int(examine(language, seats) > 0))
