"""Finding models, and installing them from folders and zips."""

import subprocess
import sys
from pathlib import PurePosixPath

import pytest

from assistant.errors import UserError
from assistant.storage import models, unpacking
from tests.support.assets import vosk_model
from tests.support.publisher import (
    HOLLOW_MODEL,
    VOICE,
    VOICE_FILES,
    read_files,
    write_files,
    write_zip,
)


def hollow(prefix=""):
    return {prefix + name: b"hollow" for name in HOLLOW_MODEL}


def test_finding_a_model_imports_nothing_heavy_and_writes_nothing(own_home):
    code = (
        "import sys; from assistant.storage.models import find_model; print(find_model('en'),"
        "{'vosk', 'numpy', 'requests', 'rich', 'yaml'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "None set()\n"
    assert not own_home.exists()


def test_the_environment_outranks_the_installed_model(own_home, monkeypatch):
    folder = write_files(own_home / "models/en", hollow())
    assert (models.find_model("en"), models.find_model("es")) == (folder, None)
    monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))
    assert models.find_model("en") == vosk_model()


@pytest.mark.parametrize("chosen", ["missing", ".", "~no-such-user/model", "x" * 5000])
def test_the_environment_must_name_a_model(chosen, monkeypatch):
    monkeypatch.setenv("PARTYHOST_MODEL", chosen)
    with pytest.raises(UserError, match=r"no Vosk model in .*PARTYHOST_MODEL"):
        models.find_model("en")


@pytest.mark.parametrize("prefix", ["", "Downloads/modèle 1/vosk-model/", "vosk-model\\"])
def test_zips_as_people_have_them(tmp_path, prefix):
    model = read_files(vosk_model())
    files = {prefix + name: content for name, content in model.items()}
    files |= {f"{prefix}.DS_Store": b"", f"{prefix}am/": b"", "__MACOSX/am/final.mdl": b""}
    assert read_files(models.install_model("en", write_zip(tmp_path / "m.zip", files))) == model


def test_a_model_with_every_file_at_the_top_is_installed(tmp_path):
    flat = {
        name if name.startswith("ivector") else PurePosixPath(name).name: content
        for name, content in read_files(vosk_model()).items()
    }
    assert read_files(models.install_model("ca", write_files(tmp_path / "flat", flat))) == flat


def test_a_folder_replaces_the_old_model_whole(own_home):
    write_files(own_home / "models/en", {"old": b""})
    assert read_files(models.install_model("en", vosk_model())) == read_files(vosk_model())


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"notes.txt": b""}, "no Vosk model"),
        (hollow(), "Vosk cannot load it"),
        (hollow("en/") | hollow("es/"), "2 models"),
        ({"am/final.mdl": b"", "conf/model.conf": b"", "graph/HCLG.fst": b""}, "take grammars"),
        (hollow() | {"../escaped": b""}, "points outside"),
        (hollow() | {"am\\..\\..\\escaped": b""}, "points outside"),
        (hollow() | {"C:escaped": b""}, "points outside"),
        (hollow() | {"am": b""}, "both a file and a folder"),
        (hollow() | {str(n): b"" for n in range(2000)}, "over 2000 files"),
        (hollow() | {"big": bytes(1_000_000)}, "over 1 MB"),
    ],
)
def test_a_refused_zip_leaves_the_old_model(tmp_path, own_home, monkeypatch, files, reason):
    monkeypatch.setattr(unpacking, "MAX_MEGABYTES", 1)
    write_files(own_home / "models/en", {"old": b"model"})
    with pytest.raises(UserError, match=reason):
        models.install_model("en", write_zip(tmp_path / "m.zip", files))
    left = read_files(own_home / "models")
    left.pop(".lock", None)
    assert left == {"en/old": b"model"}


def test_an_absolute_path_in_a_zip_is_refused(tmp_path):
    outside = tmp_path / "escaped"
    with pytest.raises(UserError, match="points outside"):
        models.install_model("en", write_zip(tmp_path / "m.zip", hollow() | {str(outside): b""}))
    assert not outside.exists()


@pytest.mark.parametrize(
    "damage", [lambda data: data[:-30], lambda data: data.replace(b"hollow", b"hallow")]
)
def test_a_damaged_zip_is_refused(tmp_path, damage):
    archive = write_zip(tmp_path / "m.zip", hollow())
    archive.write_bytes(damage(archive.read_bytes()))
    with pytest.raises(UserError, match="Cannot unpack"):
        models.install_model("en", archive)


def test_a_missing_source_is_named(tmp_path):
    with pytest.raises(UserError, match=r"no folder or zip at .*nowhere"):
        models.install_model("en", tmp_path / "nowhere")


@pytest.mark.parametrize("write", [write_files, write_zip])
def test_a_voice_is_picked_out_of_a_folder_or_zip(tmp_path, write):
    files = {f"voices/{name}": content for name, content in VOICE_FILES.items()}
    weights = models.install_voice(VOICE, write(tmp_path / "source", files | {"other.onnx": b""}))
    assert read_files(weights.parent) == VOICE_FILES


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({f"{VOICE}.onnx": b"\x08"}, f"no {VOICE}.onnx.json"),
        (VOICE_FILES | {f"{VOICE}.onnx": b"version git-lfs"}, "not an ONNX model"),
    ],
)
def test_an_incomplete_voice_is_refused(tmp_path, files, reason):
    with pytest.raises(UserError, match=reason):
        models.install_voice(VOICE, write_files(tmp_path / "source", files))
    assert models.find_voice(VOICE) is None


@pytest.mark.parametrize("name", ["", "../en", "en_US-../x-low", f"{VOICE}\n"])
def test_a_name_is_never_a_path(tmp_path, name):
    assert models.find_voice(name) is None
    with pytest.raises(UserError, match="not a Piper voice"):
        models.install_voice(name, tmp_path)
    with pytest.raises(UserError, match="not a language"):
        models.install_model(name, tmp_path)
