"""The save file: one JSON object a line, each with a checksum. docs/saves.md describes it."""

import codecs
import json
import zlib
from dataclasses import dataclass, field, replace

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


@dataclass
class _Game:
    """A game as JSON values. Only the last states are worth turning into objects."""

    setup: Fields = field(default_factory=dict)
    state: Fields = field(default_factory=dict)
    undo: list[tuple[Fields, Fields]] = field(default_factory=list)

    def apply(self, record: Fields) -> None:
        self.state = self.state | record.get("state", {})
        kept = self.undo[: len(self.undo) - record.get("undone", 0)]
        added = [(self.state | one["state"], one["move"]) for one in record.get("undo", [])]
        self.undo = (kept + added)[-UNDO_DEPTH:]

    def snapshot(self) -> Snapshot:
        latest = decode_game({"setup": self.setup, "state": self.state})
        undo = []
        for state, move in self.undo:
            changed = {
                name: value for name, value in state.items() if value is not self.state[name]
            }
            undo.append(Undo(with_fields(latest.state, changed), msgspec.convert(move, Move)))
        return replace(latest, undo=tuple(undo))


def as_line(number: int, record: Fields) -> bytes:
    # Numbered, so that a line that goes missing is noticed.
    body = msgspec.json.encode({**record, "line": number}).removesuffix(b"}")
    return body + _seal(body) + b"\n"


def record_of(now: Snapshot, before: Snapshot | None) -> Fields:
    """What must be written to get from one snapshot to the next."""
    if before is None or before.setup is not now.setup:
        record, before = encode_game(now), replace(now, undo=())
    else:
        record = {"state": changed_fields(now.state, before.state)}
    undone = len(_newer(before.undo, now.undo))
    added = [
        {"move": msgspec.to_builtins(one.move), "state": changed_fields(one.state, now.state)}
        for one in _newer(now.undo, before.undo)
    ]
    return {
        key: value for key, value in {**record, "undone": undone, "undo": added}.items() if value
    }


def _newer(stack: tuple[Undo, ...], other: tuple[Undo, ...]) -> tuple[Undo, ...]:
    """What lies above the last entry that the two stacks share."""
    shared = len(stack)
    while shared and stack[shared - 1] not in other:
        shared -= 1
    return stack[shared:]


def parse(content: bytes) -> Contents:
    """Raises UserError, with a reason that follows the file's name."""
    *lines, tail = content.split(b"\n")
    # A power cut can also leave the last record as zeros, with or without its line end.
    if not tail and lines and b"\0" in lines[-1]:
        lines.pop()
    elif _checked(tail) is not None:
        lines.append(tail)
    _check_header(lines[0] if lines else b"")
    length = min(len(content), sum(len(line) + 1 for line in lines))
    contents, game = Contents(lines=len(lines), length=length), _Game()
    number = 1
    try:
        for number, line in enumerate(lines[1:], 2):
            record = _checked(line)
            if record is None:
                raise UserError("it does not match its checksum")
            if record["line"] != number:
                raise UserError(f"line {record['line']} stands in its place")
            if "setup" in record:
                game = _Game(record["setup"])
                start = {key: record[key] for key in ("setup", "state")}
                contents.script.append(f"/game {json.dumps(start, ensure_ascii=False)}")
            else:
                contents.script += record.get("inputs", [])
            contents.seats = record.get("seats", contents.seats)
            game.apply(record)
        contents.snapshot = game.snapshot() if game.setup else None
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


def _checked(line: bytes) -> Fields | None:
    line = line.removeprefix(codecs.BOM_UTF8).rstrip(b"\r")  # an editor may have saved it
    body = line[: -len(_seal(b""))]
    try:
        return msgspec.json.decode(line, type=Fields) if line == body + _seal(body) else None
    except (msgspec.DecodeError, ValueError, RecursionError):
        return None


def _seal(body: bytes) -> bytes:
    return b',"check":"%08x"}' % zlib.crc32(body)
