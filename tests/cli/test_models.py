import pytest
from click.testing import CliRunner

from assistant.cli.models import models
from assistant.errors import UserError
from tests.support.assets import vosk_model
from tests.support.publisher import VOICE, VOICE_FILES, publisher, write_files


def run(*args):
    return CliRunner().invoke(models, list(map(str, args)), catch_exceptions=False).stdout


def test_the_list_gives_source_size_licence_and_the_other_ears():
    listing = run()
    for name in ("en", "es", "ca", VOICE):
        assert f"  {name}: not installed\n    source: https://" in listing
    assert listing.count("size: about 40 MB; licence: Apache-2.0") == 3
    assert "pocketsphinx" in listing
    assert "PARTYHOST_MODEL" not in listing


def test_an_installed_model_is_listed(own_home):
    assert "Installed en" in run("install", "en", "--from", vosk_model())
    assert f"en: installed at {own_home / 'models' / 'en'}\n" in run()


def test_a_voice_outside_the_manifest_is_listed_once_installed(tmp_path):
    other = "pt_PT-tugão-medium"
    files = {name.replace(VOICE, other): content for name, content in VOICE_FILES.items()}
    run("install", other, "--from", write_files(tmp_path / "source", files))
    assert f"{other}: installed at" in run()


def test_the_list_says_when_the_environment_overrides_it(monkeypatch):
    monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))
    assert f"PARTYHOST_MODEL overrides the Vosk models: {vosk_model()}" in run()


@pytest.mark.parametrize(
    ("name", "reason"),
    [("klingon", r"neither a language \(en"), ("en", "OFFLINE"), (VOICE, "OFFLINE")],
)
def test_what_cannot_be_installed_says_why(tmp_path, monkeypatch, name, reason):
    with publisher(tmp_path / "manifest.json") as server:
        monkeypatch.setattr("assistant.storage.models.MODEL_MANIFEST", server.manifest)
        with pytest.raises(UserError, match=reason):
            run("install", name)
    assert server.requested == []
