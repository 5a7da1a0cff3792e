"""Vosk as the recogniser."""

import ctypes
import json
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from assistant.errors import UserError
from assistant.hearing.adaptation import adapt
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.kernels import import_vosk
from assistant.hearing.recogniser import UNKNOWN, Grammar, Reading, Samples, Spotter, Word, pcm

vosk = import_vosk()

_NEEDED = ("am/final.mdl", "conf/mfcc.conf", "conf/model.conf", "graph/HCLr.fst", "graph/Gr.fst")
_SETTINGS = {
    # Kaldi's dither is random, and the same samples must give the same decision.
    "mfcc.conf": ("--dither=0",),
    "model.conf": (
        # A wide lattice keeps the runners-up, whose scores say how sure a reading is.
        *("--beam=11", "--lattice-beam=8", "--min-active=50", "--max-active=900"),
        "--frames-per-chunk=51",
        # Many like-sounding syllables can swell a lattice for seconds. Past this, it is pruned.
        "--max-mem=1000000",
        # A reading is short, so tidying its lattice once, at the end, is the cheapest.
        *(
            "--prune-interval=200",
            "--determinize-min-chunk-size=200",
            "--determinize-max-delay=300",
        ),
    ),
}
_READINGS = 32
_SILENT = -3
_READS_BETWEEN_TRIMS = 60


class VoskEars:
    name = "vosk"
    doubt = 0.0
    hiss = -54.0

    def __init__(self, folder: Path) -> None:
        self._model, self.adapted = _load(folder)
        # A recogniser gets faster as it is used, since its graph is built on demand.
        self._reader = lru_cache(maxsize=6)(self._new_reader)
        self._reads = 0

    def knows(self, phrase: str) -> bool:
        words = phrase.lower().split()
        for word in words:
            if not word.isprintable() or self._model.vosk_model_find_word(word) <= 0:
                return False
        return bool(words)

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        self._reads += 1
        if self._reads % _READS_BETWEEN_TRIMS == 0:
            _give_back_memory()
        reader = self._reader(grammar)
        # Vosk's times run on from read to read, and rounding hides their loss of precision.
        offset = reader.samples_read / SAMPLE_RATE
        reader.samples_read += len(samples)
        reader.AcceptWaveform(pcm(samples))
        return [
            Reading(
                tuple(
                    Word(word["word"], *(round(word[at] - offset, 2) for at in ("start", "end")))
                    for word in reading.get("result", ())
                ),
                reading["confidence"],
            )
            for reading in json.loads(reader.FinalResult()).get("alternatives", ())
        ]

    def spotter(self, grammar: Grammar) -> Spotter:
        # With no unknown word, which would swallow the whole stream and the wanted phrase in it.
        recogniser = self._recogniser(grammar)
        seen: Counter[str] = Counter()

        def spot(samples: Samples) -> set[str]:
            nonlocal seen
            at_rest = recogniser.AcceptWaveform(pcm(samples))
            text = f" {json.loads(recogniser.PartialResult())['partial']} "
            counts = Counter({phrase: text.count(f" {phrase} ") for phrase, _ in grammar.phrases})
            fresh, seen = set(counts - seen), counts
            if at_rest:
                recogniser.Reset()
                seen = Counter()
            return fresh

        return spot

    def _new_reader(self, grammar: Grammar) -> Any:
        reader = self._recogniser(grammar, UNKNOWN)
        reader.SetWords(True)
        reader.SetMaxAlternatives(_READINGS)
        reader.samples_read = 0
        return reader

    def _recogniser(self, grammar: Grammar, *extra: str) -> Any:
        weighted = [phrase for phrase, weight in grammar.phrases for _ in range(weight)]
        phrases = json.dumps([*weighted, *grammar.decoys, *extra], ensure_ascii=False)
        return vosk.KaldiRecognizer(self._model, SAMPLE_RATE, phrases)


def _load(folder: Path) -> tuple[Any, bool]:
    """The model, and whether it is adapted.

    Vosk takes everything from the model's folder, so this loads a linked copy with our changes.
    """
    for name in _NEEDED:
        if not (folder / name).is_file():
            raise UserError(f"{str(folder)!r} is no Vosk model that takes grammars: no {name}.")
    vosk.SetLogLevel(_SILENT)
    with tempfile.TemporaryDirectory(prefix="partyhost-", ignore_cleanup_errors=True) as scratch:
        try:
            for part in ("am", "conf", "graph", "ivector"):
                if (folder / part).is_dir():
                    shutil.copytree(folder / part, Path(scratch, part), copy_function=_link)
            for name, ours in _SETTINGS.items():
                settings = Path(scratch, "conf", name)
                theirs = settings.read_text(encoding="utf-8")
                settings.unlink()
                settings.write_text("\n".join([theirs, *ours, ""]), encoding="utf-8")
            adapted = _adapt(Path(scratch, "am", "final.mdl"))
            return vosk.Model(scratch), adapted
        except Exception as error:  # Vosk raises nothing narrower.
            raise UserError(f"The Vosk model in {str(folder)!r} cannot be loaded.") from error


def _adapt(link: Path) -> bool:
    """Replaces the link and leaves its target alone. With no room to write, the link stays."""
    model, adapted = bytearray(link.read_bytes()), link.with_name("adapted")
    if adapt(model):
        with suppress(OSError):
            adapted.write_bytes(model)
            adapted.replace(link)
            return True
    return False


def _give_back_memory() -> None:
    """glibc keeps what each search has freed, and the process would swell over an evening."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _link(source: str, target: str) -> None:
    try:
        Path(target).symlink_to(Path(source).resolve())
    except OSError:
        shutil.copyfile(source, target)
