"""Writing a new file, whole or not at all."""

import contextlib
import os
import secrets
from pathlib import Path

from assistant.errors import UserError


def write_new(path: Path, content: bytes) -> None:
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        # Taking the name first means that nothing which was there can be replaced.
        path.touch(exist_ok=False)
        draft.replace(path)
    except FileExistsError as error:
        raise UserError(f"{str(path)!r} exists. Choose another name, or delete it.") from error
    except OSError as error:
        raise UserError(f"{str(path)!r} cannot be written: {error.strerror}.") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
