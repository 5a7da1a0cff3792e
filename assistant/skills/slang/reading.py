"""Reading words and definitions out, the same for a whole game and for the reader alone."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from assistant.content.files import language_table
from assistant.content.spelling import load_alphabet
from assistant.skills.slang.fairness import tidy
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, Voiced, line, toned
from assistant.text import fold, printable
from assistant.words import LONGEST_DEFINITION, Entry

LONGEST_WORD = 60
PAUSE_BETWEEN_DEFINITIONS = 0.6


def checked_definition(text: str) -> str:
    text = printable(text)
    if len(text) > LONGEST_DEFINITION:
        raise Refusal("slang.too_long", length=len(text), longest=LONGEST_DEFINITION)
    if not tidy(text):
        raise Refusal("slang.empty")
    return text


def checked_word(text: str) -> str:
    word = printable(text)
    if not fold(word) or len(word) > LONGEST_WORD:
        raise Refusal("slang.bad_word", longest=LONGEST_WORD)
    return word


def voiced(entry: Entry) -> Voiced:
    return Voiced(entry.word, entry.pronunciation or entry.word.lower())


def announce(entry: Entry, language: str) -> list[Line]:
    return [toned(Tone.ROUND, "slang.word", word=voiced(entry)), spell(entry, language)]


def spell(entry: Entry, language: str) -> Line:
    names = load_alphabet(language).letter_names
    letters = [letter for letter in entry.word.lower() if letter.isalnum()]
    spoken = ", ".join(names.get(letter, letter) for letter in letters)
    return line(
        "slang.spelled", letters=Voiced("-".join(letters).upper(), spoken), word=voiced(entry)
    )


def spell_in_code_words(entry: Entry, language: str) -> Line:
    code = language_table(language, "words")["code_words"]
    letters = ", ".join(
        code.get(letter) or code.get(unicodedata.normalize("NFD", letter)[0], letter)
        for letter in entry.word.lower()
        if letter.isalnum()
    )
    return line("slang.spelled", letters=letters, word=voiced(entry))


def read_one(texts: Sequence[str], number: int) -> Line:
    if not 1 <= number <= len(texts):
        raise Refusal("slang.no_such_number", most=len(texts))
    values: dict[str, str | int] = {"number": number, "text": texts[number - 1]}
    return Line("slang.definition", values, owed=True, gap=PAUSE_BETWEEN_DEFINITIONS)


def read_all(texts: Sequence[str]) -> list[Line]:
    return [read_one(texts, number) for number in range(1, len(texts) + 1)]


def read_again(texts: Sequence[str], command: Command) -> list[Line]:
    if command.intent == "read_again":
        return read_all(texts)
    number = len(texts) if command.number is None else command.number
    return [replace(read_one(texts, number), owed=False)]  # It is an aside to any reading.


def read_twice(entry: Entry, texts: Sequence[str]) -> list[Line]:
    second = (Line("slang.second_reading", owed=True), *read_all(texts))
    again = [replace(one, passing=True) for one in second]
    return [
        line("slang.first_reading", word=voiced(entry), count=len(texts)),
        *read_all(texts),
        *again,
    ]
