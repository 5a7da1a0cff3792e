"""Whole games, replayed and compared, so that any change shows as a readable diff.

After a change that is meant, run with REWRITE_TRANSCRIPTS=1 and read the diff.
"""

import os

import pytest

from tests.support.party import PACKS, reports, run


@pytest.mark.parametrize("path", sorted(PACKS.glob("*.txt")), ids=lambda path: path.stem)
def test_the_game_goes_as_written(path):
    command, *rest = path.read_text(encoding="utf-8").splitlines()
    inputs = [line[2:] for line in rest if line.startswith("> ")]
    arguments = command.split()[2:]
    answers = reports(run(*arguments, "--script", "-", feed="\n".join(inputs), cwd=PACKS))
    played = [command]
    for typed, report in zip([None, *inputs], answers, strict=True):
        played += [] if typed is None else [f"> {typed}"]
        played += [f"  {said}" for said in report["said"]]
        played += [f"  (to {one['to']}) {one['text']}" for one in report["private"]]
    if os.environ.get("REWRITE_TRANSCRIPTS"):
        path.write_text("\n".join(played) + "\n", encoding="utf-8")
    assert played == [command, *rest]
    assert answers[-1]["state"]["winner"] is not None
