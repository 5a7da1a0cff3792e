"""What people say round a command or an answer, meaning it or not."""

from dataclasses import replace

import pytest

from assistant.hearing.contract import Doubt, Verdict
from assistant.hearing.wordings import Wordings
from tests.support.hearing import Table, expecting

ANSWERS = ("start", "ready", "i'm ready", "yes", "no", "three", "no three")
VOTE = {f"{frame}{number}": number for number in ("one", "two") for frame in ("", "i pick ")} | {
    f"{frame} {number}": f"change to {number}"
    for number in ("one", "two")
    for frame in ("no", "i said")
}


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
        "watch the computer pause",
    ],
)
def test_talk_about_the_host_is_no_command(table, talk):
    assert table.decides(talk) == []


@pytest.mark.parametrize(
    "speech",
    [
        *("I'm not ready", "are you ready", "not three", "don't start", "stop"),
        *("computer don't start", "computer thank you"),
    ],
)
def test_a_negation_or_an_aside_is_not_the_phrase_that_it_sounds_like(table, speech):
    assert table.decides(speech) == []


def test_a_blank_carries_its_words_into_each_wording():
    wordings = Wordings({"read {it} again": ["(say|repeat) {it}"], "yes": ["yup"]})
    assert wordings.of(["read number two again", "read again", "yes", "no"]) == {
        "say number two": "read number two again",
        "repeat number two": "read number two again",
        "yup": "yes",
    }


@pytest.mark.parametrize("speech", ["I vote for two", "two for me", "I say two", "well, two"])
def test_a_pick_in_other_words_is_no_change_to_the_last_players(table, speech):
    voting = replace(expecting(), answers=VOTE)
    assert table.decides(speech, voting) == [(Verdict.PHRASE, "i pick two")]


@pytest.mark.parametrize("remark", ["well done", "I'll take you", "I saw one"])
def test_a_remark_that_is_near_a_wording_is_not_acted_on(table, remark):
    verdicts = dict(table.decides(remark, replace(expecting(), answers=VOTE)))
    assert Verdict.PHRASE not in verdicts


@pytest.mark.parametrize(("speech", "phrase"), [("maybe two", "i pick two"), ("of course", "yes")])
def test_what_may_be_only_a_remark_earns_a_question(table, speech, phrase):
    asking = replace(expecting(), answers=VOTE | {"yes": "yes"})
    assert table.decides(speech, asking) == [(Verdict.UNSURE, phrase)]


def test_after_the_time_for_an_answer_a_wording_earns_a_question_and_a_hint_nothing(table):
    late = replace(expecting(), late_answers=VOTE)
    assert table.decides("I vote for two", late) == [(Verdict.UNSURE, "i pick two")]
    assert table.decides("maybe two") == []


def test_a_wording_of_a_command_needs_the_call_name(table):
    table.listener.expect(replace(expecting(), commands={"volume up": "louder"}))
    assert table.decides("computer, turn it up") == [(Verdict.PHRASE, "volume up")]
    assert table.decides("turn it up") == []


def test_a_command_before_the_call_name_earns_only_a_question(table):
    assert table.decides("whose turn is it computer") == [(Verdict.UNSURE, "whose turn is it")]
    assert (Verdict.PHRASE, "undo") not in table.decides("a new computer")


def test_one_answer_in_two_wordings_counts_once(table):
    ready = replace(expecting(), answers={"ready": "start", "go": "start", "no": "no"})
    assert table.decides("ready go", ready) == [(Verdict.PHRASE, "go")]
    assert Verdict.PHRASE not in dict(table.decides("ready no"))


def test_what_the_table_has_denied_loses_a_close_call_but_not_a_clear_one(table):
    names = replace(expecting(), answers={name: name for name in ("sean", "shawn", "peter")})

    def after_a_no(name):
        doubt = Doubt(name, called=False, denied=frozenset({name}))
        return table.decides(name, replace(names, doubt=doubt))

    assert after_a_no("sean") == [(Verdict.PHRASE, "shawn")]
    assert after_a_no("shawn") == [(Verdict.PHRASE, "sean")]
    assert after_a_no("peter") == [(Verdict.PHRASE, "peter")]


@pytest.mark.parametrize(
    ("speech", "phrase"),
    [
        ("computer, would you tell me whose turn is it now", "whose turn is it"),
        ("computer, can you repeat again for me", "repeat"),
        ("computer, could we play again", "play again"),
        ("computer, let's stop", "pause the game"),
        ("computer, you're too loud", "volume down"),
        ("computer, a bit louder please", "louder"),
    ],
)
def test_a_command_counts_in_a_guests_own_words(table, speech, phrase):
    commands = ("whose turn is it", "repeat", "play again", "pause the game", "volume down")
    commands = {one: one for one in (*commands, "louder", "start", "let's start")}
    heard = table.decides(speech, replace(expecting(), commands=commands))
    assert heard[-1:] == [(Verdict.PHRASE, phrase)]
