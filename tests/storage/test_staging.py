import errno
import subprocess
import sys

import pytest

from assistant.errors import UserError
from assistant.storage.staging import installed, staged
from tests.support.publisher import read_files, write_files

OLD = {"a": b"old", "b": b"old"}
NEW = {"a": b"new", "b": b"new"}
# Replaces a folder, and dies without tidying just before its Nth operation on a file.
DYING_INSTALL = """
import filelock, os, pathlib, sys
from assistant.storage.staging import staged
folder, steps = pathlib.Path(sys.argv[1]), int(sys.argv[2])
def count_down(event, args):
    global steps
    if event in ("os.rename", "os.remove") or (event == "open" and args[1] == "w"):
        steps -= 1
        if steps < 0:
            os._exit(9)
sys.addaudithook(count_down)
with staged(folder) as fresh:
    for name in "ab":
        (fresh / name).write_bytes(b"new")
"""


def test_a_kill_at_any_step_leaves_the_old_folder_or_the_new(tmp_path):
    outcomes = []
    for step in range(20):
        folder = write_files(tmp_path / str(step) / "en", OLD)
        child = subprocess.run([sys.executable, "-B", "-c", DYING_INSTALL, folder, str(step)])
        outcomes.append(read_files(installed(folder)))
        with staged(folder) as fresh:
            write_files(fresh, NEW)
        assert {path.name for path in folder.parent.iterdir()} <= {"en", ".lock"}
        if child.returncode != 9:
            break
    assert child.returncode == 0
    # Two writes and two renames come before the new folder is in place.
    assert outcomes == [OLD] * 4 + [NEW] * (len(outcomes) - 4)


def test_a_full_disk_is_reported_and_keeps_the_old_folder(tmp_path):
    folder = write_files(tmp_path / "en", OLD)
    with pytest.raises(UserError, match="No space left"), staged(folder) as fresh:
        write_files(fresh, NEW)
        raise OSError(errno.ENOSPC, "No space left on device")
    assert read_files(folder) == OLD
    assert not fresh.parent.exists()


def test_a_home_that_is_a_file_is_reported(tmp_path):
    (tmp_path / "home").touch()
    folder = tmp_path / "home/models/en"
    assert installed(folder) is None
    with pytest.raises(UserError, match="set PARTYHOST_HOME"), staged(folder):
        pass
