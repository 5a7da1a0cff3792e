"""What the product listens for at each moment of a game, as its own host says."""

from dataclasses import replace
from functools import cache

from assistant.content.packs import load_dictionary
from assistant.content.spelling import accepted_forms, load_alphabet
from assistant.fronts.script import Script
from assistant.hearing.contract import Heard, Verdict
from assistant.host.host import Host
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.skills.setup import Setup
from assistant.talk import Command

PLAYERS = ("Ana", "Ben", "Cy", "Di", "Ed", "Fiona")
_BLUFFS = zip(PLAYERS[1:], load_dictionary("en")[::100], strict=False)
_VOTE = ("start", *(f"/write {name}: {entry.definition}" for name, entry in _BLUFFS), "number one")
_SCRIPTS = {
    "between turns": ("teto",),
    "no question": ("teto", "/wait 20"),
    "turn": ("teto", "start"),
    "paused": ("teto", "start", "pause"),
    "question": ("teto",),
    "writing": ("slang", "start"),
    "vote": ("slang", *_VOTE),
    "late vote": ("slang", *_VOTE, "/wait 20"),
}


@cache
def moment(name):
    if name == "doubt":
        return after_hearing("no question", (Verdict.UNSURE, "slower"))
    return _host_at(name).expectation()


@cache
def after_hearing(name, *decisions):
    """Each is a verdict and a phrase. One that is no answer came with a call name."""
    host = _host_at(name)
    for verdict, phrase in decisions:
        called = phrase not in host.expectation().answers
        host.heard(Heard(verdict, phrase, host.now, host.now, host.now, called))
    return host.expectation()


def moment_for(intent):
    """The first moment that allows it, and a phrase for it. Any number is three."""
    names = ("no question", "turn", "paused", "writing", "late vote")
    return next(
        (name, phrase)
        for name in names
        for phrase, meaning in moment(name).commands.items()
        if meaning.split()[:2] in ([intent, "None"], [intent, "3"])
    )


def _host_at(name):
    game, *lines = _SCRIPTS[name]
    launcher = Launcher()
    table = launcher.first_table(Setup(game, PLAYERS))
    host = Host(table, launcher, Speech("en", Preferences(), instant=True))
    host.open()
    script = Script(host)
    for line in lines:
        script.step(line)
    if name == "question":
        host.obey(Command("quit", heard=True))
    return host


def turn(entry, consonant):
    return replace(
        moment("turn"),
        secret=accepted_forms("en", entry),
        swapped=load_alphabet("en").swap(entry.word, consonant),
        consonant=consonant.lower(),
    )
