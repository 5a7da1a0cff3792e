import pytest

from assistant.content.packs import load_deck
from tests.support.party import FOUR, SMALL_DECK, Party


@pytest.fixture
def party():
    return Party(deck=SMALL_DECK)


def play_until(party, word):
    while party["word"] != word:
        party("start" if party["phase"] == "waiting" else "correct")


def test_a_turn_from_the_call_to_time(party):
    reader = party["reader"]
    assert reader in party.said
    assert party("start").startswith(f"{party['consonant']}, as in ")
    assert party("zebra") == "" and party.error is None
    assert party(f"is it a {party['word'].upper()}?") == ""
    assert party["words_left"][reader] == 5
    assert party("/wait 19.9") == ""
    assert party("/wait 0.1") == "Ten seconds."
    party("/wait 9.999")
    assert party["phase"] == "turn"
    assert party("/wait 0.001").startswith(f"Time! One word for {reader}.")
    assert party["reader"] == FOUR[(FOUR.index(reader) + 1) % 4]
    assert (party["consonant"], party["word"], party["seconds_left"]) == (None, None, None)


def test_small_waits_add_up_exactly(party):
    party("start", *["/wait 0.1"] * 299)
    assert party["seconds_left"] == 0.1
    party("/wait 0.1")
    assert party["phase"] == "waiting"


@pytest.mark.parametrize(
    ("word", "guess", "counts"),
    [
        ("flower", "flowers", True),
        ("flower", "flour", True),
        ("mouse", "mice", True),
        ("whistle", "whistling", True),
        ("flower", "blossom", False),
        ("flower", "sunflower", False),
    ],
)
def test_what_counts_as_the_word(party, word, guess, counts):
    play_until(party, word)
    party(guess)
    assert (party["word"] != word) is counts


def test_a_wrong_guess_that_is_a_command_elsewhere_is_no_error(party):
    party("start")
    for guess in ("go", "ready", "no", "continue"):
        assert party(guess) == "" and party.error is None
    assert party.refuses("start")


def test_a_pause_stops_the_clock_and_the_guessing(party):
    party("start", "/wait 12", "pause", "/wait 100")
    word = party["word"]
    party(word)
    assert (party["phase"], party["seconds_left"], party["word"]) == ("paused", 18, word)
    assert party.host.view(party["reader"]).private.word == ""
    party("resume", "/wait 1")
    assert party["seconds_left"] == 17


def test_an_unguessed_word_is_still_on_top_next_time(party):
    party("start")
    word = party["word"]
    party("foul", *["start", "end turn"] * 3, "start")
    assert party["word"] == word


def test_undo_gives_no_time_back(party):
    party("start", "/wait 5")
    word = party["word"]
    assert party(word, "/wait 5", "undo") == "I took back the last point."
    assert (party["phase"], party["word"], party["seconds_left"]) == ("turn", word, 20)
    party("undo", "start")
    assert party["seconds_left"] == 20


def test_an_undone_foul_restores_the_turn_paused(party):
    party("start", "/wait 4")
    before = party.state
    assert "foul" in party("foul", "/wait 60", "undo")
    assert party.state == {**before, "phase": "paused"}


def test_undo_after_time_takes_the_point_and_leaves_the_turn_over(party):
    party("start", "correct", "/wait 30")
    reader = party["reader"]
    party("undo")
    assert (party["phase"], party["reader"]) == ("waiting", reader)
    assert set(party["words_left"].values()) == {6}
    assert party.refuses("undo")


def test_a_spoiled_word_is_taken_back_and_replaced(party):
    party("start")
    reader, word = party["reader"], party["word"]
    party(word)
    second = party["word"]
    party("spoiled")
    assert party["words_left"][reader] == 6
    assert party["word"] not in (word, second)
    party("correct")
    assert party["word"] == second


def test_spoiled_takes_back_one_recent_point_at_most(party):
    party("start", "correct", "correct", "correct", "spoiled", "spoiled")
    reader = party["reader"]
    assert party["words_left"][reader] == 4
    party("correct", "/wait 11")
    top = party["word"]
    party("spoiled")
    assert party["words_left"][reader] == 3 and party["word"] != top


def test_one_word_can_be_claimed_on_the_buzzer(party):
    party("start", "/wait 30")
    assert party.refuses("correct") and "that was in time" in party.error
    party("that was in time, please")
    assert sum(party["words_left"].values()) == 23
    assert party.refuses("that was in time")


def test_a_reader_who_has_stepped_out_can_be_passed_over(party):
    reader = party["reader"]
    party(f"go on without {reader}")
    assert party["reader"] != reader and party["words_left"][reader] == 6


def test_play_again_with_too_few_asks_for_more(party):
    assert "How many" in party("Ana leaves", "play again")
    party("four", "Eve")
    assert party["teams"] == [["Ben", "Di"], ["Cy", "Eve"]]


def test_spoiling_a_cards_last_word_reopens_the_turn(party):
    party("start", "/wait 9")
    reader = party["reader"]
    party.guess(6)
    party("spoiled")
    assert (party["phase"], party["reader"], party["seconds_left"]) == ("paused", reader, 21)


@pytest.mark.parametrize(("second_turn", "reach"), [(6, "it's a draw"), (5, "out of reach")])
def test_the_last_turn_is_always_offered(party, second_turn, reach):
    first_team = FOUR.index(party["reader"]) % 2
    party("start", *["correct"] * 6, "start", *["correct"] * second_turn, "/wait 30")
    assert reach in party("start", *["correct"] * 6)
    party("start", *["correct"] * 6)
    assert party["winner"] == ("draw" if second_turn == 6 else first_team)
    assert party.refuses("start")


def test_a_practice_word_scores_nothing_and_costs_no_turn(party):
    before = party.state
    assert "practice" in party("rules")
    party("practice")
    word = party["word"]
    assert word not in party.host.table.skill.words_used(party.host.table.state)
    assert word in party(word)
    assert party.state == before


def test_clues_come_after_eight_seconds_once_for_each_word():
    party = Party(clues=True)
    assert "Clues are on" in party.said
    clues = {word.word: word.clue for word in load_deck("en")}
    assert party("start", "/wait 7.9") == ""
    assert party("/wait 0.1") == f"Clue: {clues[party['word']]}."
    assert party("/wait 2", "correct", "/wait 7") == ""
    assert party("/wait 1") == f"Clue: {clues[party['word']]}."
    assert "Clue" not in party("/wait 11")


def test_longer_turns_for_everyone_or_for_one():
    party = Party(seconds=45)
    reader = party["reader"]
    assert "45 seconds" in party.said
    party(f"give {reader} ninety seconds", "start")
    assert party["seconds_left"] == 90
    party("foul", "start")
    assert party["seconds_left"] == 45
    party("foul")
    assert party.refuses("turns of 4 seconds")


def test_own_cards_are_counted_as_the_table_says():
    party = Party(cards="own")
    reader = party["reader"]
    party("start", "correct", "/wait 1")
    assert (party["word"], party["words_left"][reader]) == (None, 5)
    party("/wait 29", "we got three")
    assert party["words_left"][reader] == 3
    assert party.refuses("we got 7")


def test_the_timer_has_no_names_and_no_score():
    party = Party(players=(), cards="none")
    party("start")
    first = party["consonant"]
    assert party.refuses("correct")
    party("/wait 30", "start")
    assert party["consonant"] not in (None, first)
    assert (party["teams"], party["reader"], party["words_left"]) == ([[], []], None, {})


def test_a_latecomer_guesses_for_the_smaller_team():
    party = Party(players=(*FOUR, "Ed"))
    party("start")
    assert party.refuses("add a player")
    assert "name" in party("foul", "add a player")
    party("Flo")
    assert party["teams"][1] == ["Ben", "Di", "Flo"]
    assert party["words_left"]["Flo"] == 0
    assert party.refuses("flo joins")


def test_a_leavers_words_go_to_the_next_team_mate_and_a_team_of_one_borrows():
    party = Party(players=(*FOUR, "Ed"))
    party("player two leaves")
    assert party["words_left"]["Di"] == 12
    assert [len(team) for team in party["teams"]] == [2, 2]
    assert sum(party["words_left"][name] for name in party["teams"][0]) == 18
    assert "too few" in party("Ana leaves")
    assert party["winner"] == 1


def test_play_again_deals_new_cards_and_keeps_the_tables_choices():
    party = Party()
    dealt = set(party.host.table.skill.words_used(party.host.table.state))
    party("turns of 45 seconds", *["start", *["correct"] * 6] * 4, "play again", "start")
    assert party["seconds_left"] == 45
    assert not dealt & set(party.host.table.skill.words_used(party.host.table.state))


def test_only_the_reader_sees_the_word(party):
    party("start")
    reader, word = party["reader"], party["word"]
    assert party.host.view(reader).private.word == word
    for seat in {*FOUR, None} - {reader}:
        assert word not in repr(party.host.view(seat))


@pytest.mark.parametrize(
    ("cards", "correction"),
    [("own", "we got three"), ("dealt", "that was in time"), ("dealt", "spoiled")],
)
def test_a_correction_to_the_last_turn_keeps_a_reader_passed_over(cards, correction):
    party = Party(cards=cards)
    party("start", "/wait 25", "correct", "/wait 5")
    party(f"go on without {party['reader']}")
    reader = party["reader"]
    party(correction)
    assert (party.error, party["reader"]) == (None, reader)


def test_with_own_cards_no_winner_is_named_before_the_deciding_count():
    party = Party(cards="own")
    for count in 6, 6, 6:
        party("start", "/wait 30", f"we got {count}")
    last = party["reader"]
    assert f"win, unless {last} finished the card." in party("start", "/wait 30")
    assert "draw" in party("we got 6")
    assert "win!" in party("we got 5")
