import numpy as np
import pytest

from assistant.hearing.contract import SAMPLE_RATE, Verdict
from tests.support.babble import in_a_room, in_an_echo
from tests.support.hearing import Table, decisions, guessing, word
from tests.support.speech import silence, spoken

TIGER = guessing("tiger", "tigers", swapped="fifef")
RIGHT = [(Verdict.GUESS, "tiger")]


@pytest.mark.parametrize(
    "speech",
    [
        "tiger",
        "tigers",
        "is it a tiger",
        "lion, tiger, monkey",
        "maybe it is a lion or a tiger or a monkey or some other animal",
    ],
)
def test_the_secret_counts_anywhere_and_once(table, speech):
    assert table.decides(speech, TIGER) == RIGHT


@pytest.mark.parametrize("speech", ["fifef, fifef", "lion, monkey, rabbit", "table"])
def test_the_swapped_word_and_wrong_guesses_do_nothing(table, speech):
    assert table.decides(speech, TIGER) == []


def test_a_longer_word_that_begins_with_the_secret_is_no_guess(table):
    assert table.decides("carpet", guessing("car", swapped="faf")) == []


def test_a_homophone_among_the_decoys_does_not_steal_the_secret(table):
    assert table.decides("flour", guessing("flour")) == [(Verdict.GUESS, "flour")]


def test_a_guess_is_decided_soon_after_it_ends(table):
    speech = word("tiger")
    (heard,) = table.hears(speech, TIGER)
    assert heard.ended == pytest.approx(len(speech) / SAMPLE_RATE, abs=0.15)
    assert heard.decided - heard.ended < 0.35


def test_the_next_secret_may_follow_at_once(table):
    table.listener.expect(TIGER)
    speech = np.concatenate([word("tiger"), silence(0.1), word("umbrella"), silence(1)])
    heard = []
    for first in range(0, len(speech), 320):
        heard += table.play(speech[first : first + 320])
        if decisions(heard):
            table.listener.expect(guessing("umbrella"))
    assert decisions(heard) == [*RIGHT, (Verdict.GUESS, "umbrella")]


def test_a_word_said_before_it_was_the_secret_does_not_count(table):
    table.listener.expect(guessing("umbrella"))
    table.play(np.concatenate([word("tiger"), silence(0.1)]))
    assert table.decides(silence(0.1), TIGER) == []


@pytest.mark.parametrize(
    ("speech", "phrase"),
    [("pause", "pause"), ("correct", "correct"), ("foul", "foul"), ("computer undo", "undo")],
)
def test_answers_and_commands_still_count_in_a_turn(table, speech, phrase):
    assert table.decides(speech, TIGER) == [(Verdict.PHRASE, phrase)]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize("secret", ["promise", "cymbals", "treasure"])
def test_the_secret_counts_in_the_middle_of_unbroken_shouting(table, secret):
    shouted = f"bonfire twigs tiger {secret} javelin needle shoulder defend aquarium"
    assert table.decides(shouted, guessing(secret)) == [(Verdict.GUESS, secret)]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
def test_a_guess_in_unbroken_shouting_is_read_as_soon_as_it_is_spotted(table):
    shouted = "bonfire twigs tiger treasure javelin needle shoulder defend aquarium"
    heard = table.hears(shouted, guessing("treasure"))
    (guess,) = (one for one in heard if one.verdict is Verdict.GUESS)
    assert guess.decided - guess.ended < 0.85


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
def test_the_swapped_word_wins_a_close_call_with_the_secret(table):
    yoga = guessing("yoga", swapped="tota", consonant="t")
    assert table.decides("tota", yoga) == []
    assert table.decides("yoga", yoga) == [(Verdict.GUESS, "yoga")]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "swapped", "consonant"),
    [("deodorant", "neononann", "n"), ("organize", "onnanine", "n"), ("bandage", "daddade", "d")],
)
def test_a_long_swapped_word_is_no_guess(table, secret, swapped, consonant):
    turn = guessing(secret, swapped=swapped, consonant=consonant)
    assert table.decides(swapped, turn) == []
    assert table.decides(secret, turn) == [(Verdict.GUESS, secret)]


def with_hiss(*sounds):
    speech = np.concatenate([silence(1), *sounds])
    return speech + np.random.default_rng(0).normal(0, 3e-4, len(speech)).astype(np.float32)


def in_a_quiet_room(text, voice="en-us"):
    return with_hiss(spoken(text, voice))


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "sentence"), [("lion", "lion or am i wrong"), ("lemon", "a lemon I mean really")]
)
def test_the_secret_counts_at_the_start_of_a_short_unbroken_sentence(table, secret, sentence):
    assert table.decides(in_a_quiet_room(sentence), guessing(secret)) == [(Verdict.GUESS, secret)]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "talk"),
    [
        ("oven", "one of an army of men"),
        ("button", "it was late but then we had to go"),
        ("winner", "I know when a man is lying"),
    ],
)
def test_small_words_that_sound_like_the_secret_are_no_guess(table, secret, talk):
    assert table.decides(in_a_quiet_room(talk), guessing(secret)) == []


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "talk", "voice"),
    [
        ("seagull", "make me a single shot of coffee", "en-gb+m3"),
        ("pizza", "I think he said it before", "en-us+f3"),
        ("memory", "I saw a documentary about that", "en-us"),
    ],
)
def test_everyday_words_and_pairs_that_sound_like_the_secret_are_no_guess(
    table, secret, talk, voice
):
    assert table.decides(in_a_quiet_room(talk, voice), guessing(secret)) == []


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("forms", "sentence"),
    [
        (["saxophonist"], "he must be playing the saxophonist for us"),
        (["mouse", "mice"], "she is doing some mice in the kitchen"),
    ],
)
def test_a_word_that_the_deck_lacks_counts_in_the_middle_of_a_sentence(table, forms, sentence):
    assert table.decides(in_a_quiet_room(sentence), guessing(*forms)) == [(Verdict.GUESS, forms[0])]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "speech", "voice"),
    [
        ("knit", "what about knit", "en-us+f3"),
        ("knit", "I think it's knit", "en-gb+m3"),
        ("bury", "library potato bury marble shower", "en-us+f3"),
        ("hammer", "library potato hammer marble shower", "en-gb+m3"),
        # Everyday words fit these a little better than the secret does.
        ("pedal", "were you doing pedal just now", "en-us"),
        ("banana", "were you doing banana just now", "en-gb+m3"),
        ("spread", "I bet you want spread", "en-us+f3"),
    ],
)
def test_a_close_call_counts_in_a_sentence_or_in_a_run_of_guesses(table, secret, speech, voice):
    heard = table.decides(in_a_quiet_room(speech, voice), guessing(secret))
    assert heard == [(Verdict.GUESS, secret)]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("guess", "voice"), [("cause", "en-us"), ("kicked", "en-us"), ("kicked", "en-us+f3")]
)
def test_an_everyday_word_that_sounds_like_a_turns_answer_is_not_acted_on(table, guess, voice):
    assert Verdict.PHRASE not in dict(table.decides(in_a_quiet_room(guess, voice), TIGER))


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize("answer", ["foul", "pause", "correct"])
def test_a_turns_answer_counts_when_it_is_said_twice(table, answer):
    assert table.decides(in_a_quiet_room(f"{answer} {answer}"), TIGER) == [(Verdict.PHRASE, answer)]


@pytest.mark.parametrize("ears", ["vosk"], indirect=True)
@pytest.mark.parametrize(
    ("secret", "swapped", "reader", "guesser"),
    [("autumn", "aubub", "en-us+f3", "en-us"), ("hiccup", "didud", "en-us", "en-gb+m3")],
)
def test_the_swapped_word_round_a_guess_does_not_make_talk_of_it(
    table, secret, swapped, reader, guesser
):
    read, guess = np.trim_zeros(spoken(swapped, reader)), np.trim_zeros(spoken(secret, guesser))
    speech = with_hiss(read, silence(0.05), guess, silence(0.05), read)
    turn = guessing(secret, swapped=swapped, consonant=swapped[-1])
    assert table.decides(speech, turn) == [(Verdict.GUESS, secret)]


def test_a_right_guess_uses_up_a_call(table):
    table.listener.expect(guessing("window", swapped="fiffof"))
    table.listener.push_to_talk(table.now)
    assert table.decides("window") == [(Verdict.GUESS, "window")]
    table.listener.expect(guessing("carpet", swapped="faffef"))
    assert table.decides("undo") == []


@pytest.mark.parametrize("guess", ["door", "stork", "frog", "anchor"])
def test_a_wrong_guess_after_a_call_is_no_command(table, guess):
    table.listener.expect(guessing("carpet", swapped="faffef"))
    table.listener.push_to_talk(table.now)
    assert Verdict.PHRASE not in dict(table.decides(guess))


@pytest.mark.parametrize("gap", [0, 0.1])
@pytest.mark.parametrize(("guess", "decided"), [("tiger", RIGHT), ("monkey", [])])
def test_a_soft_guess_counts_after_a_reader_who_is_far_louder(vosk, gap, guess, decided):
    speech = in_a_room(word("fifef"), silence(gap), word(guess) / 10)
    assert Table(vosk).decides(speech, TIGER) == decided


def test_a_word_in_the_background_does_not(vosk):
    speech = in_a_room(word("fifef"), silence(0.1), word("tiger") / 100)
    assert Table(vosk).decides(speech, TIGER) == []


@pytest.mark.parametrize("secret", ["fly", "torch"])
def test_oh_does_not_make_a_longer_word_of_a_guess(vosk, secret):
    speech = in_an_echo(spoken(f"oh {secret}"))
    assert Table(vosk).decides(speech, guessing(secret)) == [(Verdict.GUESS, secret)]


def test_nor_a_guess_of_a_longer_word(vosk):
    assert Table(vosk).decides("open", guessing("pen")) == []
