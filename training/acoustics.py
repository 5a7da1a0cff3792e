"""vosk-model-small-en-us-0.15's acoustic model in PyTorch, so that gradients pass through it."""

import numpy as np
import torch
from torch.nn import functional

from assistant.hearing.adaptation import components
from assistant.hearing.contract import SAMPLE_RATE

SILENT_STATES = [0, 42]
_WINDOW, _HOP, _SIZE, _MELS = 400, 160, 512, 40
_BYPASS = 0.75
_LAST_AT_FULL_RATE, _LAST = 4, 12
_SUBSAMPLING = 3


class Acoustics:
    """The i-vector is taken as zero, which it nearly is in a reading of a second or two."""

    def __init__(self, folder):
        model = bytearray((folder / "am" / "final.mdl").read_bytes())
        self.parts = {
            name: {field: torch.tensor(values.copy()) for field, values in part.items()}
            for name, part in components(model).items()
        }
        self._window = torch.hann_window(_WINDOW, periodic=False) ** 0.85
        self._mel, self._cosines = _mel_bank(), _liftered_cosines()

    def __call__(self, samples):
        """Log probabilities of the phone states every 30 ms, by each of the model's two heads."""
        x = self._trunk(self.cepstra(samples))
        return [self._head(x, "chain", "output"), self._head(x, "xent", "output-xent")]

    def scores(self, cepstra):
        """By the head that the decoder goes by."""
        return self._head(self._trunk(cepstra), "chain", "output")

    def _trunk(self, cepstra):
        moved = [_shifted(cepstra, by) for by in (-2, -1, 1, 2)]
        slope, curve = moved[2] - moved[1], moved[0] + moved[3] - 2 * cepstra
        x = self._normed("delta", torch.cat([cepstra, slope, curve], -1))
        inputs = self.parts["tdnn1.affine"]["LinearParams"].shape[1]
        x = self._linear("tdnn1.affine", functional.pad(x, (0, inputs - x.shape[-1])))
        x = self._normed("tdnn1.batchnorm", x.relu())
        for layer in range(2, _LAST + 1):
            y = self._spliced(f"tdnnf{layer}.linear", x, -1)
            every = _SUBSAMPLING if layer == _LAST_AT_FULL_RATE else 1
            y = self._spliced(f"tdnnf{layer}.affine", y, 1, every)
            x = self._normed(f"tdnnf{layer}.batchnorm", y.relu()).add(x[:, ::every], alpha=_BYPASS)
        return self._linear("prefinal-l", x)

    def cepstra(self, samples):
        frames = (samples * 32767).unfold(-1, _WINDOW, _HOP)
        frames = frames - frames.mean(-1, keepdim=True)
        frames = frames - 0.97 * torch.cat([frames[..., :1], frames[..., :-1]], -1)
        spectra = torch.fft.rfft(frames * self._window, _SIZE)
        return ((spectra.real**2 + spectra.imag**2) @ self._mel + 1e-6).log() @ self._cosines

    def _head(self, x, name, output):
        x = self._linear(f"prefinal-{name}.affine", x).relu()
        x = self._linear(f"prefinal-{name}.linear", self._normed(f"prefinal-{name}.batchnorm1", x))
        x = self._linear(f"{output}.affine", self._normed(f"prefinal-{name}.batchnorm2", x))
        return x.float().log_softmax(-1)

    def _spliced(self, name, x, step, every=1):
        """A layer that is twice as wide as its input also takes the frame before, or after."""
        if self.parts[name]["LinearParams"].shape[1] == x.shape[-1]:
            return self._linear(name, x)
        return self._linear(name, torch.cat([x, _shifted(x, step)][::step], -1)[:, ::every])

    def _linear(self, name, x):
        part = self.parts[name]
        return functional.linear(
            x, part.get("LinearParams", part.get("Params")), part.get("BiasParams")
        )

    def _normed(self, name, x):
        part = self.parts[name]
        scale = (part["StatsVar"] + 1e-3).rsqrt()
        return torch.addcmul(-part["StatsMean"] * scale, x, scale)


def _shifted(x, by):
    if by > 0:
        return torch.cat([x[:, by:], x[:, -1:].expand(-1, by, -1)], 1)
    return torch.cat([x[:, :1].expand(-1, -by, -1), x[:, :by]], 1)


def _mel_bank():
    mels = np.log1p(np.fft.rfftfreq(_SIZE, 1 / SAMPLE_RATE) / 700)
    low, high = np.log1p(np.array([20, 7600]) / 700)
    places = (mels - low) / (high - low) * (_MELS + 1)
    return torch.tensor((1 - abs(places[:, None] - np.arange(1, _MELS + 1))).clip(0)).float()


def _liftered_cosines():
    order = np.arange(_MELS)
    cosines = np.sqrt(2 / _MELS) * np.cos(np.pi / _MELS * (order[:, None] + 0.5) * order)
    cosines[:, 0] /= np.sqrt(2)
    return torch.tensor(cosines * (1 + 11 * np.sin(np.pi * order / 22))).float()
