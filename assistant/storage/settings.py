"""What is remembered between parties: how the host talks, and which words have been played."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

import msgspec

from assistant.errors import UserError
from assistant.host.preferences import PACES, VOLUMES, Preferences
from assistant.places import home
from assistant.storage.disk import replace_file

FORMAT = 1
MOST_PLAYED = 100_000


@dataclass(frozen=True)
class Settings:
    format: int = FORMAT
    preferences: Preferences = field(default_factory=Preferences)
    played: dict[str, list[str]] = field(default_factory=dict)
    """Slang Teasers words, by language, oldest first."""


def settings_path() -> Path:
    return home() / "settings.json"


def load_settings() -> Settings:
    path = settings_path()
    try:
        settings = msgspec.convert(json.loads(path.read_bytes()), Settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except (OSError, ValueError, RecursionError) as error:
        raise UserError(f"Cannot read {path} ({error}). It is left as it is.") from error
    if settings.format > FORMAT:
        raise UserError(f"{path} has format {settings.format}, and needs a newer Party Host.")
    wanted = settings.preferences
    pace = min(PACES, key=lambda step: abs(step - wanted.pace))
    volume = min(VOLUMES, key=lambda step: abs(step - wanted.volume))
    return replace(settings, preferences=replace(wanted, pace=pace, volume=volume))


def store_settings(settings: Settings) -> None:
    """A full disk is let pass here, because the save announces it."""
    played = {language: words[-MOST_PLAYED:] for language, words in settings.played.items()}
    content = msgspec.json.format(msgspec.json.encode(replace(settings, played=played)))
    with suppress(OSError):
        replace_file(settings_path(), content)
