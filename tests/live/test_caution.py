from dataclasses import replace

import numpy as np

from assistant.audio.card import Block
from assistant.fronts.live.caution import Caution
from assistant.hearing.contract import Heard, Reason, Verdict

SOUND = np.full(320, 0.1, np.float32)
START = Heard(Verdict.PHRASE, "start", started=9.0, ended=9.5, decided=10.0)


def after_ten_seconds_of_speech(slip_at=np.inf, late_from=np.inf):
    caution = Caution()
    caution.host_said("Your side shouts guesses.", 0.0, 10.0)
    for until in np.arange(0.02, 10, 0.02):
        block = Block(SOUND, SOUND, until, slips=int(until > slip_at))
        caution.follow(block, lag=float(until > late_from))
    return caution


def test_a_bare_answer_may_interrupt_once_the_echo_is_learned():
    assert after_ten_seconds_of_speech().checked(START, 10) == START
    assert after_ten_seconds_of_speech(slip_at=2).checked(START, 10) == START


def test_after_a_dropout_only_a_call_or_a_guess_counts_over_the_host():
    caution = after_ten_seconds_of_speech(slip_at=8)
    assert caution.checked(START, 10).reason is Reason.OWN_VOICE
    afterwards = replace(START, started=10.2, ended=10.7)
    for heard in replace(START, called=True), replace(START, verdict=Verdict.GUESS), afterwards:
        assert caution.checked(heard, 11) == heard


def test_a_loudspeaker_that_proves_late_is_learned_again_and_speaks_on_for_longer():
    late = replace(START, started=10.2, ended=10.7)
    assert after_ten_seconds_of_speech(late_from=8).checked(late, 11).reason is Reason.OWN_VOICE
    assert after_ten_seconds_of_speech(late_from=2).checked(late, 11) == late


def test_an_answer_that_hearing_reached_too_late_is_ignored():
    assert after_ten_seconds_of_speech().checked(START, 13).verdict is Verdict.IGNORED
