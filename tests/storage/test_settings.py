import pytest

from assistant.host.preferences import Preferences
from assistant.storage.settings import load_settings
from tests.support.party import SMALL_DICTIONARY, run

SLANG = ("slang", "--players", "Ana,Ben,Cy,Di", "--seed", "1", "--dictionary", SMALL_DICTIONARY)
FORMAT_1 = """{"format": 1, "played": {"en": ["bumf"]},
 "preferences": {"pace": 1.3, "volume": 0.7, "brief": true, "captions": false}}"""


def test_settings_of_format_1_open(own_home):
    own_home.mkdir()
    (own_home / "settings.json").write_text(FORMAT_1, encoding="utf-8-sig")
    settings = load_settings()
    assert settings.preferences == Preferences(1.3, 0.7, brief=True, captions=False)
    assert settings.played == {"en": ["bumf"]}


def test_the_voice_and_the_played_words_are_remembered():
    run(*SLANG, feed="faster\nbe brief\nstart\nnew word\nnew word\nquit\n")
    first = load_settings()
    assert (first.preferences.pace, first.preferences.brief) == (1.15, True)
    run(*SLANG, feed="faster\nstart\nnew word\nnew word\nquit\n")
    second = load_settings()
    assert second.preferences.pace == 1.3
    assert second.played["en"][:3] == first.played["en"]
    assert len(set(second.played["en"])) == 6


@pytest.mark.parametrize("content", ["{", '{"format": 2}', '{"preferences": {"pace": "fast"}}'])
def test_settings_that_cannot_be_read_are_reported_and_kept(own_home, content):
    own_home.mkdir()
    (own_home / "settings.json").write_text(content)
    result = run(*SLANG, feed="faster\nstart\nquit\n")
    assert result.returncode == 0 and b"settings.json" in result.stderr
    assert (own_home / "settings.json").read_text() == content
