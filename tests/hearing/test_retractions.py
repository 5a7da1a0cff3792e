"""An answer that is taken back in the same breath."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_a_room, laughter
from tests.support.hearing import Table, expecting, guessing, word
from tests.support.speech import silence


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting("one", "two", "three", "four", "five", "no four", "no two"))
    return table


def reported(table, *parts):
    heard = table.hears(in_a_room(*parts))
    return [(h.verdict, h.retracted, h.text) for h in heard if h.verdict is not Verdict.IGNORED]


@pytest.mark.parametrize(
    ("said", "first", "second"),
    [("five no four", "five", "four"), ("five sorry two", "five", "two")],
)
def test_the_second_answer_stands(table, said, first, second):
    assert reported(table, word(said)) == [(Verdict.PHRASE, first, second)]


@pytest.mark.parametrize(
    "remark",
    ["two no more", "one no one knows", "five wait for me", "four I mean it", "two or four"],
)
def test_a_remark_that_opens_like_one_is_not_acted_on(table, remark):
    assert Verdict.PHRASE not in [verdict for verdict, *_ in reported(table, word(remark))]


def test_an_answer_before_a_short_laugh_is_reported_with_its_correction(table):
    heard = reported(table, word("five"), laughter(0.5), word("no four"))
    assert heard == [(Verdict.PHRASE, "five", "four")]


def test_two_answers_with_only_a_laugh_between_them_earn_a_question(table):
    heard = reported(table, word("five"), laughter(0.6), word("four"))
    assert heard == [(Verdict.UNSURE, "five", "four")]


@pytest.mark.parametrize("said", ["no wait four", "wait no four", "no sorry four"])
def test_a_correction_in_other_words_earns_a_question(table, said):
    assert reported(table, word(said)) == [(Verdict.UNSURE, "", "no four")]


@pytest.mark.parametrize("lead_up", ["actually no", "I mean"])
def test_so_does_one_with_a_pause_in_it(table, lead_up):
    heard = reported(table, word(lead_up), silence(0.5), word("four"))
    assert heard == [(Verdict.UNSURE, "", "no four")]


def test_and_one_whose_number_is_the_louder(table):
    heard = reported(table, word("no, wait, wait") / 4, silence(0.5), word("four"), laughter() / 4)
    assert heard == [(Verdict.UNSURE, "", "no four")]


def test_a_change_of_mind_in_other_words_keeps_its_first_answer(table):
    heard = reported(table, word("five actually no"), silence(0.5), word("four"))
    assert heard == [(Verdict.UNSURE, "five", "no four")]


def test_with_nothing_to_correct_it_is_about_the_answer(table):
    table.listener.expect(expecting("one", "two", "three", "four"))
    assert reported(table, word("I mean four")) == [(Verdict.UNSURE, "", "four")]


@pytest.mark.parametrize(("seconds", "meant"), [(0.6, "no four"), (3.0, "four")])
def test_a_sorry_is_a_correction_only_straight_after_an_answer(table, seconds, meant):
    sorry = word("sorry"), silence(0.5), word("four")
    assert reported(table, *sorry) == [(Verdict.UNSURE, "", "four")]
    heard = reported(table, word("five"), silence(seconds), *sorry)
    assert heard == [(Verdict.PHRASE, "", "five"), (Verdict.UNSURE, "", meant)]


@pytest.mark.parametrize("seconds", [0.8, 1.0, 1.1])
@pytest.mark.parametrize("loudness", [0.25, 0.35])
def test_a_soft_laugh_does_not_hide_the_answer_that_is_corrected(table, seconds, loudness):
    """Or the correction, which stands out from the laugh, changes the last player's pick."""
    heard = reported(table, word("five"), laughter(seconds) * loudness, word("no four"))
    assert "five" in heard[0] and heard[-1][-1] in ("four", "no four")


def test_a_turn_has_no_changes_of_mind(table):
    table.listener.expect(guessing("tiger", swapped="fifef"))
    assert reported(table, word("correct no pause")) == []
