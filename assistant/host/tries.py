"""Whose pick a number is, while the table has not settled the last one."""

from assistant.host.questions import Question
from assistant.host.speech import Speech


class Tries:
    def __init__(self, speech: Speech) -> None:
        self._speech = speech
        self._refusal: Question | None = None
        self._players_called = 0
        self.voter_has_tried = False
        """After that, "no, two" is their pick, and no change to the one before."""

    @property
    def second_try(self) -> Question | None:
        """The refusal of a change. A number is another try, until the next voter is named."""
        return self._refusal if self._players_called == self._speech.players_called else None

    def offer_a_second(self, refusal: Question | None) -> None:
        self._refusal, self._players_called = refusal, self._speech.players_called

    def end_the_second(self) -> None:
        self._refusal = None
