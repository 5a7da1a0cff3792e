"""Cables are pulled, the laptop sleeps and the synthesiser dies, in the middle of a game."""

import pytest

from assistant.sounds import Tone
from tests.audio.processes import children
from tests.support.live import CONSONANT, READY, LiveParty
from tests.support.recordings import share_spoken, times_of

pytestmark = pytest.mark.room

PAUSED = r"Paused, with (\d+) seconds left"


def start_turn(party):
    party.type("start")
    party.expect(CONSONANT)
    party.wait_for_quiet()


def test_unplugged_devices_pause_the_turn_and_are_picked_up_again(room):
    with LiveParty(room, "timer") as party:
        party.expect("Timer only")
        start_turn(party)
        room.unplug("microphone")
        party.expect("The microphone is unplugged")
        left = party.expect(PAUSED)[1]
        room.plug("microphone")
        party.expect("The microphone is back")
        assert party.expect(PAUSED)[1] == left
        party.say("resume", CONSONANT)
        party.wait_for_quiet()

        room.unplug("loudspeaker")
        party.expect("The loudspeaker is unplugged")
        left = party.expect(PAUSED)[1]
        room.unplug("microphone")
        party.expect("The microphone is unplugged")
        start, first = len(room.loudspeaker()), len(party.captions)
        room.plug()
        assert party.expect(PAUSED)[1] == left
        assert sum("is back" in caption for caption in party.captions[first:]) == 2
        party.say("resume", CONSONANT)
        party.wait_for_quiet()
    assert share_spoken("back", room.loudspeaker()[start:]) == 1
    assert len(times_of(Tone.GO, room.loudspeaker())) == 3


def test_a_muted_microphone_is_noticed(room):
    with LiveParty(room, "timer") as party:
        party.expect("Timer only")
        room.pactl("set-source-mute", "microphone", "1")
        party.expect("Is the microphone muted")
        room.pactl("set-source-mute", "microphone", "0")
        party.say("party host, start", CONSONANT)
        assert len(times_of(Tone.TROUBLE, room.loudspeaker())) == 1


def test_after_a_sleep_the_turn_is_paused_with_its_time(room):
    with LiveParty(room, "timer") as party:
        party.expect("Timer only")
        start_turn(party)
        party.type("time left")
        before = int(party.expect(r"(\d+) seconds left")[1])
        with party.suspended():
            party.let_pass(5)
            start = len(room.loudspeaker())
        party.expect("The laptop was asleep")
        assert before - int(party.expect(PAUSED)[1]) in (0, 1)
        party.say("resume", CONSONANT)
        assert len(times_of(Tone.TROUBLE, room.loudspeaker()[start:])) == 1
        assert not any("unplugged" in caption for caption in party.captions)


def test_a_crashed_or_hung_synthesiser_is_replaced(room):
    with LiveParty(room, "timer") as party:
        party.expect("Timer only")
        party.expect("Say start")
        mishaps = {
            "kill": ("score", "no score with the timer"),
            "suspend": ("time left", "No clock is"),
        }
        for mishap, (command, reply) in mishaps.items():
            party.wait_for_quiet()
            (synthesiser,) = children("assistant.voice.engines", party.process.pid)
            getattr(synthesiser, mishap)()
            start = len(room.loudspeaker())
            party.type(command)
            said = party.expect(reply).string
            party.wait_for_quiet()
            assert share_spoken(said, room.loudspeaker()[start:]) >= 0.5
            assert not synthesiser.is_running()


def test_the_timer_asks_nothing_and_keeps_time_by_voice(room):
    with LiveParty(room, "timer", "--seconds", "5") as party:
        party.expect("Say start")
        party.say("start", CONSONANT)
        party.expect("[Tt]ime.*!")
        party.expect(READY)
        party.say("party host, quit", "Quit the game")
        party.say("yes", "Thanks for playing|Good night")
        assert party.process.wait(15) == 0
    (go,), (time,) = (times_of(which, room.loudspeaker()) for which in (Tone.GO, Tone.TIME))
    assert round(time - go) == 5
