"""A phrase is decided while the sound after it goes on. Times are the samples', not a clock's."""

import numpy as np
import pytest

from assistant.hearing.contract import Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.phrases import PhraseJudge
from assistant.hearing.tape import FRAME, Tape, level
from assistant.hearing.utterances import Utterance
from assistant.hearing.vocabulary import Vocabulary
from assistant.hearing.weighing import Scales
from tests.support.babble import CHATTER, in_a_room, laughter
from tests.support.hearing import Table, expecting, guessing, word
from tests.support.speech import silence


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting("two", "three", "four", "no four"))
    return table


def only(heard):
    (one,) = (one for one in heard if one.verdict is not Verdict.IGNORED)
    return one


def long_laughter():
    return np.concatenate([laughter(2, seed) for seed in range(3)])


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("three", "three"),
        ("computer repeat", "repeat"),
        ("computer stop listening", "stop listening"),
    ],
)
def test_a_phrase_is_decided_while_the_laughter_goes_on(table, said, meant):
    one = only(table.hears(in_a_room(word(said), silence(0.1), long_laughter())))
    assert (one.verdict, one.text) == (Verdict.PHRASE, meant)
    assert one.decided - one.ended < 2


def test_a_command_after_the_tone_is_as_quick(table):
    table.hears(in_a_room(word("computer")))
    one = only(table.hears(in_a_room(word("repeat"), silence(0.1), long_laughter())))
    assert one.text == "repeat" and one.decided - one.ended < 2


def test_an_answer_soon_after_table_talk_is_as_quick(table):
    talk = word("I never thought that she would write such a thing")
    one = only(table.hears(in_a_room(talk, silence(1), word("three"), long_laughter())))
    assert one.text == "three" and one.decided - one.ended < 2


def test_a_pause_in_a_turn_is_as_quick(table):
    sound = in_a_room(word("computer pause"), silence(0.1), long_laughter())
    one = only(table.hears(sound, guessing("tiger", swapped="fifef")))
    assert (one.verdict, one.text) == (Verdict.PHRASE, "pause") and one.decided - one.ended < 2


def test_a_command_does_not_wait_for_the_talk_after_it(table):
    talk = word("we went down to the river and then we walked all the way back to the old farm")
    one = only(table.hears(in_a_room(word("computer repeat"), silence(0.2), talk)))
    assert one.text == "repeat" and one.decided - one.ended < 2


@pytest.mark.parametrize("seconds", [1.3, 1.5, 2.5])
@pytest.mark.parametrize("then", ["four", "no four"])
def test_the_next_answer_is_heard_whole_when_the_laughter_is_over(table, seconds, then):
    sound = in_a_room(word("three"), silence(0.1), laughter(seconds), word(then))
    assert table.decides(sound) == [(Verdict.PHRASE, "three"), (Verdict.PHRASE, then)]


def test_a_glance_that_finds_nothing_is_forgotten(vosk):
    """Or the rest of a long answer would be doubted, for coming so soon after table talk."""
    tape, talk = Tape(), word("we went down to the river")
    for frame in talk[: len(talk) // FRAME * FRAME].reshape(-1, FRAME):
        tape.append(np.zeros_like(frame), frame, level(frame), is_echo=False)
    sound = Utterance(0, tape.now, -50, -70, -20, fresh=True, finished=False)
    judge, wanted = PhraseJudge(Scales(vosk, tape)), Wanted(expecting(), Vocabulary(vosk, "en"))
    judge.on_trial().uncalled(sound, wanted, over_the_host=False)
    assert not judge.follows_talk(sound)
    judge.uncalled(sound, wanted, over_the_host=False)
    assert judge.follows_talk(sound) and judge.on_trial().follows_talk(sound)


def test_a_call_name_gets_its_tone_while_the_laughter_goes_on(table):
    one = only(table.hears(in_a_room(word("computer"), silence(0.1), long_laughter())))
    assert one.verdict is Verdict.CALL and one.decided - one.ended < 2


def test_a_command_a_breath_after_its_call_name_is_as_quick(table):
    parts = word("computer"), silence(0.6), word("repeat"), silence(0.1), long_laughter()
    (one,) = (one for one in table.hears(in_a_room(*parts)) if one.verdict is Verdict.PHRASE)
    assert one.text == "repeat" and one.decided - one.ended < 2


@pytest.mark.parametrize("laughing", [False, True])
def test_sound_is_undecided_until_a_glance_finds_only_talk_in_it(table, laughing):
    sound = in_a_room(long_laughter() if laughing else word(CHATTER[0]))
    second = len(silence(1))
    table.play(sound[:second])
    assert table.listener.undecided_since is None
    table.play(sound[second : 3 * second])
    assert table.listener.undecided_since == pytest.approx(1.5, abs=0.1)
    table.play(sound[3 * second : 4 * second])
    assert (table.listener.undecided_since is not None) == laughing
