"""A second try at a pick ends when the table hears the next voter's name, and no sooner."""

import pytest

from assistant.hearing.contract import Verdict
from assistant.talk import Command
from tests.support.aloud import Aloud


@pytest.fixture
def table(vote, speaker):
    return Aloud(vote, speaker)


def picks(vote):
    vote("")
    return vote["picks"]


@pytest.mark.parametrize(
    ("until", "expected"), [("2:", {"Ben": 3}), (None, {"Ben": 2, "Cy": 3})], ids=["in", "after"]
)
def test_a_second_try_lasts_through_a_reading(vote, table, until, expected):
    table.host.typed("no, four")
    table.listen()
    table.host.typed("read again")
    table.listen(until=until)
    table.hears("three")
    assert picks(vote) == expected


@pytest.mark.parametrize(("until", "asker"), [("2:", "Ben"), (None, "Cy")])
def test_my_number_goes_to_the_player_who_was_last_spoken_to(vote, table, until, asker):
    table.host.typed("no, four")
    table.listen()
    table.host.typed("read again")
    table.listen(until=until)
    table.host.typed("my number")
    vote("")
    assert [one["to"] for one in vote.report["private"]] == [asker]


@pytest.mark.parametrize("aside", ["", "louder"])
def test_a_refusal_that_waits_behind_a_reading_still_offers_a_try(vote, table, aside):
    table.host.typed("read again")
    table.listen(until="2:")
    table.host.typed("no, four")
    table.host.typed(aside)
    assert table.listen()[-1].endswith("Pick another.")
    table.hears("three")
    assert picks(vote) == {"Ben": 3}


@pytest.mark.parametrize("reply", ["three", "yes"])
@pytest.mark.parametrize("seat", ["Di", None])
def test_a_question_about_a_change_lasts_into_a_reading(vote, table, seat, reply):
    table.hears("no three", Verdict.UNSURE)
    table.listen()
    table.host.obey(Command("read_again", seat=seat))
    table.listen(until="2:")
    table.hears(reply)
    assert picks(vote) == {"Ben": 3}


@pytest.mark.parametrize("asides", [("wait", "resume"), ("Eve joins",)])
def test_a_second_try_lasts_through_a_reading_that_is_broken_into(vote, table, asides):
    for typed in "no, four", "read again", *asides:
        table.host.typed(typed)
        table.wait(3)
    table.hears("three")
    assert picks(vote) == {"Ben": 3}


def test_a_number_that_is_decided_as_the_next_voter_is_named_is_the_second_try(vote, table):
    table.host.typed("no, four")
    table.listen()
    table.host.typed("read again")
    while not any("Cy" in caption for caption in table.wait(0.1)):
        pass
    table.hears("three", began=0.8)
    assert picks(vote) == {"Ben": 3}
