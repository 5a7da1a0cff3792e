"""The demo, into a file. It needs no sound card."""

import os
import re
import subprocess

import pytest
import soundfile
import soxr

from assistant.sounds import Tone
from assistant.voice.levels import RATE
from tests.support.live import COMMAND, environment
from tests.support.recordings import share_spoken, times_of

ENDINGS = {"teto": r"( win!|It's a draw!)$", "slang": r" wins!$"}


def demo(*arguments, ears="vosk"):
    command = [*COMMAND, "demo", *map(str, arguments)]
    env = environment(dict(os.environ), ears)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("ears", ["vosk", "pocketsphinx"])
@pytest.mark.parametrize("game", ENDINGS)
def test_synthetic_players_are_heard_to_the_end_of_a_game(game, ears, tmp_path, own_home):
    done = demo(game, "--wav", tmp_path / "demo.wav", ears=ears)
    assert (done.returncode, done.stderr) == (0, "")
    assert not (own_home / "last-fault.txt").exists()
    captions = done.stdout.splitlines()
    assert re.search(ENDINGS[game], done.stdout, re.MULTILINE)
    assert captions[-1] == "Say play again for another."
    typed = [caption for caption in captions if re.match(r"\(\w+ types\)", caption)]
    assert len(typed) == 3 * done.stdout.count(" meanings of "), "only definitions are typed"
    missed_guesses = sum(caption.endswith(") correct") for caption in captions)
    assert missed_guesses <= {"vosk": 0, "pocketsphinx": 2}[ears]

    sound, rate = soundfile.read(tmp_path / "demo.wav", dtype="float32")
    assert len(times_of(Tone.WIN, soxr.resample(sound, rate, RATE))) == 1
    assert share_spoken(captions[0], sound[: 6 * rate], rate) > 0.5
    assert share_spoken("play again", sound[-4 * rate :], rate) == 1


def test_a_chime_is_captioned_before_what_follows_from_it(tmp_path):
    captions = demo("--wav", tmp_path / "demo.wav").stdout.splitlines()
    finished = next(at for at, caption in enumerate(captions) if "finished the card" in caption)
    assert captions[finished - 1] == "Right! That's 2."


def test_a_file_is_never_written_over(tmp_path):
    (file := tmp_path / "demo.wav").write_text("mine")
    done = demo("--wav", file)
    assert (done.returncode, file.read_text()) == (2, "mine")
    assert "must be a new file" in done.stderr
