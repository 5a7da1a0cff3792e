"""What follows one of the host's own questions. The decisions are given, so no sound is needed."""

import pytest

from assistant.hearing.contract import Heard, Verdict
from assistant.host.launcher import Offer
from assistant.host.table import Snapshot
from assistant.talk import Command
from tests.support.party import SMALL_DECK, SMALL_DICTIONARY, Party


def hears(party, text, verdict=Verdict.PHRASE, after=2.0):
    """Half a second of speech, which begins `after` seconds from now."""
    party(f"/wait {after + 0.5}")
    now = party.host.now
    party.host.heard(Heard(verdict, text, started=now - 0.5, ended=now, decided=now))
    return party("")


def doubts(party, text):
    return hears(party, text, Verdict.UNSURE)


@pytest.fixture
def vote():
    """Ben has picked the truth, 2, and Cy is next. Cy wrote 1, Di 3 and Ben 4."""
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    party.write_all()
    party.pick(None)
    assert [party.number_of(name) for name in ("Cy", None, "Di", "Ben")] == [1, 2, 3, 4]
    return party


@pytest.fixture
def last_pick(vote):
    vote.pick(None)
    hears(vote, "four")
    return vote


@pytest.mark.parametrize(
    "attempt",
    [
        lambda vote: (doubts(vote, "four"), hears(vote, "no")),
        lambda vote: (doubts(vote, "four"), vote("/wait 16", "whose turn")),
        lambda vote: (hears(vote, "one"), hears(vote, "yes")),
        lambda vote: (hears(vote, "four"), vote("undo")),
    ],
    ids=["denied", "lapsed", "their own", "undone"],
)
def test_a_correction_is_the_voters_own_once_they_have_tried(vote, attempt):
    attempt(vote)
    hears(vote, "i said three")
    assert vote["picks"] == {"Ben": 2, "Cy": 3}
    hears(vote, "no four")
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


def test_the_question_about_a_doubtful_correction_says_that_it_is_one(vote):
    assert doubts(vote, "no three") == "Change the last pick to 3?"
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 3}
    doubts(vote, "four")
    assert doubts(vote, "no three") == "Was that 3?"


def test_the_number_alone_agrees_to_a_correction(vote):
    doubts(vote, "no three")
    hears(vote, "three")
    assert vote["picks"] == {"Ben": 3}


def test_an_undo_of_something_else_leaves_a_correction_to_the_last_picker(vote):
    vote("Eve joins", "undo", "no three")
    assert vote["picks"] == {"Ben": 3}


def test_a_phone_neither_ends_the_tables_question_nor_loses_its_own_change(vote):
    doubts(vote, "four")
    vote.host.obey(Command("spell", seat="Di"))
    assert vote.host.question
    assert vote.host.obey(Command("change_pick", number=3, seat="Ben")) is None
    vote("")
    assert vote["picks"] == {"Ben": 3}


def test_a_yes_and_then_the_pick_again_is_one_pick(vote):
    doubts(vote, "four")
    hears(vote, "yes")
    hears(vote, "four", after=0.4)
    assert vote["picks"] == {"Ben": 2, "Cy": 4}


def test_ones_own_number_said_again_counts_as_a_yes(vote):
    assert hears(vote, "one") == "Was that 1?"
    assert hears(vote, "number one") == "Pick another."


def test_the_reveal_waits_for_the_answer_about_the_last_pick(last_pick):
    doubts(last_pick, "no two")
    hears(last_pick, "yes", after=6)
    assert (last_pick["phase"], last_pick["picks"]["Di"]) == ("voting", 2)


def test_the_reveal_comes_when_nobody_answers(last_pick):
    doubts(last_pick, "no two")
    last_pick("/wait 16.4")
    assert last_pick["phase"] == "voting"
    last_pick("/wait 0.2")
    assert last_pick["phase"] == "waiting"


@pytest.mark.parametrize("agreement", ["yes", "three"])
def test_the_reveal_waits_for_another_pick_after_a_refused_correction(last_pick, agreement):
    hears(last_pick, "no three")
    assert hears(last_pick, agreement) == "Pick another."
    hears(last_pick, "number two", after=10)
    assert (last_pick["phase"], last_pick["picks"]["Di"]) == ("voting", 2)


@pytest.mark.parametrize(
    "refused",
    [
        lambda vote: (hears(vote, "no four"), hears(vote, "yes")),
        lambda vote: vote("no, four"),
        lambda vote: vote("no, seven"),
        lambda vote: vote("no, four", "four"),
        lambda vote: (hears(vote, "no four"), hears(vote, "four")),
        lambda vote: (vote("no, four"), doubts(vote, "one")),
        lambda vote: vote("no, four", "yes"),
    ],
    ids=["heard", "typed", "unlisted", "twice", "said again", "doubted", "a stray yes"],
)
def test_the_pick_after_a_refused_change_is_the_changers(vote, refused):
    refused(vote)
    hears(vote, "three")
    assert vote["picks"] == {"Ben": 3}
    hears(vote, "four")
    assert vote["picks"] == {"Ben": 3, "Cy": 4}


@pytest.mark.parametrize("then", ["no", "never mind", "/wait 16"])
def test_the_vote_goes_on_if_the_changer_lets_it_be(vote, then):
    vote("no, four", then, "three")
    assert vote["picks"] == {"Ben": 2, "Cy": 3}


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


@pytest.mark.parametrize("heard_a_name", [False, True])
def test_never_mind_is_no_newcomer(heard_a_name):
    party = Party()
    before = party.state
    party("add a player")
    if heard_a_name:
        hears(party, "david")
    party("never mind")
    assert (party.state, party.host.question) == (before, None)


def test_a_newcomers_misheard_name_can_be_corrected_at_once():
    party = Party()
    party("add a player")
    hears(party, "david")
    assert hears(party, "tom") == "Was that Tom?"
    hears(party, "yes")
    assert party.host.view().players[-1] == "Tom"


def test_a_definition_is_not_taken_for_the_name_that_the_table_called_for():
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    hears(party, "add a player")
    party.host.typed("a boat for eels", at_laptop=True)
    assert "eels" not in party("") and party["waiting_for"] == ["Cy", "Di"]
    hears(party, "add a player")
    party.host.typed("Mary Ann", at_laptop=True)
    assert party.host.view().players[-1] == "Mary Ann"


def test_a_doubted_call_for_a_new_player_takes_no_name_yet():
    party = Party()
    doubts(party, "add a player")
    assert not {"skip", "tom"} & party.host.expectation().answers.keys()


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


def test_a_paused_turn_does_not_send_a_newcomer_to_resume():
    assert Party()("start", "pause", "Eve joins") == "Not during a turn."


def test_the_last_pick_stands_if_no_other_comes(last_pick):
    hears(last_pick, "no three")
    hears(last_pick, "yes")
    last_pick("/wait 19")
    assert (last_pick["phase"], last_pick["columns"]["Di"]) == ("waiting", [])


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


@pytest.mark.parametrize("verdict", [Verdict.PHRASE, Verdict.UNSURE])
@pytest.mark.parametrize("phrase", ["four", "the last one", "no four", "no the last one"])
def test_a_check_does_not_tell_that_the_pick_is_the_players_own(phrase, verdict):
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    party.write_all()
    if changing := phrase.startswith("no"):
        party.pick(None)
    assert party.number_of("Ben") == 4
    asked = "Change the last pick to 4?" if changing else "Was that 4?"
    assert hears(party, phrase, verdict) == asked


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


@pytest.mark.parametrize("said_twice", [False, True])
def test_a_pick_can_be_corrected_in_a_pause(last_pick, said_twice):
    if said_twice:
        hears(last_pick, "four")
    last_pick("wait")
    hears(last_pick, "no two")
    last_pick("resume", "/wait 4")
    assert last_pick["columns"]["Di"] == ["D"]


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


def test_a_newcomers_name_is_asked_for_again_and_a_no_cancels():
    party = Party()
    before = party.state
    asked = party("add a player")
    assert hears(party, "david") == "Was that David?"
    assert hears(party, "no") == asked
    party("no")
    assert (party.state, party.host.question) == (before, None)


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
