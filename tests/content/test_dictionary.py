"""The shipped dictionaries: full, without repeats, and with no tell that gives the truth away."""

import csv
from collections import Counter
from dataclasses import replace

import pytest

from assistant.content.packs import load_dictionary
from assistant.places import DATA
from assistant.text import fold, mentions

LANGUAGES = sorted(path.parent.name for path in DATA.glob("*/dictionary.csv"))
CHANCE = 25
MARGIN = 5
LENGTHS = {"characters": len, "words": lambda text: len(text.split())}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def rows(language):
    with (DATA / language / "dictionary.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def choices(entry):
    return (entry.definition, *entry.bluffs)


def repeats(texts):
    return [text for text, count in Counter(map(fold, texts)).items() if count > 1]


def success_by_rank(entries, score):
    """Percent of truths found by always picking the lowest score, the next, and so on.

    A guesser picks at random among equal scores, so a tie shares the credit.
    """
    found = [0.0] * 4
    for entry in entries:
        scores = [score(entry, text) for text in choices(entry)]
        ranks = [rank for rank, value in enumerate(sorted(scores)) if value == scores[0]]
        for rank in ranks:
            found[rank] += 1 / len(ranks)
    return [100 * count / len(entries) for count in found]


def first_word(text):
    return text.split()[0].casefold()


def first_word_success(entries):
    """Percent found by picking the opening that was most often true in all the other entries."""
    true = Counter(first_word(entry.definition) for entry in entries)
    seen = Counter(first_word(text) for entry in entries for text in choices(entry))

    def share_true(entry, text):
        opening = first_word(text)
        own = [first_word(choice) for choice in choices(entry)]
        # One truth in four is added, so that an opening never seen elsewhere stands at chance.
        return (true[opening] - (own[0] == opening) + 1) / (seen[opening] - own.count(opening) + 4)

    return success_by_rank(entries, share_true)[-1]


def test_english_is_among_the_dictionaries_found():
    assert "en" in LANGUAGES


@every_language
def test_there_are_enough_words(language):
    assert len(load_dictionary(language)) >= (600 if language == "en" else 150)


@every_language
def test_every_word_has_three_bluffs(language):
    assert [entry.word for entry in load_dictionary(language) if len(entry.bluffs) != 3] == []


@every_language
def test_no_word_is_repeated(language):
    # Loading drops repeats, so this reads the file itself.
    assert repeats(row["word"] for row in rows(language)) == []


@every_language
def test_no_definition_or_bluff_is_repeated(language):
    assert repeats(text for entry in load_dictionary(language) for text in choices(entry)) == []


@every_language
def test_every_word_records_its_reference(language):
    assert [row["word"] for row in rows(language) if not row["reference"].strip()] == []


def test_english_references_are_gcide_and_wordnet():
    assert {row["reference"] for row in rows("en")} == {"gcide", "wordnet"}


@every_language
def test_no_definition_holds_its_own_word(language):
    entries = load_dictionary(language)
    assert [entry.word for entry in entries if mentions(entry.definition, [entry.word])] == []


@every_language
def test_truths_and_bluffs_are_written_alike(language):
    texts = [text for entry in load_dictionary(language) for text in choices(entry)]
    assert [text for text in texts if text[0].isupper() or text.endswith(".")] == []


@every_language
def test_pronunciations_are_plain_respellings(language):
    respellings = [entry.pronunciation for entry in load_dictionary(language)]
    assert {mark for mark in "".join(respellings) if not mark.isalpha()} <= {" ", "-"}


@every_language
@pytest.mark.parametrize("unit", LENGTHS)
def test_length_does_not_give_the_truth_away(language, unit):
    success = success_by_rank(load_dictionary(language), lambda _, text: LENGTHS[unit](text))
    assert success == pytest.approx([CHANCE] * 4, abs=MARGIN)


@every_language
def test_the_first_word_does_not_give_the_truth_away(language):
    assert first_word_success(load_dictionary(language)) == pytest.approx(CHANCE, abs=MARGIN)


def test_the_guessers_find_a_planted_tell():
    entries = [
        replace(entry, definition=f"truly {' '.join(choices(entry))}")
        for entry in load_dictionary("en")
    ]
    assert success_by_rank(entries, lambda _, text: len(text)) == [0, 0, 0, 100]
    assert first_word_success(entries) == 100
