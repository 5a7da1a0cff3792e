"""The private query about a word that looks mistyped. A stumble would mark a bluff out."""

import re
from collections.abc import Callable, Iterable

from assistant.talk import Refusal
from assistant.text import fold, tokens

# Letters alone. A word with an apostrophe or a digit is let pass: vocabularies differ on those.
_PLAIN_WORD = re.compile(r"(?<![\w'’·])[^\W\d_]{2,}(?![\w·]|['’]\w)")


class Proofreader:
    def __init__(self, knows: Callable[[str], bool]) -> None:
        self._knows = knows
        self._queried: dict[str | None, str] = {}

    def check(self, writer: str | None, text: str, allowed: Iterable[str]) -> None:
        """Raises a Refusal once. The same text, sent again, stands."""
        if self._queried.pop(writer, None) == text:
            return
        known = set(map(fold, tokens(" ".join(allowed))))
        words = dict.fromkeys(_PLAIN_WORD.findall(text.lower()))
        if doubts := tuple(one for one in words if fold(one) not in known and not self._knows(one)):
            self._queried[writer] = text
            raise Refusal("host.mistyped", words=doubts)
