"""Words to a neighbour that sound like a call name and a command."""

import pytest

from assistant.hearing.contract import Verdict
from tests.support.babble import in_a_room, in_babble
from tests.support.hearing import Table, expecting, word

ROOMS = pytest.mark.parametrize("room", [in_a_room, in_babble])


@ROOMS
@pytest.mark.parametrize(
    "remark",
    ["could you start", "could you repeat", "come to help", "continue to start", "commute to help"],
)
def test_they_bring_no_action_and_no_question(vosk, room, remark):
    assert Table(vosk).decides(room(word(remark)), expecting()) == []


@ROOMS
@pytest.mark.parametrize("said", ["computer repeat", "computer could you repeat"])
def test_the_name_itself_still_counts(vosk, room, said):
    assert Table(vosk).decides(room(word(said)), expecting()) == [(Verdict.PHRASE, "repeat")]
