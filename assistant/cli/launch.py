"""From a set-up or a save to a running game, scripted or live."""

import sys
from contextlib import ExitStack, closing
from pathlib import Path
from typing import BinaryIO

from assistant.cli.options import How
from assistant.content.files import language_folder
from assistant.content.packs import load_deck, load_dictionary
from assistant.errors import UserError
from assistant.fronts.script import run_script
from assistant.host.host import Host
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.host.table import Snapshot
from assistant.skills.seating import check_players
from assistant.skills.setup import Setup
from assistant.storage.saves import SaveFile
from assistant.text import printable, tokens

LONGEST_CALL_NAME = 3


def start_game(setup: Setup, how: How) -> None:
    language_folder(setup.language)
    if setup.players and not setup.game:
        check_players(setup.players, range(2, 21))
    if not setup.players:  # a bad file should not wait until everyone has given their name
        if setup.deck:
            load_deck(setup.language, Path(setup.deck))
        if setup.dictionary:
            load_dictionary(setup.language, Path(setup.dictionary))
    with ExitStack() as stack:
        source = stack.enter_context(_open_script(how)) if how.script else None
        save = stack.enter_context(closing(SaveFile.create(how.save))) if how.save else None
        _run(setup, save, how, source)


def resume_game(path: Path, how: How) -> None:
    with ExitStack() as stack:
        source = stack.enter_context(_open_script(how)) if how.script else None
        save, snapshot = SaveFile.reopen(path)
        _run(snapshot, stack.enter_context(closing(save)), how, source)


def make_host(
    game: Setup | Snapshot, launcher: Launcher, preferences: Preferences, how: How
) -> Host:
    table = launcher.carry_on(game) if isinstance(game, Snapshot) else launcher.first_table(game)
    host = Host(
        table, launcher, Speech(table.setup.language, preferences, instant=bool(how.script))
    )
    if how.call_name is not None:
        words = tokens(printable(how.call_name).lower())
        if not 1 <= len(words) <= LONGEST_CALL_NAME:
            raise UserError(f"--call-name takes one to {LONGEST_CALL_NAME} words.")
        host.call_name = " ".join(words)
    return host


def _run(game: Setup | Snapshot, save: SaveFile | None, how: How, source: BinaryIO | None) -> None:
    if source is None:
        from assistant.cli.live import play_live

        play_live(game, save, how)
        return
    host = make_host(game, Launcher(save), Preferences(), how)
    host.open(resumed=isinstance(game, Snapshot))
    run_script(host, source, sys.stdout.buffer)


def _open_script(how: How) -> BinaryIO:
    assert how.script is not None
    if how.phones or how.listen or how.earpiece:
        raise UserError("A script opens no port or device, so it takes no --phones or --earpiece.")
    try:
        return sys.stdin.buffer if str(how.script) == "-" else how.script.open("rb")
    except OSError as error:
        raise UserError(f"Cannot read the script {how.script}: {error.strerror}.") from error
