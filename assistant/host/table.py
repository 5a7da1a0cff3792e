"""The game on the table: its state, its clock, its undo, and the record that saves keep."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Protocol

from assistant.skills.setup import Setup
from assistant.skills.skill import Move, Skill, Step
from assistant.talk import Command, Refusal, line

UNDO_DEPTH = 100
SECONDS_BETWEEN_CLOCK_SAVES = 1.0


@dataclass(frozen=True, eq=False)
class Undo:
    state: Any
    move: Move


@dataclass(frozen=True)
class Snapshot:
    setup: Setup
    state: Any
    undo: tuple[Undo, ...] = ()


class Recorder(Protocol):
    def record(self, snapshot: Snapshot, inputs: Sequence[str], *, durable: bool) -> bool:
        """Keep the game, and the script lines that led to it. False if that failed."""


class Table:
    def __init__(self, skill: Skill[Any], snapshot: Snapshot, recorder: Recorder | None) -> None:
        self.skill = skill
        self.setup, self.state, self._undo = snapshot.setup, snapshot.state, snapshot.undo
        self.unsaved = False
        self._recorder = recorder
        self._inputs: list[str] = []
        self._waited = 0.0

    @property
    def last_move(self) -> Undo | None:
        return self._undo[-1] if self._undo else None

    def take(self, step: Step[Any], replay: str) -> None:
        """Accept a command's result. It is on disk when this returns."""
        self._remember(step)
        if step.move or step.state != self.state:
            self.state = step.state
            self.note(replay)

    def undo(self, replay: str) -> Step[Any]:
        if not self._undo:
            raise Refusal("host.nothing_to_undo")
        last = self._undo[-1]
        step = self.skill.restore(self.state, last.state)
        self.state, self._undo = step.state, self._undo[:-1]
        self.note(replay)
        return replace(step, lines=[line(last.move.key, name=last.move.name), *step.lines])

    def elapse(self, seconds: float) -> Step[Any]:
        step = self.skill.elapse(self.state, seconds)
        self._remember(step)
        self.state, self._waited = step.state, round(self._waited + seconds, 6)
        if step.lines or self._waited >= SECONDS_BETWEEN_CLOCK_SAVES:
            # The clock must not wait for the disk, and a power cut costs only these seconds.
            self.save(durable=False)
        return step

    def note(self, replay: str) -> None:
        self._note_wait()
        self._inputs.append(replay)
        self.save()

    def save(self, *, durable: bool = True) -> None:
        self._note_wait()
        if self._recorder:
            snapshot = Snapshot(self.setup, self.state, self._undo)
            self.unsaved = not self._recorder.record(snapshot, self._inputs, durable=durable)
        self._inputs = []

    def _remember(self, step: Step[Any]) -> None:
        if step.move:
            self._undo = (*self._undo[1 - UNDO_DEPTH :], Undo(self.state, step.move))

    def _note_wait(self) -> None:
        if self._waited:
            self._inputs.append(f"/wait {self._waited:.6f}".rstrip("0").rstrip("."))
            self._waited = 0.0


def script_line(command: Command) -> str:
    """The line that replays a command exactly, however it was given."""
    blank = asdict(Command(""))
    details = {key: value for key, value in asdict(command).items() if value != blank[key]}
    return f"/move {json.dumps(details, ensure_ascii=False)}"
