"""How much sound an output holds in hand: little on a calm machine, more on a busy one."""

import math

_STEPS = (0.02, 0.06, 0.12)
_SECONDS_BETWEEN_DROPOUTS = 10
_SECONDS_OF_CALM = 60
_SECONDS_OF_QUIET = 0.1


class Latency:
    """Watches the blocks go by, and says when the stream should be opened again with `seconds`."""

    def __init__(self) -> None:
        self._step = self._wanted = 0
        self._last_dropout, self._last_sound = -math.inf, -math.inf

    @property
    def seconds(self) -> float:
        return _STEPS[self._step]

    def changes(self, now: float, dropout: bool, silent: bool) -> bool:
        since_dropout = now - self._last_dropout
        if dropout:
            if since_dropout < _SECONDS_BETWEEN_DROPOUTS:
                self._wanted = min(self._step + 1, len(_STEPS) - 1)
            self._last_dropout = now
        elif since_dropout > _SECONDS_OF_CALM:
            self._wanted = 0
        if not silent:
            self._last_sound = now
        # Opening a stream again leaves a gap, so it waits for a pause.
        if self._wanted == self._step or now - self._last_sound < _SECONDS_OF_QUIET:
            return False
        self._step = self._wanted
        return True
