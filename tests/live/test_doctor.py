import pytest

from assistant.sounds import Tone
from tests.support.assets import unadapted_model
from tests.support.live import LiveParty
from tests.support.recordings import share_spoken, times_of
from tests.support.room import wait_for

pytestmark = pytest.mark.room


def test_a_good_room_passes_and_a_seat_is_heard(room):
    with LiveParty(room, "doctor", "--seats", "1") as party:
        party.expect(r"Outputs.*\d: earpiece")
        party.expect("The Vosk model is ready")
        party.expect("The microphone works")
        phrase = party.expect(r"Seat 1, after the tone, say: (.+)\.")[1]
        start = len(room.loudspeaker())
        wait_for(lambda: times_of(Tone.LISTENING, room.loudspeaker()[start:]))
        party.say(phrase, r"Heard, \d+ decibels above the room", patience=1.5)
        party.expect("All is well")
        assert party.process.wait(15) == 0
    assert not any("not adapted" in caption for caption in party.captions)
    said = " ".join(caption for caption in party.captions if not caption.startswith("Outputs"))
    assert share_spoken(said, room.loudspeaker()) > 0.5


def test_a_seat_that_is_not_heard_gets_a_second_try(room):
    with LiveParty(room, "doctor", "--seats", "1") as party:
        party.expect("Once more, after the tone")
        party.expect("I missed that")
        assert party.process.wait(15) == 1


def test_a_muted_microphone_is_a_fault_that_is_said_aloud(room):
    room.pactl("set-source-mute", "microphone", "1")
    with LiveParty(room, "doctor") as party:
        party.expect("pure silence. Unmute it")
        party.expect("One thing needs fixing")
        assert party.process.wait(15) == 1
    assert len(times_of(Tone.TROUBLE, room.loudspeaker())) == 1


def test_with_no_devices_it_says_what_to_do(room):
    room.unplug()
    with LiveParty(room, "doctor", ears="pocketsphinx") as party:
        party.expect("I found no loudspeaker. Plug one in")
        party.expect("basic ears.*partyhost models install en")
        party.expect("I found no microphone. Plug one in")
        party.expect("2 things need fixing")
        assert party.process.wait(15) == 1


def test_another_model_is_said_to_be_unadapted_which_is_no_fault(room, tmp_path, monkeypatch):
    folder = unadapted_model(tmp_path)
    monkeypatch.setattr("tests.support.live.vosk_model", lambda: folder)
    with LiveParty(room, "doctor") as party:
        party.expect("not adapted to noise")
        party.expect("All is well")
        assert party.process.wait(15) == 0
