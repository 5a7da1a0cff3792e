"""Where a traceback goes, so that it helps a bug report and spoils no party."""

import traceback
from contextlib import suppress
from pathlib import Path

from assistant.places import home
from assistant.storage.disk import replace_file


def log_fault(error: BaseException) -> Path:
    path = home() / "last-fault.txt"
    with suppress(OSError):
        replace_file(path, "".join(traceback.format_exception(error)).encode(errors="replace"))
    return path
