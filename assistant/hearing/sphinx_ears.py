"""The English model inside the pocketsphinx wheel as the recogniser."""

import itertools
import math
import tempfile
from collections import Counter
from pathlib import Path

import pocketsphinx

from assistant.hearing.recogniser import Grammar, Reading, Samples, Spotter, Word, pcm

_FRAMES_A_SECOND = 100
_GRAMMARS_KEPT = 4
_READINGS = 30


class SphinxEars:
    name = "pocketsphinx"

    def __init__(self) -> None:
        self._decoder = pocketsphinx.Decoder(lm=None, loglevel="FATAL", fwdflat=False)
        self._searches: dict[Grammar, str] = {}
        self._names = map(str, itertools.count())

    def knows(self, phrase: str) -> bool:
        words = phrase.lower().split()
        return bool(words) and all(
            word.isprintable() and self._decoder.lookup_word(word) for word in words
        )

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        decoder = self._decoder
        self._activate(grammar)
        decoder.reinit_feat()
        decoder.start_utt()
        decoder.process_raw(pcm(samples), full_utt=True)
        decoder.end_utt()
        words = tuple(
            Word(
                part.word.partition("(")[0],
                part.start_frame / _FRAMES_A_SECOND,
                (part.end_frame + 1) / _FRAMES_A_SECOND,
            )
            for part in decoder.seg() or ()
            if part.word[0] not in "<["
        )
        return [Reading(words, 0.0)]

    def spotter(self, phrases: tuple[str, ...]) -> Spotter:
        return lambda samples: False

    def _activate(self, grammar: Grammar) -> None:
        name = self._searches.pop(grammar, None)
        if name is None:
            name = next(self._names)
            with tempfile.TemporaryDirectory(prefix="partyhost-") as scratch:
                path = Path(scratch, "grammar.arpa")
                path.write_text(_bigrams(grammar), encoding="utf-8")
                self._decoder.add_lm_file(name, str(path))
        self._searches[grammar] = name
        self._decoder.activate_search(name)
        if len(self._searches) > _GRAMMARS_KEPT:
            self._decoder.remove_search(self._searches.pop(next(iter(self._searches))))


def _bigrams(grammar: Grammar) -> str:
    """The grammar in ARPA form, weighted as Vosk weights it: half of each count backs off."""
    singles = Counter(grammar.decoys)
    singles["<s>"] = singles["</s>"] = len(grammar.decoys)
    pairs: Counter[tuple[str, str]] = Counter()
    for phrase, weight in grammar.phrases:
        words = ["<s>", *phrase.split(), "</s>"]
        for word in words:
            singles[word] += weight
        for pair in itertools.pairwise(words):
            pairs[pair] += weight
    total = singles.total()
    lines = ["\\data\\", f"ngram 1={len(singles)}", f"ngram 2={len(pairs)}", "", "\\1-grams:"]
    lines += [f"{math.log10(count / total):.3f} {word} -0.301" for word, count in singles.items()]
    lines += ["", "\\2-grams:"]
    lines += [
        f"{math.log10(count / singles[first] / 2):.3f} {first} {second}"
        for (first, second), count in pairs.items()
    ]
    return "\n".join([*lines, "", "\\end\\", ""])
