"""Script mode: a line in, a JSON object out, on a virtual clock. See docs/script-mode.md."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import msgspec

from assistant.errors import UserError
from assistant.hearing.contract import SAMPLE_RATE
from assistant.host.cues import Say, Whisper
from assistant.host.host import Host
from assistant.storage.codec import decode_game
from assistant.storage.faults import log_fault
from assistant.talk import Command

if TYPE_CHECKING:
    from assistant.hearing.listener import Listener

LONGEST_LINE_BYTES = 5_000_000  # room for an exported game, dictionary and all
LONGEST_WAIT = 1e9
BLOCK = SAMPLE_RATE // 50


class Script:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._listener: Listener | None = None
        self._heard: list[dict[str, Any]] = []

    def step(self, line: str) -> dict[str, Any]:
        try:
            error = self._carry_out(line.strip())
        except UserError as problem:
            error = str(problem)
        self.host.table.save()
        return self.report(error)

    def report(self, error: str | None = None) -> dict[str, Any]:
        host, cues = self.host, self.host.drain()
        heard, self._heard = self._heard, []
        report = {
            "t": round(host.now, 6),
            "said": [cue.caption for cue in cues if isinstance(cue, Say) and cue.speech],
            "private": [
                {"to": cue.to, "text": cue.text} for cue in cues if isinstance(cue, Whisper)
            ],
            "heard": heard,
            "state": host.table.skill.script_state(host.table.state),
        }
        return report if error is None else {**report, "error": error}

    def _carry_out(self, line: str) -> str | None:
        verb, rest = (*line.split(maxsplit=1), "", "")[:2]
        match verb:
            case "/wait":
                self.host.advance(round(self.host.now + _seconds(rest), 6))
            case "/hear":
                self._hear(rest)
            case "/move":
                return self.host.obey(_decoded(rest, Command))
            case "/game":
                self._load(rest)
            case _:
                return self.host.typed(line)
        return None

    def _load(self, text: str) -> None:
        snapshot = decode_game(_decoded(text, dict))
        language = snapshot.setup.language
        if language != self.host.table.setup.language:
            raise UserError(f"This game needs --language {language}.")
        self.host.table = self.host.launcher.carry_on(snapshot)
        self.host.open()

    def _hear(self, name: str) -> None:
        import numpy as np

        from assistant.hearing.clips import read_clip

        if not name or "\0" in name:
            raise UserError("/hear needs the name of a sound file.")
        samples = np.concatenate([read_clip(Path(name)), np.zeros(SAMPLE_RATE, np.float32)])
        host, listener, start = self.host, self._ears(), self.host.now
        host.repeats.forget()  # Each clip is a step of its own, however soon it follows the last.
        for first in range(0, len(samples), BLOCK):
            block = samples[first : first + BLOCK]
            until = round(start + (first + len(block)) / SAMPLE_RATE, 6)
            listener.expect(host.expectation())
            decisions = listener.feed(block, until)
            host.advance(until)
            for heard in decisions:
                if host.heard(heard):
                    self._heard.append({"text": heard.text, "t": round(until, 3)})
            host.hearing_since(listener.undecided_since)
            if host.finished:
                return

    def _ears(self) -> "Listener":
        if self._listener is None:
            from assistant.hearing.ears import open_ears
            from assistant.hearing.listener import Listener
            from assistant.storage.models import find_model

            language = self.host.table.setup.language
            self._listener = Listener(open_ears(language, find_model(language)), language)
        return self._listener


def run_script(host: Host, source: BinaryIO, output: BinaryIO) -> None:
    script = Script(host)

    def write(report: dict[str, Any]) -> None:
        output.write(f"{json.dumps(report)}\n".encode())
        output.flush()

    write(script.report())
    for line in _lines(source):
        try:
            report = script.report(str(line)) if isinstance(line, UserError) else script.step(line)
        except Exception as error:  # every line gets its answer, even one that meets a bug
            report = script.report(f"Something went wrong ({error!r}). See {log_fault(error)}.")
        write(report)
        if host.finished:
            return


def _lines(source: BinaryIO) -> Iterator[str | UserError]:
    while raw := source.readline(LONGEST_LINE_BYTES):
        if len(raw) == LONGEST_LINE_BYTES and not raw.endswith(b"\n"):
            while raw and not raw.endswith(b"\n"):
                raw = source.readline(LONGEST_LINE_BYTES)
            yield UserError(f"The line is longer than {LONGEST_LINE_BYTES:,} bytes.")
            continue
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = "\0"
        if "\0" in text:
            yield UserError("The line is not UTF-8 text.")
        elif "\r" in text.strip():
            yield UserError("Lines must end with a line feed, not a carriage return alone.")
        else:
            yield text


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_WAIT:
        raise UserError(f"/wait needs a number of seconds from 0 to {LONGEST_WAIT:,.0f}.")
    return seconds


def _decoded(text: str, kind: type[Any]) -> Any:
    try:
        return msgspec.json.decode(text, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise UserError(f"That is not a line from `partyhost export`: {error}.") from error
