import re
from dataclasses import replace

import pytest

from assistant.content.commands import expanded
from assistant.content.files import language_table
from assistant.hearing.grammars import Wanted
from assistant.hearing.recogniser import Grammar
from assistant.hearing.talk import talk_counts
from assistant.hearing.vocabulary import Vocabulary
from tests.support.hearing import expecting, guessing


def test_a_lone_word_borrows_most_from_the_phrases_that_end_in_it():
    borrowed = Grammar((("two", 10), ("pick two", 90), ("yes", 10)), ("pick", "cat")).borrowed()
    assert set(borrowed) == {"two", "pick"}
    ending = Grammar((("i pick", 90),), ("pick",)).borrowed()
    assert ending["pick"] > borrowed["pick"] > 0


def test_a_rare_answer_weighs_less_than_a_usual_one(ears):
    weights = dict(Wanted(expecting("start", "rules"), Vocabulary(ears, "en")).for_answers.phrases)
    assert 0 < weights["rules"] < weights["start"] / 4


def test_a_secret_made_of_the_turns_consonant_is_not_taken_for_the_swapped_word(ears):
    wanted = Wanted(guessing("mum", consonant="m"), Vocabulary(ears, "en"))
    assert {"mum", "ma"} <= wanted.syllables
    assert wanted.swapped_sounds & {"mum", "ma"} == {"ma"}


def test_a_command_that_has_lost_its_s_counts_only_after_a_call_name(vosk):
    wanted = Wanted(expecting("start"), Vocabulary(vosk, "en"))
    assert (wanted.called["tart"], wanted.called["top listening"]) == ("start", "stop listening")
    assert set(wanted.bare) == {"start"}


def test_the_usual_wording_is_the_first_that_the_recogniser_knows(vosk):
    phrases = ("go on without xqzwyl", "go on without player two", "carry on without player two")
    expectation = replace(expecting(), commands=dict.fromkeys(phrases, "skip"))
    weights = dict(Wanted(expectation, Vocabulary(vosk, "en")).for_commands.phrases)
    assert weights[phrases[1]] > weights[phrases[2]]


def test_a_wording_gives_way_to_a_listed_phrase_that_means_something_else(vosk):
    expectation = replace(expecting("let's start"), commands={"go ahead": "skip"})
    wanted = Wanted(expectation, Vocabulary(vosk, "en"))
    assert wanted.meanings["go ahead"] == "skip"
    assert {"go ahead", "ready to go"} & wanted.answers == {"ready to go"}


@pytest.mark.parametrize("kind", ["other_wordings", "hints"])
def test_each_wording_stands_for_a_listed_phrase_and_can_be_heard(vosk, kind):
    games = language_table("en", "commands").values()
    listed = {
        re.sub(r"{\w+}", "{it}", " ".join(words))
        for intents in games
        for manners in intents.values()
        for templates in manners.values()
        for template in templates
        for words in expanded(template)
    } | {"yes {it}"}  # The host adds it for whatever it asks about.
    for phrase, templates in language_table("en", "hearing")[kind].items():
        assert phrase in listed
        for words in (words for template in templates for words in expanded(template)):
            assert vosk.knows(" ".join(words).replace("{it}", "two")), words


def test_one_grammar_for_talk_serves_the_whole_deck(vosk):
    vocabulary = Vocabulary(vosk, "en")
    tiger, lemon = (Wanted(guessing(word), vocabulary) for word in ("tiger", "lemon"))
    assert tiger.for_talk() == lemon.for_talk("lemon")
    weights = dict(tiger.for_talk("saxophonist").phrases)
    assert weights["of the"] > weights["saxophonist"] == weights["tiger"] > weights["degrees"]


def test_a_language_with_no_counts_of_talk_goes_by_the_order_of_its_small_words():
    counts = talk_counts("es", ["de", "que", "pero"])
    assert list(counts) == ["de", "que", "pero"]
    assert counts["de"] > counts["que"] > counts["pero"] > 0


def test_the_answers_that_are_read_again_are_those_of_a_turn(vosk):
    intents = language_table("en", "commands")["teto"].values()
    alone = {phrase for manners in intents for phrase in manners.get("alone", ())}
    assert set(Vocabulary(vosk, "en").turn_answers) == alone
