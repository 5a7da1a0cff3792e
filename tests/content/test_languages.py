"""Every folder in data/ is a whole language: it has all that English has, and its games play."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from itertools import combinations
from pathlib import Path

import pytest

import assistant
from assistant.cli.launch import make_host
from assistant.cli.options import How
from assistant.content.commands import Manner, Slots, call_names, load_commands
from assistant.content.files import language_codes, language_table
from assistant.content.packs import load_deck
from assistant.content.spelling import accepted_forms
from assistant.fronts.script import Script
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.places import DATA
from assistant.skills.setup import Setup
from assistant.skills.slang.fairness import essence
from assistant.text import fold, mentions, tokens

LANGUAGES = language_codes()
TRANSLATIONS = [code for code in LANGUAGES if code != "en"]
GAMES = [game for game in language_table("en", "commands") if game != "host"]
PLAYERS = ("Ana", "Ben", "Cy", "Di")
SLOTS = Slots(PLAYERS, tuple(range(1, 12)), keywords=("arca",))
PLACEHOLDER = re.compile(r"\{(\w+)(?::([^|{}]*)\|([^|{}]*))?\}")

# The commands that each line tells people to say.
ADVICE = {
    "host.offer_rules": "rules",
    "host.offer_again": "again",
    "host.ask_name": "no_name",
    "screen.not_understood": "help",
    "lobby.how_to_name": "use_numbers",
    "teto.timer_only": "start",
    "teto.own_cards": "correct",
    "teto.ready": "start",
    "teto.ready_screen": "start",
    "teto.ready_earpiece": "start",
    "teto.timer_ready": "start",
    "teto.paused": "resume",
    "teto.offer_practice": "practice start",
    "teto.not_when_waiting": "start",
    "teto.not_when_paused": "resume",
    "teto.help_waiting": "start rules score undo join quit",
    "teto.help_turn": "correct foul spoiled pause",
    "teto.help_paused": "resume end_turn score undo",
    "teto.help_over": "again undo quit",
    "teto.help_timer": "start pause foul quit",
    "slang.ready": "start",
    "slang.next": "start",
    "slang.master_checks": "read",
    "slang.paused": "resume",
    "slang.not_when_waiting": "start",
    "slang.not_when_paused": "resume",
    "slang.help_waiting": "start rules scorecard last_round join quit",
    "slang.help_writing": "spell new_word bluff_for",
    "slang.help_voting": "read_again undo",
    "slang.help_paused": "resume score undo quit",
    "slang.help_over": "again scorecard undo quit",
    "reader.writing": "start",
    "reader.voting": "read_again new_word",
    "reader.help": "start read_again read_one new_word",
}


def lines(language):
    return {
        f"{section}.{name}": [found] if isinstance(found, str) else found
        for section, table in language_table(language, "lines").items()
        for name, found in table.items()
    }


def placeholders(wordings):
    return {found[1] for wording in wordings for found in PLACEHOLDER.finditer(wording)}


def manners(language):
    return {
        (game, intent, manner)
        for game, intents in language_table(language, "commands").items()
        for intent, templates in intents.items()
        for manner in templates
    }


def phrases(language, game):
    """Each phrase that a grammar could list, with its command."""
    commands = load_commands(language, game)
    for intent in {sentence.intent for sentence in commands.sentences}:
        yield from commands.phrases([intent], Manner, SLOTS).items()


def rival_intents(language, game):
    meanings = defaultdict(set)
    for phrase, command in phrases(language, game):
        meanings[fold(phrase)].add(command.intent)
    return {
        pair: phrase for phrase, both in meanings.items() for pair in combinations(sorted(both), 2)
    }


def phrase_for(language, game, intent, number=1):
    commands = load_commands(language, game)
    return next(iter(commands.phrases([intent], Manner, Slots(numbers=(number,)))))


def next_input(language, game, state):
    if state["phase"] == "waiting":
        return phrase_for(language, game, "start")
    if game == "teto":
        by_hand = state["words_left"][state["reader"]] % 2
        return phrase_for(language, game, "correct") if by_hand else state["word"]
    if state["phase"] == "writing":
        return None
    truth = [one["true"] for one in state["definitions"]].index(True) + 1
    return phrase_for(language, game, "pick", truth)


def play(language, game):
    """A whole game: the lines that were typed, and all that the host said."""
    setup = Setup(game, PLAYERS, language, 7, column=2)
    host = make_host(setup, Launcher(None), Preferences(), How(script=Path("-")))
    host.open()
    script = Script(host)
    typed, reports = [], [script.report()]

    def send(text):
        typed.append(text)
        reports.append(script.step(text))
        assert "error" not in reports[-1], text

    for intent in ("rules", "help", "score", "status"):
        send(phrase_for(language, game, intent))
        assert reports[-1]["said"], intent
    while (state := reports[-1]["state"])["phase"] != "over":
        assert len(typed) < 100, typed[-3:]
        if text := next_input(language, game, state):
            send(text)
        else:
            for name in (one for one in PLAYERS if one != state["master"]):
                send(f"/write {name}: {name} {len(typed)}")
    assert state["winner"] is not None
    return typed, [said for report in reports for said in report["said"]]


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_language_has_the_english_lines_and_no_other_placeholders(language):
    english, own = lines("en"), lines(language)
    assert own.keys() == english.keys()
    for key, wordings in own.items():
        assert placeholders(wordings) <= placeholders(english[key]), key
        assert all(wordings) or key.endswith("_brief"), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_placeholder_is_cut_short(language):
    """Outside quotes, YAML takes the # of a plural for the start of a comment."""
    for key, wordings in lines(language).items():
        assert not re.search("[{|}#]", PLACEHOLDER.sub("", " ".join(wordings))), key


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_language_has_the_english_intents_in_the_english_manners(language):
    english, own = manners("en"), manners(language)
    assert english - own == set()
    assert {one[:2] for one in own} == {one[:2] for one in english}


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_language_has_the_english_kinds_of_word(language):
    english, own = language_table("en", "words"), language_table(language, "words")
    assert own.keys() == english.keys()
    for kind in ("games", "numbers", "ordinals", "code_words"):
        assert own[kind].keys() >= english[kind].keys(), kind
    assert not set(call_names(language)) & set(call_names("en"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_leading_article_makes_no_difference_to_a_definition(language):
    articles = language_table(language, "words")["articles"]
    for article in articles:
        text = f"{article} arca".replace("' ", "'")
        assert essence(text, articles) == essence("arca", articles), article


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_phrase_has_two_meanings_only_where_english_intends_it(language, game):
    intended = rival_intents("en", game)
    rivals = rival_intents(language, game)
    assert {pair: phrase for pair, phrase in rivals.items() if pair not in intended} == {}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_whatever_can_be_spoken_means_the_same_when_typed(language, game):
    def meaning(command):
        return command.intent, command.number, command.name, command.text

    commands = load_commands(language, game)
    for phrase, command in phrases(language, game):
        if command.intent not in ("name", "newcomer"):  # a typed name is free text
            typed = commands.match(phrase, PLAYERS)
            first = next((one for one in typed if one.intent == command.intent), None)
            assert first and meaning(first) == meaning(command), phrase


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_the_host_tells_people_to_say_is_understood(language):
    wordings = lines(language)
    for key, intents in ADVICE.items():
        section = key.split(".")[0]
        commands = load_commands(language, section if section in GAMES else "teto")
        for intent in intents.split():
            understood = commands.phrases([intent], Manner, SLOTS)
            assert mentions(wordings[key][0], understood), (key, intent)


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_no_teto_line_says_a_word_of_the_deck(language):
    secrets = {form for word in load_deck(language) for form in accepted_forms(language, word)}
    for key, wordings in lines(language).items():
        if key.startswith(("teto.", "host.")):
            said = PLACEHOLDER.sub(r"\2 \3", " ".join(wordings)).lower()
            assert not secrets.intersection(re.findall(r"[\w·]+", said)), key


@pytest.mark.parametrize("game", ["teto", "slang"])
@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_whole_game_plays_in_the_language(language, game):
    _, english = play("en", game)
    _, said = play(language, game)
    worded = {
        text for text in said if any(word.isalpha() and word.islower() for word in tokens(text))
    }
    assert len(worded) > 15
    assert not worded.intersection(english)


@pytest.mark.parametrize("game", ["teto", "slang"])
def test_a_copied_folder_is_a_new_language(tmp_path, game):
    shutil.copytree(Path(assistant.__file__).parent, tmp_path / "assistant")
    shutil.copytree(DATA, tmp_path / "data")
    shutil.copytree(DATA / "es", tmp_path / "data" / "gl")
    typed, said = play("es", game)
    options = ["--language", "gl", "--players", ",".join(PLAYERS), "--seed", "7", "--script", "-"]
    options += ["--column", "2"] if game == "slang" else []
    finished = subprocess.run(
        [sys.executable, "-m", "assistant", game, *options],
        input="\n".join(typed),
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path)},
        capture_output=True,
        encoding="utf-8",
    )
    assert (finished.returncode, finished.stderr) == (0, "")
    reports = map(json.loads, finished.stdout.splitlines())
    assert [text for report in reports for text in report["said"]] == said


@pytest.mark.parametrize("language", ["en", *TRANSLATIONS])
def test_no_wording_is_cut_in_two_at_a_comma(language):
    for key, wordings in lines(language).items():
        if len(wordings) > 1:
            assert all(wording.endswith((".", "!", "?", ":")) for wording in wordings), key
