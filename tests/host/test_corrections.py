"""Whose pick a correction or a second try is, and how long the reveal waits for it."""

import pytest

from assistant.hearing.contract import Verdict
from assistant.talk import Command
from tests.support.party import SMALL_DICTIONARY, Party
from tests.support.questions import doubts, hears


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
    assert doubts(vote, "no three") == "Change Ben's pick to 3?"
    hears(vote, "yes")
    assert vote["picks"] == {"Ben": 3}
    doubts(vote, "four")
    assert doubts(vote, "no three") == "Was that 3?"


def test_with_no_pick_to_change_the_question_is_about_the_voters(vote):
    vote("undo", "read again")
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


def test_the_last_pick_stands_if_no_other_comes(last_pick):
    hears(last_pick, "no three")
    hears(last_pick, "yes")
    last_pick("/wait 19")
    assert (last_pick["phase"], last_pick["columns"]["Di"]) == ("waiting", [])


@pytest.mark.parametrize("verdict", [Verdict.PHRASE, Verdict.UNSURE])
@pytest.mark.parametrize("phrase", ["four", "the last one", "no four", "no the last one"])
def test_a_check_does_not_tell_that_the_pick_is_the_players_own(phrase, verdict):
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    party.write_all()
    if changing := phrase.startswith("no"):
        party.pick(None)
    assert party.number_of("Ben") == 4
    asked = "Change Ben's pick to 4?" if changing else "Was that 4?"
    assert hears(party, phrase, verdict) == asked


@pytest.mark.parametrize("said_twice", [False, True])
def test_a_pick_can_be_corrected_in_a_pause(last_pick, said_twice):
    if said_twice:
        hears(last_pick, "four")
    last_pick("wait")
    hears(last_pick, "no two")
    last_pick("resume", "/wait 4")
    assert last_pick["columns"]["Di"] == ["D"]


@pytest.mark.parametrize("aside", ["my number", "help", "spell it", "score", "how long is left"])
def test_a_second_try_outlasts_an_aside_that_names_no_voter(vote, aside):
    vote("no, four", aside, "three")
    assert vote["picks"] == {"Ben": 3}


def test_a_second_try_ends_when_the_next_voter_is_named(vote):
    assert "Cy" in vote("no, four", "read again").split(".")[-1]
    vote("three")
    assert vote["picks"] == {"Ben": 2, "Cy": 3}


def test_my_number_is_that_of_whoever_must_pick_another(vote):
    vote("no, four", "my number")
    assert vote.report["private"] == [{"to": "Ben", "text": "Yours is number 4."}]


def test_my_number_before_the_reveal_is_the_last_pickers(last_pick):
    last_pick("my number")
    assert last_pick.report["private"] == [{"to": "Di", "text": "Yours is number 3."}]


@pytest.mark.parametrize(
    ("refused", "again"), [("no, four", "three"), ("no, four", "no three"), ("three", "no three")]
)
def test_a_change_can_be_tried_again_in_a_pause(vote, refused, again):
    vote("wait")
    assert vote.refuses(refused)
    hears(vote, again)
    assert vote["picks"] == {"Ben": 3}


@pytest.mark.parametrize("move", ["Flo joins", "last round"])
def test_a_voters_try_outlasts_a_move_that_leaves_them_the_voter(vote, move):
    vote("one", move, "no, three")
    assert vote["picks"] == {"Ben": 2, "Cy": 3}


@pytest.mark.parametrize(("doubted", "phase"), [("wait", "paused"), ("undo", "voting")])
def test_the_reveal_waits_for_a_doubted_command_that_would_stop_it(last_pick, doubted, phase):
    doubts(last_pick, doubted)
    assert last_pick("/wait 8") == ""
    hears(last_pick, "yes")
    assert last_pick["phase"] == phase


def test_my_number_is_the_changers_while_a_change_is_checked(vote):
    hears(vote, "no four")
    hears(vote, "my number")
    assert vote.report["private"] == [{"to": "Ben", "text": "Yours is number 4."}]


def test_a_second_try_that_is_checked_leaves_a_third(vote):
    for phrase in "no four", "yes", "four", "three":
        hears(vote, phrase)
    assert vote["picks"] == {"Ben": 3}


@pytest.mark.parametrize("seat", ["Ben", None])
@pytest.mark.parametrize("number", [2, 3])
def test_a_change_that_is_taken_ends_the_second_try(vote, seat, number):
    vote("no, four")
    vote.host.obey(Command("change_pick", number=number, seat=seat))
    hears(vote, "four")
    assert vote["picks"] == {"Ben": number, "Cy": 4}


ASIDES = {
    "doubted": lambda vote: (doubts(vote, "score"), hears(vote, "yes")),
    "doubted and denied": lambda vote: (doubts(vote, "score"), hears(vote, "no")),
    "doubted and passed over": lambda vote: doubts(vote, "score"),
    "a denied number": lambda vote: (doubts(vote, "one"), hears(vote, "no")),
    "refused": lambda vote: vote("resume"),
    "about the host": lambda vote: vote("phones"),
    "a setting": lambda vote: vote("keep it clean"),
    "a pause": lambda vote: vote("wait"),
}


@pytest.mark.parametrize("aside", ASIDES.values(), ids=ASIDES)
def test_a_second_try_outlasts_whatever_names_no_voter(vote, aside):
    vote("no, four")
    aside(vote)
    hears(vote, "three")
    assert vote["picks"] == {"Ben": 3}


@pytest.mark.parametrize("aside", ASIDES.values(), ids=ASIDES)
def test_the_reveal_waits_for_a_second_try_through_an_aside(last_pick, aside):
    hears(last_pick, "no three")
    hears(last_pick, "yes")
    aside(last_pick)
    hears(last_pick, "two", after=6)
    assert last_pick["picks"]["Di"] == 2


def test_a_doubted_my_number_does_not_give_away_the_next_voters(vote):
    vote("no, four")
    doubts(vote, "my number")
    hears(vote, "yes")
    assert vote.report["private"] == [{"to": "Ben", "text": "Yours is number 4."}]


def test_a_resume_ends_the_wait_for_a_second_try(last_pick):
    hears(last_pick, "no three")
    assert hears(last_pick, "yes") == "Pick another."
    last_pick("wait", "resume", "/wait 4")
    assert last_pick["phase"] == "waiting"


@pytest.mark.parametrize("naming", ["whose turn", "status", "go back"])
def test_a_yes_is_no_pick_once_the_voter_is_named_again(vote, naming):
    doubts(vote, "no three")
    assert "Cy" in vote(naming)
    vote("yes")
    assert vote["picks"] == {"Ben": 2}


@pytest.mark.parametrize("aside", ["doubted", "a denied number", "refused"])
def test_a_no_keeps_the_pick_after_an_aside(vote, aside):
    vote("no, four")
    ASIDES[aside](vote)
    assert "Cy" in hears(vote, "no")
    hears(vote, "three")
    assert vote["picks"] == {"Ben": 2, "Cy": 3}


@pytest.mark.parametrize("move", ["undo", "Cy leaves"])
def test_a_second_try_ends_when_the_vote_changes_in_a_pause(vote, move):
    vote("four", "no, one", "wait", move)
    picks = vote["picks"]
    vote("three")
    assert vote["picks"] == picks


def test_an_old_call_to_the_last_voter_leaves_their_second_try_open(last_pick):
    hears(last_pick, "no three")
    hears(last_pick, "yes")
    assert "Which one, Di?" in last_pick("go back", "go back")
    hears(last_pick, "two", after=6)
    assert last_pick["picks"]["Di"] == 2
