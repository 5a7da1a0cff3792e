"""The built wheel, installed and played away from the checkout."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from assistant import places
from tests.support.publisher import read_files

CHECKOUT = Path(__file__).parents[1]


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    """The sysconfig paths of a new environment that holds the wheel."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", folder]
    subprocess.run([*build, CHECKOUT], check=True)
    (wheel,) = folder.glob("*.whl")
    base = folder / "venv"
    venv.create(base, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", base]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", wheel], check=True, cwd=folder)
    paths = sysconfig.get_paths("venv", {"base": base, "platbase": base})
    # Borrows the dependencies. The .pth files of a borrowed folder are not read, so the
    # editable checkout stays out of reach.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return {name: Path(path) for name, path in paths.items()}


@pytest.fixture
def run(paths, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)

    def run(program, *args, typed=""):
        command = [paths["scripts"] / program, *args]
        return subprocess.check_output(command, cwd=tmp_path, input=typed, encoding="utf-8")

    return run


def test_the_installed_package_reads_its_own_copy_of_the_data(paths, run):
    shipped = run("python", "-c", "from assistant.places import DATA; print(DATA)").strip()
    assert Path(shipped) == paths["purelib"] / "assistant" / "data"
    assert read_files(Path(shipped)).keys() == read_files(CHECKOUT / "data").keys()


def test_every_file_of_the_package_ships(paths):
    source = {name for name in read_files(CHECKOUT / "assistant") if "__pycache__" not in name}
    assert source - read_files(paths["purelib"] / "assistant").keys() == set()


def test_the_manifest_ships(run):
    assert "vosk-model-small-en-us" in run("partyhost", "models")


@pytest.mark.parametrize("name", ["MASKING_WEIGHTS", "ADAPTATION"])
def test_the_weights_ship(run, name):
    code = f"from assistant.places import {name} as path; print(path.stat().st_size)"
    assert int(run("python", "-c", code)) == getattr(places, name).stat().st_size


@pytest.mark.parametrize(("game", "started"), [("teto", "turn"), ("slang", "writing")])
def test_a_game_plays_from_another_folder(run, game, started):
    options = ["--players", "Ana,Ben,Cy,Di", "--seed", "7", "--script", "-"]
    output = run("partyhost", game, *options, typed="start\n")
    opening, first_move = map(json.loads, output.splitlines())
    assert opening["state"]["phase"] == "waiting"
    assert first_move["state"]["phase"] == started
    assert first_move["state"]["word"]
    assert first_move["said"]
