"""Finding and installing Vosk models and Piper voices."""

import json
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from assistant.errors import UserError
from assistant.places import MODEL_MANIFEST, home
from assistant.storage import model_formats as formats
from assistant.storage.staging import installed, staged
from assistant.storage.unpacking import copy_members, members_of

_VOICE_NAME = re.compile(r"[a-z]{2,3}_[A-Z]{2}-\w{1,60}-(x_low|low|medium|high)")


@dataclass(frozen=True)
class Listing:
    """A model or a voice. The size and licence are None for one that the manifest lacks."""

    name: str
    source: str | None
    megabytes: int | None
    licence: str | None
    path: Path | None


def find_model(language: str) -> Path | None:
    """The folder that PARTYHOST_MODEL names, or else the installed model. Never downloads."""
    chosen = os.environ.get("PARTYHOST_MODEL")
    if not chosen:
        return installed(_model_folder(language))
    folder = Path(os.path.expanduser(chosen))  # noqa: PTH111 (pathlib raises on "~nobody")
    formats.check_vosk_layout(
        lambda name: os.access(folder / name, os.R_OK), f"{chosen!r} (PARTYHOST_MODEL)"
    )
    return folder


def fetch_model(language: str, *, plain: bool = False) -> Path:
    """Download and install a language's model. `plain` shows progress as lines, not a bar."""
    folder = _model_folder(language)
    by_hand = _by_hand(language)
    if language not in _manifest()["models"]:
        raise UserError(f"No model is listed for {language!r}. If you have one, {by_hand}")
    url = _manifest()["models"][language]["source"]
    _refuse_if_offline(by_hand)
    from assistant.storage.download import download

    with staged(folder) as fresh:
        archive = fresh.with_name("model.zip")
        advice = f"Try again when online, or get {url} elsewhere and {by_hand}"
        download(url, archive, plain=plain, advice=advice)
        _unpack_model(archive, fresh, "the download")
    return folder


def install_model(language: str, source: Path) -> Path:
    """Install a language's model from a folder or a zip."""
    folder = _model_folder(language)
    with staged(folder) as fresh:
        _unpack_model(source, fresh, repr(str(source)))
    return folder


def is_voice_name(name: str) -> bool:
    return _VOICE_NAME.fullmatch(name) is not None


def find_voice(name: str) -> Path | None:
    """The .onnx file of an installed Piper voice. Never downloads."""
    folder = installed(_voice_folder(name)) if is_voice_name(name) else None
    return folder / f"{name}.onnx" if folder else None


def fetch_voice(name: str, *, plain: bool = False) -> Path:
    """Download and install a Piper voice, and return its .onnx file."""
    folder = _voice_folder(name)
    _refuse_if_offline(_by_hand(name))
    from assistant.storage.download import download

    advice = f"Check the name and the network, or get the voice elsewhere and {_by_hand(name)}"
    with staged(folder) as fresh:
        for file in formats.voice_files(name):
            download(f"{_voice_url(name)}/{file}", fresh / file, plain=plain, advice=advice)
        formats.check_voice(fresh, name, "the download")
    return folder / f"{name}.onnx"


def install_voice(name: str, source: Path) -> Path:
    """Install a Piper voice from a folder or a zip, and return its .onnx file."""
    folder, label = _voice_folder(name), repr(str(source))
    with staged(folder) as fresh, members_of(source, label) as members:
        copy_members(formats.voice_members(members, name, label), fresh, label)
        formats.check_voice(fresh, name, label)
    return folder / f"{name}.onnx"


def model_listings() -> list[Listing]:
    listed = _manifest()["models"]
    return [
        _listing(code, listed.get(code, {}), installed(_model_folder(code))) for code in languages()
    ]


def voice_listings() -> list[Listing]:
    """The manifest's voices, and any others that are installed."""
    listed = _manifest()["voices"]
    present = sorted(path.name for path in home().glob("voices/*") if is_voice_name(path.name))
    return [
        _listing(
            name,
            {"source": f"{_voice_url(name)}/{name}.onnx", **listed.get(name, {})},
            find_voice(name),
        )
        for name in dict.fromkeys([*listed, *present])
    ]


def languages() -> list[str]:
    """Those of the manifest, and any other folder in data/, whose model comes from a file."""
    from assistant.content.files import language_codes

    return list(dict.fromkeys([*_manifest()["models"], *language_codes()]))


def _listing(name: str, entry: dict[str, Any], path: Path | None) -> Listing:
    return Listing(name, entry.get("source"), entry.get("megabytes"), entry.get("licence"), path)


def _manifest() -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads(MODEL_MANIFEST.read_bytes())
    return manifest


def _model_folder(language: str) -> Path:
    if not re.fullmatch(r"[\w-]{1,40}", language):
        raise UserError(f"{language!r} is not a language code.")
    return home() / "models" / language


def _voice_folder(name: str) -> Path:
    if not is_voice_name(name):
        raise UserError(f"{name!r} is not a Piper voice's name, such as en_US-ljspeech-medium.")
    return home() / "voices" / name


def _voice_url(name: str) -> str:
    locale, speaker, quality = name.split("-")
    return f"{_manifest()['voice_hub']}/{locale.partition('_')[0]}/{locale}/{speaker}/{quality}"


def _by_hand(name: str) -> str:
    return f"run: partyhost models install {name} --from FOLDER_OR_ZIP"


def is_offline() -> bool:
    return os.environ.get("PARTYHOST_OFFLINE", "") not in ("", "0")


def _refuse_if_offline(by_hand: str) -> None:
    if is_offline():
        raise UserError(f"PARTYHOST_OFFLINE forbids downloads. Unset it, or {by_hand}")


def _unpack_model(source: Path, target: Path, label: str) -> None:
    with members_of(source, label) as members:
        copy_members(formats.vosk_members(members, label), target, label)
    formats.check_vosk_loads(target, label)
