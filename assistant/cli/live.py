"""What only a live game has: settings, automatic saves, models and devices."""

import sys
from contextlib import ExitStack, closing
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

import click

from assistant.cli.launch import make_host
from assistant.cli.options import How
from assistant.content.files import language_table
from assistant.errors import UserError
from assistant.fronts.live.ears_ahead import ears_ahead
from assistant.host.cues import Hint
from assistant.host.host import Host
from assistant.host.launcher import Launcher, Offer
from assistant.host.table import Snapshot
from assistant.skills.games import GAMES
from assistant.skills.setup import Setup
from assistant.storage import models
from assistant.storage.saves import SaveFile, is_under_way, latest_game, new_save_path
from assistant.storage.settings import Settings, load_settings, store_settings
from assistant.text import find_name

if TYPE_CHECKING:
    from assistant.fronts.live.game import LiveGame


def play_live(game: Setup | Snapshot, save: SaveFile | None, how: How) -> None:
    setup = game.setup if isinstance(game, Snapshot) else game
    if how.earpiece_for and not how.earpiece:
        raise UserError("--earpiece-for needs --earpiece.")
    memory = _Memory(setup.language)
    preferences = memory.settings.preferences
    if how.captions is not None:
        preferences = replace(preferences, captions=how.captions)
    with ExitStack() as stack:
        launcher = Launcher(save, {"slang": memory.settings.played.get(setup.language, [])})
        if save is None:
            launcher.recorder = stack.enter_context(closing(SaveFile(new_save_path())))
            _offer_unfinished_game(launcher, setup, stack)
        host = make_host(game, launcher, preferences, how)
        players = host.view().players
        if how.earpiece_for and players and not find_name(how.earpiece_for, players):
            raise UserError(f"--earpiece-for names {how.earpiece_for!r}, who is not playing.")
        live = stack.enter_context(_equipped(host, how))
        live.loop.watchers.append(lambda: memory.keep(host))
        with_phones = _start_phones(live, how, stack)
        live.play(resumed=isinstance(game, Snapshot), unattended=with_phones)


def _equipped(host: Host, how: How) -> "LiveGame":
    setup = host.table.setup
    model, voice = _model(setup, how), piper_voice(how.voice, setup.language, how.plain)
    ears = ears_ahead(setup.language, model)
    from assistant.fronts.live.game import Equipment, LiveGame  # slow, so the ears go first

    return LiveGame(host, Equipment(model, voice, how.earpiece, how.earpiece_for, how.plain, ears))


def _start_phones(live: "LiveGame", how: How, stack: ExitStack) -> bool:
    """A saved game that had phones gets them back unasked, now or when its offer is accepted."""
    host = live.loop.host

    def serve() -> None:
        from assistant.fronts.phones.service import phones_served

        plain = how.plain or not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())
        stack.enter_context(phones_served(live.loop, how.listen, live.pin, plain=plain))

    def had_phones() -> bool:
        return isinstance(save := host.launcher.recorder, SaveFile) and bool(save.seats)

    def serve_if_accepted() -> None:
        if had_phones():
            live.loop.watchers.remove(serve_if_accepted)
            try:
                serve()
            except UserError as error:
                host.speech.cues.append(Hint(str(error)))

    if how.phones or how.listen is not None or had_phones():
        serve()
        return True
    if host.launcher.offer:
        live.loop.watchers.append(serve_if_accepted)
    return False


def piper_voice(name: str | None, language: str, plain: bool) -> Path | None:
    if name is None:
        return None
    if not find_spec("piper"):
        raise UserError("--voice needs the piper extra: see docs/setup.md.")
    name = language_table(language, "voice")["piper"] if name == "natural" else name
    return models.find_voice(name) or models.fetch_voice(name, plain=plain)


def _model(setup: Setup, how: How) -> Path | None:
    found = models.find_model(setup.language)
    if found or setup.cards == "none" or models.is_offline():
        return found
    try:
        return models.fetch_model(setup.language, plain=how.plain)
    except UserError as error:
        click.echo(str(error), err=True)
        return None


def _offer_unfinished_game(launcher: Launcher, setup: Setup, stack: ExitStack) -> None:
    if setup.game and not GAMES[setup.game].needs_players(setup):
        return
    try:
        if (path := latest_game()) is None:
            return
        save, snapshot = SaveFile.reopen(path)
    except UserError as error:
        click.echo(str(error), err=True)
        return
    stack.callback(save.close)
    saved = snapshot.setup
    wanted = saved.language == setup.language and setup.game in ("", saved.game)
    unfinished = not GAMES[saved.game](saved.language).is_over(snapshot.state)
    if wanted and unfinished and is_under_way(snapshot):
        launcher.offer = Offer(snapshot, save)
    else:
        save.close()


class _Memory:
    """The settings file, kept up to date. One that cannot be read is never written over."""

    def __init__(self, language: str) -> None:
        self._language, self._writable = language, True
        try:
            self.settings = load_settings()
        except UserError as error:
            click.echo(str(error), err=True)
            self.settings, self._writable = Settings(), False

    def keep(self, host: Host) -> None:
        played = {**self.settings.played, self._language: host.launcher.played["slang"]}
        settings = replace(self.settings, preferences=host.speech.preferences, played=played)
        if self._writable and settings != self.settings:
            self.settings = settings
            store_settings(settings)
