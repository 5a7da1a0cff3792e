"""Play whole games by voice, and count the tries that a move takes: see docs/hearing.md."""

import sys
from collections import Counter
from contextlib import closing
from functools import partial
from itertools import product
from multiprocessing import get_context
from pathlib import Path

import click
import numpy as np
from guests import Guests
from living_room import LivingRoom, WatchedHost
from moments import PLAYERS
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

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
MODEL = Path(__file__).parents[2] / ".cache" / "vosk-en"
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


def rows(snr, results, unbidden, hours):
    for row in sorted({result.row for result in results}):
        some = [result for result in results if result.row == row]
        shares = [np.mean([(one.tries or 9) <= most for one in some]) for most in (1, 2, 4)]
        cells = [f"{share:.1%}" for share in (*shares, np.mean([one.wrong for one in some]))]
        yield f"| {row}, {room_of(snr)} | {len(some)} | {' | '.join(cells)} |"
    actions, questions = (unbidden[name] / hours for name in ("actions", "questions"))
    yield f"| Unbidden, {room_of(snr)} | {actions:.1f} actions, {questions:.1f} questions an hour |"


@click.command(help=__doc__)
@click.option("--speech", type=FOLDER, required=True, help="Holds talk/ and noise/.")
@click.option("--model", type=FOLDER, default=MODEL, help="The Vosk model.")
@click.option("--piper", type=FOLDER, help="Holds Piper voices. Without it, they are left out.")
@click.option("--half", type=click.Choice(["report", "tune"]), default="report")
@click.option("--minutes", type=click.IntRange(1), default=30, help="Of each game in each room.")
@click.option("--seed", type=click.IntRange(0), default=0)
@click.option("--transcripts", is_flag=True, help="Write all that was said to standard error.")
def main(transcripts, **options):
    print("| Move | Count | At once | By the second try | By the fourth | Another deed |")
    print("|---" * 6 + "|")
    with get_context("spawn").Pool(2) as pool:
        evenings = pool.imap(partial(evening, **options), product(ROOMS, GAMES))
        for snr in ROOMS:
            results, unbidden, said = zip(*(next(evenings) for _ in GAMES), strict=True)
            for game, transcript in zip(GAMES, said, strict=True) if transcripts else ():
                print(f"# {game}, {room_of(snr)}", *transcript, sep="\n", file=sys.stderr)
            hours = len(GAMES) * options["minutes"] / 60
            results = [result for some in results for result in some]
            print(*rows(snr, results, sum(unbidden, Counter()), hours), sep="\n", flush=True)


if __name__ == "__main__":
    main()
