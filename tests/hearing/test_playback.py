import numpy as np
import pytest

from assistant.hearing.playback import is_playback
from assistant.hearing.tape import FRAME, Tape, level
from tests.support.hearing import word
from tests.support.speech import silence

LINE = "Each side has a card with six words on it, and reads them in turn"


def seems_played(heard):
    played = np.concatenate([word(LINE), silence(0.6)])
    heard = np.concatenate([silence(0.1), heard, np.zeros_like(played)])
    tape = Tape()
    for first in range(0, len(played) - FRAME, FRAME):
        frame = heard[first : first + FRAME]
        tape.append(played[first : first + FRAME], frame, level(frame), False)
    return is_playback(tape, 5, tape.now - 20)


@pytest.mark.parametrize("dropouts", [0, 1, 2])
def test_an_echo_is_known_in_spite_of_dropouts(dropouts):
    pieces = np.array_split(word(LINE), dropouts + 1)
    assert seems_played(np.concatenate([part for one in pieces for part in (one, silence(0.05))]))


def test_other_words_in_the_hosts_own_voice_are_no_echo():
    assert not seems_played(word("Computer, what is the score, and whose turn is it now"))
