"""Copying a model out of a folder or a zip, wherever in it the model lies."""

import lzma
import os
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from assistant.errors import UserError

MAX_FILES = 2000
MAX_MEGABYTES = 1000
# zipfile raises RuntimeError for a password or an unknown compression.
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Member:
    size: int
    open: Callable[[], IO[bytes]]


Members = dict[PurePosixPath, Member]


@contextmanager
def members_of(source: Path, label: str) -> Iterator[Members]:
    """The files in a folder or zip, by relative path. `label` names the source in errors."""
    if source.is_dir():
        yield _listed(_folder_members(source), label)
        return
    if not source.is_file():
        raise UserError(f"There is no folder or zip at {label}.")
    try:
        with _open(source) as file, zipfile.ZipFile(file) as archive:
            yield _listed(_zip_members(archive, label), label)
    except _ZIP_DAMAGE:
        raise UserError(
            f"Cannot unpack {label}: it is not a zip, is damaged or has a password."
        ) from None


def copy_members(members: Members, target: Path, label: str) -> None:
    # zipfile never yields more than a member's declared size, so this sum is a true bound.
    if sum(member.size for member in members.values()) > MAX_MEGABYTES * 1_000_000:
        raise UserError(f"The model in {label} is over {MAX_MEGABYTES} MB. Choose a small one.")
    if clashes := members.keys() & {parent for name in members for parent in name.parents}:
        raise UserError(f"In {label}, {str(min(clashes))!r} is both a file and a folder.")
    for name, member in members.items():
        path = target / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with member.open() as original, path.open("wb") as copy:
            shutil.copyfileobj(original, copy)


def _listed(found: Iterator[tuple[PurePosixPath, Member]], label: str) -> Members:
    files = list(islice(found, MAX_FILES + 1))
    if len(files) > MAX_FILES:
        raise UserError(f"There are over {MAX_FILES} files in {label}. Give the model alone.")
    return {name: member for name, member in files if not _is_clutter(name)}


def _is_clutter(name: PurePosixPath) -> bool:
    return any(part == "__MACOSX" or part.startswith(".") for part in name.parts)


def _open(path: Path) -> IO[bytes]:
    try:
        return path.open("rb")
    except OSError as error:
        raise UserError(f"Cannot read {str(path)!r}: {error.strerror}.") from None


def _folder_members(folder: Path) -> Iterator[tuple[PurePosixPath, Member]]:
    for parent, _, names in os.walk(folder):
        for path in (Path(parent, name) for name in names):
            if path.is_file():
                name = PurePosixPath(path.relative_to(folder).as_posix())
                yield name, Member(path.stat().st_size, partial(_open, path))


def _zip_members(archive: zipfile.ZipFile, label: str) -> Iterator[tuple[PurePosixPath, Member]]:
    for info in archive.infolist():
        written = info.filename.replace("\\", "/")  # as some Windows tools write it
        name = PurePosixPath(written)
        # On Windows, a colon names a drive.
        if name.is_absolute() or ".." in name.parts or ":" in written:
            raise UserError(f"Cannot unpack {label}: {written!r} points outside it.")
        if not written.endswith("/"):
            yield name, Member(info.file_size, partial(archive.open, info))
