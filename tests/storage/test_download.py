"""Downloads, through the public functions, from a server on this machine."""

import re
import socket
import subprocess
import sys
import threading

import pytest

from assistant.errors import UserError
from assistant.storage import download, models
from tests.support.assets import vosk_model
from tests.support.publisher import (
    VOICE,
    VOICE_FILES,
    publisher,
    read_files,
    write_files,
    write_zip,
)

FETCH = """
import pathlib, sys
from assistant.storage import models
models.MODEL_MANIFEST = pathlib.Path(sys.argv[1])
models.fetch_model("en")
"""


@pytest.fixture(scope="module")
def model_zip(tmp_path_factory):
    files = {f"vosk-model/{name}": data for name, data in read_files(vosk_model()).items()}
    return write_zip(tmp_path_factory.mktemp("zip") / "en.zip", files).read_bytes()


@pytest.fixture
def server(tmp_path, monkeypatch, model_zip):
    with publisher(tmp_path / "manifest.json") as server:
        monkeypatch.setattr(models, "MODEL_MANIFEST", server.manifest)
        monkeypatch.delenv("PARTYHOST_OFFLINE")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        server.files["/en.zip"] = model_zip
        for name, content in VOICE_FILES.items():
            server.files[f"/en/en_US/ljspeech/medium/{name}"] = content
        yield server


def test_a_model_is_fetched_with_plain_progress_lines(server, capsys):
    folder = models.fetch_model("en")
    assert models.find_model("en") == folder
    assert read_files(folder) == read_files(vosk_model())
    out, err = capsys.readouterr()
    assert out == ""
    assert err.splitlines() == [
        "Downloading en.zip",
        *(f"{n}% of 71 MB" for n in (25, 50, 75, 100)),
    ]


@pytest.mark.parametrize("plain", [False, True])
def test_a_terminal_gets_a_bar_unless_plain(server, capsys, monkeypatch, plain):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    models.fetch_voice(VOICE, plain=plain)
    assert ("━" in capsys.readouterr().err) is not plain


def test_a_voice_is_fetched_with_its_settings(server):
    assert models.find_voice(VOICE) is None
    weights = models.fetch_voice(VOICE)
    assert weights.name == f"{VOICE}.onnx"
    assert models.find_voice(VOICE) == weights
    assert read_files(weights.parent) == VOICE_FILES


def test_a_voice_that_lacks_its_weights_is_not_installed(server):
    del server.files[f"/en/en_US/ljspeech/medium/{VOICE}.onnx"]
    with pytest.raises(UserError, match=r"answered 404\. Check the name"):
        models.fetch_voice(VOICE)
    assert models.find_voice(VOICE) is None


def test_offline_sends_no_request(server, monkeypatch):
    monkeypatch.setenv("PARTYHOST_OFFLINE", "1")
    for fetch, name in ((models.fetch_model, "en"), (models.fetch_voice, VOICE)):
        with pytest.raises(UserError, match=f"PARTYHOST_OFFLINE.*install {name} --from"):
            fetch(name)
    assert server.requested == []


@pytest.mark.parametrize(
    ("fault", "limit", "value", "cause"),
    [
        ("cut", "STALL_SECONDS", 20, "broke off"),
        ("stall", "STALL_SECONDS", 0.3, "no answer"),
        ("silent", "ANSWER_SECONDS", 0.1, "no answer"),
        (None, "MAX_MEGABYTES", 1, "over 1 MB"),
        ("no length", "MAX_MEGABYTES", 1, "over 1 MB"),
    ],
)
def test_a_failed_download_says_why_and_keeps_the_old_model(
    server, own_home, monkeypatch, fault, limit, value, cause
):
    write_files(own_home / "models/en", {"old": b"model"})
    server.fault = fault
    monkeypatch.setattr(download, limit, value)
    with pytest.raises(UserError, match=f"{cause}.*partyhost models install en --from"):
        models.fetch_model("en")
    assert read_files(models.find_model("en")) == {"old": b"model"}
    assert not (own_home / "models/.incoming").exists()


def test_a_name_look_up_that_hangs_is_given_up(server, monkeypatch):
    released = threading.Event()

    def hang(*_):
        released.wait()
        raise socket.gaierror

    monkeypatch.setattr(socket, "getaddrinfo", hang)
    monkeypatch.setattr(download, "ANSWER_SECONDS", 0.1)
    with pytest.raises(UserError, match="no answer"):
        models.fetch_model("en")
    released.set()


def test_a_wifi_sign_in_page_is_not_installed(server):
    server.files = dict.fromkeys(server.files, b"<html>Sign in</html>")
    with pytest.raises(UserError, match="not a zip"):
        models.fetch_model("en")
    with pytest.raises(UserError, match="does not describe a Piper voice"):
        models.fetch_voice(VOICE)
    assert (models.find_model("en"), models.find_voice(VOICE)) == (None, None)


def test_a_killed_download_installs_nothing_and_the_next_clears_up(server, own_home):
    server.fault = "stall"
    command = [sys.executable, "-c", FETCH, server.manifest]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as child:
        try:
            assert any(line.startswith("25%") for line in child.stderr)
            with pytest.raises(UserError, match="Another installation is running"):
                models.fetch_model("en")
        finally:
            child.kill()
    assert (own_home / "models/.incoming/model.zip").stat().st_size > 0
    assert models.find_model("en") is None

    server.fault = None
    assert read_files(models.fetch_model("en")) == read_files(vosk_model())
    assert {path.name for path in (own_home / "models").iterdir()} <= {"en", ".lock"}


def test_a_language_outside_the_manifest_has_no_download(server):
    with pytest.raises(UserError, match=re.escape("No model is listed for 'fr'")):
        models.fetch_model("fr")
