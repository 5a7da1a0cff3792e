"""How a table talks to the host: synthetic voices, through the real recognisers."""

from functools import partial

import numpy as np
import pytest

from assistant.hearing.contract import Heard, Verdict
from tests.support.assets import vosk_model
from tests.support.party import SMALL_DECK, SMALL_DICTIONARY, Party, say_to
from tests.support.speech import spoken

NUMBERS = ["zero", "one", "two", "three", "four"]


@pytest.fixture(params=["vosk", "pocketsphinx"])
def say(request, tmp_path, monkeypatch):
    if request.param == "vosk":
        monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))

    return partial(say_to, tmp_path)


def doubtful(phrase):
    return Heard(Verdict.UNSURE, phrase, started=0, ended=0, decided=0)


@pytest.fixture
def vote():
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    party.write_all()
    return party


def test_an_answer_needs_no_call_name_for_fifteen_seconds_and_then_earns_a_question(say):
    party = Party()
    assert say(party, "start") == ["start"]
    party("foul", "/wait 15.1")
    assert say(party, "start") == []
    assert (party.said, party["phase"]) == ("Start?", "waiting")
    assert say(party, "yes") == ["yes"]
    assert party["phase"] == "turn"


def test_a_command_needs_the_call_name(say):
    party = Party()
    party("/wait 20")
    assert say(party, "what's the score") == []
    assert party("what did you hear").startswith("I heard")
    assert say(party, "computer, what's the score")
    assert "12" in party.said


def test_the_right_guess_among_wrong_ones_and_not_the_readers_word(say):
    party = Party(deck=SMALL_DECK)
    party("start", "correct")
    word, swapped = party["word"], party.host.view(party["reader"]).private.swapped
    assert say(party, swapped, "banana", swapped) == []
    assert word not in party("what did you hear")
    assert say(party, "tiger", word, "window") == [word]
    assert say(party, "pause") == ["pause"]
    assert say(party, party["word"]) == []


@pytest.mark.parametrize(("spare", "counts"), [(0.03, True), (-0.45, False)])
def test_a_guess_counts_if_it_ended_before_the_buzzer(say, spare, counts):
    party = Party(deck=SMALL_DECK)
    party("start", "correct")
    reader, word = party["reader"], party["word"]
    ends = 0.3 + np.flatnonzero(np.abs(spoken(word)) > 0.01)[-1] / 16000
    party(f"/wait {30 - ends - spare}")
    assert say(party, word) == [word] * counts
    assert (party["phase"], party["words_left"][reader]) == ("waiting", 5 - counts)


def test_a_correct_counts_if_it_is_decided_after_the_buzzer(say):
    party = Party(deck=SMALL_DECK)
    party("start")
    reader = party["reader"]
    ends = 0.3 + np.flatnonzero(np.abs(spoken("correct")) > 0.01)[-1] / 16000
    party(f"/wait {30 - ends - 0.03}")
    assert say(party, "correct") == ["correct"]
    assert (party["phase"], party["words_left"][reader]) == ("waiting", 5)


def test_the_readers_correct_to_a_guess_that_was_heard_scores_nothing_more(say):
    party = Party(deck=SMALL_DECK)
    party("start", "correct")
    reader, word = party["reader"], party["word"]
    assert say(party, word, "correct") == [word]
    assert party["words_left"][reader] == 4
    assert party("what did you hear").endswith("I had already taken it.")
    assert say(party, "correct") == ["correct"]


def test_a_pick_said_twice_is_not_the_next_players_too(say, vote):
    pick = f"number {NUMBERS[vote.number_of()]}"
    assert say(vote, pick, pick, pick) == [pick]
    assert vote["voter"] == "Cy"
    assert say(vote, pick) == [pick]


def test_a_spoken_quit_is_confirmed(say):
    party = Party()
    assert say(party, "computer, quit the game") == []
    say(party, "no")
    assert not party.host.finished
    say(party, "computer, quit the game")
    say(party, "yes")
    assert party.host.finished


def test_stop_listening_lasts_until_a_key(say):
    party = Party()
    assert say(party, "computer, stop listening") == ["stop listening"]
    assert say(party, "computer, start") == []
    party("")
    assert say(party, "computer, start") == ["start"]


def test_a_heard_last_pick_can_be_corrected_for_four_seconds(say, vote):
    vote.pick(None, None)
    truth, bluff = vote.number_of(), vote.number_of("Ben")
    say(vote, f"number {NUMBERS[bluff]}")
    assert (vote["phase"], vote["voter"], vote["picks"]["Di"]) == ("voting", None, bluff)
    say(vote, f"no, {NUMBERS[truth]}")
    assert vote["picks"]["Di"] == truth
    vote("/wait 4")
    assert vote["columns"]["Di"] == ["D"]
    vote("undo")
    assert vote["voter"] == "Di"


@pytest.mark.parametrize("reply", ["no {right}", "I said {right}", "yes {asked}"])
def test_a_reply_about_a_doubtful_pick_leaves_the_last_players_alone(say, vote, reply):
    vote.pick(None)
    asked, right = vote.number_of("Ben"), vote.number_of("Di")
    vote.host.heard(doubtful(NUMBERS[asked]))
    say(vote, reply.format(asked=NUMBERS[asked], right=NUMBERS[right]))
    assert vote["picks"] == {"Ben": vote.number_of(), "Cy": asked if "yes" in reply else right}


def test_a_correction_counts_with_a_pause_in_it(say, vote):
    vote.pick(None)
    bluff = vote.number_of("Di")
    say(vote, "no", NUMBERS[bluff])
    assert vote["picks"] == {"Ben": bluff}


def test_a_doubtful_command_can_be_said_again_with_no_call_name(say):
    party = Party()
    party.host.heard(doubtful("status"))
    assert say(party, "status") == ["status"]
    assert say(party, "yes") == say(party, "status") == []


def test_a_guess_after_a_pause_is_no_foul(say):
    party = Party()
    party("start", "pause")
    assert say(party, "owl") == say(party, "how") == []
    assert say(party, "resume") == ["resume"]


def test_a_heard_pick_of_ones_own_is_checked_first(say, vote):
    own = vote.number_of("Ben")
    vote("/wait 100")
    assert say(vote, f"number {NUMBERS[own]}") == []
    assert vote.said == f"Was that {own}?"
    say(vote, "yes")
    assert (vote.said, vote["picks"]) == ("Pick another.", {})


def test_a_spoken_name_is_confirmed(say):
    party = Party("slang", ())
    say(party, "two players")
    say(party, "David")
    assert (party.said, party["players"]) == ("Was that David?", [])
    say(party, "yes")
    say(party, "use numbers")
    assert list(party["columns"]) == ["David", "Player 2"]


def test_the_set_up_can_be_answered_in_sentences(say):
    party = Party("slang", ())
    say(party, "there are three of us")
    say(party, "my name is David")
    assert party.said == "Was that David?"
    say(party, "yes")
    say(party, "use numbers")
    assert list(party["columns"]) == ["David", "Player 2", "Player 3"]


def test_a_name_that_the_recogniser_lacks_works_by_its_seat(say):
    party = Party("slang", ["Ana", "Xqzwyl", "Cy", "Di"])
    party("start")
    say(party, "computer, go on without player two")
    assert party["waiting_for"] == ["Cy", "Di"]


@pytest.mark.parametrize("command", ["stop", "pause", "foul"])
def test_an_untimely_command_is_refused_as_if_typed_and_starts_no_turn(say, command):
    party = Party()
    refusal = party(command)
    assert say(party, f"party host {command}") == []
    if party.said.startswith("Was that"):
        party("yes")
    assert (party.said, party["phase"]) == (refusal, "waiting")
