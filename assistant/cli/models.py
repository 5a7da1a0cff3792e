"""`partyhost models`: list and install Vosk models and Piper voices."""

from importlib.util import find_spec
from pathlib import Path

import click

from assistant.errors import UserError
from assistant.storage import models as store


@click.group(invoke_without_command=True)
@click.pass_context
def models(context: click.Context) -> None:
    """List the speech models and voices, or install one."""
    if context.invoked_subcommand:
        return
    click.echo("Vosk models, for hearing")
    listings = store.model_listings()
    for listing in listings:
        _show(listing)
    if find_spec("pocketsphinx"):
        click.echo(
            "Without a Vosk model, English is heard by pocketsphinx, which is less accurate."
        )
    else:
        click.echo("Without a Vosk model, nothing is heard: pocketsphinx is not installed.")
    click.echo("\nPiper voices, which are optional")
    for listing in store.voice_listings():
        _show(listing)
    click.echo("\nTo install one: partyhost models install NAME [--from FOLDER_OR_ZIP]")
    _mention_override(listings[0].name, listings[0].path)


@models.command()
@click.argument("name", metavar="LANGUAGE|VOICE")
@click.option(
    "--from",
    "source",
    type=click.Path(path_type=Path, readable=False),
    metavar="FOLDER_OR_ZIP",
    help="Install this copy instead of downloading.",
)
def install(name: str, source: Path | None) -> None:
    """Install or replace a language's model (en) or a voice (en_US-ljspeech-medium)."""
    if store.is_voice_name(name):
        path = store.install_voice(name, source) if source else store.fetch_voice(name)
    elif name in store.languages():
        path = store.install_model(name, source) if source else store.fetch_model(name)
    else:
        raise UserError(
            f"{name!r} is neither a language ({', '.join(store.languages())}) "
            "nor a Piper voice's name, such as en_US-ljspeech-medium."
        )
    click.echo(f"Installed {name} at {click.format_filename(path)}")
    if store.is_voice_name(name) and not find_spec("piper"):
        click.echo("To speak with it, install Party Host's 'piper' extra too.")


def _show(listing: store.Listing) -> None:
    """Short labelled lines, which a screen reader follows better than a table."""
    path = listing.path
    state = f"installed at {click.format_filename(path)}" if path else "not installed"
    click.echo(f"  {listing.name}: {state}")
    if listing.source:
        click.echo(f"    source: {listing.source}")
    if listing.licence:
        click.echo(f"    size: about {listing.megabytes} MB; licence: {listing.licence}")


def _mention_override(language: str, installed: Path | None) -> None:
    in_use = store.find_model(language)
    if in_use and in_use != installed:
        click.echo(f"PARTYHOST_MODEL overrides the Vosk models: {click.format_filename(in_use)}")
