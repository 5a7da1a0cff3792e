"""The rulebook's promises, over many tables and many ways for a game to go."""

from itertools import pairwise

from hypothesis import given
from hypothesis import strategies as st

from assistant.content.packs import load_deck
from assistant.content.spelling import load_alphabet
from assistant.skills.teto import dealing, roster, rules
from assistant.skills.teto.state import DRAW, Cards, Phase
from assistant.words import DeckWord

ENGLISH = load_alphabet("en")
DECK = load_deck("en")
tables = st.tuples(st.integers(4, 20), st.integers(0, 10**6))


def new_game(size, seed, deck=DECK):
    words = dealing.shuffle_deck(deck, (), seed)
    names = [f"P{seat}" for seat in range(size)]
    return dealing.deal(names, words, Cards.DEALT, seconds=30, clues=False, seed=seed)


def play_turn(game, guessed):
    game = rules.start_turn(game, ENGLISH, ())
    while guessed and game.in_turn:
        game, guessed = rules.score_word(game), guessed - 1
    return rules.elapse(game, 30)[0] if game.in_turn else game


@given(tables)
def test_the_deal(table):
    size, _ = table
    game = new_game(*table)
    words = [word for player in game.players for word in player.words]
    assert len(set(words)) == 6 * size
    assert all(len({word.card for word in player.words}) == 1 for player in game.players)
    assert not set(words) & set(game.spares)
    assert game.team_names(0) == game.names[::2]
    assert size % 2 == 0 or game.players[game.reader].team == 0


def test_anyone_of_equal_teams_may_begin():
    assert {new_game(6, seed).reader for seed in range(80)} == set(range(6))


@given(tables, st.lists(st.integers(0, 6), min_size=1, max_size=8).filter(any))
def test_a_whole_game_follows_the_book(table, luck):
    game = new_game(*table)
    size, first = len(game.players), game.players[game.reader].team
    left, consonant, turns = [6] * size, None, 0
    while game.phase is not Phase.OVER:
        reader, words = game.reader, game.players[game.reader].words
        last_chance = sum(left[first::2]) == 0
        guessed = min(luck[turns % len(luck)], left[reader])
        game, turns = play_turn(game, guessed), turns + 1
        left[reader] -= guessed
        assert game.players[reader].words == words[guessed:]
        assert game.turn.consonant != consonant
        consonant = game.turn.consonant
        assert not any(ENGLISH.nearly_unchanged(word.word, consonant) for word in words)
        if last_chance:
            assert game.winner == (first if sum(left) else DRAW)
        elif sum(left[1 - first :: 2]) == 0:
            assert game.winner == 1 - first
        else:
            order = [(reader + step) % size for step in range(1, size + 1)]
            assert (game.winner, game.reader) == (None, next(at for at in order if left[at]))


def test_a_spent_pile_is_reshuffled_and_the_consonant_still_changes():
    game, called = new_game(4, 1), []
    while game.shuffles < 4:
        game = play_turn(game, 0)
        called.append(game.turn.consonant)
    assert all(one != other for one, other in pairwise(called))


def test_banana_is_never_read_under_n():
    game = rules.with_words(new_game(4, 1), 0, (DeckWord("banana"),))
    drawn = set()
    for _ in range(200):
        game, consonant = dealing.draw_consonant(game, game.players[0].words, ENGLISH)
        drawn.add(consonant)
    assert "N" not in drawn
    assert len(drawn) > 8


def test_a_word_that_no_consonant_disguises_still_gets_a_turn():
    _, consonant = dealing.draw_consonant(new_game(4, 1), [DeckWord("eye")], ENGLISH)
    assert consonant in ENGLISH.anchors


def test_a_dealt_word_is_never_the_anchor():
    *dealt, free = (anchor.lower() for anchor in ENGLISH.anchors["F"])
    game = new_game(4, 1)
    assert dealing.choose_anchor(game, "F", ENGLISH, dealt).lower() == free
    assert dealing.choose_anchor(game, "F", ENGLISH, [*dealt, free]) == ""


@given(st.lists(st.floats(0.001, 7), min_size=1, max_size=10), st.integers(0, 99))
def test_the_clock_gives_each_warning_once_however_time_is_sliced(slices, seed):
    game, events = rules.start_turn(new_game(4, seed), ENGLISH, ()), []
    while game.in_turn:
        seconds = slices[len(events) % len(slices)] + 0.2
        game, happened = rules.elapse(game, min(seconds, rules.due(game)))
        events += [event.name for event in happened]
    assert events == ["WARNING", *["TICK"] * 5, "TIME"]


@given(tables, st.lists(st.integers(0, 99), max_size=20))
def test_leavers_take_no_words_with_them_and_stall_nothing(table, leavers):
    game = play_turn(new_game(*table), 2)
    totals = [game.words_left(0), game.words_left(1)]
    for choice in leavers:
        game, _ = roster.leave(game, game.names[choice % len(game.names)])
        assert [game.words_left(0), game.words_left(1)] == totals
        if game.phase is Phase.OVER:
            assert len(game.names) == 3
            assert game.winner == (DRAW if totals[0] == totals[1] else totals.index(min(totals)))
            return
        assert min(len(game.team(0)), len(game.team(1))) >= 2
        assert game.reader_name in game.names
        assert game.players[game.reader].words
