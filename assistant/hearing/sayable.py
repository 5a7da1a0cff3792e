"""The phrases of an expectation that the recogniser can hear, in all their wordings."""

from collections.abc import Mapping
from functools import cached_property

from assistant.hearing.contract import Expectation
from assistant.hearing.vocabulary import Vocabulary
from assistant.hearing.wordings import Wordings


class Sayable:
    def __init__(self, expectation: Expectation, vocabulary: Vocabulary) -> None:
        self.expectation, self.vocabulary = expectation, vocabulary
        self._commands = {**expectation.untimely, **expectation.commands}
        self._listed = {**self._commands, **expectation.late_answers, **expectation.answers}
        self._listed_bare = vocabulary.known([*expectation.late_answers, *expectation.answers])
        reworded = self._other(vocabulary.wordings, expectation.answers)
        self.answers = {*vocabulary.known(expectation.answers), *reworded}
        """What is acted on when it is said on its own."""
        reworded |= self._other(vocabulary.wordings, expectation.late_answers)
        reworded |= self._other(vocabulary.hints, expectation.answers)
        self.bare = {phrase: phrase for phrase in (*self._listed_bare, *reworded)}
        """That, and what earns a question: the words as heard, and the phrase they stand for."""
        self.reworded = self._other(vocabulary.wordings, self._commands) | reworded
        """The listed phrase for each of the other wordings."""
        self.meanings = self._listed | {
            other: self._listed[phrase] for other, phrase in self.reworded.items()
        }
        self.musings = tuple(one for one in vocabulary.musings if one not in self.meanings)

    @cached_property
    def called(self) -> dict[str, str]:
        """As `bare`, for all that counts after a call name."""
        commands = {phrase: phrase for phrase in self.vocabulary.known(self._commands)}
        others = {other: other for other in self.reworded}
        return self.vocabulary.mishearings(commands) | commands | self.bare | others

    @cached_property
    def as_corrections(self) -> dict[str, str]:
        """The "no two" for each "two" that has one. It is empty with nothing to correct."""
        plain = self.vocabulary.retractions[:1]
        phrases = {answer: f"{no} {answer}" for no in plain for answer in self.bare}
        return {answer: phrase for answer, phrase in phrases.items() if phrase in self.bare}

    def _other(self, wordings: Wordings, meanings: Mapping[str, str]) -> dict[str, str]:
        """A wording gives way to a listed phrase that means something else."""
        others = self.vocabulary.known_keys(wordings.of(meanings)).items()
        return {
            other: phrase
            for other, phrase in others
            if other not in meanings
            and self._listed.get(other, meanings[phrase]) == meanings[phrase]
        }
