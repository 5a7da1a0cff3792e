from dataclasses import replace

import pytest

from assistant.content.pack_checks import check_deck, check_dictionary
from assistant.words import DeckWord, Entry

CARD = ("rabbit", "window", "castle", "monkey", "pencil", "flower")
SOUND = [DeckWord(word, "a thing", card="1") for word in CARD]


def faults(deck, least=6):
    return check_deck(list(enumerate(deck, 2)), "en", lambda word: word != "zorb", least).faults


def test_a_sound_card_has_no_faults():
    assert faults(SOUND) == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"word": "Rabbit"}, "row 7: 'Rabbit' repeats row 2"),
        ({"word": "Rabbit"}, "It needs 6 different words, and has 5"),
        ({"word": "rabbits"}, "row 2: 'rabbits', in row 7, counts as 'rabbit'"),
        ({"also": ("castle",)}, "row 7: 'castle', in row 4, counts as 'flower'"),
        ({"word": "pause"}, "row 7: a guess of 'pause' can be the command 'pause'"),
        ({"word": "paws", "also": ("pause",)}, "row 7: a guess of 'paws' can be the command"),
        ({"word": "computer"}, "can be the command 'computer'"),
        ({"word": "zorb"}, "row 7: the recogniser lacks 'zorb'"),
        ({"word": "eau"}, "row 7: only 0 of"),
        ({"word": "eau"}, "card 1: too few consonants"),
        ({"clue": ""}, "row 7: 'flower' has no clue"),
        ({"clue": "A flowering plant"}, "gives 'flower' away"),
        ({"card": ""}, "row 7: 'flower' is on no card"),
        ({"card": "2"}, "card 1: it needs 6 words, and has 5"),
    ],
)
def test_each_deck_fault_is_found(change, fault):
    assert fault in "\n".join(faults([*SOUND[:5], replace(SOUND[5], **change)]))


def test_a_card_of_long_words_beside_a_card_of_short_ones_is_unbalanced():
    words = {"1": "cat dog pig cup bed fox", "2": "refrigerator helicopter grandmother"}
    words["2"] += " caterpillar toothbrush strawberry"
    deck = [DeckWord(word, card=card) for card, six in words.items() for word in six.split()]
    assert "card 1: it has 18 letters, and the average is 41." in faults(deck)


def test_a_plain_list_gets_notes_and_no_faults():
    report = check_deck(list(enumerate(map(DeckWord, CARD), 1)), "en", None, 6)
    assert report.faults == []
    assert [note.split(",")[0] for note in report.notes] == [
        "There are no cards",
        "There are no clues",
    ]


def test_dictionary_faults():
    entries = [
        Entry("gaff", "a home", bluffs=("A home!", "a hook")),
        Entry("bumf", "papers", bluffs=("fluff", "Fluff.")),
        Entry("GAFF", "a gaff hook"),
    ]
    report = check_dictionary(list(enumerate(entries, 2)))
    assert report.faults == [
        "row 4: 'GAFF' repeats row 2, and is left out.",
        "row 2: a bluff for 'gaff' is its definition.",
        "row 3: two bluffs for 'bumf' are the same.",
    ]
    assert "row 4: 'GAFF' is in its own definition." in report.notes
