"""Save files on disk: one host at a time, and every move written before it is confirmed."""

import errno
import io
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assistant.errors import UserError
from assistant.host.table import Snapshot
from assistant.places import home
from assistant.storage.codec import Fields
from assistant.storage.disk import sync_folder
from assistant.storage.save_format import HEADER, Contents, as_line, parse, record_of

LARGEST_SAVE = 200_000_000
SAVES_LOOKED_THROUGH = 5


class SaveFile:
    """After a failed write it tries again with each move, so a disk that recovers loses nothing."""

    def __init__(self, path: Path, file: io.FileIO | None = None) -> None:
        """With no `file`, it is created when there is first a game to keep."""
        self.path = path
        self.seats: Fields = {}
        self._file = file
        self._lines = self._length = 0
        self._written: Snapshot | None = None
        self._written_seats: Fields = {}
        self._inputs: list[str] = []

    @classmethod
    def create(cls, path: Path) -> "SaveFile":
        """For a file that the user has named, so a mistake in the name is reported at once."""
        save = cls(path)
        try:
            save._file = _create(path)
        except FileExistsError:
            raise UserError(f"{path} exists. Choose another name, or resume it.") from None
        except OSError as error:
            if error.errno not in (errno.ENOSPC, errno.EROFS, errno.EACCES, errno.EPERM):
                raise UserError(f"Cannot save to {path}: {error.strerror}.") from error
        return save

    @classmethod
    def reopen(cls, path: Path) -> tuple["SaveFile", Snapshot]:
        file = _open_existing(path)
        try:
            _lock(file, path)
            contents = _read(file, path)
        except UserError:
            file.close()
            raise
        assert contents.snapshot is not None
        save = cls(path, file)
        save._lines, save._length = contents.lines, contents.length
        save._written = contents.snapshot
        save.seats = save._written_seats = contents.seats
        return save, contents.snapshot

    def record(self, snapshot: Snapshot, inputs: Sequence[str], *, durable: bool) -> bool:
        self._inputs += inputs
        record = record_of(snapshot, self._written)
        if self._inputs:
            record["inputs"] = self._inputs
        if self.seats != self._written_seats:
            record["seats"] = self.seats
        try:
            if record:
                self._append(record, durable)
        except OSError:
            return False
        self._written, self._written_seats, self._inputs = snapshot, self.seats, []
        return True

    def close(self) -> None:
        if self._file:
            empty = self._length == 0
            with suppress(OSError):
                self._file.close()
                if empty:
                    self.path.unlink()

    def _append(self, record: Fields, durable: bool) -> None:
        if self._file is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._file = _create(self.path)
        file = self._file
        number = max(self._lines, 1) + 1
        line = as_line(number, record)
        if self._length == 0:
            line = as_line(1, HEADER) + line
        else:
            file.seek(self._length - 1)
            line = line if file.read(1) == b"\n" else b"\n" + line
        if os.fstat(file.fileno()).st_size > self._length:
            file.truncate(self._length)  # a torn record
        file.seek(self._length)
        rest = memoryview(line)
        while rest:
            rest = rest[file.write(rest) :]
        if durable:
            os.fsync(file.fileno())
        self._lines, self._length = number, self._length + len(line)


def new_save_path() -> Path:
    return home() / "saves" / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.jsonl"


def latest_game() -> Path | None:
    """The newest save that is under way, so that a false start or a timer hides no real game."""
    try:
        saves = [path for path in home().glob("saves/*.jsonl") if path.stat().st_size]
        saves.sort(key=lambda path: path.stat().st_mtime, reverse=True)
    except OSError:
        return None
    for path in saves[:SAVES_LOOKED_THROUGH]:
        try:
            snapshot = read_save(path).snapshot
        except UserError:
            return path  # whoever opens it will report the damage
        if snapshot and is_under_way(snapshot):
            return path
    return saves[0] if saves else None


def is_under_way(snapshot: Snapshot) -> bool:
    return bool(snapshot.undo and snapshot.setup.players)


def read_save(path: Path) -> Contents:
    """For a look at a save that another host may have open."""
    with _open_existing(path) as file:
        return _read(file, path)


def _create(path: Path) -> io.FileIO:
    # For the owner alone: a save holds the game's secrets and the phones' tokens.
    file = io.FileIO(path, "x+", opener=lambda name, flags: os.open(name, flags, 0o600))
    _lock(file, path)
    sync_folder(path.parent)
    return file


def _open_existing(path: Path) -> io.FileIO:
    try:
        if path.exists() and not path.is_file():
            raise UserError(f"{path} is not a file.")
        with suppress(OSError):
            return io.FileIO(path, "r+")
        return io.FileIO(path, "r")
    except OSError as error:
        raise UserError(f"Cannot open {path}: {error.strerror}.") from error


def _read(file: io.FileIO, path: Path) -> Contents:
    try:
        if os.fstat(file.fileno()).st_size > LARGEST_SAVE:
            raise UserError(f"is over {LARGEST_SAVE // 1_000_000} MB, too large to be a save")
        file.seek(0)
        contents = parse(file.readall())
        if contents.snapshot is None:
            raise UserError("holds no game")
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from error
    except UserError as error:
        raise UserError(f"{path} {error}. It is left as it is.") from error
    return contents


def _lock(file: io.FileIO, path: Path) -> None:
    """The system drops the lock with the process, so a crash leaves none behind."""
    try:
        if sys.platform == "win32":
            import msvcrt

            file.seek(LARGEST_SAVE)  # past the records, so that they can still be exported
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise UserError(f"Another Party Host has {path} open.") from None
    except OSError:
        pass  # a file system without locks can still keep the game
