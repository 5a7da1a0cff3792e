import os
import subprocess
import sys

from assistant.audio.awake import keep_awake
from tests.audio.processes import children, gone
from tests.support.room import wait_for


def test_a_system_with_no_way_is_left_alone(monkeypatch, tmp_path, capfd):
    monkeypatch.setenv("PATH", str(tmp_path))
    with keep_awake():
        assert not children("inhibit")
    assert capfd.readouterr() == ("", "")


def test_the_hold_ends_with_the_block_or_with_a_killed_program(monkeypatch, tmp_path):
    for name in ("systemd-inhibit", "caffeinate"):  # like the real ones, it runs its last argument
        (tmp_path / name).write_text('#!/bin/sh\nfor last; do :; done\n"$last"\nexit\n')
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    with keep_awake():
        (holder,) = wait_for(lambda: children(str(tmp_path)))
    assert gone(holder)
    program = "from assistant.audio.awake import keep_awake\nwith keep_awake(): input()"
    with subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE) as parent:
        (holder,) = wait_for(lambda: children(str(tmp_path), parent.pid))
        parent.kill()
    wait_for(lambda: gone(holder))
