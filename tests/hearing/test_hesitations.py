"""A pause in the middle of a phrase."""

from dataclasses import replace

import numpy as np
import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_a_room, in_an_echo, laughter
from tests.support.hearing import Table, decisions, expecting, word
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


@pytest.mark.parametrize("said", ["anything but number... three", "who wrote number... three"])
def test_the_second_piece_of_a_remark_only_asks(table, said):
    assert table.decides(in_a_room(in_two(said, 0.5))) == [(Verdict.UNSURE, "three")]


def test_nor_is_it_acted_on_for_being_the_louder(table):
    heard = table.decides(in_a_room(in_two("please don't... start", 0.5)))
    assert heard == [(Verdict.UNSURE, "start")]


def test_a_halting_question_about_a_definition_is_no_pick(table):
    heard = table.decides(in_a_room(in_two("what was number... three", 0.5)))
    assert heard == [(Verdict.PHRASE, "read number three again")]


@pytest.mark.parametrize("laugh", [0, 4])
@pytest.mark.parametrize(
    ("said", "verdict"),
    [("I said no... start", Verdict.PHRASE), ("I'm not... three", Verdict.UNSURE)],
)
def test_an_answer_is_not_lost_in_a_neighbours_remark(table, said, verdict, laugh):
    after = [laughter(laugh)] if laugh else []
    heard = table.hears(in_a_room(in_two(said, 0.5), *after))
    assert decisions(heard) == [(verdict, said.split()[-1])]
    assert all(one.decided - one.ended < 2 for one in heard if one.verdict is verdict)


@pytest.mark.parametrize("remark", ["wait", "sorry", "oh no"])
def test_with_nothing_to_correct_a_retraction_is_only_a_remark(table, remark):
    heard = table.decides(in_a_room(in_two(f"{remark}... start", 0.5)), expecting("start"))
    assert heard == [(Verdict.PHRASE, "start")]


@pytest.mark.parametrize("times", [3, 5])
def test_a_long_run_of_noes_still_ends_in_a_correction(table, times):
    sound = in_an_echo(*[word("no"), silence(0.6)] * times, word("four"))
    assert [text for _, text in table.decides(in_a_room(sound))] == ["no four"]


def test_a_hesitant_correction_does_not_wait_for_the_laughter_to_end(table):
    heard = table.hears(in_a_room(in_two("no... three", 0.7), laughter(5)))
    assert decisions(heard) == [(Verdict.PHRASE, "no three")]
    assert heard[0].decided - heard[0].ended < 2


@pytest.mark.parametrize("laugh", [0.0, 4.0])
def test_pieces_that_are_read_apart_are_awaited_as_one(table, laugh):
    """Or the reveal would come between them."""
    after = [laughter(laugh)] if laugh else []
    sound = in_a_room(in_two("I'm not... three", 0.5), *after)
    awaited = []
    for block in np.array_split(sound, len(sound) // 320):
        if decisions(table.play(block, block=len(block))):
            break
        if table.now > 1.7:
            awaited.append(table.listener.undecided_since)
    assert awaited and awaited == pytest.approx([1.5] * len(awaited), abs=0.1)


def test_after_a_longer_pause_it_is_one(table):
    assert table.decides(in_a_room(in_two("I'm not... three", 1.2))) == [(Verdict.PHRASE, "three")]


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
