"""Turning a Line into words, in one language."""

import re
from collections import Counter
from typing import Any

from assistant.content.files import language_table
from assistant.talk import Line, Value, Voiced

# {name}, or {name:singular|plural} where # stands for the number.
_PLACEHOLDER = re.compile(r"\{(\w+)(?::([^|}]*)\|([^}]*))?\}")


class Phrasebook:
    """Takes a line's wordings in turn, so that the host does not keep saying the same thing."""

    def __init__(self, language: str) -> None:
        self._sections = {
            **language_table(language, "lines"),
            "phones": language_table(language, "phones"),
        }
        self._numbers = language_table(language, "words")["numbers"]
        self._uses: Counter[str] = Counter()

    def say(self, line: Line, *, brief: bool = False) -> Voiced:
        if not line.key:
            return Voiced("", "")
        wordings = self._wordings(line.key, brief)
        wording = wordings[self._uses[line.key] % len(wordings)]
        self._uses[line.key] += 1
        return self._fill(wording, line)

    def label(self, line: Line) -> str:
        """The first wording, for text on a screen that must not flicker."""
        return self._fill(self._wordings(line.key, brief=False)[0], line).shown

    def every_wording(self, line: Line, *, brief: bool = False) -> list[Voiced]:
        return [self._fill(wording, line) for wording in self._wordings(line.key, brief)]

    def _wordings(self, key: str, brief: bool) -> list[str]:
        section_name, name = key.split(".")
        section: dict[str, Any] = self._sections[section_name]
        found = section.get(f"{name}_brief", section[name]) if brief else section[name]
        return [found] if isinstance(found, str) else list(found)

    def _fill(self, wording: str, line: Line) -> Voiced:
        def filled(spoken: bool) -> str:
            def replacement(match: re.Match[str]) -> str:
                value = line.values[match[1]]
                text = self._text(value, spoken)
                if match[2] is None:
                    return text
                count = len(value) if isinstance(value, tuple) else value
                return (match[2] if count == 1 else match[3]).replace("#", text)

            return _PLACEHOLDER.sub(replacement, wording)

        return Voiced(filled(spoken=False), filled(spoken=True))

    def _text(self, value: Value, spoken: bool) -> str:
        if isinstance(value, Line):
            value = self._fill(self._wordings(value.key, brief=False)[0], value)
        if isinstance(value, Voiced):
            return value.spoken if spoken else value.shown
        if isinstance(value, tuple):
            *others, last = [self._text(item, spoken) for item in value] or [""]
            conjunction = self._sections["host"]["and"]
            return f"{', '.join(others)} {conjunction} {last}" if others else last
        if isinstance(value, int) and spoken:
            # In words, so that hearing can tell the host's own "three" from a player's.
            return str(self._numbers.get(str(value), [value])[0])
        return str(value)
