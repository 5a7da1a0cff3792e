"""Fit the changes that make Vosk's English model hear better in babble: see docs/adaptation.md."""

from collections import deque
from itertools import cycle
from statistics import mean

import click
import numpy as np
import options
import torch
from acoustics import Acoustics
from changes import Changes
from phones import Phones
from scenes import Scenes
from speakers import single_words
from torch.utils.data import DataLoader, IterableDataset

from assistant.hearing.cleaning import cleaned, levelled
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.vosk_ears import VoskEars

_BATCH = 16
_SECONDS = (1.2, 1.44, 1.8)
_FASTEST_RATE = 2.5e-3
_WORD_SHARE = 0.42


@click.command(help=__doc__)
@options.speech
@options.piper
@click.option("--games", type=options.FOLDER, required=True, help="Debian's packages, unpacked.")
@options.model
@options.seed
@click.option("--steps", type=click.IntRange(100), default=5000)
@click.option("--bfloat16", is_flag=True, help="Faster, on a processor that has it.")
@options.output
def main(speech, piper, games, model, steps, seed, bfloat16, output):
    torch.manual_seed(seed)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    scenes = Scenes(speech, piper, seed, single_words(games), _WORD_SHARE)
    phones, changes = Phones(model), Changes(model)
    precision = torch.autocast("cpu", enabled=bfloat16)
    lessons = DataLoader(Lessons(scenes, Acoustics(model), phones, precision), None, num_workers=1)
    weights = list(changes.weights.values())
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser,
        _FASTEST_RATE,
        steps,
        pct_start=0.02,
        anneal_strategy="linear",
        cycle_momentum=False,
    )
    losses = deque(maxlen=200)
    for step, (cepstra, wanted, fit) in zip(range(1, steps + 1), lessons, strict=False):
        with precision:
            scores = changes.scores(cepstra)
        got, likelihood = phones.chances(scores)
        frames = wanted.sum()
        optimiser.zero_grad()
        # The gradient of the divergence between the two beliefs about the whole run of states.
        scores.backward((got - wanted) / frames)
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()
        losses.append(float((fit - _fit(wanted, scores.detach(), likelihood)) / frames))
        if step % losses.maxlen == 0 or step == steps:
            click.echo(f"Step {step}: divergence {mean(losses):.4f}")
            changes.save(output)


class Lessons(IterableDataset):
    """What the recogniser gets from a table, and what the unchanged model hears in plain speech."""

    def __init__(self, scenes, acoustics, phones, precision):
        self._scenes, self._acoustics, self._phones = scenes, acoustics, phones
        self._precision = precision

    def __iter__(self):
        for seconds in cycle(_SECONDS):
            scenes = [self._scenes.draw(round(seconds * SAMPLE_RATE)) for _ in range(_BATCH)]
            # The cheap pass over unbroken shouting is not masked.
            heard = [levelled(s.heard, s.peak, VoskEars.hiss) for s in scenes[:1]]
            heard += [cleaned(s.heard, s.peak, VoskEars.hiss, s.room) for s in scenes[1:]]
            plain = [levelled(s.plain, s.peak, VoskEars.hiss) for s in scenes]
            cepstra = self._cepstra(plain)
            with self._precision:
                scores = self._acoustics.scores(cepstra)
            wanted, likelihood = self._phones.chances(scores)
            yield self._cepstra(heard), wanted, _fit(wanted, scores, likelihood)

    def _cepstra(self, sounds):
        return self._acoustics.cepstra(torch.tensor(np.stack(sounds, dtype=np.float32)))


def _fit(chances, scores, likelihood):
    return (chances * scores).sum() - likelihood.sum()


if __name__ == "__main__":
    main()
