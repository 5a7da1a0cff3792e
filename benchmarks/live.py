"""How promptly the whole program answers, and what it costs, on a virtual sound card.

python benchmarks/live.py [launch|reactions|clock|stalls|cost|demo ...]
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
import numpy as np

from assistant.sounds import Tone

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.support.live import COMMAND, PLAYERS, SECRET, LiveParty, environment
from tests.support.recordings import times_of
from tests.support.room import Room

EARS = ("vosk", "pocketsphinx")
GAME = ("teto", *PLAYERS, "--seed", "1")
CAUGHT_UP = 0.1
TALK = ("is it a window", "pass the salt please", "banana", "I have no idea what that is")

# The command's own entry point, noting when hearing has dealt with each block.
PROBE = """
import atexit, json, os, pathlib, time
from assistant.cli import live
from assistant.cli.main import main
notes, ears_ahead = [], live.ears_ahead
def probed(*arguments):
    ears = ears_ahead(*arguments)  # first, or the probe's import would delay the model
    from assistant.hearing.listener import Listener
    feed = Listener.feed
    def noted(self, microphone, until, loudspeaker):
        heard = feed(self, microphone, until, loudspeaker)
        notes.append((time.monotonic(), until, [one.verdict for one in heard], time.process_time()))
        return heard
    Listener.feed = noted
    return ears
live.ears_ahead = probed
file = pathlib.Path(os.environ["PARTYHOST_HOME"], "notes.json")
atexit.register(lambda: file.write_text(json.dumps(notes)))
main()
"""
PROBED = (sys.executable, "-c", PROBE)


@contextmanager
def fresh_room():
    with tempfile.TemporaryDirectory() as folder, Room(folder, echo=0.5, hiss=True) as room:
        os.environ["PARTYHOST_HOME"] = folder
        yield room


def hearing_notes():
    return json.loads(Path(os.environ["PARTYHOST_HOME"], "notes.json").read_text())


def recording_origin(room):
    """When its first sample left the sound server, judged by the promptest of many arrivals."""
    guesses = []
    for _ in range(300):
        seconds = len(room.loudspeaker()) / room.rate
        guesses.append(time.monotonic() - seconds)
        time.sleep(0.002)
    return min(guesses)


def first_sound_after(moment, room, origin):
    start = max(round((moment - origin) * room.rate), 0)
    return origin + (start + np.flatnonzero(room.loudspeaker()[start:])[0]) / room.rate - moment


def report(name, values, unit, scale=1):
    low, middle, high = (scale * pick(values) for pick in (min, np.median, max))
    click.echo(
        f"{name}: median {round(middle, 2)} {unit}, from {round(low, 2)} to {round(high, 2)}, "
        f"{len(values)} times, load {os.getloadavg()[0]:.1f}"
    )


def launch():
    for ears in EARS:
        speaking, listening, work = [], [], []
        for _ in range(5):
            with fresh_room() as room:
                origin = recording_origin(room)
                with LiveParty(room, ears=ears, command=PROBED) as party:
                    party.expect("Teto, or Slang Teasers")
                    party.let_pass(4)
                speaking.append(first_sound_after(party.launched, room, origin))
                ready, *_, cpu = next(n for n in hearing_notes() if n[0] - n[1] < CAUGHT_UP)
                listening.append(ready - party.launched)
                work.append(cpu)
        report(f"Launch to first sound, {ears}", speaking, "s")
        report(f"Launch to listening, {ears}", listening, "s")
        report(f"CPU time of the main process until then, {ears}", work, "s")


def reactions():
    with fresh_room() as room:
        origin, typed = recording_origin(room), {"start": [], "pause": [], "time left": []}
        with LiveParty(room, *GAME, "--seconds", "600", command=PROBED) as party:
            party.expect("Teto!")
            for _ in range(10):
                for command, moments in typed.items():
                    party.wait_for_quiet(random.uniform(0.4, 0.5))
                    moments.append(time.monotonic())
                    party.type(command)
                party.type("start")
                party.wait_for_quiet(0.6)
                word = party.expect(SECRET)["word"]
                party.say(word, "Right!")
                party.type("foul")
                party.expect("Foul!")
            party.let_pass(1)  # The last chime must reach the recording.
        guesses = [at for at, _, verdicts, _ in hearing_notes() if "guess" in verdicts]
        trials = {
            "A heard guess to its chime": guesses,
            "Typed start to the consonant": typed["start"],
            "Typed pause to its tone": typed["pause"],
            "Typed question to a new line": typed["time left"],
        }
        for name, moments in trials.items():
            report(name, [first_sound_after(at, room, origin) for at in moments], "ms", 1000)


def chatter(party, until):
    """Wrong guesses, one after another, until a caption matches."""
    while not party.next_caption(until, 0.2):
        party.utter(random.choice(TALK), random.randrange(4))


@contextmanager
def busy_cores():
    with ExitStack() as stack:
        for _ in range(os.cpu_count()):
            hog = stack.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            stack.callback(hog.kill)
        yield


def stall(party):
    """Dropouts in mid-turn. The buffer deepens now, and is restored in the turn after next."""
    party.let_pass(14)
    host = party.processes()[0]
    for _ in range(4):
        host.suspend()
        time.sleep(0.15)
        host.resume()
        time.sleep(0.6)


def time_turns(name, ears, turns, stalled=()):
    with busy_cores(), fresh_room() as room:
        with LiveParty(room, *GAME, ears=ears) as party:
            party.expect("then say start")
            for turn in range(turns):
                party.type("start")
                party.expect(SECRET)
                if turn in stalled:
                    stall(party)
                chatter(party, "[Tt]ime.*!")
                party.let_pass(1)
        go, end = (times_of(which, room.loudspeaker()) for which in (Tone.GO, Tone.TIME))
        report(f"{name}, late by, {ears}", np.subtract(end, go) - 30, "ms", 1000)


def clock():
    for ears in EARS:
        time_turns("Time tone", ears, 3)


def stalls():
    for ears in EARS:
        time_turns("Time tone with stalls", ears, 6, stalled=(0, 3))


def cost():
    for ears in EARS:
        with fresh_room() as room, LiveParty(room, *GAME, ears=ears) as party:
            party.expect("then say start")
            party.wait_for_quiet(2)
            with cpu_reported(f"CPU in a quiet room, {ears}", party):
                party.let_pass(10)
            party.type("start")
            party.expect(SECRET)
            with cpu_reported(f"CPU in a turn full of guesses, {ears}", party):
                chatter(party, "[Tt]ime.*!")
            memory = [process.memory_full_info() for process in party.processes()]
            shared_out, resident = sum(one.pss for one in memory), sum(one.rss for one in memory)
            click.echo(
                f"Memory of {len(memory)} processes, {ears}: {shared_out / 1e6:.0f} MB (PSS), "
                f"{resident / 1e6:.0f} MB (RSS, which counts shared pages in each)"
            )


@contextmanager
def cpu_reported(name, party):
    def used():
        return sum(sum(process.cpu_times()[:2]) for process in party.processes())

    began, before = time.monotonic(), used()
    yield
    click.echo(f"{name}: {(used() - before) / (time.monotonic() - began):.0%} of one core")


def demo():
    for ears in EARS:
        for game in ("teto", "slang"):
            seconds = []
            for _ in range(3):
                with tempfile.TemporaryDirectory() as folder:
                    env = environment(os.environ | {"PARTYHOST_HOME": folder}, ears)
                    command = [*COMMAND, "demo", game, "--wav", f"{folder}/demo.wav"]
                    began = time.monotonic()
                    subprocess.run(command, env=env, check=True, capture_output=True)
                    seconds.append(time.monotonic() - began)
            report(f"Demo of {game}, {ears}", seconds, "s")


PARTS = {part.__name__: part for part in (launch, reactions, clock, stalls, cost, demo)}


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(list(PARTS)))
def main(parts):
    os.environ["PARTYHOST_OFFLINE"] = "1"
    os.environ.pop("PARTYHOST_MODEL", None)
    for part in parts or PARTS:
        PARTS[part]()


if __name__ == "__main__":
    main()
