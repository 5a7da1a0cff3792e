import string
import subprocess
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.content.files import language_codes
from assistant.content.packs import load_deck
from assistant.content.spelling import MOST_FORMS, accepted_forms, load_alphabet
from assistant.words import DeckWord

each_language = pytest.mark.parametrize("language", language_codes())


def forms(language, word):
    return accepted_forms(language, DeckWord(word))


def pairs(**by_language):
    return [
        (language, *pair.split("/"))
        for language, text in by_language.items()
        for pair in text.split()
    ]


@pytest.mark.parametrize(
    ("language", "one", "other"),
    pairs(
        en="""cat/cats baby/babies knife/knives box/boxes horse/horses cookie/cookies bus/buses
        dance/dancing dancing/danced run/running running/ran cry/cried jump/jumping bake/baking
        open/opened juggle/juggling play/playing mouse/mice swam/swum swimming/swam big/biggest
        flower/flour knight/night armor/armour""",
        es="""gato/gata gatos/gatas flor/flores lápiz/lápices camión/camiones cansado/cansadas
        bailar/bailando dormir/duerme lavar/lavarse joven/jóvenes hola/ola""",
        ca="""gat/gata vaca/vaques taula/taules camió/camions peix/peixos cansat/cansada
        nerviós/nerviosa beure/bevent platja/platges vell/bell""",
    ),
)
def test_inflections_and_homophones_count_both_ways(language, one, other):
    assert other in forms(language, one)
    assert one in forms(language, other)


@pytest.mark.parametrize(
    ("language", "one", "other"),
    pairs(
        en="""car/cared car/care car/caring corn/corner new/news ham/hammer see/seed
        ear/earring even/evening hop/hoping sing/singed ring/red sofa/couch sea/saw""",
        es="libro/libra pato/pata cartero/cartera plato/plata collar/colla pedir/pedo",
        ca="plat/plata carter/cartera tro/tros salut/saluda",
    ),
)
def test_lookalikes_and_synonyms_do_not_count(language, one, other):
    assert other not in forms(language, one)
    assert one not in forms(language, other)


@pytest.mark.parametrize("word", ["bus", "cactus", "tennis", "dress", "string", "speed"])
def test_an_ending_that_belongs_to_the_word_stays_on(word):
    assert [form for form in forms("en", word) if word.startswith(form)] == [word]


def test_the_word_comes_first_in_plain_lower_case():
    assert forms("es", unicodedata.normalize("NFD", "CAMIÓN"))[0] == "camión"


def test_all_of_a_tables_own_forms_count():
    also = tuple(f"Cat{letter}" for letter in string.ascii_lowercase)
    assert accepted_forms("en", DeckWord("cat", also=also)) == ("cat", *map(str.lower, also))


@each_language
@given(word=st.text(min_size=1, max_size=20) | st.text("adegins\\1", min_size=1, max_size=8))
def test_any_text_has_a_few_different_forms(language, word):
    found = forms(language, word)
    assert 1 <= len(set(found)) == len(found) <= MOST_FORMS
    assert all(found)


@each_language
def test_each_consonant_has_four_anchors_that_start_with_its_letter_and_sound(language):
    alphabet = load_alphabet(language)
    for consonant, anchors in alphabet.anchors.items():
        assert len(set(anchors)) >= 4
        sound = alphabet.consonant_sounds(f"{consonant}a")
        assert sound, f"{consonant} is silent"
        for anchor in anchors:
            assert (anchor[0].upper(), alphabet.consonant_sounds(anchor)[0]) == (consonant, sound)


@each_language
def test_every_letter_in_use_has_a_name(language):
    used = {letter for entry in load_deck(language) for letter in entry.word}
    assert used | set(string.ascii_lowercase) <= set(load_alphabet(language).letter_names)


@pytest.mark.parametrize(
    ("language", "voice", "sounds"),
    [
        ("en", "en-us", {"a": "eɪ", "f": "ɛf", "g": "dʒiː", "i": "aɪ", "s": "ɛs", "z": "ziː"}),
        ("es", "es", {"g": "xe", "h": "atʃe", "ñ": "eɲe", "z": "θeta"}),
        ("ca", "ca", {"a": "a", "d": "de", "o": "ɔ", "x": "iks"}),
    ],
)
def test_the_synthesiser_says_each_letter_name_rightly_and_differently(language, voice, sounds):
    names = load_alphabet(language).letter_names
    command = ["espeak-ng", "-q", "--ipa", "-v", voice, ", ".join(names.values())]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout
    said = dict(zip(names, output.replace("ˈ", "").strip().splitlines(), strict=True))
    assert {letter: said[letter] for letter in sounds} == sounds
    assert len(set(said.values())) == len(names)
