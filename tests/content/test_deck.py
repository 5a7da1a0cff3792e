"""The shipped deck, which is held to more than `partyhost packs check` asks of any pack."""

import re
from collections import defaultdict
from pathlib import Path

import pocketsphinx
import pytest
import vosk

from assistant.content.commands import command_phrases
from assistant.content.files import language_codes
from assistant.content.packs import load_deck
from assistant.content.spelling import accepted_forms, load_alphabet
from tests.support.assets import vosk_model

each_language = pytest.mark.parametrize("language", language_codes())


def cards(language):
    by_label = defaultdict(list)
    for entry in load_deck(language):
        by_label[entry.card].append(entry)
    return list(by_label.values())


def usable(language, word):
    alphabet = load_alphabet(language)
    return {letter for letter in alphabet.anchors if not alphabet.nearly_unchanged(word, letter)}


@pytest.fixture(scope="module")
def pronunciations():
    found = defaultdict(set)
    path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
    for line in path.read_text(encoding="utf-8").splitlines():
        word, phones = line.split(" ", 1)
        found[word.partition("(")[0]].add(phones)
    return found


@each_language
def test_there_are_150_cards_of_six_single_words(language):
    words = {entry.word for entry in load_deck(language)}
    assert [len(card) for card in cards(language)] == [6] * 150
    assert len(words) == 900
    assert [
        word for word in words if not (word.replace("·", "").isalpha() and word.islower())
    ] == []


@each_language
def test_the_rows_line_up_with_the_english_ones(language):
    assert [entry.card for entry in load_deck(language)] == [e.card for e in load_deck("en")]
    translations = defaultdict(set)
    for english, entry in zip(load_deck("en"), load_deck(language), strict=True):
        translations[english.clue].add(entry.clue)
    assert [clues for clues in translations.values() if len(clues) > 1] == []


@each_language
def test_no_guess_counts_for_two_words_or_is_an_anchor(language):
    meanings = defaultdict(list)
    for entry in load_deck(language):
        for form in accepted_forms(language, entry):
            meanings[form].append(entry.word)
    for consonant, anchors in load_alphabet(language).anchors.items():
        for anchor in anchors:
            meanings[anchor.lower()].append(consonant)
    assert {form: words for form, words in meanings.items() if len(words) > 1} == {}


@each_language
def test_no_guess_is_a_command(language):
    guesses = {form for entry in load_deck(language) for form in accepted_forms(language, entry)}
    assert guesses & command_phrases(language) == set()


@each_language
def test_each_clue_is_short_and_keeps_the_secret(language):
    for entry in load_deck(language):
        said = re.findall(r"[\w·]+", entry.clue)
        assert 2 <= len(said) <= 10, entry
        assert entry.word not in entry.clue, entry
        assert set(said).isdisjoint(accepted_forms(language, entry)), entry


@each_language
def test_most_consonants_disguise_each_word_and_five_disguise_a_whole_card(language):
    pile = len(load_alphabet(language).anchors)
    for card in cards(language):
        choices = [usable(language, entry.word) for entry in card]
        assert min(map(len, choices)) >= pile * 2 / 3, card
        assert len(set.intersection(*choices)) >= 5, card


@each_language
def test_the_cards_are_of_much_the_same_length(language):
    lengths = [sum(len(entry.word) for entry in card) for card in cards(language)]
    assert max(lengths) <= min(lengths) * 1.2


def test_both_recognisers_know_every_english_word(pronunciations):
    model = vosk.Model(str(vosk_model()))
    words = [entry.word for entry in load_deck("en")]
    assert [word for word in words if model.vosk_model_find_word(word) < 0] == []
    assert [word for word in words if word not in pronunciations] == []


def test_no_english_word_sounds_like_another_or_like_a_command(pronunciations):
    speakers = defaultdict(set)
    for command in command_phrases("en"):
        for phones in pronunciations.get(command, ()):
            speakers[phones].add("a command")
    for entry in load_deck("en"):
        for phones in pronunciations[entry.word]:
            speakers[phones].add(entry.word)
    assert [words for words in speakers.values() if len(words) > 1] == []
