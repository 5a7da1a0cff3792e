"""The words of a language's data that the recogniser knows."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache

from assistant.content.files import language_folder, language_table
from assistant.content.packs import load_deck
from assistant.hearing.near_words import near_words
from assistant.hearing.recogniser import Ears
from assistant.hearing.sentences import Sentences
from assistant.hearing.swapped import syllable_spellings
from assistant.hearing.talk import talk_counts
from assistant.hearing.wordings import Wordings

_PHRASES_KEPT = 20_000
"""Each expectation asks about thousands, and mostly the same ones."""


class Vocabulary:
    def __init__(self, ears: Ears, language: str) -> None:
        self._knows, self._language = lru_cache(_PHRASES_KEPT)(ears.knows), language
        table = language_table(language, "hearing")
        self.fillers = frozenset(table["fillers"])
        self.favourites = frozenset(table["usual_commands"])
        self.rare_answers = frozenset(table.get("rare_answers", ()))
        self.determiners = self.known(table.get("determiners", ()))
        self.call_openings = self.known(table.get("call_openings", ()))
        self.like_a_call_name = self.known(table.get("like_a_call_name", ()))
        self.hesitations = self.known(table.get("hesitations", ()))
        self.musings = self.known(table.get("musings", ()))
        self.requests = self.known(table.get("requests", ()))
        self.closings = self.known(table.get("closings", ()))
        self.remarks_to_the_host = self.known(table.get("remarks_to_the_host", ()))
        self.retractions = self.known(table.get("retractions", ()))
        self.corrections = self.known(table.get("corrections", ()))
        self.open_endings = self.known(table.get("open_endings", ()))
        self.before_no_answer = self.known(table.get("before_no_answer", ()))
        self.before_no_command = self.known(table.get("before_no_command", ()))
        self.guess_openings = self.known(table.get("guess_openings", ()))
        self.interjections = self.known(table.get("interjections", ()))
        self.remarks = self.known(table.get("remarks", ()))
        self._descriptions: list[str] = table.get("descriptions", [])
        self.turn_answers = self.known(table.get("turn_answers", ()))
        opposites = table.get("opposites", {}).items()
        self.opposites = {answer: word for answer, word in opposites if self._knows(word)}
        self.wordings = Wordings(table.get("other_wordings", {}))
        self.hints = Wordings(table.get("hints", {}))
        self.small_words = self.known(table.get("small_words", "").split())
        openings = self.known(table.get("sentence_openings", ()))
        self.sentences = Sentences(openings, self.guess_openings, self.small_words)
        self._vowels: list[str] = table["vowel_spellings"]
        self.syllables = cache(self._syllables)
        self.compounds = lru_cache(maxsize=1)(self._compounds)
        self._heard_as: dict[str, list[str]] = table.get("heard_as", {})
        common = (language_folder(language) / "decoys.txt").read_text(encoding="utf-8")
        self.common = self.known([*common.split(), *table["fillers"]])

    def known(self, phrases: Iterable[str]) -> tuple[str, ...]:
        return tuple(p for p in dict.fromkeys(phrases) if p == p.lower() and self._knows(p))

    def known_keys(self, meanings: Mapping[str, str]) -> dict[str, str]:
        return {phrase: meanings[phrase] for phrase in self.known(meanings)}

    def mishearings(self, phrases: Iterable[str]) -> dict[str, str]:
        """What the recogniser tends to make of these phrases, each with the phrase itself."""
        return self.known_keys(
            {
                " ".join(other if each == word else each for each in phrase.split()): phrase
                for phrase in phrases
                for word in phrase.split()
                for other in self._heard_as.get(word, ())
            }
        )

    @cached_property
    def deck(self) -> tuple[str, ...]:
        return self.known(entry.word.lower() for entry in load_deck(self._language))

    @cached_property
    def guessable(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.common, *self.deck]))

    @cached_property
    def talk(self) -> tuple[tuple[str, int], ...]:
        counts = talk_counts(self._language, self.small_words)
        return tuple((phrase, counts[phrase]) for phrase in self.known(counts))

    @cached_property
    def descriptions(self) -> tuple[str, ...]:
        usual = (word for word, count in self.talk if count > 1 and " " not in word)
        words = [word for word in (*self.guessable, *usual) if word not in self.small_words]
        return self.known(one.format(it=word) for one in self._descriptions for word in words)

    def _syllables(self, consonant: str) -> tuple[str, ...]:
        return self.known(syllable_spellings(consonant, self._vowels)) if consonant else ()

    def _compounds(self, word: str) -> tuple[str, ...]:
        """Longer words that hold this one: "carpet" is no guess at "car"."""
        others = [other for other in self.guessable if len(other) > 2]
        return self.known(both for other in others for both in (word + other, other + word))

    def near_misses(self, forms: tuple[str, ...]) -> tuple[str, ...]:
        """Unless the recogniser has "hat" to choose, it takes that for "cat"."""
        return self.known(w for w in near_words(self._language).of(forms[0]) if w not in forms)
