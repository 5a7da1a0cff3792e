"""./play, with stand-ins for the package manager, sudo and Python, so that nothing is installed."""

import shutil
import subprocess
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
# Makes a "virtual environment" that holds itself, and a partyhost that echoes what it is given.
PYTHON = r"""
cat >/dev/null; echo chatter
case "$2" in
    venv) rm -rf "$4"; mkdir -p "$4/bin"; cp "$0" "$4/bin/python"
          printf '#!/bin/sh\nprintf "%%s|" "$PWD" "$@"; cat' >"$4/bin/partyhost"
          chmod +x "$4/bin/partyhost" ;;
    pip) [ ! -e "$HOME/offline" ] ;;
esac
"""


class Machine:
    def __init__(self, home):
        self.home, self.bin, self.checkout = home, home / "bin", home / "party host"
        self.bin.mkdir()
        for tool in ("bash", "awk", "cat", "chmod", "cmp", "cp", "dirname", "mkdir", "rm"):
            (self.bin / tool).symlink_to(shutil.which(tool))
        shutil.copytree(CHECKOUT / "scripts", self.checkout / "scripts")
        shutil.copy(CHECKOUT / "play", self.checkout)
        (self.checkout / "pyproject.toml").touch()
        self.add("python3", f'[ "$1" = -c ] && exit\n{PYTHON}')
        self.add("id", "echo 1000")
        self.add("sudo")

    def add(self, name, body=""):
        (self.bin / name).write_text(f'#!/bin/sh\necho "{name} $*" >>"$HOME/log"\n{body}')
        (self.bin / name).chmod(0o755)

    def play(self, *args):
        (self.home / "log").write_text("")
        result = subprocess.run(
            [self.checkout / "play", *args],
            cwd=self.home,
            env={"PATH": self.bin, "HOME": self.home},
            input="start",
            capture_output=True,
            text=True,
        )
        self.log = (self.home / "log").read_text()
        return result


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path.resolve())


def test_set_up_leaves_the_arguments_folder_and_streams_to_the_game(machine):
    result = machine.play("--players", "Ana,Mary Jo")
    assert result.stdout == f"{machine.home}|--players|Ana,Mary Jo|start"


@pytest.mark.parametrize(
    ("manager", "command", "package"),
    [
        ("apt-get", "sudo env DEBIAN_FRONTEND=noninteractive apt-get install", "liblouis-bin"),
        ("dnf", "sudo dnf install", "liblouis-utils"),
        ("pacman", "sudo pacman -S", "liblouis"),
        ("brew", "brew install", "liblouis"),
    ],
)
def test_only_missing_packages_are_installed(machine, manager, command, package):
    machine.add(manager)
    machine.add("espeak-ng")
    machine.play()
    (line,) = (line for line in machine.log.splitlines() if line.startswith(command))
    assert package in line.split()
    assert "espeak-ng" not in line


def test_a_game_goes_on_when_system_packages_cannot_be_installed(machine):
    result = machine.play()
    assert result.returncode == 0
    assert "espeak-ng" in result.stderr
    assert "Going on without" in result.stderr


def test_pip_runs_again_only_after_a_change_or_a_move(machine):
    def installs():
        assert machine.play().returncode == 0
        return "pip install" in machine.log

    assert [installs(), installs()] == [True, False]
    (machine.checkout / "pyproject.toml").write_text("changed")
    assert [installs(), installs()] == [True, False]
    machine.checkout = machine.checkout.rename(machine.home / "moved")
    assert [installs(), installs()] == [True, False]


def test_a_failed_installation_is_tried_again(machine):
    (machine.home / "offline").touch()
    result = machine.play()
    assert (result.returncode, result.stdout) == (1, "")
    assert "Check the network" in result.stderr
    (machine.home / "offline").unlink()
    assert machine.play().returncode == 0
    assert "pip install" in machine.log


def test_too_old_a_python_is_named(machine):
    machine.add("python3", "exit 1")
    result = machine.play()
    assert result.returncode == 1
    assert "Python 3.11 or later" in result.stderr
