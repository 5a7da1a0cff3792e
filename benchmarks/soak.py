"""Does a move cost more in a long game? Usage: python benchmarks/soak.py

Plays each game at its usual length and at ten times that, with every move saved to disk.
The two lengths take turns, so that a change in the machine's speed falls on both.
"""

import statistics
import tempfile
import time
from pathlib import Path

from assistant.cli.launch import make_host
from assistant.cli.options import How
from assistant.fronts.script import Script
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.skills.setup import Setup
from assistant.storage.saves import SaveFile, read_save

PLAYERS = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo")
USUAL_TURNS, USUAL_ROUNDS = 18, 10
TAKES = 9


def teto_lines(script, turns):
    """Each point is undone, so that the cards last."""
    for _ in range(turns):
        yield from ("start", "/wait 4", "correct", "/wait 4", "undo", "/wait 22")


def slang_lines(script, rounds):
    """Everyone is always fooled and the host is Slang Master, so no circle is ever filled."""
    for _ in range(rounds):
        yield "start"
        yield from (f"/write {name}: what {name} made up" for name in PLAYERS)
        while voter := (state := script.report()["state"])["voter"]:
            numbered = enumerate(state["definitions"], 1)
            yield next(str(at) for at, one in numbered if one["authors"] not in ([], [voter]))


def play(setup, lines, length, path):
    save = SaveFile.create(path)
    host = make_host(setup, Launcher(save), Preferences(), How(script=Path("-")))
    host.open()
    script, processor, wall = Script(host), [], []
    for line in lines(script, length):
        began = time.process_time(), time.perf_counter()
        report = script.step(line)
        processor.append(time.process_time() - began[0])
        wall.append(time.perf_counter() - began[1])
        if "error" in report:
            raise SystemExit(f"{line}: {report['error']}")
    save.close()
    began = time.perf_counter()
    read_save(path)
    opening = time.perf_counter() - began
    size = path.stat().st_size / len(wall)
    path.unlink()
    return len(wall), statistics.mean(processor), statistics.median(wall), size, opening


def row(game, takes):
    moves, processor, wall, size, opening = map(statistics.median, zip(*takes, strict=True))
    least, most = (1000 * pick(take[1] for take in takes) for pick in (min, max))
    return (
        f"| {game} | {moves} | {1000 * processor:.2f} ms ({least:.2f} to {most:.2f}) "
        f"| {1000 * wall:.2f} ms | {size:.0f} | {1000 * opening:.0f} ms |"
    )


def main():
    games = [
        (Setup("teto", PLAYERS), teto_lines, USUAL_TURNS),
        (Setup("slang", PLAYERS, master="host"), slang_lines, USUAL_ROUNDS),
    ]
    print(
        "| Game | Moves | CPU a move, mean | Wall time, median | Bytes a move | Opening the save |"
    )
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        for setup, lines, usual in games:
            path = Path(folder, setup.game)
            play(setup, lines, usual, path)
            pairs = [
                [play(setup, lines, length, path) for length in (usual, 10 * usual)]
                for _ in range(TAKES)
            ]
            for takes in zip(*pairs, strict=True):
                print(row(setup.game, takes))


if __name__ == "__main__":
    main()
