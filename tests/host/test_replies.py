"""Putting the host right, in the words that people use for it. Vosk hears the replies."""

import pytest

from assistant.hearing.contract import Heard, Reason, Verdict
from assistant.hearing.ears import open_ears
from assistant.sounds import Tone
from tests.support.assets import vosk_model
from tests.support.hearing import Table
from tests.support.party import Party
from tests.support.questions import doubts, hears


@pytest.fixture
def asked():
    party = Party()
    assert hears(party, "be brief", Verdict.UNSURE, called=True) == "Was that be brief?"
    return party


@pytest.mark.parametrize(
    "reply", ["repeat", "no repeat", "I said repeat", "no I said repeat", "computer no repeat"]
)
def test_the_command_that_was_meant_needs_no_call_name(say, asked, reply):
    assert say(asked, reply) == ["repeat"]
    assert asked["phase"] == "waiting"  # It was once taken for "ready".


def test_nor_does_it_after_a_no(say, asked):
    assert say(asked, "no") == ["no"]
    assert say(asked, "whose turn is it") == ["whose turn is it"]
    assert say(asked, "whose turn is it") == []


@pytest.mark.parametrize("meanwhile", [["/wait 6"], ["no", "/wait 10"], ["no", "help"], ["yes"]])
def test_later_it_is_table_talk_again(say, asked, meanwhile):
    asked(*meanwhile)
    assert say(asked, "whose turn is it") == []


def test_a_typed_no_counts_as_a_spoken_one_does(say, asked):
    asked("no", "/wait 6")
    assert say(asked, "whose turn is it") == ["whose turn is it"]


def test_so_it_is_after_a_question_about_a_bare_answer(say):
    party = Party()
    assert doubts(party, "start") == "Start?"
    assert say(party, "whose turn is it") == []


def test_in_a_turn_the_next_words_are_guesses(say):
    party = Party()
    party("start")
    hears(party, "undo", Verdict.UNSURE, called=True)
    assert say(party, "help") == []


@pytest.mark.parametrize("reply", ["correct", "that's it", "yeah be brief", "yes thank you"])
def test_a_yes_in_other_words(say, asked, reply):
    say(asked, reply)
    assert asked.host.speech.preferences.brief


@pytest.mark.parametrize("reply", ["not yet", "no it wasn't", "no nope"])
def test_a_no_in_other_words(say, asked, reply):
    assert say(asked, reply) in (["no"], ["nope"])
    assert asked.host.question is None


@pytest.mark.parametrize("verdict", [Verdict.PHRASE, Verdict.UNSURE])
@pytest.mark.parametrize(
    "reply",
    ["no I said two", "I said number two", "not four two", "two not four", "change it to two"],
)
def test_a_misheard_pick_is_put_right_for_the_same_player(say, vote, verdict, reply):
    hears(vote, "four", verdict)
    say(vote, reply)
    assert vote["picks"] == {"Ben": 2, "Cy": 2}


def test_a_pick_in_other_words_after_a_no_is_asked_about_as_a_change(say, vote):
    hears(vote, "four")
    say(vote, "no I vote for two")
    assert vote.said == "Change Cy's pick to 2?"


def test_the_wrong_names_add_up_until_one_is_right():
    party = Party("slang", ())
    party("four")
    for name in "ken", "ben":
        hears(party, name)
        assert hears(party, "no") == "Who's first?"
    assert len(party.host.expectation().doubt.denied) == 2
    hears(party, "hannah")
    hears(party, "yes")
    assert party.host.expectation().doubt is None


def test_a_no_to_quitting_says_nothing_of_what_was_heard():
    party = Party()
    hears(party, "quit", called=True)
    hears(party, "no")
    assert party.host.expectation().doubt is None


def tones_after(party, speech):
    """Those that the host plays, with no word, for some speech."""
    table = Table(open_ears("en", vosk_model()))
    for heard in table.hears(speech, party.host.expectation()):
        party.host.heard(heard)
    return [cue.tone for cue in party.host.drain() if not cue.speech]


@pytest.mark.parametrize(
    ("speech", "tones"),
    [
        ("computer, order a pizza with mushrooms", [Tone.MISSED]),
        ("computer, thank you", []),
        ("order a pizza with mushrooms", []),
    ],
)
def test_a_request_that_is_not_understood_gets_a_tone(speech, tones):
    assert tones_after(Party(), speech) == tones


def test_but_not_in_a_turn():
    party = Party()
    party("start")
    party.host.heard(Heard(Verdict.IGNORED, "", 0, 0, 0, True, Reason.UNKNOWN_COMMAND))
    assert party.host.drain() == []
