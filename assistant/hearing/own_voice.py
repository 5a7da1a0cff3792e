"""What the host has just said, so that it never obeys itself."""

import re

LATEST_ECHO = 0.45
"""Seconds from a word leaving the host to the last of it reaching the microphone."""
_KEPT = 12


class OwnVoice:
    def __init__(self) -> None:
        self._sentences: dict[tuple[str, float], float] = {}
        self.lag = 0.0
        """Seconds by which a slow loudspeaker adds to every echo's delay."""

    def note(self, text: str, started: float, ended: float) -> None:
        self._sentences[" ".join(re.findall(r"[\w']+", text.lower())), started] = ended
        if len(self._sentences) > _KEPT:
            del self._sentences[next(iter(self._sentences))]

    def during(self, started: float, ended: float) -> list[str]:
        """The sentences of which this stretch of sound may be the echo."""
        started, ended = started - self.lag, ended - self.lag
        return [
            text
            for (text, begun), over in self._sentences.items()
            if begun < ended and started < over + LATEST_ECHO / 2 and ended < over + LATEST_ECHO
        ]

    def said(self, phrase: str, started: float, ended: float) -> bool:
        """Also with a short ending, which an echo easily loses: "paused" is heard as "pause"."""
        own = re.compile(rf"(?<!\S){re.escape(phrase)}\w{{0,2}}(?!\S)")
        return bool(phrase) and any(map(own.search, self.during(started, ended)))

    def between(self, started: float, ended: float) -> list[str]:
        """The sentences of which any part may be in this stretch of sound."""
        started, ended = started - self.lag, ended - self.lag
        return [
            text
            for (text, begun), over in self._sentences.items()
            if begun < ended and started < over + LATEST_ECHO
        ]
