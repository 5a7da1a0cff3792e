"""Breaking in on the host, on the real loop and voice."""

import pytest

from assistant.hearing.contract import Verdict
from assistant.host.host import Host
from assistant.host.questions import Question
from assistant.talk import Command, line
from tests.support.aloud import Aloud
from tests.support.party import SMALL_DICTIONARY, Party


@pytest.fixture
def reading(speaker):
    """The host has just begun the second of four definitions. Ben picks first, and wrote 4."""
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start", "/write Ben: something that Ben made up", "/write Cy: something of Cy's")
    table = Aloud(party, speaker)
    table.host.typed("/write Di: something that Di made up")
    table.listen(until="2:")
    return table


@pytest.fixture
def last_seconds(speaker):
    """A TETO turn has three seconds to go."""
    party = Party()
    party("start", "/wait 27")
    return Aloud(party, speaker)


def words_left(table):
    game = table.host.table
    return sum(game.skill.script_state(game.state)["words_left"].values())


def numbers(captions):
    return "".join(caption[0] for caption in captions if caption[1] == ":")


def test_a_paused_reading_goes_on_from_where_it_was(reading):
    reading.host.typed("pause")
    assert numbers(reading.listen()) == ""
    reading.host.typed("louder")
    assert numbers(reading.listen()) == ""
    reading.host.typed("resume")
    said = reading.listen()
    assert numbers(said) == "2341234"
    assert [caption for caption in said if "Ben" in caption[:4]] == said[-1:]


def test_a_setting_does_not_cost_the_rest_of_the_reading(reading):
    reading.host.typed("slower")
    said = reading.listen()
    assert numbers(said) == "2341234" and "Ben" in said[-1]
    reading.host.typed("repeat")
    assert numbers(reading.listen()) == "1234"


@pytest.mark.parametrize("then", [None, "number two", "undo", "repeat", "go back"])
def test_nothing_is_owed_once_it_is_all_read_or_the_game_has_moved_on(reading, then):
    if then:
        reading.host.typed(then)
    reading.listen()
    for command in "louder", "pause", "resume":
        reading.host.typed(command)
        assert numbers(reading.listen()) == ""


@pytest.mark.parametrize(
    "aside",
    [
        *("what did you hear", "stop listening", "score", "help", "spell it", "whose turn"),
        *("keep it clean", "last round", "Eve joins", "status", "go forward"),
    ],
)
def test_an_aside_does_not_cost_the_rest_of_the_reading(reading, aside):
    reading.host.typed(aside)
    said = reading.listen()
    assert numbers(said) == "2341234"
    assert [caption for caption in said if caption.endswith("?")] == said[-1:]


def test_one_definition_can_be_heard_again_amid_the_reading(reading):
    reading.host.typed("read number one again")
    assert numbers(reading.listen()) == "12341234"


def test_a_definition_that_is_asked_for_replaces_the_last_such(reading):
    reading.listen()
    reading.host.typed("read number one again")
    reading.listen(until="1:")
    reading.host.typed("read number three again")
    assert numbers(reading.listen()) == "3"


@pytest.mark.parametrize("aside", ["repeat", "score", "louder"])
def test_a_reading_does_not_come_back_once_the_round_is_scored(reading, aside):
    for name in "Ben", "Cy", "Di":
        reading.host.obey(Command("pick", number=2, seat=name))
    reading.host.typed(aside)
    said = reading.listen()
    assert "Once more." not in said
    assert any("really means" in caption for caption in said) is (aside == "repeat")


def test_escape_ends_a_reading(reading):
    reading.presses_escape()
    assert reading.listen(after=1) == []


def test_a_corrected_pick_ends_a_reading(reading):
    for command in "number two", "read again":
        reading.host.typed(command)
    reading.listen(until="2:")
    reading.host.typed("no, one")
    assert numbers(reading.listen()) == ""


def test_stop_ends_the_reading_of_paper_pages(speaker):
    party = Party("reader", players=())
    party("/word bumf")
    for text in "a hat", "a shoe", "a boot":
        party.host.obey(Command("page", text=text))
    table = Aloud(party, speaker)
    table.host.typed("read them")
    table.listen(until="2:")
    table.hears("stop")
    assert table.listen() == ["Stopped."]


def test_a_yes_is_no_reply_to_a_question_that_has_not_been_spoken(reading):
    reading.hears("number two", Verdict.UNSURE)
    reading.hears("yes", began=0)
    reading.listen(until="Was that")
    reading.hears("yes", began=0.9)
    assert not reading.host.table.state.round.picks
    reading.hears("yes", began=0)
    assert reading.host.table.state.round.picks


@pytest.mark.parametrize(("aside", "rest"), [("louder", "2341234"), ("repeat", "12341234")])
def test_a_question_keeps_its_place_behind_a_reading(reading, aside, rest):
    reading.hears("number two", Verdict.UNSURE)
    reading.host.typed(aside)
    said = reading.listen()
    assert numbers(said) == rest and said[-1].startswith("Was that")


@pytest.mark.parametrize("aside", ["score", "spell it", "louder"])
def test_a_seat_is_not_handed_over_before_the_table_is_asked(reading, aside):
    answers = []
    asked = line("phones.ask_takeover", name="Ben")
    reading.host.ask(asked, Question(on_answer=answers.append, lasting=True))
    reading.host.typed(aside)
    reading.wait(0.2)
    reading.hears("yes", began=0)
    assert not answers
    assert reading.listen()[-1] == reading.host.speech.phrasebook.label(asked)
    reading.hears("yes", began=0)
    assert answers == [True]


@pytest.mark.parametrize(
    "cut", [Host.push_to_talk, Host.stop_talking, lambda host: host.typed("score")]
)
def test_the_question_about_the_buzzer_outlasts_the_summary(last_seconds, cut):
    last_seconds.wait(3.3)
    last_seconds.hears("correct", began=0.1)
    cut(last_seconds.host)
    assert last_seconds.wait(10)[-1] == "Was that last word in time?"
    assert words_left(last_seconds) == 24
    last_seconds.hears("yes", began=0)
    assert words_left(last_seconds) == 23


@pytest.mark.parametrize(
    ("reply", "began", "left"), [("yes", 0.7, 23), ("correct", 0.7, 23), ("yes", 0, 24)]
)
def test_a_reply_from_before_the_buzzer_is_to_the_turns_question(last_seconds, reply, began, left):
    last_seconds.wait(1)
    last_seconds.hears("correct", Verdict.UNSURE)
    last_seconds.wait(2.2)
    last_seconds.hears(reply, began=began)
    assert words_left(last_seconds) == left


def test_a_no_across_the_buzzer_leaves_the_summary(last_seconds):
    last_seconds.wait(1)
    last_seconds.hears("correct", Verdict.UNSURE)
    last_seconds.wait(2.2)
    last_seconds.hears("no", began=0.7)
    said = last_seconds.listen()
    assert said[0] == "Nothing that time."
    assert [caption for caption in said if "start" in caption] == said[-1:]
    assert not any("in time" in caption for caption in said)


def test_two_people_who_say_quit_at_once_are_still_asked(reading):
    reading.hears("quit")
    reading.wait(1)
    reading.host.repeats.forget()
    reading.hears("quit", began=1.2)
    assert not reading.host.finished
    reading.hears("quit", began=0)
    assert reading.host.finished


def test_a_yes_counts_while_the_same_question_is_asked_again(reading):
    reading.listen()
    reading.hears("number two", Verdict.UNSURE)
    reading.wait(1.4)
    reading.hears("number two", Verdict.UNSURE)
    reading.wait(0.1)
    reading.hears("yes", began=0.4)
    assert reading.host.table.state.round.picks


def test_escape_ends_a_reading_that_holds_the_reveal(reading):
    for _ in range(3):
        reading.listen()
        reading.hears("number two", began=0)
    reading.host.typed("read again")
    reading.listen(until="2:")
    reading.presses_escape()
    assert reading.listen(after=0.5) == []
    assert reading.wait(4) == ["Let's see."]


def test_repeat_goes_back_one_definition_even_after_a_pause(reading):
    reading.host.typed("pause")
    reading.host.typed("resume")
    reading.listen(until="4:")
    reading.host.typed("repeat")
    assert numbers(reading.listen()) == "341234"


@pytest.mark.parametrize(("command", "waited"), [(None, 6), ("louder", 0), ("resume", 0)])
def test_a_reading_goes_on_after_push_to_talk(reading, command, waited):
    reading.host.push_to_talk()
    assert numbers(reading.listen()) == ""
    if command:
        reading.hears(command)
    assert numbers(reading.listen(after=waited)) == "2341234"


@pytest.mark.parametrize(("reply", "waited"), [("no", 0), (None, 16)])
def test_a_reading_goes_on_after_the_hosts_own_question(reading, reply, waited):
    reading.hears("quit")
    assert reading.listen() == ["Quit the game?"]
    if reply:
        reading.hears(reply, began=0)
    assert numbers(reading.listen(after=waited)) == "2341234"


def test_a_reading_does_not_go_on_in_the_next_game(reading):
    reading.host.obey(Command("again", confirmed=True))
    assert numbers(reading.listen()) == ""


def test_a_doubtful_stop_does_not_cut_the_reading_short(reading):
    reading.hears("stop", Verdict.UNSURE)
    assert numbers(reading.listen()) == "341234"


@pytest.mark.parametrize("asides", [("pause", "resume"), ("Eve joins",), ("last round",)])
def test_a_resumed_reading_holds_the_reveal(reading, asides):
    for pick in "number two", "number two", "number two":
        reading.listen()
        reading.hears(pick, began=0)
    reading.host.typed("read again")
    reading.listen(until="2:")
    said = []
    for aside in asides:
        reading.host.typed(aside)
        said += reading.listen()
    assert numbers(said) == "234"
    assert reading.host.view().phase == "voting"


def test_a_rewritten_definition_leaves_the_next_writers_prompt(speaker):
    party = Party("slang", dictionary=SMALL_DICTIONARY)
    party("start")
    table = Aloud(party, speaker)
    for name, text in ("Ben", "a hat"), ("Cy", "a shoe"), ("Ben", "a boot"):
        table.host.obey(Command("write", text=text, seat=name))
    assert table.listen()[-1].startswith("Di")


def test_who_taps_during_the_reading_is_not_asked_to_pick(reading):
    reading.host.obey(Command("pick", number=2, seat="Ben"))
    said = reading.listen()
    assert numbers(said) == "341234"
    assert [caption for caption in said if caption.endswith("?")] == said[-1:]
    assert "Cy" in said[-1]


@pytest.mark.parametrize(("after", "picks"), [(-0.3, 1), (0.5, 1), (1.5, 2)])
def test_a_pick_that_is_said_as_it_is_tapped_is_not_the_next_players(reading, after, picks):
    reading.listen()
    reading.host.obey(Command("pick", number=2, seat="Ben"))
    reading.hears("number two", began=-after)
    assert len(reading.host.table.state.round.picks) == picks


def test_stop_is_expected_while_the_host_talks_between_turns(speaker):
    table = Aloud(Party(), speaker)
    table.host.typed("rules")
    assert "stop" in table.host.expectation().commands
    table.hears("stop", Verdict.UNSURE)
    assert table.host.question is None
    table.hears("stop")
    assert table.listen() == ["Stopped."]
    assert "stop" in table.host.expectation().untimely
