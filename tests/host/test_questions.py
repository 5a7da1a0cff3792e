"""What follows one of the host's own questions. The decisions are given, so no sound is needed."""

import pytest

from assistant.hearing.contract import Verdict
from assistant.host.launcher import Offer
from assistant.host.table import Snapshot
from tests.support.party import SMALL_DECK, Party
from tests.support.questions import doubts, hears


@pytest.mark.parametrize("phrase", ["never mind", "scratch that", "take it back"])
def test_never_mind_drops_the_question_and_undoes_nothing(vote, phrase):
    doubts(vote, "three")
    expected = vote.host.expectation()
    assert phrase in expected.commands and phrase not in expected.answers
    assert "Cy" in hears(vote, phrase)
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 2}


def test_with_no_question_open_scratch_that_is_an_undo(vote):
    assert "never mind" not in vote.host.expectation().untimely
    hears(vote, "scratch that")
    assert vote["picks"] == {}


def test_a_command_said_again_is_agreed_to():
    party = Party()
    party("start", "correct", "end turn", "play again", "play again")
    assert set(party["words_left"].values()) == {6}
    hears(party, "quit")
    assert not party.host.finished
    hears(party, "quit")
    assert party.host.finished


def test_a_name_said_again_is_still_checked():
    party = Party("slang", ())
    party("five")
    assert [hears(party, "ben"), hears(party, "ben")] == ["Was that Ben?"] * 2


def test_what_was_doubted_is_what_the_host_heard(vote):
    doubts(vote, "three")
    doubts(vote, "what did you hear")
    assert vote("what did you hear").startswith('I heard "three".')


@pytest.mark.parametrize("cards", ["dealt", "own"])
@pytest.mark.parametrize(
    ("reply", "after", "scored"),
    [("yes", 2, 1), ("correct", 2, 1), ("no", 2, 0), ("yes", 9, 1), ("yes", 20, 0)],
)
def test_a_doubted_correct_is_asked_about_again_after_the_buzzer(cards, reply, after, scored):
    party = Party(cards=cards)
    party("start", "/wait 26.5")
    reader = party["reader"]
    doubts(party, "correct")
    assert party("/wait 1").endswith("Was that last word in time?")
    hears(party, reply, after=after - 1)
    assert (party["phase"], party["words_left"][reader]) == ("waiting", 6 - scored)


def test_a_doubted_correct_that_the_table_has_ignored_ends_with_the_turn():
    party = Party()
    party("start", "/wait 20")
    doubts(party, "correct")
    party("/wait 8")
    assert party.host.question is None


@pytest.mark.parametrize("cards", ["dealt", "own"])
@pytest.mark.parametrize(
    ("began", "verdict", "asks"),
    [(29.7, Verdict.PHRASE, False), (29.7, Verdict.UNSURE, True), (30.6, Verdict.PHRASE, True)],
)
def test_a_correct_on_the_buzzer_scores_or_earns_a_question(cards, began, verdict, asks):
    party = Party(cards=cards)
    party("start")
    reader = party["reader"]
    assert hears(party, "correct", verdict, began).endswith("in time?") is asks
    assert party["words_left"][reader] == 5 + asks
    hears(party, "yes" if asks else "correct", after=0.1)
    assert party["words_left"][reader] == 5


def test_a_word_that_scored_on_the_buzzer_is_not_claimed_again_aloud():
    party = Party()
    party("start", "/wait 29.8", "correct")
    assert hears(party, "that was in time") == "That word has counted."
    assert not party.refuses("that was in time")


def test_a_doubtful_correct_leaves_the_question_about_the_buzzer_open():
    party = Party()
    party("start")
    reader = party["reader"]
    hears(party, "correct", after=30.5)
    assert doubts(party, "correct") == "Yes or no?"
    hears(party, "yes")
    assert party["words_left"][reader] == 5


def test_repeat_after_a_mute_does_not_say_that_the_host_is_deaf(vote):
    assert vote("stop listening", "repeat").endswith("?")


def test_a_doubted_foul_ends_with_the_turn():
    party = Party()
    party("start", "/wait 26.5")
    doubts(party, "foul")
    party("/wait 1.5")
    assert party.host.question is None


@pytest.mark.parametrize(
    ("options", "begin", "offered"),
    [({}, "start", True), ({}, "practice", False), ({"cards": "own"}, "start", False)],
)
def test_help_offers_spoiled_only_where_it_is_taken(options, begin, offered):
    party = Party(**options)
    assert ("spoiled" in party(begin, "help")) is offered
    assert party.refuses("spoiled") is not offered


def test_a_heard_change_of_the_count_is_checked():
    party = Party("slang", ())
    party("five", "Ana", "Ben")
    assert hears(party, "no two") == "Was that 2?"
    hears(party, "yes")
    assert list(party["columns"]) == ["Ana", "Ben"]


@pytest.mark.parametrize(
    ("command", "quits"),
    [("rules", False), ("status", False), ("stop", False), ("louder", True), ("repeat", True)],
)
def test_a_question_ends_when_the_table_moves_on(command, quits):
    party = Party()
    hears(party, "quit")
    party(command)
    hears(party, "yes")
    assert party.host.finished is quits


def test_repeat_gives_the_question_only_while_it_is_open(vote):
    doubts(vote, "four")
    assert vote("repeat") == "Was that 4?"
    assert vote("/wait 16", "repeat").startswith("Ben picks 2.")


def test_a_no_brings_back_the_present_prompt_or_none(vote):
    doubts(vote, "four")
    assert "Cy" in hears(vote, "no")
    turn = Party()
    turn("start")
    doubts(turn, "foul")
    assert hears(turn, "no") == "Okay."


@pytest.mark.parametrize(("after", "scored"), [(1.2, 1), (2.0, 2)])
def test_a_correct_that_soon_follows_a_heard_guess_is_about_that_guess(after, scored):
    party = Party(deck=SMALL_DECK)
    party("start")
    hears(party, party["word"], Verdict.GUESS)
    hears(party, "correct", after=after)
    assert party["words_left"][party["reader"]] == 6 - scored


def test_with_own_cards_each_correct_counts_after_a_breath():
    party = Party(cards="own")
    party("start")
    for gap in 2, 0.5, 1.2, 1.2:
        hears(party, "correct", after=gap)
    assert party["words_left"][party["reader"]] == 3


def test_help_in_a_paused_timer_names_what_is_heard_then():
    assert Party(players=(), cards="none")("start", "pause", "help").startswith("Say resume.")


def test_the_offer_of_an_unfinished_game_outlasts_a_call_for_help(vote):
    table, party = vote.host.table, Party()
    party.host.launcher.offer = Offer(Snapshot(table.setup, table.state), recorder=None)
    party.host.open()
    party("help", "status", "stop", "yes")
    assert party["picks"] == {"Ben": 2}


@pytest.mark.parametrize("give", [hears, Party.__call__], ids=["heard", "typed"])
@pytest.mark.parametrize("doubted", ["undo", "scratch that"])
def test_scratch_that_agrees_to_a_question_about_an_undo(vote, doubted, give):
    doubts(vote, doubted)
    give(vote, "scratch that")
    assert vote["picks"] == {}


def test_never_mind_drops_a_question_about_an_undo(vote):
    doubts(vote, "undo")
    hears(vote, "never mind")
    assert (vote["picks"], vote.host.question) == ({"Ben": 2}, None)
