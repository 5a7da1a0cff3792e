"""Laughter counts as a pause, and other words do not."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_a_room, laughter
from tests.support.hearing import Table, expecting, word
from tests.support.speech import silence

NUMBERS = ("one", "two", "three", "four", "five")


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting(*NUMBERS, "the third", "the fifth"))
    return table


@pytest.mark.parametrize("seconds", [2, 3])
@pytest.mark.parametrize(("said", "meant"), [("three", "three"), ("computer repeat", "repeat")])
def test_a_phrase_counts_though_laughter_follows_at_once(table, said, meant, seconds):
    sound = in_a_room(word(said), silence(0.1), laughter(seconds))
    assert table.decides(sound) == [(Verdict.PHRASE, meant)]


@pytest.mark.parametrize("gap", [0.1, 0.3, 1.0])
def test_laughter_before_an_answer_is_no_table_talk(table, gap):
    sound = in_a_room(laughter(), silence(gap), word("three"))
    assert table.decides(sound) == [(Verdict.PHRASE, "three")]


@pytest.mark.parametrize("wait", [0.1, 1.5])
def test_laughter_does_not_part_a_call_name_from_its_command(table, wait):
    sound = in_a_room(word("computer"), silence(wait), laughter(0.8), silence(0.1), word("repeat"))
    assert table.decides(sound)[-1] == (Verdict.PHRASE, "repeat")


@pytest.mark.parametrize("remark", ["five of them came to dinner", "she gave me number five"])
def test_a_sentence_is_no_answer_for_the_laughter_round_it(table, remark):
    assert table.decides(in_a_room(laughter(1), word(remark), laughter(1))) == []


@pytest.mark.parametrize("seconds", [0.4, 1, 3])
def test_laughter_alone_is_no_answer(table, seconds):
    assert table.decides(in_a_room(laughter(seconds))) == []


@pytest.mark.parametrize(
    ("before", "after"), [("two", "of them are the same"), ("two", "no four"), ("five", "no three")]
)
def test_an_answer_with_more_words_after_a_laugh_is_not_acted_on(table, before, after):
    table.listener.expect(expecting(*NUMBERS, "no three", "no four"))
    heard = table.decides(in_a_room(word(before), laughter(1), word(after)))
    assert (Verdict.PHRASE, before) not in heard


def test_a_laugh_does_not_make_a_pick_of_a_correction(table):
    table.listener.expect(expecting(*NUMBERS, "no two"))
    sound = in_a_room(word("no"), laughter(0.7), word("two"))
    assert table.decides(sound) == [(Verdict.PHRASE, "no two")]


@pytest.mark.parametrize("seconds", [1.5, 2, 2.5])
def test_the_first_word_after_a_laugh_is_no_part_of_it(table, seconds):
    table.listener.expect(expecting(*NUMBERS, "no four"))
    sound = in_a_room(laughter(seconds), word("no four"))
    assert table.decides(sound) == [(Verdict.PHRASE, "no four")]
