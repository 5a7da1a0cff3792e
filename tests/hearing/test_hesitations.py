"""A pause in the middle of a phrase."""

from dataclasses import replace

import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_a_room, in_an_echo, laughter
from tests.support.hearing import Table, expecting, word
from tests.support.speech import silence, spoken

NUMBERS = ("one", "two", "three", "four")
ANSWERS = (*NUMBERS, *(f"{lead} {number}" for lead in ("number", "no") for number in NUMBERS))


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting(*ANSWERS, "read number three again", "start"))
    return table


def in_two(text, seconds):
    first, rest = text.split("... ")
    return in_an_echo(word(first), silence(seconds), word(rest))


@pytest.mark.parametrize("seconds", [0.4, 0.65])
@pytest.mark.parametrize("said", ["number... three", "no... four", "read number... three again"])
def test_the_two_pieces_are_one_phrase(table, said, seconds):
    heard = table.decides(in_a_room(in_two(said, seconds)))
    assert heard == [(Verdict.PHRASE, said.replace("...", ""))]


@pytest.mark.parametrize("said", ["anything but number... three", "what was number... three"])
def test_the_second_piece_of_a_remark_is_no_answer(table, said):
    assert table.decides(in_a_room(in_two(said, 0.5))) == []


def test_nor_is_it_acted_on_for_being_the_louder(table):
    heard = table.decides(in_a_room(in_two("please don't... start", 0.5)))
    assert heard == [(Verdict.UNSURE, "start")]


def test_after_a_longer_pause_it_is_one(table):
    assert table.decides(in_a_room(in_two("I hope not... three", 1.2))) == [
        (Verdict.PHRASE, "three")
    ]


@pytest.mark.parametrize("seconds", [0.28, 0.32])
def test_a_laugh_before_it_does_not_shorten_the_pause(table, seconds):
    heard = table.decides(in_a_room(laughter(1.2), in_two("no... four", seconds)))
    assert heard == [(Verdict.PHRASE, "no four")]


@pytest.mark.parametrize("voice", ["en-us", "en-gb+m3", "en-us+f3"])
def test_a_no_on_its_own_is_given_no_number(table, voice):
    heard = table.hears(in_a_room(spoken("no", voice)))
    assert [one.verdict for one in heard] == [Verdict.IGNORED]


def test_an_answer_that_is_whole_does_not_wait(table):
    (heard,) = table.hears(in_a_room(word("no")), expecting("yes", "no"))
    assert heard.verdict is Verdict.PHRASE and heard.decided - heard.ended < 0.5


def test_a_command_is_not_asked_about_before_it_is_over(table):
    wanted = replace(expecting(), commands={f"read number {n}": n for n in NUMBERS})
    heard = table.decides(in_a_room(in_two("computer read number... three", 0.55)), wanted)
    assert heard == [(Verdict.PHRASE, "read number three")]


def test_the_end_of_an_answer_is_not_another_answer(table):
    answers = {"one": "1", "the third": "3", "the third one": "3"}
    sound = in_a_room(in_two("the third... one", 0.5))
    heard = table.decides(sound, replace(expecting(), answers=answers))
    assert [text for _, text in heard] == ["the third", "the third one"]
