"""Picks that name no number: "the last one", "the same", "the boat one"."""

import re
from collections import Counter
from dataclasses import replace
from functools import lru_cache

from assistant.content.files import language_table
from assistant.skills.skill import Listening
from assistant.talk import Command
from assistant.text import fold

_WORD = re.compile(r"[^\W\d_]{3,}")
_MOST_KEYWORDS = 6
"""Of each definition, which mostly says first what the thing is."""


def numbered(command: Command, listening: Listening, language: str) -> Command:
    """With the number that it stands for, if there is one, so that the two are one pick."""
    number: int | None = None
    match command.intent:
        case "pick_last" | "change_to_last" if listening.numbers:
            number = listening.numbers[-1]
        case "pick_same":
            theirs = (pick for pick in listening.picks[::-1] if command.name in (None, pick.player))
            number = next((pick.number for pick in theirs), None)
        case "pick_described":
            telling = keywords(listening.definitions, language).items()
            number = next((it for word, it in telling if fold(word) == fold(command.text)), None)
    if number is None:
        return command
    intent = "change_pick" if command.intent == "change_to_last" else "pick"
    return replace(command, intent=intent, number=number, name=None, text="")


@lru_cache(maxsize=2)
def keywords(definitions: tuple[str, ...], language: str) -> dict[str, int]:
    """The words that tell a definition from the others, each with its number."""
    small = set(language_table(language, "hearing").get("small_words", "").split())
    worded = [
        {fold(word): word for word in _WORD.findall(text.lower()) if word not in small}
        for text in definitions
    ]
    uses = Counter(key for words in worded for key in words)
    telling = ([word for key, word in words.items() if uses[key] == 1] for words in worded)
    return {
        word: number for number, words in enumerate(telling, 1) for word in words[:_MOST_KEYWORDS]
    }
