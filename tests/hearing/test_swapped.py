import pytest

from assistant.hearing.swapped import syllable_pairs

SYLLABLES = ("am", "im", "ma", "mah", "mame", "mi", "mo", "mom", "mu")


@pytest.mark.parametrize(
    ("swapped", "pairs"),
    [
        ("mamom", {"ma mo", "ma mom", "mah mo", "mah mom"}),
        ("immumi", {"im mu", "mu mi"}),
        ("mimame", {"mi ma", "mi mah", "mi mame"}),
        ("mmomm", set()),
        ("", set()),
    ],
)
def test_syllables_follow_one_another_as_the_vowels_do(swapped, pairs):
    assert set(syllable_pairs(swapped, "m", SYLLABLES)) == pairs


def test_a_word_from_a_pack_is_never_taken_for_a_pattern():
    assert syllable_pairs("m(m[ m*m\\", "m", SYLLABLES) == ()


def test_there_are_no_pairs_without_a_consonant():
    assert syllable_pairs("mamo", "", SYLLABLES) == ()
