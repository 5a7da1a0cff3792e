"""The table plays by the tones that it hears, however late the loudspeaker gives them."""

import numpy as np
import pytest

from assistant.hearing.contract import SAMPLE_RATE
from tests.support.echoes import echo_of
from tests.support.hearing import word
from tests.support.listening import hears_live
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
    hears_live(party, speaker, microphone, played)
    assert party["words_left"][reader] == 6 - counts
