"""What people say round a command or an answer, meaning it or not."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.hearing import Table, expecting

ANSWERS = ("start", "ready", "i'm ready", "yes", "no", "three", "no three")


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting(*ANSWERS))
    return table


@pytest.mark.parametrize(
    ("speech", "phrase"),
    [
        ("okay start", "start"),
        ("alright, ready", "ready"),
        ("yes yes", "yes"),
        ("no no", "no"),
        ("computer can we start", "start"),
        ("party host could you repeat", "repeat"),
        ("okay computer, help", "help"),
        ("I missed that, computer, repeat", "repeat"),
    ],
)
def test_a_looser_wording_counts(table, speech, phrase):
    assert table.decides(speech)[-1:] == [(Verdict.PHRASE, phrase)]


def test_a_request_counts_after_a_call_name_on_its_own(table):
    assert table.decides("computer") == [(Verdict.CALL, "computer")]
    assert table.decides("can you repeat") == [(Verdict.PHRASE, "repeat")]


@pytest.mark.parametrize(
    "talk",
    [
        "the computer paused",
        "let the computer start",
        "my computer repeats",
        "that computer helps",
        "is the party host ready",
    ],
)
def test_talk_about_the_host_is_no_command(table, talk):
    assert table.decides(talk) == []


@pytest.mark.parametrize(
    "speech",
    [
        *("I'm not ready", "are you ready", "not three", "stop"),
        *("computer don't start", "computer thank you"),
    ],
)
def test_a_negation_or_an_aside_is_not_the_phrase_that_it_sounds_like(table, speech):
    assert table.decides(speech) == []
