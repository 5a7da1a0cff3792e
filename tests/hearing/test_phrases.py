import numpy as np
import pytest

from assistant.hearing.contract import Reason, Verdict
from tests.support.hearing import Table, decisions, expecting, word
from tests.support.speech import silence, spoken

ANSWERS = expecting("start", "yes", "no", "two", "three", "number two", "number three")


@pytest.mark.parametrize("answer", ["start", "yes", "no", "three", "number two"])
def test_an_answer_counts_on_its_own(table, answer):
    assert table.decides(answer, ANSWERS) == [(Verdict.PHRASE, answer)]


@pytest.mark.parametrize(
    "talk",
    ["I had three of those yesterday", "we should start with the soup", "my computer is very old"],
)
def test_the_same_words_in_a_sentence_are_table_talk(table, talk):
    assert table.decides(talk, ANSWERS) == []


@pytest.mark.parametrize("name", ["party host", "computer"])
@pytest.mark.parametrize("command", ["score", "help", "stop listening"])
def test_a_command_counts_after_a_call_name(table, name, command):
    (heard,) = table.hears(f"{name} {command}", expecting())
    assert (heard.verdict, heard.text, heard.called) == (Verdict.PHRASE, command, True)


def test_a_command_without_a_call_name_is_ignored_for_that_reason(table):
    (heard,) = table.hears("repeat", expecting())
    assert (heard.verdict, heard.reason) == (Verdict.IGNORED, Reason.NO_CALL_NAME)


def test_a_command_counts_at_the_end_of_unbroken_talk(table):
    talk = word("we went down to the river and then we walked all the way back to the old farm")
    speech = np.concatenate([talk, spoken("computer repeat")])
    assert table.decides(speech, expecting()) == [(Verdict.PHRASE, "repeat")]


def test_a_call_name_alone_opens_the_way_for_one_command(table):
    assert table.decides("computer", expecting()) == [(Verdict.CALL, "computer")]
    assert table.decides("repeat") == [(Verdict.PHRASE, "repeat")]
    assert table.decides("repeat") == []


@pytest.mark.parametrize("opening", ["hey", "okay", "excuse me,", "alright,", "listen,", "look,"])
def test_a_call_name_may_have_a_word_or_two_before_it(vosk, opening):
    table = Table(vosk)
    assert table.decides(f"{opening} computer", expecting()) == [(Verdict.CALL, "computer")]
    assert table.decides("repeat") == [(Verdict.PHRASE, "repeat")]


@pytest.mark.parametrize("hesitation", ["um", "erm"])
@pytest.mark.parametrize("answer", ["two", "three"])
def test_an_answer_may_follow_a_hesitation(vosk, hesitation, answer):
    assert Table(vosk).decides(f"{hesitation}, {answer}", ANSWERS) == [(Verdict.PHRASE, answer)]


def test_a_call_lapses(table):
    table.hears("computer", expecting())
    table.now += 10
    assert table.decides("repeat") == []


def test_push_to_talk_stands_for_a_call_name(table):
    table.listener.push_to_talk(table.now)
    assert table.decides("repeat", expecting()) == [(Verdict.PHRASE, "repeat")]


def test_a_late_answer_earns_a_question(table):
    assert table.decides("start", expecting(late=["start"])) == [(Verdict.UNSURE, "start")]


def test_phrases_outside_the_vocabulary_are_dropped(table):
    assert table.decides("yes", expecting("yes", "zzyxq", "")) == [(Verdict.PHRASE, "yes")]


def test_an_answer_stands_out_from_noise_and_noise_is_no_answer(table):
    noise = np.random.default_rng(1).standard_normal(48_000, np.float32) * 0.005
    assert table.decides(noise, ANSWERS) == []
    speech = word("number two")
    noise[20_000 : 20_000 + len(speech)] += speech
    assert table.decides(noise) == [(Verdict.PHRASE, "number two")]


def test_a_jump_in_time_is_silence(table):
    table.listener.expect(ANSWERS)
    assert table.play(word("yes")) == []
    table.now += 60
    (heard,) = table.play(silence(0.02))
    assert heard.text == "yes"
    assert heard.started < heard.ended < heard.decided < 2


def test_the_size_of_the_blocks_changes_nothing(ears):
    speech = np.concatenate([spoken("three"), silence(1), spoken("computer undo"), silence(1)])
    runs = []
    for block in 320, 77, len(speech):
        table = Table(ears)
        table.listener.expect(ANSWERS)
        heard = table.play(speech, block=block)
        runs.append([(one.text, round(one.ended, 3), round(one.decided, 3)) for one in heard])
    assert decisions(heard) == [(Verdict.PHRASE, "three"), (Verdict.PHRASE, "undo")]
    assert runs[0] == runs[1] == runs[2]


def test_a_near_miss_after_a_call_name_is_obeyed_or_asked_about(table):
    (heard,) = table.hears("computer stop all that listening", expecting())
    assert heard.verdict in (Verdict.PHRASE, Verdict.UNSURE)
    assert heard.text == "stop listening"


@pytest.mark.parametrize("talk", ["my computer will not", "that computer helps me a lot at work"])
def test_a_call_name_inside_a_sentence_starts_nothing(table, talk):
    assert Verdict.PHRASE not in dict(table.decides(talk, ANSWERS))


def test_a_command_counts_across_a_gap(table):
    speech = np.concatenate([word("computer whose turn"), silence(0.45), word("is it")])
    assert table.decides(speech, expecting())[-1:] == [(Verdict.PHRASE, "whose turn is it")]


def test_a_raised_voice_answers_through_distant_talk(table):
    talk = word("we went down to the river and back") / 8
    speech = np.concatenate([talk, silence(0.6), word("three")])
    assert table.decides(speech, ANSWERS) == [(Verdict.PHRASE, "three")]


@pytest.mark.parametrize("talk", ["chapter score", "chapter help"])
def test_a_word_that_is_only_like_the_call_name_commands_nothing(table, talk):
    heard = table.decides(spoken(talk, "en-gb+f3"), expecting())
    assert Verdict.PHRASE not in [verdict for verdict, _ in heard]
