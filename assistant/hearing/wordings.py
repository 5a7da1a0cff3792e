"""Other ways to say a listed phrase: "I vote for two" for "I pick two"."""

from collections.abc import Iterable, Mapping, Sequence

from assistant.content.commands import expanded

_BLANK = "{it}"


class Wordings:
    def __init__(self, templates: Mapping[str, Sequence[str]]) -> None:
        """The templates for each listed phrase. A blank stands for the same words in both."""
        self._others = {
            listed: [" ".join(words) for template in others for words in expanded(template)]
            for listed, others in templates.items()
        }
        self._with_a_blank = [listed for listed in templates if _BLANK in listed]

    def of(self, phrases: Iterable[str]) -> dict[str, str]:
        """Each other wording, with the phrase that it stands for."""
        return {other: phrase for phrase in phrases for other in self._of(phrase)}

    def _of(self, phrase: str) -> list[str]:
        found = list(self._others.get(phrase, ()))
        for listed in self._with_a_blank:
            before, _, after = listed.partition(_BLANK)
            filling = phrase.removeprefix(before).removesuffix(after)
            if before + filling + after == phrase:
                found += (other.replace(_BLANK, filling) for other in self._others[listed])
        return found
