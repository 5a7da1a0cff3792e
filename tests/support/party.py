"""A game to talk to, through the same script front that the command uses."""

import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import soundfile

from assistant.cli.launch import make_host
from assistant.cli.options import How
from assistant.fronts.script import Script
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.skills.setup import Setup
from tests.support.speech import silence, spoken

FOUR = ("Ana", "Ben", "Cy", "Di")
PARTYHOST = str(Path(sys.executable).with_name("partyhost"))
PACKS = Path(__file__).parents[1] / "transcripts"
SMALL_DECK, SMALL_DICTIONARY = str(PACKS / "deck.csv"), str(PACKS / "dictionary.csv")


class Party:
    """Call it with lines. It returns what the host said to the last one."""

    def __init__(self, game="teto", players=FOUR, *, seed=7, save=None, snapshot=None, **options):
        chosen = snapshot or Setup(game, tuple(players), seed=seed, **options)
        self.host = make_host(chosen, Launcher(save), Preferences(), How(script=Path("-")))
        self.host.open(resumed=snapshot is not None)
        self._script = Script(self.host)
        self.report = self._script.report()

    def __call__(self, *lines):
        for line in lines:
            self.report = self._script.step(line)
        return self.said

    def __getitem__(self, field):
        return self.state[field]

    @property
    def state(self):
        return self.report["state"]

    @property
    def said(self):
        return " ".join(self.report["said"])

    @property
    def error(self):
        return self.report.get("error")

    def refuses(self, line):
        before = self.state
        self(line)
        return self.error is not None and self.state == before

    def guess(self, count=1):
        for _ in range(count):
            self(self["word"])
        return self.said

    def write_all(self):
        for name in self["waiting_for"]:
            self(f"/write {name}: something that {name} made up")
        return self.said

    def number_of(self, author=None):
        """The number of a player's bluff, or of the truth."""
        return next(
            number
            for number, one in enumerate(self["definitions"], 1)
            if (author in one["authors"] if author else one["true"])
        )

    def pick(self, *authors):
        for author in authors:
            self(f"number {self.number_of(author)}")
        return self.said


def say_to(folder, party, *phrases):
    """Say them aloud in one clip. Returns what the host acted on."""
    parts = [part for phrase in phrases for part in (silence(0.3), spoken(phrase))]
    soundfile.write(folder / "clip.wav", np.concatenate(parts), 16000)
    party(f"/hear {folder / 'clip.wav'}")
    assert party.error is None
    return [heard["text"] for heard in party.report["heard"]]


def run(*arguments, feed="", **options):
    feed = feed.encode() if isinstance(feed, str) else feed
    command = [PARTYHOST, *map(str, arguments)]
    return subprocess.run(command, input=feed, capture_output=True, timeout=120, **options)


def reports(result):
    assert (result.returncode, result.stderr) == (0, b"")
    return [json.loads(line) for line in result.stdout.splitlines()]
