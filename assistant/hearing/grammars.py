"""What the recogniser listens for in each pass, and the decoys that make that safe."""

from collections.abc import Iterable
from functools import cached_property
from itertools import product

from assistant.hearing.contract import Expectation
from assistant.hearing.recogniser import Grammar
from assistant.hearing.sayable import Sayable
from assistant.hearing.swapped import syllable_pairs
from assistant.hearing.vocabulary import Vocabulary

_ANSWER = 100
_RARE = 6
"""How many times less likely a rare answer is than the others."""
_REWORDED = 4
"""The same, for a listed phrase's other wordings."""
_CALL_NAME = 400
_MENTION = 100
"""The "the" of "the computer" is so slight that it needs help to be heard at all."""
_CALL_OPENING = 12
_NAME_OR_LOOKALIKE = 20
_SECRET = 100
_GUESS_IN_TALK, _ANSWER_IN_TALK, _REMARK_IN_TALK = 25, 100, 30
"""Against the counts of `talk`."""
_SYLLABLE, _SYLLABLE_PAIR = 12, 5
_COMPOUND = 6
_GUESS_OPENING = 20
_INTERJECTION = 10
_REMARK, _REQUEST, _MUSING, _CLOSING = 30, 30, 30, 30
_NEGATED_ANSWER, _NEGATED_COMMAND = 12, 50
"""How many times rarer "not three" is than "three", and "don't start" than "start"."""
_HESITANT, _PADDED = 30, 10
"""The same, for "um, three", and for "okay, three" in a second opinion."""
_COMMAND_BY_LENGTH = {1: 16, 2: 8}
_FAVOURITE = 160
_AFTER_A_FAVOURITE = 8
"""The weight of "quit" makes a reading stop there, so "quit the game" needs some too."""
_USUAL_WORDING = 30
"""A long phrase pays for each of its words, so the usual one needs help."""
_OTHER_WORDING = 1
_UNTIMELY = 32
"""How many times rarer a command is when it cannot be carried out."""
_ALL_ANSWERS = 4000
"""The most weight that answers share, so that a long list leaves the decoys a chance."""
_FEW_DECOYS = 6
"""A first pass, which must be cheap and miss nothing, takes one decoy in so many."""

Weighted = tuple[tuple[str, int], ...]


class Wanted(Sayable):
    """An expectation, less what the recogniser cannot hear. Grammars are made when first needed."""

    def __init__(self, expectation: Expectation, vocabulary: Vocabulary) -> None:
        super().__init__(expectation, vocabulary)
        self.fillers, self.sentences = vocabulary.fillers, vocabulary.sentences
        self.call_names = vocabulary.known(expectation.call_names)
        self.secret = vocabulary.known(expectation.secret)
        self.syllables = frozenset(vocabulary.syllables(expectation.consonant))
        self.swapped_sounds = self.syllables.union([expectation.swapped]).difference(self.secret)
        """The words that the swapped word may be read as."""
        self.opening_words = frozenset(" ".join(vocabulary.guess_openings).split())
        self.cues = {phrase.split()[-1] for phrase in (*self.bare, *self.call_names)}
        self.in_a_turn = bool(expectation.secret or expectation.consonant)
        """People are shouting single words, so one that sounds like an answer seldom is."""
        self.at_a_question = bool(expectation.answers) and not self.in_a_turn

    @property
    def _usual_words(self) -> tuple[str, ...]:
        return self.vocabulary.guessable if self.in_a_turn else self.vocabulary.common

    @cached_property
    def for_calls(self) -> Grammar:
        return Grammar(_each(self.call_names, 20), self.vocabulary.common[::_FEW_DECOYS])

    @cached_property
    def for_lookalikes(self) -> Grammar:
        vocabulary = self.vocabulary
        phrases = _each((*self.call_names, *vocabulary.like_a_call_name), _NAME_OR_LOOKALIKE)
        commands = vocabulary.known(" ".join(sorted(vocabulary.favourites)).split())
        return Grammar(phrases, tuple(dict.fromkeys([*vocabulary.common, *commands])))

    @cached_property
    def for_answers(self) -> Grammar:
        # A longer phrase needs less help, and would lend its weight to its first word.
        shares = {phrase: len(phrase.split()) ** -2.0 for phrase in self.bare}
        for phrase in self.vocabulary.rare_answers.intersection(shares):
            shares[phrase] /= _RARE
        for phrase in shares.keys() & self.reworded.keys():
            shares[phrase] /= _REWORDED
        for phrase in filter(self.holds_a_negation, shares):
            shares[phrase] /= _RARE
        weight = min(_ANSWER, _ALL_ANSWERS / (1 + sum(shares.values())))
        answers = tuple((phrase, 1 + int(weight * share)) for phrase, share in shares.items())
        words = (word for phrase in self.expectation.commands for word in phrase.split())
        syllables = self.vocabulary.syllables(self.expectation.consonant)
        decoys = dict.fromkeys([*self._usual_words, *syllables, *self.vocabulary.known(words)])
        remarks = _each(self.vocabulary.interjections, _INTERJECTION)
        # A lone one is favoured after the reading. Weight would make "five hmm" of "five of them".
        remarks += _each((one for one in self.musings if " " in one), _INTERJECTION)
        remarks += _after(self.vocabulary.before_no_answer, answers, _NEGATED_ANSWER)
        remarks += _after(self.vocabulary.hesitations, answers, _HESITANT)
        opposites = self.vocabulary.opposites
        remarks += tuple((opposites[one], alike) for one, alike in answers if one in opposites)
        return Grammar(answers + remarks + _each(self.call_names, _CALL_NAME), tuple(decoys))

    @cached_property
    def for_remarks(self) -> Grammar:
        """A question's second opinion: its answers against everyday talk."""
        vocabulary = self.vocabulary
        answers = tuple(each for each in self.for_answers.phrases if each[0] in self.bare)
        answers += _after(vocabulary.known(sorted(self.fillers)), answers, _PADDED)
        halved = tuple((phrase, max(1, weight // 2)) for phrase, weight in answers)
        remarks = _each(vocabulary.remarks, _REMARK_IN_TALK) + _each(self.descriptions, 1)
        return Grammar(vocabulary.talk + halved + remarks, vocabulary.common)

    @cached_property
    def descriptions(self) -> tuple[str, ...]:
        """Those that rival an answer: "the fish one", where "the fifth one" is wanted."""
        descriptions = self.vocabulary.descriptions
        return () if self.bare.keys().isdisjoint(descriptions) else descriptions

    @cached_property
    def borrowed_in_answers(self) -> dict[str, float]:
        return self.for_answers.borrowed()

    @cached_property
    def for_commands(self) -> Grammar:
        vocabulary = self.vocabulary
        commands = tuple((phrase, self._weight(phrase)) for phrase in self.called)
        others = _each(vocabulary.remarks_to_the_host, _REMARK)
        others += _each(vocabulary.requests, _REQUEST) + _each(self.musings, _MUSING)
        others += _after(vocabulary.hesitations, commands, _HESITANT)
        others += _each(self.protests, _FAVOURITE)
        others += _after(vocabulary.before_no_command, commands, _NEGATED_COMMAND)
        phrases = tuple(
            (f"{name} {phrase}".strip(), weight)
            for name in ("", *self.call_names)
            for phrase, weight in commands + others
        )
        mentions = map(" ".join, product(vocabulary.determiners, self.call_names))
        opened = map(" ".join, product(vocabulary.call_openings, self.call_names))
        phrases += _each(self.call_names, _ANSWER) + _each(mentions, _MENTION)
        phrases += _each(opened, _CALL_OPENING) + _each(vocabulary.closings, _CLOSING)
        return Grammar(phrases, self._usual_words)

    def _weight(self, heard: str) -> int:
        phrase, length = self.called[heard], len(heard.split())
        if phrase not in self._listed:
            return _OTHER_WORDING
        if phrase in self.vocabulary.favourites:
            weight = _FAVOURITE
        elif length > 2 and phrase in self._usual_wordings:
            weight = _USUAL_WORDING
        elif phrase.split()[0] in self.vocabulary.favourites:
            weight = _AFTER_A_FAVOURITE
        else:
            weight = _COMMAND_BY_LENGTH.get(length, 1)
        return 1 + weight // _UNTIMELY if phrase in self.expectation.untimely else weight

    @cached_property
    def _usual_wordings(self) -> frozenset[str]:
        """The first of each command's phrases that the recogniser can hear."""
        last_first = reversed(list(self.expectation.commands.items()))
        first = {meaning: phrase for phrase, meaning in last_first if phrase in self.called}
        return frozenset(first.values())

    @cached_property
    def for_asking(self) -> Grammar:
        """With no decoys, for a guess at what a sure call name was followed by."""
        return Grammar(self.for_commands.phrases, ())

    @cached_property
    def for_spotting(self) -> Grammar:
        phrases = _each(self.secret, 40) + _each(self.call_names, 5)
        return Grammar(phrases, self.vocabulary.common[::_FEW_DECOYS])

    @cached_property
    def for_guesses(self) -> Grammar:
        vocabulary, expected = self.vocabulary, self.expectation
        others = vocabulary.known([expected.swapped, *self._listed_bare, *self.call_names])
        syllables = vocabulary.syllables(expected.consonant)
        pairs = syllable_pairs(expected.swapped, expected.consonant, syllables)
        phrases = (
            _each(self.secret[:1], _SECRET)
            + _each((*self.secret[1:], *others), _SECRET // 4)
            + _each(syllables, _SYLLABLE)
            + _each(pairs, _SYLLABLE_PAIR)
            + _each(vocabulary.compounds(self.secret[0]), _COMPOUND)
            + _each(vocabulary.near_misses(self.secret), 1)
            + _each(vocabulary.guess_openings, _GUESS_OPENING)
        )
        return Grammar(phrases, vocabulary.guessable)

    def for_talk(self, *guesses: str) -> Grammar:
        """A turn's second opinion, in which words are as likely as they are in everyday talk.

        It is slow to build, so one serves for every secret and guess that is in the shipped deck.
        """
        vocabulary = self.vocabulary
        guessable = dict.fromkeys([*vocabulary.deck, *self.secret[:1], *guesses])
        phrases = _each(guessable, _GUESS_IN_TALK) + _each(vocabulary.turn_answers, _ANSWER_IN_TALK)
        return Grammar(vocabulary.talk + phrases, vocabulary.common)


def _after(words: Iterable[str], phrases: Weighted, rarer: int) -> Weighted:
    """Only the likely phrases, whose weight could otherwise drown the word before them."""
    likely = [(phrase, weight // rarer) for phrase, weight in phrases if weight >= 2 * rarer]
    return tuple((f"{word} {phrase}", weight) for word in words for phrase, weight in likely)


def _each(phrases: Iterable[str], weight: int) -> Weighted:
    return tuple((phrase, weight) for phrase in phrases)
