"""TETO from microphone to loudspeaker, with synthetic players and no key pressed."""

import re

import pytest

from assistant.sounds import Tone
from tests.support.live import CONSONANT, PLAYERS, READY, SECRET, LiveParty
from tests.support.recordings import share_heard, share_spoken, times_of, transcript, words
from tests.support.room import wait_for

pytestmark = pytest.mark.room

WRONG_GUESSES = ("banana", "is it a window")


def rights(party):
    return sum(caption.startswith("Right!") for caption in party.captions)


def start_turn(party):
    party.expect(READY)
    party.say("start", CONSONANT)
    secret = party.expect(SECRET)
    party.wait_for_quiet(0.1)
    return secret


def guess_whole_card(party):
    secret = start_turn(party)
    for count in range(1, 7):
        if count % 3 == 1:
            before = rights(party)
            party.utter(f"{secret['swapped']}. {WRONG_GUESSES[count // 3]}")
            party.let_pass(0.4)
            assert rights(party) == before
        party.say(secret["word"], rf"Right! That's {count}\.", politely=False, patience=2)
        if count < 6:
            secret = wait_for_next_secret(party, secret)


def wait_for_next_secret(party, last):
    """It is shown with the chime, so it may be printed on either side of that caption."""
    return wait_for(lambda: (newest := secrets(party)[-1])["word"] != last["word"] and newest)


def secrets(party):
    return [found for caption in party.captions if (found := re.match(SECRET, caption))]


def name_player(party, name, then):
    party.say(name, rf"Was that {name}\?")
    party.say("yes", then)


def test_a_table_is_asked_what_to_play_and_plays_to_a_winner(room):
    with LiveParty(room, "--seed", "1") as party:
        party.expect("Teto, or Slang Teasers")
        party.say("let's play teto", "How many players")
        party.say("four", "Who's first")
        name_player(party, "Alice", r"layer 2\?")
        name_player(party, "Michael", r"layer 3\?")
        party.say("use numbers", "Teto! Alice and Player 3, against Michael and Player 4")
        for _ in range(2):
            guess_whole_card(party)
            start_turn(party)
            party.say("foul", "Foul!", politely=False)
        winners = party.expect(r"^(.+) and (.+) win!").groups()
        assert set(winners) == {secrets(party)[0]["reader"], secrets(party)[7]["reader"]}
        party.expect("Say play again")
        party.wait_for_quiet()
    assert party.process.returncode == 0

    sound = room.loudspeaker()
    counts = {Tone.GO: 4, Tone.RIGHT: 12, Tone.FOUL: 2, Tone.WIN: 1, Tone.TROUBLE: 0}
    assert {which: len(times_of(which, sound)) for which in counts} == counts
    unspoken = f"{SECRET}|Right!|Listening with"
    said = " ".join(caption for caption in party.captions if not re.match(unspoken, caption))
    heard = transcript(sound)
    assert share_heard(said, heard) > 0.5, heard
    assert "how many players" in heard
    assert "play again" in heard
    hidden = {secret["word"] for secret in secrets(party)}
    assert len(hidden) == 14
    assert not hidden & {*words(heard), *words(said)}


def test_a_turn_on_the_basic_ears(room):
    with LiveParty(room, "teto", *PLAYERS, "--seed", "1", ears="pocketsphinx") as party:
        party.expect("basic ears, pocketsphinx")
        secret = start_turn(party)
        party.utter(secret["swapped"])
        party.let_pass(0.6)
        assert rights(party) == 0
        party.say(secret["word"], "Right! That's 1", politely=False)
        party.say("party host, end the turn", "Turn over")
        party.expect(f"One word for {secret['reader']}|{secret['reader']} got 1")
    assert len(times_of(Tone.RIGHT, room.loudspeaker())) == 1
    assert share_spoken("I'm using my basic ears", room.loudspeaker()) > 0.5
