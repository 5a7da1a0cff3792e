import json
import resource
import shutil
from pathlib import Path

import pytest

from assistant.errors import UserError
from assistant.storage.save_format import FORMAT
from assistant.storage.saves import SaveFile, read_save
from tests.support.party import SMALL_DECK, SMALL_DICTIONARY, Party, reports, run

KEPT = Path(__file__).parent / "saves"
PLAYERS = ("--players", "Ana,Ben,Cy,Di", "--seed", "7", "--script", "-")


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "game.jsonl"
    save = SaveFile.create(path)
    Party(deck=SMALL_DECK, save=save)("start", "correct", "/wait 4", "correct")
    save.close()
    return path


def resumed(path, *lines):
    save, snapshot = SaveFile.reopen(path)
    party = Party(snapshot=snapshot, save=save)
    party(*lines)
    save.close()
    return party


def test_a_turn_comes_back_paused_with_its_time_and_its_undo(tmp_path):
    path, deck = tmp_path / "game.jsonl", shutil.copy(SMALL_DECK, tmp_path)
    feed = "start\ncorrect\n/wait 12.5\n"
    before = reports(run("teto", *PLAYERS, "--deck", deck, "--save", path, feed=feed))
    Path(deck).unlink()
    after = reports(run("resume", path, "--script", "-", feed="undo\n"))
    assert after[0]["state"] == {**before[-1]["state"], "phase": "paused"}
    assert after[1]["state"]["word"] == before[1]["state"]["word"]


def test_definitions_handed_in_come_back(tmp_path):
    save = SaveFile.create(tmp_path / "game.jsonl")
    Party("slang", dictionary=SMALL_DICTIONARY, save=save)("start", "/write Cy: un ñandú")
    save.close()
    party = resumed(save.path, "/write Ben: a hat", "/write Di: a shoe")
    assert party["definitions"][party.number_of("Cy") - 1]["text"] == "Un ñandú."


@pytest.mark.parametrize("kept", sorted(KEPT.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_save_of_each_released_format_opens_whole(kept):
    expected = json.loads(kept.with_suffix(".json").read_text(encoding="utf-8"))
    party = Party(snapshot=read_save(kept).snapshot)
    for state in expected:
        assert {field: party[field] for field in state} == state
        party("undo")


def test_this_format_has_kept_saves():
    games = {path.stem for path in KEPT.glob("*.jsonl")}
    assert games >= {f"format-{FORMAT}-{game}" for game in ("teto", "slang", "reader")}


def test_a_record_torn_at_any_byte_is_dropped(path):
    whole = path.read_bytes()
    last = whole.rindex(b"\n", 0, -1) + 1
    for cut in range(last, len(whole) - 1):
        path.write_bytes(whole[:cut])
        assert len(read_save(path).snapshot.state.turn.guessed) == 1
    assert sum(resumed(path, "correct", "correct")["words_left"].values()) == 21
    assert len(read_save(path).snapshot.state.turn.guessed) == 3


@pytest.mark.parametrize(
    "change",
    [
        lambda saved: saved[:-1],
        lambda saved: saved + b"\0" * 300,
        lambda saved: saved.replace(b"\n", b"\r\n"),
        lambda saved: b"\xef\xbb\xbf" + saved,
    ],
)
def test_harmless_changes_lose_nothing(path, change):
    path.write_bytes(change(path.read_bytes()))
    resumed(path, "correct")
    assert len(read_save(path).snapshot.state.turn.guessed) == 3


def without_line(saved, number):
    lines = saved.splitlines(keepends=True)
    return b"".join(lines[:number] + lines[number + 1 :])


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda saved: saved.replace(b"Ben", b"Bob", 1), "damaged at line 2"),
        (lambda saved: saved[:-30] + b"x" + saved[-29:], "damaged at line 6"),
        (lambda saved: without_line(saved, 3), "damaged at line 4"),
        (lambda saved: saved.replace(b'"format":1', b'"format":99'), "newer Party Host"),
        (lambda saved: b"word\nhat\n", "not a Party Host save"),
        (lambda saved: b"[" * 100_000 + b"\n", "not a Party Host save"),
        (lambda saved: b"", "not a Party Host save"),
        (lambda saved: saved[:100], "holds no game"),
    ],
)
def test_other_damage_is_reported_and_the_file_left_alone(path, damage, reason):
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    with pytest.raises(UserError, match=reason):
        SaveFile.reopen(path)
    assert path.read_bytes() == damaged


def test_two_hosts_cannot_share_a_save(path):
    save, _ = SaveFile.reopen(path)
    result = run("resume", path, "--script", "-")
    assert result.returncode == 2 and b"Another Party Host" in result.stderr
    assert run("export", path).returncode == 0
    save.close()
    assert run("resume", path, "--script", "-").returncode == 0


def test_a_full_disk_is_announced_once_and_nothing_is_lost_when_it_clears(path):
    save, snapshot = SaveFile.reopen(path)
    party = Party(snapshot=snapshot, save=save)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (path.stat().st_size + 20, limits[1]))
    try:
        said = [party(line) for line in ("correct", "undo", "undo", "correct")]
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ["can't save" in one for one in said] == [True, False, False, False]
    party("foul")
    save.close()
    again = Party(snapshot=read_save(path).snapshot)
    assert again.state == party.state
    again("undo")
    assert (again["phase"], sum(again["words_left"].values())) == ("paused", 22)
    again("undo", "undo")
    assert sum(again["words_left"].values()) == 24


def test_a_disk_that_cannot_be_written_at_all_is_announced(tmp_path):
    (tmp_path / "file").touch()
    party = Party(save=SaveFile(tmp_path / "file" / "game.jsonl"))
    assert "can't save" in party.said
    assert "can't save" not in party("start")


def test_an_export_replays_the_game_across_a_resume(path):
    party = resumed(path, "resume", "/wait 3.25", "undo", "foul", "Eve joins", "start")
    exported = run("export", path)
    replay = reports(run("teto", "--script", "-", feed=exported.stdout))
    assert replay[-1]["state"] == party.state
    assert not any("error" in report for report in replay)
