"""The command is killed at random moments. No move that it had confirmed may be lost."""

import json
import os
import signal
import sys
import time
from random import Random

import pytest

from assistant.cli.main import partyhost
from assistant.storage.saves import SaveFile
from tests.support.party import SMALL_DECK, SMALL_DICTIONARY, Party

KILLS_EACH = 100
OPTIONS = {"teto": {"deck": SMALL_DECK}, "slang": {"dictionary": SMALL_DICTIONARY}}


def next_move(party):
    state = party.state
    if state["phase"] == "writing":
        return f"/write {state['waiting_for'][0]}: made up by {state['waiting_for'][0]}"
    if state["phase"] == "voting":
        return str(party.number_of())
    if state["phase"] == "turn":
        return state["word"] if state["seconds_left"] % 2 else "/wait 7"
    return "start"


def start(arguments):
    """A fork of this process, which has the imports done: 200 cold starts would take minutes."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            sys.stdout = os.fdopen(writing, "w")
            partyhost.main(arguments)
        finally:
            os._exit(0)
    os.close(writing)
    return child, os.fdopen(reading, "rb")


@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
@pytest.mark.parametrize("game", OPTIONS)
def test_no_confirmed_move_is_lost(game, tmp_path):
    party, lines, luck = Party(game, **OPTIONS[game]), [], Random(game)
    states = [party.host.table.state]
    while party["phase"] != "over":
        lines.append(next_move(party))
        party(lines[-1])
        states.append(party.host.table.state)
    (tmp_path / "script").write_text("\n".join(lines))
    ((option, pack),) = OPTIONS[game].items()
    common = [game, "--players", "Ana,Ben,Cy,Di", "--seed", "7", f"--{option}", pack]
    cut_short = 0
    for kill in range(KILLS_EACH):
        path = tmp_path / f"{kill}.jsonl"
        child, output = start([*common, "--save", str(path), "--script", str(tmp_path / "script")])
        with output:
            answered = [output.readline() for _ in range(luck.randint(1, len(lines) - 1))]
            time.sleep(luck.random() * 0.002)
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
            answered += [line for line in output if line.endswith(b"\n")]
        assert "error" not in json.loads(answered[-1])
        confirmed = len(answered) - 1
        cut_short += confirmed < len(lines)
        save, snapshot = SaveFile.reopen(path)
        # The step in hand may be on disk too: whole, or up to one of the clock's warnings.
        if snapshot.state not in states[confirmed : confirmed + 2]:
            assert lines[confirmed].startswith("/wait")
            assert snapshot.state.players == states[confirmed].players
        assert Party(snapshot=snapshot, save=save).said.startswith("Welcome back.")
        save.close()
    assert cut_short > KILLS_EACH / 4
