import pytest

from assistant.host.cues import Hush, Say
from assistant.sounds import Tone
from assistant.voice.synthesiser import RATE, Synthesiser
from tests.support.party import SMALL_DECK, Party


@pytest.mark.parametrize("game", ["teto", "slang"])
@pytest.mark.parametrize(
    "asked", ["help", "score", "status", "repeat", "whose turn", "how long is left", "rules"]
)
def test_a_question_is_answered_and_changes_nothing(game, asked):
    party = Party(game)
    before = party.state
    assert party(f"Party host, {asked}?")
    assert (party.state, party.error) == (before, None)


@pytest.mark.parametrize("game", ["teto", "slang"])
def test_the_rules_take_under_a_minute_to_say(game):
    voice = Synthesiser("en")
    try:
        assert 15 < len(voice.render(Party(game)("rules"))) / RATE < 55
    finally:
        voice.close()


@pytest.mark.parametrize(("command", "cuts_in"), [("stop", True), ("foul", False)])
def test_stop_cuts_the_host_short_even_with_no_clock_to_stop(command, cuts_in):
    party = Party()
    party("rules")
    assert party.host.typed(command) == "No turn is running. Say start."
    assert (Hush() in party.host.drain()) is cuts_in


def test_repeat_says_the_same_words_and_skips_the_warnings():
    party = Party()
    call = party("start")
    assert party("/wait 25", "repeat") == call
    assert party("how long is left") == "5 seconds left."


def test_a_table_that_has_grown_too_small_can_fill_up_and_play_again():
    party = Party("slang", ("Ana", "Ben"))
    party("Ben leaves", "play again", "three", "use numbers")
    assert list(party["columns"]) == ["Ana", "Player 2", "Player 3"]


def test_lines_vary():
    party = Party()
    assert len({party("start", "/wait 20", "/wait 10").split()[0] for _ in range(3)}) == 3


def test_what_did_i_miss_and_stepping_through_the_history():
    party = Party()
    call = party("start")
    foul = party("foul")
    assert call in party("score", "what did I miss") and "Foul!" in party.said
    assert party("go back") == foul
    assert party("go back") == call
    assert party("go forward") == foul
    assert party("go forward") == "You're up to date."


def test_brief_announcements_are_shorter():
    party = Party(deck=SMALL_DECK)
    full = party("start", "foul")
    assert len(party("be brief", "start", "foul")) < len(full)


def test_pace_and_volume_have_ends():
    party = Party()
    party(*["faster", "quieter"] * 12, "slower")
    preferences = party.host.speech.preferences
    assert (preferences.pace, preferences.volume) == (1.75, 0.25)


def test_teach_me_the_sounds_names_and_plays_each():
    host = Party().host
    host.typed("teach me the sounds")
    cues = [cue for cue in host.drain() if isinstance(cue, Say)]
    assert [cue.tone for cue in cues[1::2]] == list(Tone)
    assert len({cue.speech for cue in cues[::2]}) == len(Tone)


def test_the_space_bar_starts_pauses_and_resumes():
    party, phases = Party(), []
    for _ in range(3):
        party.host.press_space()
        party("")
        phases.append(party["phase"])
    assert phases == ["turn", "paused", "turn"]


@pytest.mark.parametrize("language", ["es", "ca"])
def test_the_english_commands_can_be_typed_in_any_language(language):
    party = Party(language=language)
    party("start", "correct", "end turn")
    assert sum(party["words_left"].values()) == 23
