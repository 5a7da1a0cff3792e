"""Fit the network that turns babble down before a reading: see docs/masking.md."""

from collections import deque
from statistics import mean
from types import SimpleNamespace

import click
import numpy as np
import options
import torch
from acoustics import SILENT_STATES, Acoustics
from network import Network, mixed_sound
from scenes import Scenes

from assistant.hearing.bands import BAND_MEANS, mean_power, to_spectra
from assistant.hearing.cleaning import levelled
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.masking import contrasts, steady_noise
from assistant.hearing.vosk_ears import VoskEars

_BATCH = 8
_SECONDS = (0.96, 1.2, 1.6)
_FASTEST_RATE = 2e-3
_MASK_WEIGHT = 0.3
_SILENCE_WEIGHT = 0.3
"""With pauses at full weight, the network learns to silence the faint ends of words."""
_CHAIN_WEIGHT = 3.0
"""The decoder goes by the chain head, whose scores are the flatter."""


@click.command(help=__doc__)
@options.speech
@options.piper
@options.model
@options.seed
@click.option("--steps", type=click.IntRange(100), default=8000)
@click.option("--start", type=click.Path(exists=True), help="Weights to go on from.")
@options.output
def main(speech, piper, model, seed, steps, start, output):
    torch.manual_seed(seed)
    torch.set_flush_denormal(True)
    scenes, acoustics, network = Scenes(speech, piper, seed), Acoustics(model), Network()
    if start:
        network.load(start)
    weights = list(network.weights.values())
    optimiser = torch.optim.AdamW(weights, betas=(0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _FASTEST_RATE, steps, pct_start=0.03, cycle_momentum=False
    )
    losses = deque(maxlen=200)
    for step in range(1, steps + 1):
        batch = _batch(scenes, round(_SECONDS[step % len(_SECONDS)] * SAMPLE_RATE))
        gain, fill = network.shares(batch.views)
        # The ideal mask is cheap and quick to learn from, so it comes first.
        loss = _MASK_WEIGHT * ((gain - batch.ideal) ** 2).mean()
        if start or step > steps // 8:
            loss = loss + _divergence(acoustics, batch, gain, fill)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(weights, 1.0)
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % losses.maxlen == 0 or step == steps:
            click.echo(f"Step {step}: loss {mean(losses):.3f}")
            network.save(output)


def _divergence(acoustics, batch, gain, fill):
    """How far Vosk's scores for the masked sound are from those for the dry speech."""
    sound = mixed_sound(batch.spectra, gain, batch.noise, fill, batch.dry.shape[1])
    with torch.no_grad():
        wanted = acoustics(batch.dry)
    got = acoustics(sound * batch.level + batch.hiss)
    weight = 1 - (1 - _SILENCE_WEIGHT) * wanted[1][..., SILENT_STATES].exp().sum(-1)
    chain, xent = ((w.exp() * (w - g)).sum(-1) for w, g in zip(wanted, got, strict=True))
    return (weight * (_CHAIN_WEIGHT * chain + xent)).mean()


def _batch(scenes, length):
    examples = [_example(scenes.draw(length)) for _ in range(_BATCH)]
    return SimpleNamespace(
        **{name: torch.tensor(np.stack([e[name] for e in examples])) for name in examples[0]}
    )


def _example(scene):
    noise = mean_power(scene.room).astype(np.float32)
    spectra = to_spectra(scene.heard)
    dry, heard = (abs(each) ** 2 @ BAND_MEANS for each in (to_spectra(scene.dry), spectra))
    return {
        "spectra": spectra,
        "views": contrasts(spectra, scene.peak, noise),
        "noise": steady_noise(noise, len(scene.heard)),
        "ideal": np.sqrt(dry / (heard + 1e-12)).clip(max=1),
        "dry": levelled(scene.dry, scene.peak, VoskEars.hiss),
        "level": levelled(np.ones(1, np.float32), scene.peak, -np.inf),
        "hiss": levelled(np.zeros_like(scene.dry), scene.peak, VoskEars.hiss),
    }


if __name__ == "__main__":
    main()
