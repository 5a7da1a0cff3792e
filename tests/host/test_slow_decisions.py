"""Laughter delays a decision, and the table goes on meanwhile."""

import numpy as np
import pytest
import soundfile

from assistant.hearing.contract import Verdict
from tests.support.assets import vosk_model
from tests.support.babble import in_a_room, laughter
from tests.support.hearing import word
from tests.support.listening import hears_live
from tests.support.party import Party
from tests.support.questions import hears
from tests.support.speech import silence

LATE = 1.5


@pytest.mark.parametrize(("after", "picks"), [(0.0, {}), (0.7, {}), (1.0, {"Di": 4})])
def test_a_pick_that_is_said_again_for_want_of_a_response_counts_once(vote, after, picks):
    hears(vote, "four", late=LATE)
    hears(vote, "four", after=after)
    assert vote["picks"] == {"Ben": 2, "Cy": 4, **picks}


@pytest.mark.parametrize(("late", "picks"), [(LATE, {"Ben": 2}), (0.3, {})])
@pytest.mark.parametrize("after", [0.3, 1.2])  # The call name comes first.
def test_so_does_a_command_unless_the_host_was_quick(vote, late, picks, after):
    vote("four")
    hears(vote, "undo", late=late, called=True)
    hears(vote, "undo", after=after, called=True)
    assert vote["picks"] == picks


@pytest.mark.parametrize("said", ["correct", "spoiled"])
def test_one_word_is_played_once(said):
    party = Party()
    party("start")
    hears(party, said, late=LATE)
    next_word = party["word"]
    hears(party, said, after=0.3)
    assert party["word"] == next_word


def test_the_reveal_waits_for_a_sound_that_began_in_time(last_pick):
    last_pick("/wait 3.5")
    last_pick.host.hearing_since(last_pick.host.now)
    assert last_pick.host.next_deadline() == pytest.approx(last_pick.host.now + 3)
    assert "Di picks 2" in hears(last_pick, "no two", after=0, late=LATE)
    last_pick.host.hearing_since(None)
    last_pick("/wait 3.9")
    assert last_pick["phase"] == "voting"
    last_pick("/wait 0.2")
    assert last_pick["phase"] == "waiting"


def test_a_later_sound_does_not_put_it_off_again(last_pick):
    for _ in range(4):
        assert last_pick["phase"] == "voting"
        last_pick.host.hearing_since(last_pick.host.now)
        last_pick("/wait 1.5")
    assert last_pick["phase"] == "waiting"


def test_nor_do_ears_that_never_decide(last_pick):
    last_pick("/wait 3")
    last_pick.host.hearing_since(last_pick.host.now)
    last_pick("/wait 3.4")
    assert last_pick["phase"] == "voting"
    last_pick("/wait 0.2")
    assert last_pick["phase"] == "waiting"


@pytest.mark.parametrize("key", [False, True])
def test_it_waits_for_the_command_after_a_call(last_pick, key):
    if key:
        last_pick("/wait 3.7")
        last_pick.host.push_to_talk()
    else:
        hears(last_pick, "computer", Verdict.CALL, after=3.2)
    assert "Di picks 2" in hears(last_pick, "no two", after=1, called=True)
    last_pick("/wait 4.1")
    assert last_pick["phase"] == "waiting"


def test_a_turn_ends_on_time_whatever_is_being_said():
    party = Party()
    party("start", "/wait 29")
    party.host.hearing_since(party.host.now)
    party("/wait 1")
    assert party["phase"] == "waiting"


LATE_CORRECTIONS = {
    "before laughter": lambda: (silence(1.5), word("no four"), silence(0.1), laughter(3)),
    "after laughter": lambda: (laughter(2.1), silence(0.1), word("no four"), silence(3)),
    "with a breath in it": lambda: (
        silence(1.8),
        word("no"),
        silence(0.5),
        word("four"),
        silence(3),
    ),
}


@pytest.fixture(params=LATE_CORRECTIONS)
def late_correction(request):
    return in_a_room(*LATE_CORRECTIONS[request.param]())


def test_a_correction_that_begins_in_time_counts(vote, late_correction, tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))
    vote("two")
    hears(vote, "two")
    soundfile.write(tmp_path / "clip.wav", late_correction, 16000)
    assert "Di picks 4" in vote(f"/hear {tmp_path / 'clip.wav'}")


def test_and_at_a_live_table(vote, speaker, late_correction):
    vote("two")
    hears(vote, "two")
    microphone = late_correction[: 6 * 16000]
    hears_live(vote, speaker, microphone, np.zeros_like(microphone))
    assert vote["picks"]["Di"] == 4
