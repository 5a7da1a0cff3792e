"""The time to correct the last pick."""

import pytest

from assistant.hearing.contract import Reason, Verdict
from tests.support.aloud import Aloud
from tests.support.questions import hears


@pytest.mark.parametrize(
    ("words", "waits"),
    [("wait", True), ("no", True), ("no no wait", True), ("hang on", True), ("no idea", False)],
)
def test_a_protest_puts_off_the_reveal(last_pick, words, waits):
    hears(last_pick, words, Verdict.IGNORED, after=3, reason=Reason.TABLE_TALK)
    last_pick("/wait 3")
    assert (last_pick["phase"] == "voting") is waits
    last_pick("/wait 1")
    assert last_pick["phase"] == "waiting"


def test_the_hosts_own_words_do_not(last_pick):
    hears(last_pick, "no", Verdict.IGNORED, after=3, reason=Reason.OWN_VOICE)
    last_pick("/wait 1")
    assert last_pick["phase"] == "waiting"


def test_a_spoken_wait_leaves_time_for_the_right_pick(last_pick, say):
    last_pick("/wait 1")
    say(last_pick, "wait")
    last_pick("/wait 2.5")
    say(last_pick, "no two")
    assert last_pick["picks"]["Di"] == 2


@pytest.mark.parametrize(("lag", "waits"), [(0, False), (2, True)])
def test_the_time_counts_from_when_a_late_loudspeaker_gives_the_pick(vote, speaker, lag, waits):
    vote.pick(None)
    table = Aloud(vote, speaker)
    table.host.allow_for_lag(lag)
    table.hears("number four")
    table.listen()
    table.wait(5)
    assert (table.host.table.state.stage == "voting") is waits
