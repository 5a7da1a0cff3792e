import sys
from dataclasses import replace

import numpy as np
import pytest

from assistant.content.files import language_table
from assistant.hearing.contract import SAMPLE_RATE, Reason, Verdict
from tests.support.hearing import Table, decisions, expecting, guessing, word
from tests.support.speech import silence

GREETING = "Welcome to the table. The reader says each word with all of its consonants swapped."


@pytest.fixture(params=["livekit", "no livekit"], autouse=True)
def canceller(request, monkeypatch):
    if request.param == "no livekit":
        monkeypatch.setitem(sys.modules, "livekit", None)


def host_says(table, line, delay=0.1, player=None, at=0.0):
    """The loudspeaker is fed back into the microphone. A player may speak `at` seconds in."""
    speech = word(line) / 2
    table.listener.host_said(line, table.now, table.now + len(speech) / SAMPLE_RATE)
    played = np.concatenate([speech, silence(2 + delay)])
    microphone = np.concatenate([silence(delay), played])[: len(played)]
    if player:
        voice, start = word(player) / 2, round((at + delay) * SAMPLE_RATE)
        microphone[start : start + len(voice)] += voice
    return decisions(table.play(microphone, played))


@pytest.mark.parametrize("delay", [0, 0.3, 0.7, 2])
def test_the_host_never_obeys_itself(table, delay):
    table.listener.expect(expecting("start", "three", "number three"))
    for line in "Start?", "Number three.", "Say party host, help.":
        assert host_says(table, line, delay) == []


@pytest.mark.parametrize("line", ["Ready?", "Was that five?", "Quit the game? Say yes or no."])
def test_the_host_never_obeys_itself_after_a_dropout(table, line):
    table.listener.expect(expecting("ready", "start", "five", "yes", "no"))
    host_says(table, GREETING, delay=0.05)
    assert host_says(table, line, delay=0.55) == []


@pytest.mark.parametrize("line", ["Was that Michael?", "Was that Alice?"])
def test_a_scrap_of_echo_is_nobodys_name(table, line):
    table.listener.expect(expecting(*map(str.lower, language_table("en", "words")["names"])))
    speech = word(line)
    table.listener.host_said(line, 0, len(speech) / SAMPLE_RATE)
    speech = np.concatenate([silence(len(speech) / SAMPLE_RATE - 0.25), speech[-4000:], silence(1)])
    assert decisions(table.play(speech, np.zeros_like(speech))) == []


@pytest.mark.parametrize(("early", "delay"), [(0.3, 0.25), (0.2, 0.25), (0.1, 0.25), (0.1, 0.9)])
def test_the_echo_of_what_was_said_in_a_mute_is_no_command(table, early, delay):
    table.listener.expect(expecting("two"))
    host_says(table, GREETING, delay)
    line = "A small boat for one or two."
    speech, began = word(line) / 2, table.now
    over = np.flatnonzero(np.abs(speech) > 0.005)[-1]
    table.listener.host_said(line, began, began + over / SAMPLE_RATE)
    played = np.concatenate([speech, silence(2)])
    microphone = np.concatenate([silence(delay), played])[: len(played)]
    unmuted = over - round(early * SAMPLE_RATE)
    table.now = began + unmuted / SAMPLE_RATE
    table.listener.push_to_talk(table.now)
    assert not any(heard.called for heard in table.play(microphone[unmuted:], played[unmuted:]))
    assert table.decides("help") == [(Verdict.PHRASE, "help")]


def test_the_warning_is_no_guess_and_costs_none(table):
    table.listener.expect(guessing("second", "seconds"))
    assert host_says(table, GREETING) == host_says(table, "Ten seconds.") == []
    table.listener.expect(guessing("umbrella"))
    heard = host_says(table, "Ten seconds.", player="umbrella", at=0.2)
    assert heard == [(Verdict.GUESS, "umbrella")]


@pytest.mark.parametrize("delay", [0.1, 1.2])
def test_a_player_can_interrupt(table, delay):
    table.listener.expect(expecting())
    host_says(table, GREETING, delay)
    heard = host_says(table, GREETING, delay, player="computer pause", at=2)
    assert heard == [(Verdict.PHRASE, "pause")]


@pytest.mark.parametrize("at", [1.0, 2.0, 3.0])
def test_a_player_can_answer_over_the_host(table, at):
    table.listener.expect(expecting("number three"))
    host_says(table, GREETING)
    heard = host_says(table, GREETING, player="number three", at=at)
    assert heard == [(Verdict.PHRASE, "number three")]


@pytest.mark.parametrize("delay", [0.1, 1.2])
def test_a_player_can_answer_on_the_hosts_heels(table, delay):
    table.listener.expect(expecting("start"))
    host_says(table, GREETING, delay)
    at = len(word("Say start.")) / SAMPLE_RATE + 0.1
    heard = host_says(table, "Say start.", delay, player="start", at=at)
    assert heard == [(Verdict.PHRASE, "start")]


@pytest.mark.parametrize(
    ("sure", "line", "counts"),
    [
        (True, "Ben picks four.", True),
        (True, "Ben picks three.", False),
        (True, "Is it the third?", True),
        (False, "Is it the fourth?", True),
        (False, "Is it the third?", False),
    ],
)
def test_another_wording_of_what_the_host_is_saying_may_be_its_echo(vosk, sure, line, counts):
    table, wordings = Table(vosk), dict.fromkeys(["three", "number three", "the third"], "3")
    answers = {"answers" if sure else "late_answers": wordings}
    table.listener.expect(replace(expecting("two"), **answers))
    table.listener.host_said(line, 0, 2)
    speech = np.concatenate([word("number three"), silence(1)])
    heard = decisions(table.play(speech, np.zeros_like(speech)))
    assert heard == [(Verdict.PHRASE if sure else Verdict.UNSURE, "number three")] * counts


def test_the_hosts_words_are_known_without_the_loudspeakers_signal(table):
    table.listener.host_said("Start?", 0, 0.6)
    (heard,) = table.hears("start", expecting("start"))
    assert (heard.verdict, heard.reason) == (Verdict.IGNORED, Reason.OWN_VOICE)


def test_a_sentence_that_was_cut_short_no_longer_hides_an_answer(table):
    table.listener.host_said("Say start when you are all ready.", 0, 3)
    table.listener.host_said("Say start when you are all ready.", 0, 0.2)
    table.play(silence(1))
    assert table.decides("start", expecting("start")) == [(Verdict.PHRASE, "start")]
