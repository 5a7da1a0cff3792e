"""Choosing a recogniser."""

from importlib.util import find_spec
from pathlib import Path

from assistant.content.files import language_table
from assistant.errors import UserError
from assistant.hearing.recogniser import Ears

__all__ = ["Ears", "has_spare_ears", "open_ears"]


def has_spare_ears(language: str) -> bool:
    """Whether the language can be heard with no model installed."""
    speaks_it = language_table(language, "hearing")["pocketsphinx"] == "yes"
    return speaks_it and find_spec("pocketsphinx") is not None


def open_ears(language: str, vosk_model: Path | None) -> Ears:
    """Vosk on the given model folder, or else pocketsphinx if it speaks the language."""
    if vosk_model is not None:
        from assistant.hearing.vosk_ears import VoskEars

        return VoskEars(vosk_model)
    if has_spare_ears(language):
        from assistant.hearing.sphinx_ears import SphinxEars

        return SphinxEars()
    raise UserError(f"No speech model for {language!r} is installed: see `partyhost models`.")
