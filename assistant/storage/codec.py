"""Games as JSON values, and back."""

import dataclasses
from typing import Any

import msgspec

from assistant.errors import UserError
from assistant.host.table import Snapshot
from assistant.skills.games import GAMES
from assistant.skills.setup import Setup

Fields = dict[str, Any]


def changed_fields(state: Any, since: Any | None) -> Fields:
    """The fields of a state that differ from another's, with their new values."""
    values = {field.name: getattr(state, field.name) for field in dataclasses.fields(state)}
    return {
        name: msgspec.to_builtins(value)
        for name, value in values.items()
        if since is None or (value is not getattr(since, name) and value != getattr(since, name))
    }


def with_fields(state: Any, fields: Fields) -> Any:
    """The state with those fields changed. The others are shared with it, not copied."""
    kinds = {field.name: field.type for field in dataclasses.fields(state)}
    known = {name: value for name, value in fields.items() if name in kinds}
    changes = {name: msgspec.convert(value, kinds[name]) for name, value in known.items()}
    return dataclasses.replace(state, **changes)


def encode_game(snapshot: Snapshot) -> Fields:
    return {
        "setup": msgspec.to_builtins(snapshot.setup),
        "state": changed_fields(snapshot.state, None),
    }


def decode_game(record: Any) -> Snapshot:
    """Raises UserError unless the record is a game that can be played on."""
    try:
        setup = msgspec.convert(record["setup"], Setup)
        skill = GAMES[setup.game](setup.language)
        state: Any = msgspec.convert(record["state"], skill.state_type)
        skill.script_state(state), skill.status(state), skill.listening(state)
    except (LookupError, TypeError, ValueError, AssertionError, StopIteration) as error:
        raise UserError(f"it holds no game that can be played ({error})") from error
    return Snapshot(setup, state)
