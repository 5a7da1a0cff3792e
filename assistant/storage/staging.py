"""Installing a folder all at once, so that a kill leaves the old one or the new one."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from assistant.errors import UserError


def installed(folder: Path) -> Path | None:
    """The complete copy of `folder`, if there is one."""
    # A replacement takes two renames. A kill between them leaves the old copy set aside.
    with suppress(OSError):
        return next((path for path in (folder, _set_aside(folder)) if path.is_dir()), None)
    return None


@contextmanager
def staged(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `folder` if the block succeeds.

    Its parent is scratch space, which is removed whatever happens.
    """
    from filelock import FileLock, Timeout

    scratch = folder.parent / ".incoming"
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.parent / ".lock", blocking=False):
            shutil.rmtree(scratch, ignore_errors=True)
            fresh = scratch / "new"
            try:
                fresh.mkdir(parents=True)
                yield fresh
                _flush_to_disk(fresh)
                _swap_in(fresh, folder, scratch)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
    except Timeout:
        raise UserError("Another installation is running. Try again when it ends.") from None
    except OSError as error:
        raise UserError(
            f"Cannot install into {str(folder.parent)!r}: {error.strerror or error}. "
            "Free some space, or set PARTYHOST_HOME to a folder that you can write."
        ) from None


def _set_aside(folder: Path) -> Path:
    return folder.with_name(f".{folder.name}.previous")


def _flush_to_disk(folder: Path) -> None:
    """Without this, a power cut after the rename could leave empty files in place."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("r+b") as file:
                os.fsync(file.fileno())


def _swap_in(fresh: Path, folder: Path, scratch: Path) -> None:
    previous = _set_aside(folder)
    if folder.exists():
        if previous.exists():
            previous.rename(scratch / "stale")
        folder.rename(previous)
    fresh.rename(folder)
    if previous.exists():
        # Moved before it is deleted, so that a half-deleted copy is never taken for a whole one.
        previous.rename(scratch / "replaced")
