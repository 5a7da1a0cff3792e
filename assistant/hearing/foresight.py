"""Telling a player from the host by the echo that was foreseen, where the words cannot.

Somebody says "start" before the host has finished "Say start". Or the laptop has been turned,
so that the room rings anew, and what is left of "Number three" sounds like "no, three".
"""

from assistant.hearing.recogniser import Samples
from assistant.hearing.tape import Sign, Tape, frames

_RINGING, _FORGETTING = 10**-0.2, 10**-0.03
"""A frame, for the power in a room that rings for 0.6 s, and for that of the loudest syllable."""
_PACE, _TOLERANCE = 0.5, 0.3
_ABOVE_THE_ECHO, _ABOVE_A_LATE_ECHO = 2.0, 30.0
_LOUD_ECHO, _WELL_CANCELLED = 0.1, 0.03
_SYLLABLE = frames(0.08)
_BEFORE, _AFTER = frames(0.6), frames(0.3)


class Foresight:
    def __init__(self) -> None:
        self._ringing = self._loudest = 1e-12
        self._arrived = 0.0
        """The share of the foreseen echo that came. After a dropout, the rest is still to come."""

    def sign(self, microphone: Samples, foreseen: Samples, *, is_echo: bool, learned: bool) -> Sign:
        power, left = float(foreseen @ foreseen) + 1e-12, microphone - foreseen
        self._ringing = max(power, self._ringing * _RINGING)
        self._loudest = max(power, self._loudest * _FORGETTING)
        surprise = float(microphone @ foreseen) - self._arrived * power
        self._arrived += _PACE * surprise / self._loudest
        rest = float(left @ left)
        if is_echo or rest < _WELL_CANCELLED * power:
            return Sign.CANCELLED if power > _LOUD_ECHO * self._loudest else Sign.NONE
        if rest < _ABOVE_THE_ECHO * self._ringing:
            return Sign.UNDER_THE_ECHO
        on_time = abs(self._arrived - 1) < _TOLERANCE
        beyond = on_time or rest > _ABOVE_A_LATE_ECHO * self._loudest
        return Sign.BEYOND_THE_ECHO if beyond and learned else Sign.NONE


def is_a_second_voice(tape: Tape, start: int, end: int) -> bool:
    """Whether the sound is more than any echo could be, however badly cancelled."""
    return tape.loudest_signs(start, end).count(Sign.BEYOND_THE_ECHO) >= _SYLLABLE


def may_be_a_new_echo(tape: Tape, start: int, end: int) -> bool:
    """Whether the sound hides under the echo, as a scrap or with none of it cancelled nearby."""
    loudest = tape.loudest_signs(start, end)
    if 2 * loudest.count(Sign.UNDER_THE_ECHO) <= len(loudest):
        return False
    is_a_scrap = tape.signs(start, end).count(Sign.UNDER_THE_ECHO) < _SYLLABLE
    return is_a_scrap or tape.signs(start - _BEFORE, end + _AFTER).count(Sign.CANCELLED) < _SYLLABLE
