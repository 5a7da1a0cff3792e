"""Writing so that a power cut leaves the old contents or the new."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from assistant.errors import UserError


def replace_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with _draft(path, content) as draft:
        draft.replace(path)


def write_new(path: Path, content: bytes) -> None:
    """For a file that the user named: it is written whole, and never over another."""
    try:
        with _draft(path, content) as draft:
            # Taking the name first means that nothing which was there can be replaced.
            path.touch(exist_ok=False)
            draft.replace(path)
    except FileExistsError as error:
        raise UserError(f"{str(path)!r} exists. Choose another name, or delete it.") from error
    except OSError as error:
        raise UserError(f"{str(path)!r} cannot be written: {error.strerror}.") from error


def sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder, and has no need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _draft(beside: Path, content: bytes) -> Iterator[Path]:
    draft = beside.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()
