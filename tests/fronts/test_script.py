"""The contract of script mode, through the installed command."""

import json
import subprocess
import sys

import pytest

from tests.support.party import PARTYHOST, SMALL_DECK, Party, reports, run

TETO = ("teto", "--players", "Ana,Ben,Cy,Di", "--seed", "7", "--script", "-")


def test_one_object_first_then_one_for_each_line_as_it_comes():
    with subprocess.Popen(
        [PARTYHOST, *TETO], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as host:
        opening = json.loads(host.stdout.readline())
        assert {"t", "said", "heard", "state"} <= set(opening)
        for line, phase in ((b"start\r\n", "turn"), (b"\n", "turn"), (b"/wait 31\n", "waiting")):
            host.stdin.write(line)
            host.stdin.flush()
            report = json.loads(host.stdout.readline())
            assert (report["state"]["phase"], "error" in report) == (phase, False)
        assert report["t"] == 31
        assert host.communicate(b"quit\nstart\n")[0].count(b"\n") == 1
    assert host.returncode == 0


def test_the_same_seed_gives_the_same_game_and_touches_no_file(own_home):
    feed = "\ufeffstart\ncorrect\nfaster\nfoul\nstart"
    first = reports(run(*TETO, feed=feed))
    assert first == reports(run(*TETO, feed=feed))
    assert first[1]["state"]["phase"] == "turn"
    assert first != reports(run(*TETO, "--seed", "8", feed=feed))
    assert not own_home.exists()


def test_a_typed_script_loads_nothing_heavy():
    probe = (
        "import sys; from assistant.cli.main import partyhost;"
        f"partyhost.main({list(TETO)}, standalone_mode=False);"
        "print(*{'vosk', 'pocketsphinx', 'numpy', 'sounddevice', 'pyttsx3'} & set(sys.modules))"
    )
    result = subprocess.run([sys.executable, "-c", probe], input=b"start\n", capture_output=True)
    assert result.stdout.endswith(b"}\n\n")


@pytest.mark.parametrize(
    "line",
    [
        *("/dance", "/wait", "/wait -1", "/wait nan", "/wait inf", "/wait soon", "/hear"),
        *("/hear nothing.wav", f"/hear {SMALL_DECK}", "/write Ana: a hat", "/move 3", "/game {}"),
        *("correct", "foul", "resume", "undo", "x" * 3000),
    ],
    ids=lambda line: line[:12],
)
def test_a_line_that_cannot_be_carried_out_changes_nothing(line):
    party = Party()
    assert party.refuses(line)
    assert party.report["t"] == 0


def test_a_garbled_export_line_gets_an_error_and_the_game_goes_on():
    garbled = '/move {"intent": "play", "text": "chess", "confirmed": true}'
    answers = reports(run(*TETO, feed=f"{garbled}\nstart\n"))
    assert "error" in answers[1] and answers[2]["state"]["phase"] == "turn"


def test_lines_that_are_not_text_are_refused_one_by_one():
    answers = reports(
        run(*TETO, feed=b"\xff\xfe\nstart\rfoul\r\n" + b"x" * 6_000_000 + b"\nstart\n")
    )
    assert ["error" in report for report in answers] == [False, True, True, True, False]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("teto", "--players", "Ana,Ben,Cy,ana"), "repeated"),
        (("teto", "--players", "Ana,,Cy,Di"), "empty"),
        (("teto", "--players", ""), "empty"),
        (("teto", "--players", "Ana,Ben,Cy"), "4 to 20"),
        (("teto", "--players", "A,B,C,D,E", "--deck", SMALL_DECK), "need 30"),
        (("teto", "--deck", "nothing.csv"), "nothing.csv"),
        (("teto", "--seconds", "4"), "--seconds"),
        (("teto", "--seconds-for", "Ana"), "NAME=N"),
        (("teto", "--language", "xx"), "xx"),
        (("teto", "--phones"), "port"),
        (("timer", "--save", SMALL_DECK), "exists"),
        (("timer", "--save", "no/such/folder/game"), "Cannot save"),
        (("slang", "--players", "Ana"), "2 to 10"),
        (("slang", "--players", "Ana,Ben", "--initials", "A,a"), "different"),
        (("slang", "--column", "51"), "--column"),
        (("resume",), "no saved game"),
        (("resume", "."), "not a file"),
        (("--plain", "teto"), "after the command"),
    ],
)
def test_bad_options_end_it_with_one_line(arguments, cause):
    result = run(*arguments, "--script", "-")
    assert (result.returncode, result.stdout) == (2, b"")
    assert result.stderr.count(b"\n") == 1
    assert cause in result.stderr.decode()


def test_a_refused_start_leaves_no_save_behind(tmp_path):
    assert (
        run("teto", "--players", "Ana", "--save", tmp_path / "s", "--script", "-").returncode == 2
    )
    assert not (tmp_path / "s").exists()
