"""Play whole games by voice, and count the tries that a move takes: see docs/hearing.md."""

import sys
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import product
from multiprocessing import get_context

import click
import numpy as np
from guests import MOST_TRIES, Guests
from living_room import LivingRoom, WatchedHost
from moments import PLAYERS
from options import with_sources
from rooms import Recordings
from staging import room_of
from voices import Voices

from assistant.hearing.ears import open_ears
from assistant.hearing.listener import Listener
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.skills.setup import Setup
from assistant.voice.speaker import Speaker
from assistant.voice.synthesiser import Synthesiser

ROOMS = None, 20, 10
GAMES = "teto", "slang"


def evening(snr_and_game, speech, model, piper, half, minutes, seed):
    """The results, what the host did unbidden, and a transcript."""
    snr, game = snr_and_game
    random, transcript = np.random.default_rng([seed, snr or 0, GAMES.index(game)]), []
    recordings, launcher = Recordings(speech, half), Launcher()

    def note(text):
        transcript.append(f"{room.now:7.2f} {text}")

    table = launcher.first_table(Setup(game, PLAYERS, seed=seed))
    host = WatchedHost(table, launcher, Speech("en", Preferences(), instant=False), note=note)
    listener = Listener(open_ears("en", model), "en")
    with closing(Synthesiser("en")) as voice, closing(Speaker(voice, live=False)) as speaker:
        background = partial(recordings.noisy, snr=snr, random=random)
        room = LivingRoom(host, speaker, listener, background, random)
        room.on_line = lambda text: note(f"Host: {text}")
        guests = Guests(room, Voices(half, piper), recordings, random, note)
        guests.play(minutes)
    return guests.results, guests.unbidden, transcript


def move_row(title, results):
    shares = [np.mean([one.tries <= most for one in results]) for most in (1, 2, MOST_TRIES)]
    shares.append(np.mean([one.wrong for one in results]))
    seconds = np.mean([one.seconds for one in results if one.tries <= MOST_TRIES])
    cells = " | ".join(f"{share:.1%}" for share in shares)
    return f"| {title} | {len(results)} | {cells} | {seconds:.1f} |"


def report(evenings, hours):
    """Two Markdown tables. `evenings` has each room's results, and its unbidden deeds."""
    yield "| Move | Count | At once | In two tries | In four | Another deed | Mean seconds |"
    yield "|---" * 7 + "|"
    for snr, (results, _) in evenings.items():
        for row in sorted({result.row for result in results}):
            yield move_row(f"{row}, {room_of(snr)}", [one for one in results if one.row == row])
    yield "\n| Unbidden, an hour | Actions | Questions |\n|---|---|---|"
    for snr, (_, unbidden) in evenings.items():
        actions, questions = (unbidden[name] / hours for name in ("actions", "questions"))
        yield f"| Both games, {room_of(snr)} | {actions:.1f} | {questions:.1f} |"


@click.command(help=__doc__)
@with_sources
@click.option("--minutes", type=click.IntRange(1), default=30, help="Of each game in each room.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--transcripts", is_flag=True, help="Write all that was said to standard error.")
def main(transcripts, **options):
    plays, evenings = list(product(ROOMS, GAMES)), {snr: ([], Counter()) for snr in ROOMS}
    with get_context("spawn").Pool(2) as pool:
        played = pool.map(partial(evening, **options), plays, chunksize=1)
    for (snr, game), (results, unbidden, transcript) in zip(plays, played, strict=True):
        evenings[snr][0].extend(results)
        evenings[snr][1].update(unbidden)
        if transcripts:
            print(f"# {game}, {room_of(snr)}", *transcript, sep="\n", file=sys.stderr)
    print(*report(evenings, len(GAMES) * options["minutes"] / 60), sep="\n")


if __name__ == "__main__":
    main()
