"""From what the game allows to the phrases worth hearing, and back to commands."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from assistant.content.commands import Manner, Slots, load_commands
from assistant.talk import Command

ONLY_AS_REPLIES = frozenset({"yes", "no", "newcomer", "no_name", "never_mind"})


@dataclass(frozen=True)
class Situation:
    language: str
    game: str
    intents: frozenset[str]
    answers: frozenset[str]
    """The intents that the host has just asked for."""
    late_answers: frozenset[str]
    """Those that it asked for a while ago."""
    replies: frozenset[str]
    """Those that reply to the host's own question, and outrank the game's."""
    slots: Slots
    asked_about: Command | None = None
    """What the host's own question would carry out."""
    said_as: Command | None = None
    """The same, as the player put it."""


@dataclass(frozen=True)
class Vocabulary:
    commands: dict[str, Command]
    called: dict[str, str]
    answers: dict[str, str]
    late_answers: dict[str, str]
    untimely: dict[str, str]


@lru_cache(maxsize=64)
def vocabulary(situation: Situation) -> Vocabulary:
    commands, slots = load_commands(situation.language, situation.game), situation.slots
    phrases = commands.phrases
    replies = phrases(situation.replies, Manner, slots)
    called = phrases(situation.intents, Manner, slots)
    if situation.asked_about:  # "Scratch that" drops a question, unless it is about an undo.
        called |= phrases(situation.intents & {situation.asked_about.intent}, Manner, slots)
    called |= replies
    alone = phrases(situation.intents, [Manner.ALONE], slots)
    answers = phrases(situation.answers, [Manner.ANSWER], slots) | alone | replies
    in_question = situation.asked_about, situation.said_as
    again = {phrase: one for phrase, one in called.items() if one in in_question}
    answers = again | _agreements(again, replies) | answers
    late = phrases(situation.answers | situation.late_answers, [Manner.HINT], slots)
    late |= phrases(situation.late_answers, [Manner.ANSWER], slots)
    late = {phrase: command for phrase, command in late.items() if phrase not in answers}
    others = {sentence.intent for sentence in commands.sentences} - situation.intents
    untimely = phrases(others - ONLY_AS_REPLIES, [Manner.CALLED], Slots())
    untimely = {phrase: command for phrase, command in untimely.items() if phrase not in called}
    meanings = map(_meanings, (called, answers, late, untimely))
    return Vocabulary(untimely | called | answers, *meanings)


def _agreements(asked_about: Iterable[str], replies: dict[str, Command]) -> dict[str, Command]:
    """To "Was that four?", people say "yes, four" as readily as "yes"."""
    usual_yes = [(yes, command) for yes, command in replies.items() if command.intent == "yes"][:1]
    return {f"{yes} {phrase}": command for yes, command in usual_yes for phrase in asked_about}


def _meanings(phrases: dict[str, Command]) -> dict[str, str]:
    return {phrase: meaning(command) for phrase, command in phrases.items()}


def meaning(command: Command) -> str:
    return f"{command.intent} {command.number} {command.name} {command.text}"
