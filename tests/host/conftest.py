from contextlib import closing
from functools import partial

import pytest

from assistant.voice.speaker import Speaker
from assistant.voice.synthesiser import Synthesiser
from tests.support.assets import vosk_model
from tests.support.party import SMALL_DICTIONARY, Party, say_to
from tests.support.questions import hears


@pytest.fixture
def vote():
    """Ben has picked the truth, 2, and Cy is next. Cy wrote 1, Di 3 and Ben 4."""
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    party.write_all()
    party.pick(None)
    assert [party.number_of(name) for name in ("Cy", None, "Di", "Ben")] == [1, 2, 3, 4]
    return party


@pytest.fixture
def last_pick(vote):
    vote.pick(None)
    hears(vote, "four")
    return vote


@pytest.fixture
def say(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_MODEL", str(vosk_model()))
    return partial(say_to, tmp_path)


@pytest.fixture(scope="module")
def voice():
    with closing(Synthesiser("en", None)) as voice:
        yield voice


@pytest.fixture
def speaker(voice):
    with closing(Speaker(voice, live=False)) as speaker:
        yield speaker
