"""The `partyhost` command."""

import io
import os
import sys
from typing import Any, NoReturn

import click
from click.core import ParameterSource

from assistant.cli import games, options
from assistant.cli.models import models
from assistant.cli.packs import packs
from assistant.cli.printing import printing
from assistant.cli.trials import demo, doctor
from assistant.errors import UserError
from assistant.storage.faults import log_fault
from assistant.text import printable

BAD_INPUT, FAULT, INTERRUPTED = 2, 1, 130


@click.group(invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="partyhost")
@options.players
@options.starting
@click.pass_context
def partyhost(context: click.Context, /, **given: Any) -> None:
    """A voice host for TETO and Slang Teasers. With no command, it asks what to play."""
    command = context.invoked_subcommand
    if command is None:
        games.start("", given)
    elif any(context.get_parameter_source(name) is ParameterSource.COMMANDLINE for name in given):
        raise UserError(f"Put the options after the command: partyhost {command} OPTIONS.")


for _command in (games.teto, games.timer, games.slang, games.reader, games.resume, games.export):
    partyhost.add_command(_command)
for _command in (demo, doctor, models, packs, printing):
    partyhost.add_command(_command)


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        status = partyhost.main(prog_name="partyhost", standalone_mode=False)
    except click.ClickException as error:
        status = _fail(error.format_message(), BAD_INPUT)
    except UserError as error:
        status = _fail(str(error), BAD_INPUT)
    except click.Abort:
        status = INTERRUPTED
    except Exception as error:
        status = _fail(f"Something went wrong ({error!r}). Details: {log_fault(error)}", FAULT)
    try:
        sys.stdout.flush()
    except OSError:  # a closed pipe or terminal would raise again as Python exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    sys.exit(status if isinstance(status, int) else 0)


def _fail(reason: str, status: int) -> int:
    click.echo(f"partyhost: {printable(reason)}", err=True)
    return status
