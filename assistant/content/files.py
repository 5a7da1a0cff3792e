"""The shipped language folders."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from assistant.errors import UserError
from assistant.places import DATA

# The base loader reads every scalar as text, so "no" stays a word.
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def language_codes() -> list[str]:
    return sorted(path.parent.name for path in DATA.glob("*/alphabet.yaml"))


def language_folder(code: str) -> Path:
    if code not in language_codes():
        raise UserError(
            f"There is no language {code!r}. Choose from {', '.join(language_codes())}."
        )
    return DATA / code


@cache
def language_table(code: str, name: str) -> dict[str, Any]:
    """The contents of data/<code>/<name>.yaml. Callers share it, and must not change it."""
    text = (language_folder(code) / f"{name}.yaml").read_text(encoding="utf-8")
    table: dict[str, Any] = yaml.load(text, Loader=_LOADER)
    return table
