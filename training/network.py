"""assistant.hearing.masking in PyTorch, for batches."""

import numpy as np
import torch
from torch.nn import functional

from assistant.hearing.bands import BAND_COUNT, BANDS, HOP, OVERLAPPED
from assistant.hearing.masking import REACHES
from assistant.hearing.tape import FRAME, WINDOW

_VIEWS, _WIDTH = 4, 24


class Network:
    def __init__(self):
        layers, near = len(REACHES), torch.eye(BAND_COUNT)
        near = near.roll(1, 0) + near.roll(-1, 0) + 2 / BAND_COUNT
        self.weights = {
            "first": torch.randn(_VIEWS, _WIDTH) * 0.4,
            "bands": torch.randn(1, _WIDTH) * torch.linspace(-0.3, 0.3, BAND_COUNT)[:, None],
            "times": torch.randn(layers, 3, _WIDTH, _WIDTH) * (3 * _WIDTH) ** -0.5,
            "across": 0.25 * near.repeat(layers, 1, 1),
            "rest": torch.zeros(layers, 1, _WIDTH),
            "out": torch.randn(layers, _WIDTH, _WIDTH) * 0.05,
            "last": torch.randn(_WIDTH, 2) * 0.01,
            "last_rest": torch.tensor([-0.5, -1.2]),
        }
        for weight in self.weights.values():
            weight.requires_grad_()

    def shares(self, views):
        weights = self.weights
        state = views @ weights["first"] + weights["bands"]
        for layer, reach in enumerate(REACHES):
            kernel = weights["times"][layer].permute(2, 1, 0)[..., None]
            mixed = functional.conv2d(
                state.permute(0, 3, 1, 2),
                kernel,
                weights["rest"][layer, 0],
                padding=(reach, 0),
                dilation=(reach, 1),
            ).permute(0, 2, 3, 1)
            across = weights["across"][layer].expand(*state.shape[:2], -1, -1) @ state
            state = state + (mixed + across).relu() @ weights["out"][layer]
        return (1 + (state @ weights["last"] + weights["last_rest"]).tanh()).unbind(-1)

    def save(self, path):
        np.savez(
            path, **{n: w.detach().numpy().astype(np.float16) for n, w in self.weights.items()}
        )

    def load(self, path):
        with np.load(path) as stored, torch.no_grad():
            for name, weight in self.weights.items():
                weight.copy_(torch.tensor(stored[name]))


def mixed_sound(spectra, gain, noise, fill, length):
    bands = torch.tensor(BANDS.T)
    frames = torch.fft.irfft(spectra * (gain @ bands) + noise * (fill @ bands))
    early, late = (frames * torch.tensor(WINDOW)).split(HOP, -1)
    sound = functional.pad(early, (0, 0, 0, 1)) + functional.pad(late, (0, 0, 1, 0))
    return (sound / torch.tensor(OVERLAPPED)).flatten(1)[:, FRAME : FRAME + length]
