"""What can be said: data/<lang>/commands.yaml, matched against text and listed for a grammar."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache

from assistant.content.files import language_table
from assistant.talk import Command
from assistant.text import find_name, fold, tokens

LONGEST_SLOT = 4
# Any length can be typed. These are the ones worth a place in a grammar.
_SPOKEN_AMOUNTS = {"seconds": (10, 15, 20, 30, 40, 45, 60, 90), "minutes": (1, 2, 3, 4, 5)}


class Manner(StrEnum):
    """How a phrase may be spoken. Every phrase can be typed, or said after a call name."""

    CALLED = "called"
    ANSWER = "answer"
    """On its own, soon after the host has asked."""
    ALONE = "alone"
    """On its own, at any time in its phase."""
    HINT = "hint"
    """Like an answer, but on its own it only earns a question."""


@dataclass(frozen=True)
class Sentence:
    intent: str
    manner: Manner
    words: tuple[str, ...]


@dataclass(frozen=True)
class Slots:
    """What the blanks in a sentence can stand for now."""

    players: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()
    announced: int | None = None
    keywords: tuple[str, ...] = ()


class Commands:
    """The sentences of one game, followed by those that every game shares."""

    def __init__(self, language: str, game: str) -> None:
        self._words = language_table(language, "words")
        self.sentences = _sentences(language, game) + _sentences(language, "host")
        self._fixed: dict[str, list[Sentence]] = {}
        self._open: list[Sentence] = []
        for sentence in self.sentences:
            if any(map(_slot, sentence.words)):
                self._open.append(sentence)
            else:
                self._fixed.setdefault(fold("".join(sentence.words)), []).append(sentence)
        self._numbers = _by_word(self._words["numbers"])
        self._ordinals = _by_word(self._words["ordinals"])
        self._games = _by_word(self._words["games"])

    def match(self, text: str, players: Sequence[str]) -> list[Command]:
        """Every command that the typed text could be, the likeliest first."""
        words = tokens(text)
        found = [Command(sentence.intent) for sentence in self._fixed.get(fold(text), [])]
        for sentence in self._open:
            found += self._matches(sentence.words, words, Command(sentence.intent), players)
        return found

    def is_usual_wording(self, text: str, intent: str) -> bool:
        first = next(sentence for sentence in self.sentences if sentence.intent == intent)
        return fold("".join(first.words)) == fold(text)

    def phrases(
        self, intents: Iterable[str], manners: Iterable[Manner], slots: Slots
    ) -> dict[str, Command]:
        """Everything that can be spoken for these intents, with what each phrase means."""
        wanted, allowed = set(intents), set(manners)
        found: dict[str, Command] = {}
        for sentence in self.sentences:
            if sentence.intent in wanted and sentence.manner in allowed:
                heard = Command(sentence.intent, heard=True)
                for phrase, command in self._spoken(sentence.words, heard, slots):
                    found.setdefault(" ".join(phrase), command)
        return found

    def _matches(
        self, pattern: Sequence[str], words: list[str], command: Command, players: Sequence[str]
    ) -> Iterator[Command]:
        if not pattern or not words:
            if not pattern and not words:
                yield command
        elif slot := _slot(pattern[0]):
            for length in range(1, min(LONGEST_SLOT, len(words)) + 1):
                value = self._read(slot, " ".join(words[:length]), players)
                if value is not None:
                    filled = _filled(command, slot, value)
                    yield from self._matches(pattern[1:], words[length:], filled, players)
        elif fold(pattern[0]) == fold(words[0]):
            yield from self._matches(pattern[1:], words[1:], command, players)

    def _read(self, slot: str, text: str, players: Sequence[str]) -> str | int | None:
        match slot:
            case "name" | "announced":
                return None  # Only heard. A typed name is free text, which the game reads.
            case "text":
                return text.rstrip(".!?") if text.count(" ") < 2 else None
            case "keyword":
                return None if " " in text else text.rstrip(".!?")
            case "game":
                return self._games.get(fold(text))
            case "player":
                seats = {fold(said): name for said, name in self._seats(players, digits=True)}
                return find_name(text, players) or seats.get(fold(text))
            case "ordinal":
                number = self._ordinals.get(fold(text))
            case _:
                digits = re.fullmatch(r"#?([0-9]{1,6})[.!?]*", text)
                number = digits[1] if digits else self._numbers.get(fold(text))
        return None if number is None else int(number)

    def _spoken(
        self, pattern: Sequence[str], command: Command, slots: Slots
    ) -> Iterator[tuple[list[str], Command]]:
        if not pattern:
            yield [], command
            return
        slot = _slot(pattern[0])
        for said, value in self._choices(slot, slots) if slot else [(pattern[0], "")]:
            filled = _filled(command, slot, value) if slot else command
            for rest, whole in self._spoken(pattern[1:], filled, slots):
                yield [said.lower(), *rest], whole

    def _choices(self, slot: str, slots: Slots) -> Sequence[tuple[str, str | int]]:
        match slot:
            case "text":
                return []
            case "keyword":
                return [(word, word) for word in slots.keywords]
            case "name":
                return [(name, name) for name in self._words["names"]]
            case "game":
                return [(said, game) for game, all in self._words["games"].items() for said in all]
            case "player":
                named = [(name, name) for name in slots.players]
                return named + self._seats(slots.players, digits=False)
        table = self._words["ordinals" if slot == "ordinal" else "numbers"]
        if slot == "announced":
            return [(said, "") for said in table.get(str(slots.announced), [])]
        numbers = _SPOKEN_AMOUNTS.get(slot, slots.numbers)
        if slot == "other":
            numbers = tuple(number for number in numbers if number != slots.announced)
        return [(said, number) for number in numbers for said in table.get(str(number), [])]

    def _seats(self, players: Sequence[str], *, digits: bool) -> list[tuple[str, str]]:
        """A name that the recogniser lacks still works by its seat number."""
        return [
            (f"{seat} {number}", name)
            for place, name in enumerate(players, 1)
            for number in [*self._words["numbers"].get(str(place), []), *[place] * digits]
            for seat in self._words["seats"]
        ]


@cache
def load_commands(language: str, game: str) -> Commands:
    return Commands(language, game)


def call_names(language: str) -> tuple[str, ...]:
    return tuple(language_table(language, "words")["call_names"])


def command_phrases(language: str) -> frozenset[str]:
    """The phrases that a TETO word must not be, since they would outrank it as a guess."""
    sentences = load_commands(language, "teto").sentences
    fixed = (sentence.words for sentence in sentences if not any(map(_slot, sentence.words)))
    return frozenset(map(" ".join, fixed)) | frozenset(call_names(language))


def expanded(template: str) -> list[tuple[str, ...]]:
    """The words of each sentence that a template stands for. Its blanks stay as they are."""
    from hassil import parse_sentence
    from hassil.sample import sample_sentence

    texts = sample_sentence(parse_sentence(template), expand_lists=False)
    return [tuple(text.split()) for text in texts]


@cache
def _sentences(language: str, game: str) -> tuple[Sentence, ...]:
    return tuple(
        Sentence(intent, Manner(manner), words)
        for intent, manners in language_table(language, "commands")[game].items()
        for manner, templates in manners.items()
        for template in templates
        for words in expanded(template)
    )


def _slot(word: str) -> str:
    return word[1:-1] if word.startswith("{") else ""


def _filled(command: Command, slot: str, value: str | int) -> Command:
    if isinstance(value, int):
        return replace(command, number=value * 60 if slot == "minutes" else value)
    if slot in ("player", "name"):
        return replace(command, name=value)
    return replace(command, text=value)


def _by_word(table: Mapping[str, list[str]]) -> dict[str, str]:
    return {fold(word): value for value, words in table.items() for word in words}
