"""How often each word, and each common pair of words, comes in everyday talk."""

from collections.abc import Sequence

from assistant.content.files import language_folder

WORDS_OF_TALK = 40_000
"""The counts are for about so many words."""
_ZIPF, _ZIPF_OFFSET = 12_000, 8
"""By Zipf's law, a small word's count falls with its place in the list."""


def talk_counts(language: str, small_words: Sequence[str]) -> dict[str, int]:
    """For a language that has no counts, those of its small words are estimated."""
    path = language_folder(language) / "talk.txt"
    if not path.exists():
        return {word: _ZIPF // rank for rank, word in enumerate(small_words, _ZIPF_OFFSET)}
    lines = (line.partition(" ") for line in path.read_text(encoding="utf-8").splitlines())
    return {phrase: int(count) for count, _, phrase in lines}
