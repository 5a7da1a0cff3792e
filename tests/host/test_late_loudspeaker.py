"""The table plays by the tones that it hears, however late the loudspeaker gives them."""

import numpy as np
import pytest

from assistant.audio.card import Block
from assistant.fronts.live.listening import Listening
from assistant.fronts.live.loop import Loop
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.ears import open_ears
from assistant.hearing.listener import Listener
from assistant.hearing.tape import FRAME_SECONDS
from tests.support.assets import vosk_model
from tests.support.echoes import echo_of, in_frames
from tests.support.hearing import word
from tests.support.party import SMALL_DECK, Party
from tests.support.speech import silence

SECONDS_LEFT = 6


@pytest.mark.parametrize("says", [lambda party: party["word"], lambda party: "correct"])
@pytest.mark.parametrize(("delay", "counts"), [(1.5, True), (0.05, False)])
def test_a_turn_lasts_until_its_end_is_heard(speaker, says, delay, counts):
    party = Party(deck=SMALL_DECK)
    party("start", f"/wait {30 - SECONDS_LEFT}")
    reader, speech = party["reader"], word(says(party))
    played = np.concatenate([silence(0.2), word("Ten seconds"), silence(8)])
    microphone, start = echo_of(played, delay), round((SECONDS_LEFT + 0.4) * SAMPLE_RATE)
    microphone[start : start + len(speech)] += speech

    now, listener = party.host.now, Listener(open_ears("en", vosk_model()), "en")
    loop = Loop(party.host, speaker, clock=lambda: now)
    listening = Listening(loop)
    for heard, sound in zip(in_frames(microphone), in_frames(played), strict=True):
        loop.run_waiting_jobs()
        now += FRAME_SECONDS
        listening.hear(listener, Block(heard, sound, now, 0))
    party("")
    assert party["words_left"][reader] == 6 - counts
