"""Short remarks that are nearer to an answer than to any of its few rivals."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_an_echo
from tests.support.hearing import Table, guessing
from tests.support.party import Party
from tests.support.speech import spoken


def at_a_question(*moves):
    party = Party("slang")
    party(*moves)
    return party.host.expectation()


@pytest.mark.parametrize("remark", ["what did you say", "who wrote that"])
def test_a_remark_starts_no_round(vosk, remark):
    assert Table(vosk).decides(remark, at_a_question("")) == []


def test_only_the_true_phrase_throws_the_word_away(vosk):
    writing = at_a_question("start")
    knew, know = (in_an_echo(spoken(line)) for line in ("I knew it", "I know it"))
    assert Table(vosk).decides(knew, writing) == []
    assert Table(vosk).decides(know, writing) == [(Verdict.PHRASE, "i know it")]


@pytest.mark.parametrize(
    ("secret", "swapped", "verdict"),
    [("mouth", "fouff", Verdict.UNSURE), ("tiger", "fifef", Verdict.PHRASE)],
)
def test_an_answer_only_asks_if_the_swapped_word_begins_like_it(vosk, secret, swapped, verdict):
    assert Table(vosk).decides("foul", guessing(secret, swapped=swapped)) == [(verdict, "foul")]
