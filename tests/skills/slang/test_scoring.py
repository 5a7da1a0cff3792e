"""Whole games against a scorecard kept by hand, straight from the rulebook."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.content.packs import load_dictionary
from assistant.skills.setup import Setup
from assistant.skills.slang import opening, rules
from tests.support.party import Party

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]


def keep_score(columns, length, master, picks):
    """`picks` is (picker, definition) in picking order. Returns the winner, if there is one."""
    for picker, definition in picks:
        if definition["true"]:
            columns[picker].append(picker[0])
            if len(columns[picker]) == length:
                return picker
        for author in definition["authors"]:
            if len(columns[author]) < length - 1:
                columns[author].append(picker[0])
    if master and not any(definition["true"] for _, definition in picks):
        for _ in range(2):
            columns[master].append(master[0])
            if len(columns[master]) == length:
                return master
    return None


@settings(max_examples=40)
@given(
    st.integers(2, 10), st.integers(2, 6), st.sampled_from(["rotate", "host"]), st.integers(0, 999)
)
def test_the_scorecard_is_the_rulebooks(size, length, master, seed):
    names, luck = NAMES[:size], Random(seed)
    party = Party("slang", names, seed=seed, column=length, master=master)
    columns, winner, words = {name: [] for name in names}, None, []
    while winner is None:
        in_charge = names[len(words) % size] if master == "rotate" and size > 2 else None
        party("start")
        assert party["master"] == in_charge
        assert party["word"] not in words
        words.append(party["word"])
        for name in party["waiting_for"]:
            party(f"/write {name}: {luck.choice(['A Hat!', 'hat', name, f'{name} again'])}")
        definitions, picks = party["definitions"], []
        assert len(definitions) >= 4 or size in (4, 5, 6)
        while voter := party["voter"]:
            choice = luck.choice([one for one in definitions if voter not in one["authors"]])
            picks.append((voter, choice))
            party(str(definitions.index(choice) + 1))
        if in_charge:
            at = names.index(in_charge)
            assert [voter for voter, _ in picks] == names[at + 1 :] + names[:at]
        winner = keep_score(columns, length, in_charge, picks)
        assert (party["columns"], party["winner"]) == (columns, winner)
    assert party["phase"] == "over"


@pytest.mark.parametrize("players", [2, 4])
def test_the_truth_is_as_likely_in_one_place_as_in_another(players):
    places = Counter()
    for seed in range(3):
        game = opening.new_game(Setup("slang", tuple(NAMES[:players]), seed=seed), ())
        while drawn := rules.draw_word(game):
            for name, bluff in zip(drawn.round.players, drawn.round.entry.bluffs, strict=False):
                drawn = rules.hand_in(drawn, name, bluff)
            game = rules.open_vote(drawn, ())
            places[[one.true for one in game.round.definitions].index(True)] += 1
    assert places.total() == 3 * len(load_dictionary("en"))
    assert sorted(places) == [0, 1, 2, 3]
    assert all(abs(count / places.total() - 0.25) < 0.05 for count in places.values())


def test_played_words_wait_until_the_rest_are_used():
    words = [entry.word for entry in load_dictionary("en")]
    game = opening.new_game(Setup("slang", tuple(NAMES[:4])), words[3:])
    assert {entry.word for entry in game.stock[:3]} == set(words[:3])
    assert [entry.word for entry in game.stock[3:]] == words[3:]
