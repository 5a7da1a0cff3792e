import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest
import soxr
import vosk
from hypothesis import given
from hypothesis import strategies as st

from assistant.errors import UserError
from assistant.voice import synthesiser as module
from assistant.voice.engines import choose_voice
from assistant.voice.synthesiser import RATE, Synthesiser, plain_text
from tests.audio.processes import children, gone
from tests.support.assets import vosk_model
from tests.support.room import wait_for

ENGINE = "assistant.voice.engines"


def test_each_line_is_the_one_asked_for_even_from_many_threads(synthesiser):
    lines = ["seven points", "ten seconds", "number three", "play again"]
    model = vosk.Model(str(vosk_model()))
    with ThreadPoolExecutor() as pool:
        for line, speech in zip(lines, pool.map(synthesiser.render, lines), strict=True):
            recogniser = vosk.KaldiRecognizer(model, 16000, json.dumps([*lines, "[unk]"]))
            padded = np.pad(soxr.resample(speech, RATE, 16000), 4000)
            recogniser.AcceptWaveform((padded * 32767).astype("<i2").tobytes())
            assert json.loads(recogniser.FinalResult())["text"] == line


@pytest.mark.parametrize("language", ["en", "es", "ca"])
def test_speech_is_trimmed_and_level(language):
    with closing(Synthesiser(language)) as synthesiser:
        for text in ("1.", "20, 21, 22!"):
            speech = synthesiser.render(text)
            assert speech.dtype == np.float32
            assert 0.08 < speech.std() < 0.16
            assert np.abs(speech).max() < 1
            assert speech[: RATE // 50].any() and speech[-RATE // 50 :].any()


def test_pace(synthesiser):
    """Many times over, since pyttsx3 can lose a change of rate, or a line, in a race."""
    for step in range(15):
        paces = (pace + step / 1000 for pace in (0.7, 1, 1.5))
        slow, usual, fast = (len(synthesiser.render("Who reads next?", pace)) for pace in paces)
        assert slow > 1.2 * usual > 1.5 * fast > 0.7 * usual


def test_control_codes_do_not_change_later_lines(synthesiser):
    before = len(synthesiser.render("Who reads next?"))
    synthesiser.render("\x01400S [[h@'loU]] <prosody rate='fast'>")
    assert len(synthesiser.render("who reads next?")) == pytest.approx(before, rel=0.1)


@given(st.text())
def test_plain_text_holds_no_codes(text):
    assert plain_text(text).isprintable()
    assert not set(plain_text(text)) & set("<>[]")


def test_plain_text_keeps_words():
    assert plain_text("L'àvia\n**col·lecciona** 🎉 ni\u200bños?") == "L'àvia col·lecciona niños?"


@pytest.mark.parametrize("text", ["", " ", "...", "🎉", "\0\ud800"])
def test_nothing_to_say_is_no_sound(synthesiser, text):
    assert len(synthesiser.render(text)) == 0


def test_the_cache_forgets_the_least_recent(synthesiser, monkeypatch):
    monkeypatch.setattr(module, "CACHE_BYTES", 5 * len(synthesiser.render("seven")))
    for text in ("Seven", "seven", "Seven."):
        synthesiser.render(text)
    assert synthesiser.cached("Seven") is None
    assert np.array_equal(synthesiser.cached("seven"), synthesiser.render("seven"))


@pytest.mark.parametrize("mishap", [signal.SIGKILL, signal.SIGSTOP])
def test_a_crashed_or_hung_child_is_replaced(synthesiser, mishap):
    synthesiser.render("one")
    (child,) = children(ENGINE)
    child.send_signal(mishap)
    assert synthesiser.render("two").any()
    assert gone(child)


def test_a_broken_piper_voice_falls_back(tmp_path):
    with closing(Synthesiser("en", tmp_path / "absent.onnx")) as synthesiser:
        assert synthesiser.render("hello").any()
        assert not synthesiser.natural
    assert not children(ENGINE)


def test_a_language_with_no_voice_says_so(monkeypatch):
    monkeypatch.setattr(module, "language_table", lambda *_: {"tags": ["zz"], "favourites": []})
    with closing(Synthesiser("en")) as synthesiser, pytest.raises(UserError, match="voice for zz"):
        synthesiser.render("hello")


def test_the_child_is_silent_survives_ctrl_c_and_dies_with_its_parent(tmp_path):
    program = (
        "import signal, sys; from assistant.voice.synthesiser import Synthesiser;"
        "signal.signal(signal.SIGINT, lambda *_: None); voice = Synthesiser('en')\n"
        "while True: print(voice.render(input()).any(), flush=True)"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = {**os.environ, "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-c", program]
    with subprocess.Popen(command, env=env, bufsize=0, start_new_session=True, **pipes) as parent:
        speakers = set()
        for line in (b"one\n", b"two\n"):
            parent.stdin.write(line)
            assert parent.stdout.readline() == b"True\n"
            speakers.update(children(ENGINE, parent.pid))
            os.killpg(parent.pid, signal.SIGINT)
        (child,) = speakers
        parent.kill()
        wait_for(lambda: gone(child))
        assert parent.communicate() == (b"", b"")
    assert not list(tmp_path.iterdir())


def test_the_choice_of_voice():
    installed = {"Albert": "en_US", "Samantha": "en_US", "Daniel": "en_GB", "Jorge": "es_MX"}
    voices = [SimpleNamespace(id=n, name=n, languages=[tag]) for n, tag in installed.items()]
    assert choose_voice(voices, ["en-us", "en"], ["Daniel", "Samantha"], None).id == "Samantha"
    assert choose_voice(voices, ["en"], [], "Daniel").id == "Daniel"
    assert choose_voice(voices, ["ca", "es"], [], "Albert").id == "Jorge"
