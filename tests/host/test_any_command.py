"""Every command in every phase, in any order: nothing crashes, leaks, or is lost by a save."""

from random import Random

import pytest

from assistant.content.commands import Manner, Slots, load_commands
from assistant.host.table import script_line
from assistant.storage.saves import SaveFile, read_save
from assistant.text import mentions
from tests.support.party import FOUR, SMALL_DECK, SMALL_DICTIONARY, Party

SIX = (*FOUR, "Ed", "Flo")
TABLES = {
    "dealt": {"game": "teto", "players": SIX},
    "small deck": {"game": "teto", "deck": SMALL_DECK, "seconds": 5},
    "own cards": {"game": "teto", "players": SIX, "cards": "own"},
    "timer": {"game": "teto", "players": (), "cards": "none"},
    "slang": {"game": "slang", "players": SIX, "column": 3},
    "small table": {
        "game": "slang",
        "players": FOUR[:3],
        "dictionary": SMALL_DICTIONARY,
        "writing_seconds": 30,
    },
    "reader": {"game": "reader", "players": ()},
}
PHASES = {
    "teto": {"waiting", "turn", "paused", "over"},
    "slang": {"waiting", "writing", "voting", "paused", "over"},
    "reader": {"waiting", "writing", "voting"},
}
ODD_LINES = [
    "",
    "/",
    "/write",
    "/word :",
    "/wait nan",
    "/move {}",
    "/game []",
    "\x1b[2J",
    "🎉",
    "yes",
    "no",
    "Gus joins",
    "initial Q for Ana",
    '/move {"intent": "pick", "number": -1}',
]


def any_line(party, luck):
    host, state = party.host, party.state
    commands = load_commands("en", host.table.skill.name)
    slots = Slots(
        host.table.skill.seats(host.table.state), (0, 1, 2, 3, 4, 9), None, ("hat", "run")
    )
    everything = sorted({one.intent for one in commands.sentences} - {"quit", "play"})
    # Games are steered along a little, or few would reach their later phases.
    onward = [*["start", "correct", "pick", "resume"] * 2, "undo", "last_round"]
    intent = luck.choice(luck.choice([everything, onward]))
    phrases = list(commands.phrases([intent], Manner, slots).items())
    roll = luck.random()
    if roll < 0.08 or not phrases:
        return luck.choice(ODD_LINES)
    if roll < 0.16:
        return f"/wait {luck.choice([0.1, 3, 4, 11.7, 30])}"
    if roll < 0.45 and state["phase"] == "writing" and slots.players:
        text = luck.choice(["a hat", "a shoe", "Hat!", "to run", state["meaning"], "a sock", "jam"])
        return f"/write {luck.choice(state['waiting_for'] or slots.players)}: {text}"
    if roll < 0.45 and state["phase"] == "turn":
        return state["word"] or "correct"
    if roll < 0.22:
        return luck.choice([f"/word w{luck.randrange(9)}: its meaning", "/page one", "/page two"])
    phrase, heard = luck.choice(phrases)
    return script_line(heard) if luck.random() < 0.3 else phrase


def check_secrets(party):
    host, state = party.host, party.state
    public = f"{party.said} {host.view()!r}"
    if host.table.skill.name == "teto":
        unguessed = host.table.skill.words_used(host.table.state)
        assert not mentions(party.said, unguessed)
        assert state["word"] is None or repr(state["word"]) not in public
    elif state["phase"] == "writing" and state.get("meaning") and "really" not in public:
        assert state["meaning"] == "its meaning" or state["meaning"] not in repr(host.view())


@pytest.mark.parametrize("table", TABLES)
def test_any_command_in_any_phase(table, tmp_path):
    options, seen = TABLES[table], set()
    for seed in range(3):
        path, luck = tmp_path / f"{seed}.jsonl", Random(f"{table} {seed}")
        save = SaveFile.create(path)
        party = Party(**options, seed=seed, save=save)
        for _ in range(400):
            before = party.host.table.state
            party(any_line(party, luck))
            seen.add(party["phase"])
            assert party.error is None or party.host.table.state == before
            check_secrets(party)
            if party["phase"] == "over" and luck.random() < 0.2:
                party("play again")
            if party["phase"] == "setup":  # too few were left to play again
                party("four", "use numbers")
        contents = read_save(path)
        assert contents.snapshot.state == party.host.table.state
        replay = Party(options["game"], options.get("players", FOUR))
        for line in contents.script:
            replay(line)
            assert replay.error is None, line
        assert replay.host.table.state == party.host.table.state
        resumed = Party(snapshot=contents.snapshot)
        party("pause" if resumed["phase"] == "paused" else "")
        for _ in range(20):
            party("undo")
            resumed("undo")
            assert resumed.state == party.state
        save.close()
    assert seen >= PHASES[options["game"]] - ({"over"} if table == "timer" else set())
