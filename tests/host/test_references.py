"""Picks that name no number. Vosk hears the spoken ones."""

import pytest

from assistant.hearing.contract import Verdict
from assistant.host.references import keywords
from tests.support.aloud import Aloud
from tests.support.party import SMALL_DICTIONARY, Party
from tests.support.questions import doubts, hears

BLUFFS = {"Cy": "A small fiddle", "Di": "A small boat for fishing", "Ben": "To butter up"}


def before_any_pick(bluffs=BLUFFS):
    """Cy wrote 1, Di 3 and Ben 4. Ben picks first."""
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start", *(f"/write {name}: {text}" for name, text in bluffs.items()))
    assert [party.number_of(name) for name in ("Cy", None, "Di", "Ben")] == [1, 2, 3, 4]
    return party


@pytest.fixture
def fresh():
    return before_any_pick()


@pytest.mark.parametrize("words", ["same", "the same one", "same for me", "same as Ben"])
def test_the_same_is_the_last_pick(say, vote, words):
    say(vote, words)
    assert vote["picks"] == {"Ben": 2, "Cy": 2}


def test_the_same_as_an_earlier_player_is_theirs(say, vote):
    vote("four")
    say(vote, "same as Ben")
    assert vote["picks"] == {"Ben": 2, "Cy": 4, "Di": 2}


def test_the_same_follows_a_corrected_pick(vote):
    vote("no, three", "same")
    assert vote["picks"] == {"Ben": 3, "Cy": 3}


def test_me_too_earns_a_question(say, vote):
    say(vote, "me too")
    assert vote.said == "Was that 2?"
    vote("yes")
    assert vote["picks"]["Cy"] == 2


def test_the_same_as_ones_own_is_checked_like_any_doubtful_pick(fresh):
    fresh("one")
    assert hears(fresh, "same") == "Was that 1?"
    assert fresh("yes") == "Pick another."


@pytest.mark.parametrize("words", ["same", "same as Di", "the small one", "the zebra one"])
def test_what_points_at_no_one_definition_is_refused(fresh, words):
    assert fresh.refuses(words)
    assert fresh.said == "Which number?"


def test_a_spoken_same_is_talk_before_the_first_pick_and_after_the_last(say, fresh, last_pick):
    assert say(fresh, "same") == say(last_pick, "same") == []


@pytest.mark.parametrize("words", ["the boat one", "the one about the boat"])
def test_a_described_definition_is_asked_about(say, fresh, words):
    say(fresh, words)
    assert fresh.said == "The boat one is number 3. Is that your pick?"
    assert fresh["picks"] == {}
    say(fresh, "yes")
    assert fresh["picks"] == {"Ben": 3}


def test_the_question_gives_no_author_away(fresh):
    assert doubts(fresh, "the butter one") == "The butter one is number 4. Is that your pick?"


def test_typed_or_after_a_call_name_it_is_a_pick(say, fresh):
    fresh("The Fiddle one.")
    say(fresh, "computer, the boat one")
    assert fresh["picks"] == {"Ben": 1, "Cy": 3}


def test_it_does_not_hold_up_the_reveal(fresh):
    fresh("two", "two")
    hears(fresh, "two")
    assert doubts(fresh, "the boat one") == ""
    fresh("/wait 2")
    assert fresh["phase"] == "waiting"


def test_it_does_not_break_into_the_reading(fresh, speaker):
    table = Aloud(fresh, speaker)
    table.hears("read them again")
    table.listen(until="3:")
    table.hears("the fiddle one", Verdict.UNSURE)
    assert table.host.question is None
    table.listen()
    table.hears("the fiddle one", Verdict.UNSURE)
    assert table.listen() == ["The fiddle one is number 1. Is that your pick?"]


@pytest.mark.parametrize("word", ["fish", "long", "bird", "worst"])
def test_any_other_description_is_no_pick(say, vote, word):
    say(vote, f"the {word} one")
    assert vote["picks"] == {"Ben": 2}


def test_a_definition_with_an_ordinal_leaves_that_ordinal_its_meaning(say):
    party = before_any_pick(BLUFFS | {"Cy": "The third day of a feast"})
    say(party, "the third one")
    party("the third one")
    assert party["picks"] == {"Ben": 3, "Cy": 3}


@pytest.mark.parametrize("bluff", ["The chosen one", "The same one", "That's not right"])
def test_a_bluff_may_look_like_a_command(bluff):
    party = before_any_pick(BLUFFS | {"Cy": "x"})
    party("undo")
    party.host.typed(bluff, at_laptop=True)
    party("")
    assert bluff in [one["text"].rstrip(".") for one in party["definitions"]]


def test_keywords_are_the_first_few_words_that_no_other_definition_has():
    long = "Alpha, bravo and charlie's 100 delta echo foxtrot golf hat"
    found = keywords((long, "The hat of a golf pro", "Ox"), "en")
    assert found == {
        **dict.fromkeys(["alpha", "bravo", "charlie", "delta", "echo", "foxtrot"], 1),
        "pro": 2,
    }


@pytest.mark.parametrize(
    ("first", "then"),
    [("two", "same as ben"), ("same", "same as ben"), ("four", "the last one")],
)
def test_a_pick_that_is_put_in_two_ways_counts_once(vote, first, then):
    hears(vote, first)
    hears(vote, then, after=0.3)
    assert list(vote["picks"]) == ["Ben", "Cy"]


def test_a_description_after_its_number_is_not_put_to_the_next_player(fresh):
    hears(fresh, "three")
    assert hears(fresh, "the boat one", Verdict.UNSURE, after=0.3) == ""


@pytest.mark.parametrize("reply", ["the boat one", "yes the boat one", "yes, the boat one"])
def test_to_describe_it_again_is_a_yes(say, fresh, reply):
    doubts(fresh, "the boat one")
    say(fresh, reply)
    assert (fresh["picks"], fresh.host.question) == ({"Ben": 3}, None)


def test_a_description_that_fits_none_is_the_voters_try(fresh):
    fresh("two", "the small one", "no, three")
    assert fresh["picks"] == {"Ben": 2, "Cy": 3}


def test_a_description_may_follow_a_refused_correction(fresh):
    fresh("two", "two")
    hears(fresh, "four")
    hears(fresh, "no three")
    assert hears(fresh, "yes") == "Pick another."
    doubts(fresh, "the fiddle one")
    hears(fresh, "yes")
    assert fresh["picks"]["Di"] == 1


def test_a_doubtful_same_with_nothing_to_copy_earns_no_question(vote):
    assert doubts(vote, "same as di") == ""


def test_a_typed_keyword_needs_no_accent():
    party = Party("slang", dictionary=SMALL_DICTIONARY, language="es")
    party("start", "/write Cy: Un violín viejo")
    party.write_all()
    party("la del violin")
    assert party["picks"] == {"Ben": party.number_of("Cy")}


def test_a_latecomer_may_be_called_sam_e(vote):
    vote("add a player", "Sam E")
    assert vote["picks"] == {"Ben": 2}
    assert "Sam E" in vote.said
