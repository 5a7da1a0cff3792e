"""The English model inside the pocketsphinx wheel as the recogniser."""

import itertools
import math
import re
import tempfile
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import Any

import pocketsphinx

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.recogniser import Grammar, Reading, Samples, Spotter, Word, pcm

_FRAMES_A_SECOND = 100
_BEAT = SAMPLE_RATE * 3 // 4
_GRAMMARS_KEPT = 6
_READINGS = 60
_SCALE = 1024 / 9.5
"""Undoes the decoder's shift of its scores, and its weighting of the language model."""
_LOOSE_SPEECH = (
    (r"ER (?=[AEIOU])", "AH R "),
    (r" L (?=[PTKFV])", " UW "),
    (r"\bIH(?= [PTK]$)", "IY"),
)
"""How accents and synthesisers depart from the dictionary: a full R, a dark L, a tense I."""


class SphinxEars:
    name = "pocketsphinx"
    doubt = 2.6
    hiss = -40.0
    adapted = False

    def __init__(self) -> None:
        path = Path(pocketsphinx.get_model_path("en-us/cmudict-en-us.dict"))
        lines = path.read_text(encoding="utf-8").splitlines()
        self._sounds = dict(line.split(" ", 1) for line in lines)
        self._decoder = lru_cache(maxsize=_GRAMMARS_KEPT)(self._new_decoder)

    def knows(self, phrase: str) -> bool:
        words = phrase.lower().split()
        return bool(words) and all(word in self._sounds and "(" not in word for word in words)

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        decoder = self._decoder(grammar)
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
        scores: dict[str, float] = {}
        for other in itertools.islice(decoder.nbest() or (), _READINGS):
            if other and other.score:
                scores.setdefault(other.hypstr, math.log(other.score) * _SCALE)
        best = " ".join(word.text for word in words)
        first = max(scores, key=scores.__getitem__, default="")
        if first and (best not in scores or _stutters(first)):
            # The search for runners-up can garble the best reading with short words: "no i i two".
            scores[best] = scores.pop(first)
        readings = [Reading(_timed(text.split(), words), score) for text, score in scores.items()]
        return sorted(readings, key=lambda reading: -reading.score) or [Reading(words, 0.0)]

    def spotter(self, grammar: Grammar) -> Spotter:
        """This model hears streams badly, so it calls for a proper reading at a steady beat."""
        phrases = {phrase for phrase, _ in grammar.phrases}
        waited = 0

        def spot(samples: Samples) -> set[str]:
            nonlocal waited
            waited += len(samples)
            if waited < _BEAT:
                return set()
            waited = 0
            return phrases

        return spot

    def _new_decoder(self, grammar: Grammar) -> Any:
        """With only the grammar's words, since setting up for the whole dictionary is slow."""
        wanted = dict.fromkeys(" ".join(phrase for phrase, _ in grammar.phrases).split())
        entries = "".join(
            f"{word}({place}) {sounds}\n" if place > 1 else f"{word} {sounds}\n"
            for word in wanted | dict.fromkeys(grammar.decoys)
            for place, sounds in enumerate(self._pronunciations(word, word in wanted), 1)
        )
        with tempfile.TemporaryDirectory(prefix="partyhost-") as scratch:
            words, bigrams = Path(scratch, "words.dict"), Path(scratch, "grammar.arpa")
            words.write_text(entries, encoding="utf-8")
            bigrams.write_text(_bigrams(grammar), encoding="utf-8")
            return pocketsphinx.Decoder(
                dict=str(words), lm=str(bigrams), loglevel="FATAL", fwdflat=False
            )

    def _pronunciations(self, word: str, loosely: bool) -> list[str]:
        spellings = (word + variant for variant in ("", "(2)", "(3)", "(4)"))
        listed = [self._sounds[spelling] for spelling in spellings if spelling in self._sounds]
        loose = [re.sub(*rule, listed[0]) for rule in _LOOSE_SPEECH if loosely]
        return list(dict.fromkeys(listed + loose))


def _stutters(text: str) -> bool:
    return any(one == other for one, other in itertools.pairwise(text.split()))


def _timed(texts: list[str], best: tuple[Word, ...]) -> tuple[Word, ...]:
    """Runners-up come without times, so borrow those of the words that they replace."""
    if not best:
        return ()
    words = []
    matcher = SequenceMatcher(None, [word.text for word in best], texts, autojunk=False)
    for _, first, last, start, stop in matcher.get_opcodes():
        replaced = best[first:last] or (best[min(first, len(best) - 1)],)
        if len(replaced) != stop - start:
            replaced = (Word("", replaced[0].start, replaced[-1].end),) * (stop - start)
        words += [
            Word(text, old.start, old.end)
            for text, old in zip(texts[start:stop], replaced, strict=True)
        ]
    return tuple(words)


def _bigrams(grammar: Grammar) -> str:
    """The grammar in ARPA form, weighted as Vosk weights it: half of each count backs off."""
    singles = Counter(grammar.decoys)
    singles["<s>"] = singles["</s>"] = len(grammar.decoys) + 1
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
