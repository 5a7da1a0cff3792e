"""What a program can judge of a deck or a dictionary."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from assistant.content.cards import by_label, own_cards
from assistant.content.commands import command_phrases
from assistant.content.spelling import accepted_forms, load_alphabet
from assistant.text import fold
from assistant.words import WORDS_ON_A_CARD, DeckWord, Entry

SMALLEST_DECK = 4 * WORDS_ON_A_CARD
LARGEST_TABLE = 20
SHORT_DICTIONARY = 20
CONSONANTS_A_CARD = 3
"""So that there is still a choice when the last turn's consonant is one of them."""
LENGTH_TOLERANCE = 1 / 3

DeckRows = Sequence[tuple[int, DeckWord]]


@dataclass
class Report:
    faults: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def check_deck(
    rows: DeckRows, language: str, knows: Callable[[str], bool] | None, least: int = SMALLEST_DECK
) -> Report:
    """`knows` is the recogniser's vocabulary, or None to leave that unchecked."""
    deck = [word for _, word in rows]
    report = Report(_too_few(rows, least) + _repeats(rows))
    report.faults += _forms_of_each_other(rows, language)
    report.faults += _commands(rows, language)
    report.faults += _poor_disguises(rows, language)
    if knows:
        report.faults += [
            f"row {number}: the recogniser lacks {word.word!r}. Score it by saying 'correct'."
            for number, word in rows
            if not knows(word.word)
        ]
    if any(word.card for word in deck):
        report.faults += _uneven_cards(rows)
    else:
        report.notes.append("There are no cards, so the words are shuffled and dealt in sixes.")
    if any(word.clue for word in deck):
        report.faults += _poor_clues(rows, language)
    else:
        report.notes.append("There are no clues, which only the clues variant needs.")
    if SMALLEST_DECK <= len(deck) < LARGEST_TABLE * WORDS_ON_A_CARD:
        report.notes.append(f"There are words for {len(deck) // WORDS_ON_A_CARD} players at most.")
    return report


def check_dictionary(rows: Sequence[tuple[int, Entry]], least: int = 1) -> Report:
    report = Report(_too_few(rows, least) + _repeats(rows))
    for number, entry in rows:
        bluffs = [fold(bluff) for bluff in entry.bluffs]
        if fold(entry.definition) in bluffs:
            report.faults.append(f"row {number}: a bluff for {entry.word!r} is its definition.")
        if len(set(bluffs)) < len(bluffs):
            report.faults.append(f"row {number}: two bluffs for {entry.word!r} are the same.")
        if _has_phrase(entry.definition, entry.word):
            report.notes.append(f"row {number}: {entry.word!r} is in its own definition.")
    if bare := sum(not entry.bluffs for _, entry in rows):
        report.notes.append(f"Words with no bluffs: {bare}. Other words' meanings stand in.")
    if len(rows) < SHORT_DICTIONARY:
        report.notes.append("A game may use up so few words. It then ends early.")
    return report


def _too_few(rows: Sequence[tuple[int, DeckWord | Entry]], least: int) -> list[str]:
    count = len({item.word.casefold() for _, item in rows})
    return [f"It needs {least} different words, and has {count}."] if count < least else []


def _repeats(rows: Sequence[tuple[int, DeckWord | Entry]]) -> list[str]:
    firsts: dict[str, int] = {}
    faults = []
    for number, item in rows:
        if (first := firsts.get(item.word.casefold())) is not None:
            faults.append(f"row {number}: {item.word!r} repeats row {first}, and is left out.")
        firsts.setdefault(item.word.casefold(), number)
    return faults


def _forms_of_each_other(rows: DeckRows, language: str) -> Iterator[str]:
    numbers = {word.word.lower(): number for number, word in rows}
    for number, word in rows:
        for form in map(str.lower, accepted_forms(language, word)):
            if form in numbers and form != word.word.lower():
                yield f"row {number}: {form!r}, in row {numbers[form]}, counts as {word.word!r}."


def _commands(rows: DeckRows, language: str) -> Iterator[str]:
    commands = {fold(phrase): phrase for phrase in command_phrases(language)}
    for number, word in rows:
        clashes = (commands.get(fold(form)) for form in accepted_forms(language, word))
        if command := next(filter(None, clashes), None):
            yield f"row {number}: a guess of {word.word!r} can be the command {command!r}."


def _poor_disguises(rows: DeckRows, language: str) -> Iterator[str]:
    alphabet = load_alphabet(language)
    pile = set(alphabet.anchors)
    usable = {
        word.word: {letter for letter in pile if not alphabet.nearly_unchanged(word.word, letter)}
        for _, word in rows
    }
    for number, word in rows:
        if (count := len(usable[word.word])) < len(pile) / 2:
            yield f"row {number}: only {count} of {len(pile)} consonants disguise {word.word!r}."
    for card in own_cards([word for _, word in rows]):
        count = len(pile.intersection(*(usable[word.word] for word in card)))
        if count < CONSONANTS_A_CARD:
            yield f"card {card[0].card}: too few consonants disguise all of its words ({count})."


def _uneven_cards(rows: DeckRows) -> Iterator[str]:
    yield from (f"row {n}: {word.word!r} is on no card." for n, word in rows if not word.card)
    deck = [word for _, word in rows]
    usual = _letters(deck) / len(deck) * WORDS_ON_A_CARD
    for label, card in by_label([word for word in deck if word.card]).items():
        if len(card) != WORDS_ON_A_CARD:
            yield f"card {label}: it needs {WORDS_ON_A_CARD} words, and has {len(card)}."
        elif abs(_letters(card) - usual) > usual * LENGTH_TOLERANCE:
            yield f"card {label}: it has {_letters(card)} letters, and the average is {usual:.0f}."


def _letters(words: Sequence[DeckWord]) -> int:
    return sum(letter.isalnum() for word in words for letter in word.word)


def _poor_clues(rows: DeckRows, language: str) -> Iterator[str]:
    for number, word in rows:
        if not word.clue:
            yield f"row {number}: {word.word!r} has no clue."
        elif any(_has_phrase(word.clue, form) for form in accepted_forms(language, word)):
            yield f"row {number}: the clue {word.clue!r} gives {word.word!r} away."


def _has_phrase(text: str, phrase: str) -> bool:
    """A phrase of five letters or more also counts as the start of a word: "paint", "painter"."""
    ending = "" if len(phrase) >= 5 else r"\b"
    return bool(re.search(rf"\b{re.escape(phrase)}{ending}", text, re.IGNORECASE))
