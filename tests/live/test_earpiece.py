"""A reader who sees no screen gets the word in an earpiece, and nobody else gets it at all."""

import pytest

from assistant.content.packs import load_deck
from assistant.places import home
from assistant.sounds import Tone
from assistant.storage.saves import read_save
from tests.support.live import PLAYERS, SECRET, LiveParty
from tests.support.recordings import times_of, transcript, words

pytestmark = pytest.mark.room

GAME = ("teto", *PLAYERS, "--seed", "1", "--earpiece", "earpiece")


def saved_game():
    (save,) = home().glob("saves/*")
    return read_save(save).snapshot.state


def whispered(party, command):
    """The words in the earpiece after a command, out of all those in the deck."""
    room = party.room
    start = len(room.earpiece())
    party.type(command)
    party.wait_for_sound(room.earpiece)
    party.wait_for_quiet(0.7, room.earpiece)
    deck = [entry.word.lower() for entry in load_deck("en")]
    return transcript(room.earpiece()[start:], among=["say", *deck]).split()


def test_the_word_is_in_the_earpiece_alone_and_losing_it_pauses_the_game(room):
    with LiveParty(room, *GAME) as party:
        party.expect("Teto!")
        heard = whispered(party, "start")
        first = saved_game().word.word
        assert first in heard
        party.say(first, "Right! That's 1")
        second = saved_game().word.word

        room.unplug("earpiece")  # while it is saying the second word
        party.expect("The earpiece is unplugged")
        party.expect("Paused, with")
        room.plug("earpiece")
        party.expect("The earpiece is back")
        assert second in whispered(party, "resume")

    public = " ".join([*party.captions, transcript(room.loudspeaker())])
    assert not {first, second} & set(words(public))
    assert len(times_of(Tone.GO, room.loudspeaker())) == 2
    assert not times_of(Tone.GO, room.earpiece())


def test_an_earpiece_for_one_player_leaves_the_others_the_screen(room):
    with LiveParty(room, *GAME, "--earpiece-for", "Cy") as party:
        party.expect("Teto!")
        while (reader := saved_game().reader_name) != "Cy":
            party.type("start")
            assert party.expect(SECRET)["reader"] == reader
            party.type("foul")
            party.expect("Foul!")
        assert any("alone" in caption for caption in party.captions)
        assert not room.earpiece().any()
        heard = whispered(party, "start")
        word = saved_game().word.word
        assert word in heard
    assert word not in words(" ".join(party.captions))
