"""Words that differ by one sound, from the dictionary and the word counts inside pocketsphinx."""

from collections import defaultdict
from functools import cache
from pathlib import Path

import pocketsphinx

RAREST = "zebra"


def one_sound_from(word):
    """Words no rarer than RAREST with one sound changed, added or dropped."""
    sounds, by_pattern = _index()
    if word not in sounds:
        return []
    near = {other for pattern in _patterns(sounds[word]) for other in by_pattern[pattern]}
    return sorted(other for other in near if sounds[other] != sounds[word])


@cache
def _index():
    folder = Path(pocketsphinx.get_model_path("en-us"))
    counts = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    lines = (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()
    sounds = {word: tuple(rest) for word, *rest in map(str.split, lines) if word.isalpha()}
    by_pattern, least = defaultdict(set), counts.prob([RAREST])
    for word, phones in sounds.items():
        if len(word) > 2 and counts.prob([word]) >= least:
            for pattern in _patterns(phones):
                by_pattern[pattern].add(word)
    return sounds, by_pattern


def _patterns(phones):
    """With a blank in place of each sound, and in each gap."""
    places = range(len(phones) + 1)
    return {(*phones[:at], "_", *phones[at + skip :]) for at in places for skip in (0, 1)}
