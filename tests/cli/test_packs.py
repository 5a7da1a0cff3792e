import pytest
from click.testing import CliRunner

from assistant.cli.packs import packs
from assistant.content.files import language_codes
from assistant.content.packs import load_deck
from tests.support.assets import vosk_model


def run(*arguments):
    return CliRunner().invoke(packs, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("language", language_codes())
def test_the_shipped_packs_pass(language):
    result = run("check", "--language", language)
    assert result.exit_code == 0, result.output
    assert result.output.count("Faults: none.") == 2
    assert ("went unchecked" in result.output) == (language != "en")


def test_vosk_knows_the_whole_english_deck(monkeypatch):
    monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))
    output = run("check").output
    assert "that of Vosk" in output
    assert "lacks" not in output


def test_a_plain_list_passes_until_the_recogniser_lacks_a_word(tmp_path):
    path = tmp_path / "list.txt"
    words = [entry.word for entry in load_deck("en")[:24]]
    path.write_text("\n".join(words))
    result = run("check", path)
    assert result.exit_code == 0
    assert "Note: There are words for 4 players" in result.output
    assert "Not judged:" in result.output

    path.write_text("\n".join([*words, "snorkelblap"]))
    result = run("check", path)
    assert result.exit_code == 1
    assert "Fault: row 25: the recogniser lacks 'snorkelblap'" in result.output


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("word;clue\n\x1b[2Jcat;a pet\n", "Deck. Words: 1.\ncat  [clue: a pet]\n"),
        ("gaff - a home\n", "Dictionary. Words: 1.\ngaff  [meaning: a home]\n"),
    ],
)
def test_show_prints_what_was_read(tmp_path, text, shown):
    (tmp_path / "words").write_text(text)
    assert run("show", tmp_path / "words").output == shown
