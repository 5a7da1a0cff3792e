"""The host hears its own loudspeaker, and has to tell the players from it."""

import numpy as np
import pytest

from assistant.sounds import Tone
from tests.support.live import PLAYERS, SECRET, LiveParty
from tests.support.recordings import times_of, transcript
from tests.support.room import Room, wait_for

pytestmark = pytest.mark.room


def recites(party, command, *openings, quiet=1.2):
    """The host says these lines to their end, and nothing else comes of it."""
    party.type(command)
    party.expect(openings[0])
    first = len(party.captions) - 1
    for opening in openings[1:]:
        party.expect(opening)
    party.wait_for_quiet(quiet)
    assert len(party.captions) == first + len(openings), party.captions[first:]


def guess_over_the_warning(party):
    """Where in the recording the turn began, and its next word. A miss costs the turn."""
    for _ in range(3):
        began = len(party.room.loudspeaker())
        party.type("start")
        word = party.expect(SECRET)["word"]
        party.expect("Ten seconds")
        party.utter(word)
        if following := party.next_caption(SECRET, seconds=5):
            return began, following["word"]
        party.type("foul")
        party.expect("Foul!")
    raise AssertionError("three guesses over the warning were missed")


def test_the_host_obeys_none_of_its_own_words_and_can_be_interrupted(room):
    with LiveParty(room, "teto", *PLAYERS, "--seed", "1") as party:
        party.expect("Teto!")
        rules = ("You play in", "On your turn", "Your side shouts", "Use any other", "Say practice")
        recites(party, "rules", *rules)
        whole_rules = len(room.loudspeaker()) / room.rate
        recites(party, "help", "Say start. Or say my name")
        party.type("start")
        party.expect(SECRET)
        recites(party, "help", "Or say correct, foul, spoiled, or pause")
        recites(party, "pause", "Say resume")
        assert not times_of(Tone.LISTENING, room.loudspeaker())

        began = len(room.loudspeaker())
        party.type("rules")
        party.expect("You play in")
        party.say("party host, what's the score", "side has 12 to go", politely=False, patience=2)
        party.wait_for_quiet(0.6)
        seconds = (len(room.loudspeaker()) - began) / room.rate
        assert seconds < 0.75 * whole_rules


def test_a_late_loudspeaker_is_not_obeyed_and_players_are_heard(tmp_path):
    with (
        Room(tmp_path, echo=0.5, hiss=True, delay=0.8) as room,
        LiveParty(room, "teto", *PLAYERS, "--seed", "1") as party,
    ):
        party.expect("then say start")
        said = len(party.captions)
        party.wait_for_quiet(2.5)
        assert len(party.captions) == said, party.captions[said:]
        party.say("start", SECRET)
        recites(party, "help", "Or say correct, foul, spoiled, or pause", quiet=2.5)


def test_a_turn_is_called_to_its_end_and_guesses_count_over_the_calls(room):
    with LiveParty(room, "teto", *PLAYERS, "--seed", "1", "--seconds", "12") as party:
        party.expect("then say start")
        party.wait_for_quiet()
        began, word = guess_over_the_warning(party)
        wait_for(lambda: times_of(Tone.TICK, room.loudspeaker()[began:]))
        party.say(word, "Right! That's 2", politely=False, patience=1.2)
        party.expect("[Tt]ime")
        party.expect("2 words for|got 2")

    sound = room.loudspeaker()[began:]
    (go,), (warning,), (time,) = (times_of(t, sound) for t in (Tone.GO, Tone.WARNING, Tone.TIME))
    ticks, chimes = times_of(Tone.TICK, sound), times_of(Tone.RIGHT, sound)
    found = set(np.round(np.array([warning, *ticks, time]) - go).tolist())
    # A tick that the second chime falls on cannot be picked out of the recording.
    covered = {second for second in range(8, 12) if abs(chimes[1] - go - second) < 0.3}
    assert found | covered == {2, 7, 8, 9, 10, 11, 12}
    assert warning < chimes[0] < ticks[0] < chimes[1] < time
    call = sound[round(warning * room.rate) : round(ticks[0] * room.rate)]
    calls = [f"{number} seconds" for number in ("five", "ten", "twenty")]
    assert "ten" in transcript(call, among=[*calls, "time", "right", "foul"]).split()
