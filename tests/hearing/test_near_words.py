import pytest

from assistant.hearing.contract import Verdict
from assistant.hearing.near_words import NearWords, near_words
from tests.support.hearing import Table, guessing

WORDS = NearWords(
    [
        *("red R EH D", "read R EH D", "read R IY D", "bed B EH D", "bread B R EH D"),
        *("ed EH D", "ready R EH D IY", "bat B AE T"),
    ]
)


def test_a_near_word_has_one_sound_changed_added_or_dropped_and_is_no_homophone():
    assert WORDS.of("red") == ["bed", "bread", "ed", "ready"]


def test_a_word_or_a_language_with_no_sounds_has_no_near_words():
    assert WORDS.of("cat") == []
    assert near_words("es").of("gato") == []


@pytest.mark.parametrize(
    ("secret", "near"),
    [("tiger", "timer"), ("window", "widow"), ("bucket", "budget"), ("pillow", "willow")],
)
def test_vosk_tells_the_secret_from_a_word_one_sound_away(vosk, secret, near):
    table = Table(vosk)
    assert table.decides(near, guessing(secret)) == []
    assert table.decides(secret) == [(Verdict.GUESS, secret)]
