"""The commands that every game shares, and that leave the game as it is."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.hearing.contract import Heard, Reason
from assistant.host.preferences import ADJUSTMENTS
from assistant.host.speech import Speech
from assistant.host.table import Table
from assistant.sounds import Tone
from assistant.talk import Line, line, toned
from assistant.text import mentions

INTENTS = ADJUSTMENTS | {"status", "repeat", "missed", "earlier", "later", "teach_sounds"}


def answer(intent: str, speech: Speech, table: Table, now: float) -> None:
    lines: Sequence[Line] = ()
    match intent:
        case "repeat":
            speech.repeat(now)
            lines = [one for one in table.skill.status(table.state) if one.to and not one.shown]
        case "status":
            lines = table.skill.status(table.state)
        case "missed":
            status = table.skill.status(table.state)
            if speech.retell_missed():
                lines = [one for one in status if one.asks or one.to] or status
            else:
                lines = status
        case "earlier" | "later":
            if not speech.step_through_history(1 if intent == "earlier" else -1):
                lines = [Line(f"host.nothing_{intent}", passing=True)]
        case "teach_sounds":
            for tone in Tone:
                lines = [*lines, line(f"sounds.{tone}"), replace(toned(tone, ""), gap=0.5)]
        case _:
            speech.preferences = speech.preferences.adjusted(intent)
            lines = [Line(f"host.{intent}", passing=True)]
    speech.say(lines, now)


def overheard(ignored: Heard | None, secrets: Sequence[str]) -> Line:
    """What was last ignored, and why. A reader may have muttered a secret, so none is repeated."""
    if ignored is None:
        return line("host.heard_nothing")
    why = line(f"host.ignored_{ignored.reason or Reason.UNCLEAR}")
    if not ignored.text or mentions(ignored.text, secrets):
        return line("host.heard_something", why=why)
    return line("host.heard", text=ignored.text, why=why)
