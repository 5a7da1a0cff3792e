"""The save file: one JSON object a line, each with a checksum. docs/saves.md describes it."""

import json
import zlib
from dataclasses import dataclass, field, replace
from typing import Any

import msgspec

from assistant.errors import UserError
from assistant.host.table import UNDO_DEPTH, Snapshot, Undo
from assistant.skills.skill import Move
from assistant.storage.codec import Fields, changed_fields, decode_game, encode_game, with_fields

FORMAT = 1
HEADER: Fields = {"format": FORMAT, "program": "partyhost"}


@dataclass
class Contents:
    snapshot: Snapshot | None = None
    seats: Fields = field(default_factory=dict)
    script: list[str] = field(default_factory=list)
    """The lines that replay the save from its first game."""
    lines: int = 0
    length: int = 0
    """How many lines and bytes are whole records."""


def as_line(number: int, record: Fields) -> bytes:
    record = {**record, "line": number}  # so that a line that goes missing is noticed
    return f"{json.dumps({**record, 'check': _checksum(record)}, ensure_ascii=False)}\n".encode()


def record_of(now: Snapshot, before: Snapshot | None) -> Fields:
    """What must be written to get from one snapshot to the next."""
    if before is None or before.setup is not now.setup:
        record, before = encode_game(now), replace(now, undo=())
    else:
        record = {"state": changed_fields(now.state, before.state)}
    kept, had = set(now.undo), set(before.undo)
    undone = next((at for at, one in enumerate(reversed(before.undo)) if one in kept), len(had))
    added = [
        {"move": msgspec.to_builtins(one.move), "state": changed_fields(one.state, now.state)}
        for one in now.undo
        if one not in had
    ]
    return {
        key: value for key, value in {**record, "undone": undone, "undo": added}.items() if value
    }


def parse(content: bytes) -> Contents:
    """Raises UserError, with a reason that follows the file's name."""
    *lines, tail = content.split(b"\n")
    # A power cut can also leave the last record as zeros, with or without its line end.
    if not tail and lines and b"\0" in lines[-1]:
        lines.pop()
    elif _checked(tail) is not None:
        lines.append(tail)
    _check_header(lines[0] if lines else b"")
    contents = Contents(lines=len(lines), length=min(len(content), sum(len(line) + 1 for line in lines)))
    for number, line in enumerate(lines[1:], 2):
        record = _checked(line)
        try:
            if record is None:
                raise UserError("it does not match its checksum")
            if record["line"] != number:
                raise UserError(f"line {record['line']} stands in its place")
            _apply(record, contents)
        except (UserError, LookupError, TypeError, ValueError, AttributeError) as error:
            raise UserError(f"is damaged at line {number}: {error}") from error
    return contents


def _check_header(line: bytes) -> None:
    try:
        header = json.loads(line)
        ours, version = header["program"] == HEADER["program"], int(header["format"])
    except (ValueError, LookupError, TypeError, RecursionError, OverflowError):
        ours, version = False, 0
    if not ours:
        raise UserError("is not a Party Host save")
    if version > FORMAT:
        raise UserError(f"has format {version}, and needs a newer Party Host")
    if _checked(line) is None:
        raise UserError("is damaged at line 1: it does not match its checksum")


def _apply(record: Fields, contents: Contents) -> None:
    contents.seats = record.get("seats", contents.seats)
    snapshot = contents.snapshot
    if "setup" in record:
        snapshot = decode_game(record)
        game = {key: record[key] for key in ("setup", "state")}
        contents.script.append(f"/game {json.dumps(game, ensure_ascii=False)}")
    elif snapshot:
        snapshot = replace(snapshot, state=with_fields(snapshot.state, record.get("state", {})))
        contents.script += record.get("inputs", [])
    if snapshot:
        added = (
            Undo(with_fields(snapshot.state, one["state"]), msgspec.convert(one["move"], Move))
            for one in record.get("undo", [])
        )
        kept = snapshot.undo[: len(snapshot.undo) - record.get("undone", 0)]
        contents.snapshot = replace(snapshot, undo=(*kept, *added)[-UNDO_DEPTH:])


def _checked(line: bytes) -> Fields | None:
    try:
        record: Any = json.loads(line)
        return dict(record) if record.pop("check") == _checksum(record) else None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def _checksum(record: Fields) -> str:
    return f"{zlib.crc32(json.dumps(record, sort_keys=True).encode()):08x}"
