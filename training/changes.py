"""assistant.hearing.adaptation in PyTorch: a change of low rank to each layer of the model."""

import zlib

import numpy as np
import torch
from acoustics import Acoustics

_RANK = 16


class Changes:
    def __init__(self, folder):
        self._checksum = zlib.crc32((folder / "am" / "final.mdl").read_bytes())
        self._acoustics = Acoustics(folder)
        self._layers = {n: p for n, p in self._acoustics.parts.items() if _is_adapted(n, p)}
        self.weights, self._units = {}, {}
        for name, part in self._layers.items():
            matrix = part["LinearParams"]
            outputs, inputs = matrix.shape
            # In these units, one rate of learning suits every layer.
            size = matrix.norm(dim=1)
            for kind, start, unit in (
                ("left", torch.zeros(outputs, _RANK), size[:, None]),
                ("right", torch.randn(_RANK, inputs), inputs**-0.5),
                ("bias", torch.zeros(outputs), size),
            ):
                self.weights[f"{name}.{kind}"] = start.requires_grad_()
                self._units[f"{name}.{kind}"] = unit

    def scores(self, cepstra):
        for name, part in self._layers.items():
            left, right, bias = (self._scaled(f"{name}.{k}") for k in ("left", "right", "bias"))
            changed = {"LinearParams": part["LinearParams"].addmm(left, right)}
            if "BiasParams" in part:
                changed["BiasParams"] = part["BiasParams"] + bias
            self._acoustics.parts[name] = changed
        return self._acoustics.scores(cepstra)

    def save(self, path):
        weights = {n: self._scaled(n).detach().numpy().astype(np.float16) for n in self.weights}
        np.savez(path, checksum=self._checksum, **weights)

    def _scaled(self, name):
        return self.weights[name] * self._units[name]


def _is_adapted(name, part):
    return name.startswith(("tdnn", "prefinal-chain")) and "LinearParams" in part
