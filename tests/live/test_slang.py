"""Slang Teasers from microphone to loudspeaker. Only the definitions are typed."""

import pytest

from assistant.sounds import Tone
from tests.support.live import PLAYERS, LiveParty
from tests.support.recordings import share_spoken, times_of

pytestmark = pytest.mark.room

BLUFFS = {"Ben": "A small boat", "Cy": "A cold morning", "Di": "An old horse"}
NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four"}


def read_out(party):
    return {party.expect(rf"^{number}: (.+)\.$")[1]: number for number in NUMBERS}


def test_a_spoken_game_to_its_winner(room):
    with LiveParty(room, "slang", *PLAYERS, "--column", "2", "--seed", "3") as party:
        party.expect("Ana is Slang Master")
        party.say("start", "word.*: ")
        for name, bluff in BLUFFS.items():
            party.type(f"{name}: {bluff}")
        party.expect("4 meanings of")
        began = len(room.loudspeaker())
        numbers = read_out(party)
        party.expect("Once more|And again")
        between = len(room.loudspeaker())
        assert read_out(party) == numbers
        party.expect(r"Ben.*\?")
        ended = len(room.loudspeaker())

        # Cy finds the truth, but a bluff cannot fill the circle, so nobody falls for Cy's.
        (truth,) = set(numbers) - set(BLUFFS.values())
        true, bens, dis = numbers[truth], numbers[BLUFFS["Ben"]], numbers[BLUFFS["Di"]]
        party.say(f"number {NUMBERS[dis]}", f"Ben picks {dis}")
        party.expect(r"Cy.*\?")
        party.say(NUMBERS[bens], f"Cy picks {bens}")
        party.expect(r"Di.*\?")
        party.say(f"no, {NUMBERS[true]}", f"Cy picks {true}")
        party.expect(r"Di.*\?")
        party.say(f"number {NUMBERS[true]}", f"Di picks {true}")
        party.expect(f"Number {true}: {truth}")
        party.expect("Di wins!")
        party.wait_for_sound()
        party.let_pass(2)

    sound = room.loudspeaker()
    for reading in sound[began:between], sound[between:ended]:
        assert share_spoken(" ".join(numbers), reading) > 0.6
    counts = {Tone.ROUND: 1, Tone.REVEAL: 1, Tone.WIN: 1}
    assert {which: len(times_of(which, sound)) for which in counts} == counts
