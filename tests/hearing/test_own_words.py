import pytest

from assistant.hearing.own_voice import OwnVoice


@pytest.mark.parametrize(
    ("phrase", "own"),
    [("pause", True), ("second", True), ("nine seconds", True), ("no", False), ("use", False)],
)
def test_the_hosts_words_are_its_own_even_without_their_endings(phrase, own):
    voice = OwnVoice()
    voice.note("Paused. Nothing for nine seconds.", 1.0, 3.0)
    assert voice.said(phrase, 1.1, 1.6) is own
    assert not voice.said(phrase, 5.0, 5.5)
