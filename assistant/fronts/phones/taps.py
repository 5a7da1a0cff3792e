"""What a phone's buttons may do, and when a tap has come too late."""

import math
import secrets

import msgspec

from assistant.host.host import Host
from assistant.skills.view import View
from assistant.talk import Command, Refusal
from assistant.text import printable

SECONDS_TO_NOTICE = 0.6
"""Nobody reacts to a new word this quickly, so such a tap was meant for the one before."""

_TIMELESS = ("repeat", "missed", "unmute")
_ONE_MOVE_ONLY = ("correct", "spoiled", "undo")
_WITH_TEXT = ("write", "own_word")
_WITH_NUMBER = ("pick", "change_pick")


class Tap(msgspec.Struct):
    intent: str
    stage: int
    move: int
    number: int = 0
    text: str = ""
    detail: str = ""


class Moment:
    """Two counters that a tap quotes back. A digest of the game instead could betray a word."""

    def __init__(self) -> None:
        # From a random start, so that a tap from before a restart matches nothing.
        self.stage = self.move = secrets.randbelow(2**40)
        self._stage: object = None
        self._move: object = None
        self._moved_at = -math.inf

    def follow(self, host: Host) -> None:
        view = host.view()
        stage = (host.table, view.phase, view.active, view.consonant, view.word)
        move = (stage, host.table.last_move, view.teams)
        if stage != self._stage:
            self._stage, self.stage = stage, self.stage + 1
        if move != self._move:
            self._move, self.move, self._moved_at = move, self.move + 1, host.now

    def is_meant_by(self, tap: Tap, now: float) -> bool:
        if tap.intent in _ONE_MOVE_ONLY:
            return tap.move == self.move and now - self._moved_at >= SECONDS_TO_NOTICE
        return tap.intent in _TIMELESS or tap.stage == self.stage


def offered(host: Host, view: View, *, challenged: bool) -> tuple[str, ...]:
    """For the seat whose view this is. `challenged`: another phone has asked for that seat."""
    shared = {
        "repeat": True,
        "missed": True,
        "unmute": host.muted,
        "undo": host.table.last_move is not None,
        "pause": "pause" in host.listening.intents,
        "again": view.phase == "over",
        "yes": challenged,
        "no": challenged,
    }
    actions = [*view.actions, *(intent for intent, allowed in shared.items() if allowed)]
    if view.game == "teto" and view.phase == "turn" and not view.clock_running:
        actions = [intent for intent in actions if intent != "correct"]  # no word is showing yet
    return tuple(dict.fromkeys(actions))


def carry_out(host: Host, moment: Moment, tap: Tap, seat: str, *, challenged: bool) -> str | None:
    """Returns the game's reason, if it refuses."""
    moment.follow(host)
    heard_already = tap.intent == "correct" and host.repeats.has_just_scored(host.now)
    if heard_already or not moment.is_meant_by(tap, host.now):
        raise Refusal("phones.too_late")
    if tap.intent not in offered(host, host.view(seat), challenged=challenged):
        raise Refusal("host.not_now")
    if tap.intent == "unmute":
        host.unmute()
        return None
    return host.obey(
        Command(
            tap.intent,
            number=tap.number if tap.intent in _WITH_NUMBER else None,
            text=printable(tap.text) if tap.intent in _WITH_TEXT else "",
            detail=printable(tap.detail) if tap.intent == "own_word" else "",
            seat=seat,
        )
    )
