"""Bare answers that an overloaded laptop must not act on."""

from dataclasses import replace

from assistant.audio.card import Block
from assistant.hearing.contract import SAMPLE_RATE, Heard, Reason, Verdict
from assistant.hearing.own_voice import OwnVoice

SECONDS_TO_LEARN_THE_ECHO = 4.0
SECONDS_UNTIL_STALE = 3.0


class Caution:
    """Guesses, and commands after a call name, are hard to hear by mistake and always pass."""

    def __init__(self) -> None:
        self._own_voice = OwnVoice()
        self.host_said = self._own_voice.note
        self._slips, self._until = 0, 0.0
        self._left_to_learn = SECONDS_TO_LEARN_THE_ECHO

    def follow(self, block: Block, lag: float = 0.0) -> None:
        """After a dropout the echo comes at another delay, and leaks until that is learned."""
        seconds = len(block.microphone) / SAMPLE_RATE
        moved = block.slips != self._slips or lag != self._own_voice.lag
        if moved or block.until - self._until > 3 * seconds:
            self._left_to_learn = SECONDS_TO_LEARN_THE_ECHO
        elif block.loudspeaker.any():
            self._left_to_learn -= seconds
        self._slips, self._until, self._own_voice.lag = block.slips, block.until, lag

    def checked(self, heard: Heard, now: float) -> Heard:
        if heard.called or heard.verdict not in (Verdict.PHRASE, Verdict.UNSURE):
            return heard
        if self._left_to_learn > 0 and self._own_voice.during(heard.started, heard.ended):
            return replace(heard, verdict=Verdict.IGNORED, reason=Reason.OWN_VOICE)
        # By now it has been said again, or would be taken as the answer to another question.
        if now - heard.ended > SECONDS_UNTIL_STALE:
            return replace(heard, verdict=Verdict.IGNORED, reason=Reason.UNCLEAR)
        return heard
