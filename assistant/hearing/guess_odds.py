"""How likely a reading is in a turn, beyond what a grammar can express."""

from itertools import pairwise

from assistant.hearing.grammars import Wanted
from assistant.hearing.recogniser import UNKNOWN
from assistant.hearing.tape import frames
from assistant.hearing.weighing import Words

_LONGEST_WORD, _ONE_WORD_WITH_NOISE = frames(1.1), frames(1.3)
_JOIN = 4.0
"""Gives back what the grammar charges for each further syllable of a swapped word."""
_SWAPPED = 1.5
"""The reader says the swapped word again and again, and the secret comes once."""
_RUN_ON = 2.0
"""Guessers mostly say one word at a time, and "he blonde" is a poor rival for "keyboard"."""
_SWALLOWING = 5.0
"""An unknown word can swallow a run of guesses, for the price of one."""
_INFLECTED = 4.0
"""Guessers mostly say the plain word, and a stray sound easily passes for an ending."""
_SECRET_IN_TALK = 1.5
"""The grammar for talk has the whole deck, and favours no word of it."""


def favour(wanted: Wanted, words: Words) -> float:
    inflected = any(word.text in wanted.secret[1:] for word in words)
    swallowed = any(
        word.text == UNKNOWN and word.end - word.start > _LONGEST_WORD for word in words
    )
    one_word_long = bool(words) and words[-1].end - words[0].start <= _ONE_WORD_WITH_NOISE
    loud = {word.text for word in words if not word.faint}
    swapped = bool(loud) and loud <= wanted.swapped_sounds
    total = _SWAPPED * swapped - _INFLECTED * inflected - _SWALLOWING * swallowed
    for one, other in pairwise(words):
        if other.start - one.end >= 2:
            continue
        excused = one.faint or other.faint or one.text in wanted.opening_words
        if one.text in wanted.syllables and other.text in wanted.syllables:
            total += _JOIN
        elif one_word_long and not excused:
            total -= _RUN_ON
    return total


def favour_in_a_sentence(wanted: Wanted, words: Words) -> float:
    texts = [word.text for word in words]
    secret = not set(texts).isdisjoint(wanted.secret)
    place = wanted.sentences.favour(texts, wanted.secret)
    return favour(wanted, words) + _SECRET_IN_TALK * secret + place
