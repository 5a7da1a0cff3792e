"""What the host asks of its ears, and what they report. Importing this loads no recogniser."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

SAMPLE_RATE = 16_000


@dataclass(frozen=True)
class Doubt:
    """What the host has just asked about: "Was that slower?"."""

    meaning: str
    called: bool
    """It came with a call name. Nobody says that again to put the host right."""
    denied: frozenset[str] = frozenset()
    """The meanings that got a no. One voice is misheard the same way again and again."""


@dataclass(frozen=True)
class Expectation:
    """What is worth hearing now.

    Each mapping goes from a phrase (lower case, numbers in words) to an opaque meaning. Phrases
    with one meaning, such as "three" and "number three", are no rivals of each other. The first of
    them is the usual one.
    """

    call_names: tuple[str, ...] = ()
    commands: Mapping[str, str] = field(default_factory=dict)
    """These count after a call name, whatever was said before it."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """These count when said on their own, with or without a call name."""
    late_answers: Mapping[str, str] = field(default_factory=dict)
    """Said clearly on their own, these earn a question and never an action."""
    secret: tuple[str, ...] = ()
    """A word, then its other forms. Any of them counts anywhere in a stream of speech."""
    swapped: str = ""
    """What the reader keeps saying in place of the secret. It must never count."""
    consonant: str = ""
    """The lower-case letter that `swapped` is made with."""
    untimely: Mapping[str, str] = field(default_factory=dict)
    """Commands that will be refused. Unheard, "stop" between turns would pass for "start"."""
    doubt: Doubt | None = None


class Verdict(StrEnum):
    GUESS = "guess"
    """The secret was said. The text is the secret's first form."""
    PHRASE = "phrase"
    """A command or an answer. The text is its phrase, without the call name."""
    CALL = "call"
    """A call name and nothing more."""
    UNSURE = "unsure"
    """Probably this phrase: ask before acting."""
    IGNORED = "ignored"
    """Speech that is not acted on. The text is the best reading of it, or empty."""


class Reason(StrEnum):
    """Why speech was ignored."""

    TABLE_TALK = "table_talk"
    NO_CALL_NAME = "no_call_name"
    UNKNOWN_COMMAND = "unknown_command"
    UNCLEAR = "unclear"
    OWN_VOICE = "own_voice"
    REPEAT = "repeat"


@dataclass(frozen=True)
class Heard:
    """One decision. Times are seconds on the clock that the samples were stamped with."""

    verdict: Verdict
    text: str
    started: float
    ended: float
    decided: float
    called: bool = False
    reason: Reason | None = None
    retracted: str = ""
    """An answer that was never reported, since this one took it back: "three, no, four"."""
