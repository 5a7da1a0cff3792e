"""Does a move cost more in a long game? Usage: python benchmarks/soak.py

Plays each game at its usual length and at ten times that, with every move saved to disk.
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
    return (
        f"| {setup.game} | {len(wall)} | {1000 * statistics.mean(processor):.2f} ms "
        f"| {1000 * statistics.median(wall):.2f} ms | {path.stat().st_size / len(wall):.0f} "
        f"| {1000 * opening:.0f} ms |"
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
            play(setup, lines, usual, Path(folder, f"{setup.game}-warm-up"))
            for length in (usual, 10 * usual):
                print(play(setup, lines, length, Path(folder, f"{setup.game}-{length}")))


if __name__ == "__main__":
    main()
