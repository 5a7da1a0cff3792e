"""What the recogniser listens for in each pass, and the decoys that make that safe."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property, lru_cache

from assistant.content.files import language_folder, language_table
from assistant.content.packs import load_deck
from assistant.hearing.contract import Expectation
from assistant.hearing.near_words import near_words
from assistant.hearing.recogniser import Ears, Grammar
from assistant.hearing.sentences import Sentences
from assistant.hearing.swapped import syllable_pairs, syllable_spellings

_ANSWER = 100
_RARE = 6
"""How many times less likely a rare answer is than the others."""
_CALL_NAME = 400
_SECRET, _SECRET_IN_A_SENTENCE = 100, 20
_ZIPF, _ZIPF_OFFSET = 3000, 8
"""By Zipf's law, a small word's weight falls with its place in the list."""
_SYLLABLE, _SYLLABLE_PAIR = 12, 5
_COMPOUND = 6
_GUESS_OPENING = 20
_INTERJECTION = 10
_COMMAND_BY_LENGTH = {1: 16, 2: 8}
_FAVOURITE = 160
_USUAL_WORDING = 30
"""A long phrase pays for each of its words, so the usual one needs help."""
_UNTIMELY = 32
"""How many times rarer a command is when it cannot be carried out."""
_ALL_ANSWERS = 4000
"""The most weight that answers share, so that a long list leaves the decoys a chance."""
_FEW_DECOYS = 6
"""A first pass, which must be cheap and miss nothing, takes one decoy in so many."""


class Vocabulary:
    """A language's words, as far as the recogniser knows them."""

    def __init__(self, ears: Ears, language: str) -> None:
        self._ears, self._language = ears, language
        table = language_table(language, "hearing")
        self.fillers = frozenset(table["fillers"])
        self.favourites = frozenset(table["usual_commands"])
        self.rare_answers = frozenset(table.get("rare_answers", ()))
        self.guess_openings = self.known(table.get("guess_openings", ()))
        self.interjections = self.known(table.get("interjections", ()))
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
        return tuple(p for p in dict.fromkeys(phrases) if p == p.lower() and self._ears.knows(p))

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
    def guessable(self) -> tuple[str, ...]:
        deck = [entry.word.lower() for entry in load_deck(self._language)]
        return tuple(dict.fromkeys([*self.common, *self.known(deck)]))

    def _syllables(self, consonant: str) -> tuple[str, ...]:
        return self.known(syllable_spellings(consonant, self._vowels)) if consonant else ()

    def _compounds(self, word: str) -> tuple[str, ...]:
        """Longer words that hold this one: "carpet" is no guess at "car"."""
        others = [other for other in self.guessable if len(other) > 2]
        return self.known(both for other in others for both in (word + other, other + word))

    def near_misses(self, forms: tuple[str, ...]) -> tuple[str, ...]:
        """Unless the recogniser has "hat" to choose, it takes that for "cat"."""
        return self.known(w for w in near_words(self._language).of(forms[0]) if w not in forms)


class Wanted:
    """An expectation, less what the recogniser cannot hear. Grammars are made when first needed."""

    def __init__(self, expectation: Expectation, vocabulary: Vocabulary) -> None:
        self.expectation, self._vocabulary = expectation, vocabulary
        self.fillers, self.sentences = vocabulary.fillers, vocabulary.sentences
        self.call_names = vocabulary.known(expectation.call_names)
        self.secret = vocabulary.known(expectation.secret)
        self.answers = vocabulary.known_keys(expectation.answers)
        self.bare = {p: p for p in (*vocabulary.known(expectation.late_answers), *self.answers)}
        """What may count on its own: the words as heard, and the phrase that they stand for."""
        self.syllables = frozenset(vocabulary.syllables(expectation.consonant))
        self.swapped_sounds = self.syllables.union([expectation.swapped]).difference(self.secret)
        """The words that the swapped word may be read as."""
        self.opening_words = frozenset(" ".join(vocabulary.guess_openings).split())
        self.cues = {phrase.split()[-1] for phrase in (*self.bare, *self.call_names)}
        self.in_a_turn = bool(expectation.secret or expectation.consonant)
        """People are shouting single words, so one that sounds like an answer seldom is."""
        self._commands = {**expectation.untimely, **expectation.commands}
        self.meanings = {**self._commands, **expectation.late_answers, **self.answers}

    @cached_property
    def called(self) -> dict[str, str]:
        """The same, for all that counts after a call name."""
        commands = {phrase: phrase for phrase in self._vocabulary.known(self._commands)}
        return self._vocabulary.mishearings(commands) | commands | self.bare

    @cached_property
    def for_calls(self) -> Grammar:
        return Grammar(_each(self.call_names, 20), self._vocabulary.common[::_FEW_DECOYS])

    @cached_property
    def for_answers(self) -> Grammar:
        # A longer phrase needs less help, and would lend its weight to its first word.
        shares = {phrase: len(phrase.split()) ** -2.0 for phrase in self.bare}
        for phrase in self._vocabulary.rare_answers.intersection(shares):
            shares[phrase] /= _RARE
        weight = min(_ANSWER, _ALL_ANSWERS / (1 + sum(shares.values())))
        answers = tuple((phrase, 1 + int(weight * share)) for phrase, share in shares.items())
        words = (word for phrase in self.expectation.commands for word in phrase.split())
        usual = self._vocabulary.guessable if self.in_a_turn else self._vocabulary.common
        syllables = self._vocabulary.syllables(self.expectation.consonant)
        decoys = dict.fromkeys([*usual, *syllables, *self._vocabulary.known(words)])
        remarks = _each(self._vocabulary.interjections, _INTERJECTION)
        return Grammar(answers + remarks + _each(self.call_names, _CALL_NAME), tuple(decoys))

    @cached_property
    def borrowed_in_answers(self) -> dict[str, float]:
        return self.for_answers.borrowed()

    @cached_property
    def for_commands(self) -> Grammar:
        phrases = tuple(
            (f"{name} {phrase}".strip(), self._weight(phrase))
            for name in ("", *self.call_names)
            for phrase in self.called
        )
        return Grammar(phrases + _each(self.call_names, _ANSWER), self._vocabulary.common)

    def _weight(self, heard: str) -> int:
        phrase, length = self.called[heard], len(heard.split())
        if phrase in self._vocabulary.favourites:
            weight = _FAVOURITE
        elif length > 2 and phrase in self._usual_wordings:
            weight = _USUAL_WORDING
        else:
            weight = _COMMAND_BY_LENGTH.get(length, 1)
        return 1 + weight // _UNTIMELY if phrase in self.expectation.untimely else weight

    @cached_property
    def _usual_wordings(self) -> frozenset[str]:
        last_first = reversed(list(self.expectation.commands.items()))
        return frozenset({meaning: phrase for phrase, meaning in last_first}.values())

    @cached_property
    def for_asking(self) -> Grammar:
        """With no decoys, for a guess at what a sure call name was followed by."""
        return Grammar(self.for_commands.phrases, ())

    @cached_property
    def for_spotting(self) -> Grammar:
        phrases = _each(self.secret, 40) + _each(self.call_names, 5)
        return Grammar(phrases, self._vocabulary.common[::_FEW_DECOYS])

    @cached_property
    def for_guesses(self) -> Grammar:
        return Grammar(self._secret_and_rivals(_SECRET), self._vocabulary.guessable)

    @cached_property
    def for_sentences(self) -> Grammar:
        """Where all words cost alike, the secret is a cheaper reading than three small words."""
        ranks = enumerate(self._vocabulary.small_words, _ZIPF_OFFSET)
        small = tuple((word, _ZIPF // rank) for rank, word in ranks)
        phrases = self._secret_and_rivals(_SECRET_IN_A_SENTENCE) + small
        return Grammar(phrases, self._vocabulary.guessable)

    def _secret_and_rivals(self, weight: int) -> tuple[tuple[str, int], ...]:
        vocabulary, expected = self._vocabulary, self.expectation
        others = vocabulary.known([expected.swapped, *self.bare, *self.call_names])
        syllables = vocabulary.syllables(expected.consonant)
        pairs = syllable_pairs(expected.swapped, expected.consonant, syllables)
        return (
            _each(self.secret[:1], weight)
            + _each((*self.secret[1:], *others), weight // 4)
            + _each(syllables, _SYLLABLE * weight // _SECRET)
            + _each(pairs, _SYLLABLE_PAIR * weight // _SECRET)
            + _each(vocabulary.compounds(self.secret[0]), _COMPOUND * weight // _SECRET)
            + _each(vocabulary.near_misses(self.secret), 1)
            + _each(vocabulary.guess_openings, _GUESS_OPENING)
        )


def _each(phrases: Iterable[str], weight: int) -> tuple[tuple[str, int], ...]:
    return tuple((phrase, weight) for phrase in phrases)
