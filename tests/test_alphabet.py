import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.content.files import language_codes
from assistant.content.spelling import load_alphabet


@pytest.mark.parametrize(
    ("language", "word", "swapped"),
    [
        ("en", "HIPPOPOTAMUS", "fiffofofafuf"),
        ("en", "FUTURE", "fufufe"),
        ("en", "YELLOW", "feffof"),
        ("en", "UGLY", "uffy"),
        ("en", "rhythm", "ffyfff"),
        ("en", "ice cream", "ife ffeaf"),
        ("en", "R2-D2", "f2-f2"),
        ("es", "pingüino", "fiffüifo"),
        ("es", "ARAÑA", "afafa"),
        ("es", "lápiz", "fáfif"),
        ("es", "rey", "fey"),
        ("es", "payaso", "fafafo"),
        ("es", unicodedata.normalize("NFD", "cañón"), "fafóf"),
        ("ca", "feliç", "fefif"),
        ("ca", "GORIL·LA", "fofiffa"),
        ("ca", "goriŀla", "fofiffa"),
        ("ca", "raïm", "faïf"),
        ("ca", "any", "afy"),
    ],
)
def test_the_swap_goes_letter_by_letter(language, word, swapped):
    assert load_alphabet(language).swap(word, "F") == swapped


@pytest.mark.parametrize("language", language_codes())
@given(word=st.text("abcçdeéfghiïjklmnñoòpqrstuüvwxz", max_size=15), data=st.data())
def test_a_swap_keeps_the_vowels_and_leaves_one_consonant(language, word, data):
    alphabet = load_alphabet(language)
    consonant = data.draw(st.sampled_from(sorted(alphabet.anchors)))
    swapped = alphabet.swap(word, consonant)
    for before, after in zip(word, swapped, strict=True):
        assert after == (before if before in "aeéiïoòuü" else consonant.lower())


@pytest.mark.parametrize("language", language_codes())
@given(word=st.text(max_size=20))
def test_any_text_has_a_likeness_between_0_and_1(language, word):
    assert 0 <= load_alphabet(language).likeness(word, "F") <= 1


@pytest.mark.parametrize(
    ("language", "word", "sounds"),
    [
        ("en", "knight", "nt"),
        ("en", "thumb", "θm"),
        ("en", "whistle", "wsl"),
        ("en", "laugh", "lf"),
        ("en", "photograph", "ftgrf"),
        ("en", "circus", "srks"),
        ("en", "giraffe", "jrf"),
        ("en", "gift", "gft"),
        ("en", "church", "ʧrʧ"),
        ("en", "stomach", "stmk"),
        ("en", "station", "stʃn"),
        ("en", "queen", "kwn"),
        ("en", "yellow", "yl"),
        ("es", "hacha", "ʧ"),
        ("es", "queso", "ks"),
        ("es", "cocina", "kzn"),
        ("es", "gigante", "jgnt"),
        ("es", "guitarra", "gtr"),
        ("es", "llave", "yb"),
        ("ca", "cavall", "kbʎ"),
        ("ca", "goril·la", "grl"),
        ("ca", "muntanya", "mntñ"),
        ("ca", "caçar", "ks"),
        ("ca", "casa", "kz"),
        ("ca", "cotxe", "kʧ"),
        ("ca", "pont", "pn"),
    ],
)
def test_consonants_are_taken_as_they_sound(language, word, sounds):
    assert load_alphabet(language).consonant_sounds(word) == sounds


@pytest.mark.parametrize(
    ("language", "word", "spoiling", "disguising"),
    [
        ("en", "BANANA", "N", "F"),
        ("en", "cake", "K", "S"),
        ("en", "city", "S", "K"),
        ("en", "photo", "F", "P"),
        ("en", "knee", "N", "K"),
        ("en", "mummy", "N", "T"),
        ("es", "vivo", "B", "F"),
        ("es", "cereza", "Z", "K"),
        ("ca", "caça", "S", "M"),
    ],
)
def test_a_consonant_that_the_word_is_full_of_leaves_it_nearly_unchanged(
    language, word, spoiling, disguising
):
    alphabet = load_alphabet(language)
    assert alphabet.nearly_unchanged(word, spoiling)
    assert not alphabet.nearly_unchanged(word, disguising)


def test_a_word_with_no_consonant_sound_cannot_be_disguised():
    assert load_alphabet("en").likeness("eye", "F") == 1
