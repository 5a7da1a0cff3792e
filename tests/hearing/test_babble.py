"""Vosk at a noisy table. pocketsphinx is of little use there."""

import numpy as np
import pytest

from assistant.hearing.bands import mean_power
from assistant.hearing.contract import Verdict
from assistant.hearing.masking import masked
from assistant.hearing.tape import FRAME, SILENCE, Tape, level
from assistant.hearing.utterances import PAUSE, Segmenter
from tests.support.babble import CHATTER, VOICES, babble, in_an_echo, in_babble, loudness, murmur
from tests.support.hearing import Table, decisions, expecting, guessing, word
from tests.support.speech import silence, spoken

NUMBERS = ("one", "two", "three", "four", "five", "six")


def unbabbled(samples, gain=1):
    room = gain * babble().reshape(-1, FRAME)
    peak = max(map(level, gain * np.resize(samples, (len(samples) // FRAME, FRAME))))
    return masked(gain * samples, peak, mean_power(room))


@pytest.fixture
def table(vosk):
    table = Table(vosk)
    table.listener.expect(expecting("yes", "no", "one", "two"))
    return table


def test_masking_turns_babble_down_far_more_than_speech():
    noisy = in_babble(word("computer"))
    after = unbabbled(noisy)
    lull, speech = slice(0, 20_000), slice(24_000, 24_000 + len(word("computer")))
    assert len(after) == len(noisy)
    kept = [loudness(after[part]) / loudness(noisy[part]) for part in (lull, speech)]
    assert kept[0] < kept[1] / 2


@pytest.mark.parametrize("gain", [0.01, 4])
def test_masking_does_not_depend_on_the_microphones_gain(gain):
    noisy = in_babble(word("computer"))
    assert np.allclose(unbabbled(noisy, gain) / gain, unbabbled(noisy), atol=1e-4)


def test_masking_copes_with_digital_silence_and_empty_bands():
    hum = np.zeros(FRAME // 2 + 1, np.float32)
    hum[2] = 1
    assert np.isfinite(masked(np.concatenate([silence(0.5), word("yes")]), -20, hum)).all()


@pytest.mark.parametrize("start", range(4))
def test_a_called_command_is_heard(table, start):
    heard = table.play(in_babble(word("computer repeat"), start=start))
    assert decisions(heard) == [(Verdict.PHRASE, "repeat")]


@pytest.mark.parametrize("start", range(4))
def test_a_swell_after_a_call_name_is_no_command_and_leaves_the_call_open(table, start):
    swell = sum(spoken(line, VOICES[0])[9000:21000] for line in CHATTER[:3]) / 6
    parts = word("computer"), silence(1.6), swell, silence(1.2), word("repeat")
    heard = table.play(in_babble(*parts, start=start))
    assert decisions(heard) == [(Verdict.CALL, "computer"), (Verdict.PHRASE, "repeat")]


def test_a_command_counts_though_the_voice_drops_after_the_call_name(table):
    parts = silence(1.5), word("computer"), silence(0.2), word("undo") * 0.17, silence(2)
    speech = np.concatenate(parts)
    speech += np.random.default_rng(0).standard_normal(len(speech), np.float32) * 0.01
    assert decisions(table.play(speech)) == [(Verdict.CALL, "computer"), (Verdict.PHRASE, "undo")]


def test_the_last_word_of_a_broken_remark_earns_only_a_question(table):
    heard = table.play(in_babble(word("I suppose"), silence(0.55), word("two")))
    assert decisions(heard) == [(Verdict.UNSURE, "two")]


def test_a_pick_soon_after_table_talk_needs_no_question(vosk):
    pick = in_an_echo(spoken("three", VOICES[0]))
    speech = in_babble(word("we went down to the river and then we"), silence(1.5), pick)
    assert Table(vosk).decides(speech, expecting(*NUMBERS)) == [(Verdict.PHRASE, "three")]


def test_an_answer_counts_after_a_knock(table):
    knock = np.random.default_rng(0).standard_normal(1600, np.float32) * 0.3
    heard = table.play(in_babble(knock, silence(0.6), word("two")))
    assert decisions(heard) == [(Verdict.PHRASE, "two")]


@pytest.mark.parametrize("remark", ["fine", "sick"])
def test_many_ways_to_say_a_pick_do_not_turn_a_like_word_into_it(table, remark):
    openings = ("", "number ", "i pick ", "i choose ", "i vote for ", "it is ")
    picks = (opening + number for opening in openings for number in NUMBERS)
    table.listener.expect(expecting(*picks, "the last one", "the first one"))
    heard = table.play(in_babble(word(remark) * 0.6, start=1))
    assert Verdict.PHRASE not in [one.verdict for one in heard]


def test_the_swells_of_an_uneven_room_seldom_pass_for_an_answer(table):
    table.listener.expect(expecting("yes", "no", *NUMBERS))
    assert len(decisions(table.play(murmur(0, seconds=180)))) < 7


@pytest.mark.parametrize("seed", range(3))
def test_a_player_is_heard_in_an_uneven_room(table, seed):
    room, pick = murmur(seed, seconds=6), word("two") * 1.5
    room[-len(silence(2)) :][: len(pick)] += pick
    assert decisions(table.play(room)) == [(Verdict.PHRASE, "two")]


@pytest.mark.parametrize("secret", ["lemon", "window"])
def test_the_swells_of_an_uneven_room_are_no_guess(table, secret):
    table.listener.expect(guessing(secret))
    assert decisions(table.play(murmur(4))) == []


def first_utterance(sound):
    tape = Tape()
    segmenter = Segmenter(tape, tape.levels, PAUSE, 4.5)
    for frame in sound[: len(sound) // FRAME * FRAME].reshape(-1, FRAME):
        tape.append(np.zeros_like(frame), frame, level(frame), is_echo=False)
        if utterance := segmenter.step():
            return utterance
    return None


@pytest.mark.parametrize(("heard_before", "doubted"), [(0, True), (1, False)])
def test_a_swell_is_doubted_if_the_room_was_not_heard_before_it(heard_before, doubted):
    sound = np.random.default_rng(0).standard_normal(len(silence(3)), np.float32) / 100
    sound[len(silence(heard_before)) :][: len(silence(0.5))] *= 8
    assert first_utterance(sound).is_in_the_murmur == doubted


def test_a_room_is_still_known_when_the_sound_breaks_off():
    sound = np.concatenate([in_babble(silence(1), word("two"))[: -len(silence(2))], silence(1)])
    assert first_utterance(sound).murmur > SILENCE
