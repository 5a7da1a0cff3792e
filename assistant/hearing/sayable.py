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
        self._timely = {**expectation.commands, **expectation.late_answers, **expectation.answers}
        self._listed = {**expectation.untimely, **self._timely}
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
        doubt = expectation.doubt
        self.denied = doubt.denied if doubt else frozenset()
        self.awaits_a_command = doubt is not None and doubt.called
        self.protests = vocabulary.retractions[:1] if self.awaits_a_command else ()
        """What may come before the command that was meant."""
        self.openings = (*self.musings, *self.protests, *vocabulary.requests)

    @cached_property
    def called(self) -> dict[str, str]:
        """As `bare`, for all that counts after a call name."""
        commands = {phrase: phrase for phrase in self.vocabulary.known(self._commands)}
        others = {other: other for other in self.reworded}
        return self.vocabulary.mishearings(commands) | commands | self.bare | others

    @cached_property
    def as_corrections(self) -> dict[str, str]:
        """The "no two" for "two" and for "I pick two". It is empty with nothing to correct."""
        phrases = {
            answer: f"{no} {answer}"
            for no in self.vocabulary.retractions[:1]
            for answer in self.bare
            if self.meanings[answer] != self.meanings.get(no)  # "No, not yet" corrects nothing.
        }
        listed = {answer: phrase for answer, phrase in phrases.items() if phrase in self.bare}
        by_meaning = {self.meanings[answer]: phrase for answer, phrase in reversed(listed.items())}
        others = (answer for answer in self.bare if self.meanings[answer] in by_meaning)
        return {answer: by_meaning[self.meanings[answer]] for answer in others} | listed

    def is_a_correction(self, meaning: str) -> bool:
        return any(self.meanings[phrase] == meaning for phrase in self.as_corrections.values())

    def holds_a_negation(self, phrase: str) -> bool:
        """Such an answer is rare, and "two, not three" sounds like "two, no, three"."""
        return not set(phrase.split()).isdisjoint(self.vocabulary.before_no_answer)

    def _other(self, wordings: Wordings, meanings: Mapping[str, str]) -> dict[str, str]:
        """A wording gives way to a listed phrase that means something else, and can be done now."""
        others = self.vocabulary.known_keys(wordings.of(meanings)).items()
        return {
            other: phrase
            for other, phrase in others
            if other not in meanings and self._timely.get(other) in (None, meanings[phrase])
        }
