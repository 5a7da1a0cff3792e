"""The words round the secret help to tell a guess from talk."""

import numpy as np
import pytest

from assistant.hearing.grammars import Vocabulary
from assistant.hearing.sentences import Sentences


@pytest.mark.parametrize(
    ("reading", "sign"),
    [
        ("what about cheese", 1),
        ("no wait i mean the cheese", 1),
        ("we know that cheese is at home", 0),
        ("we start with the cheese", 0),
        ("cheese isn't it", 0),
        ("bread butter cheese pickle", 0),
        ("somewhat about cheese", 0),
        ("what about it", 0),
        ("", 0),
        ("we know cheese at home", -1),
        ("we know cheese at home or is it cheese", 1),
    ],
)
def test_an_opening_favours_the_secret_and_talk_counts_against_it(vosk, reading, sign):
    sentences = Vocabulary(vosk, "en").sentences
    assert np.sign(sentences.favour(reading.split(), ["cheese"])) == sign


def test_a_language_that_lists_no_openings_holds_nothing_against_a_sentence():
    sentences = Sentences((), ["un"], ["yo", "que"])
    assert sentences.favour(["yo", "creo", "que", "queso"], ["queso"]) == 0
