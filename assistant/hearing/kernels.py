"""Importing Vosk so that it does its sums with the processor's widest instructions.

Vosk holds an old OpenBLAS, which takes any newer processor for a Pentium 4, and then runs at half
the speed: https://github.com/OpenMathLib/OpenBLAS/issues/4267
"""

import os
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

import numpy as np

_VARIABLE = "OPENBLAS_CORETYPE"
_KERNELS = (
    ("SkylakeX", {"X86_V4"}),
    ("SkylakeX", {"AVX512_SKX"}),
    ("Haswell", {"X86_V3"}),
    ("Haswell", {"AVX2", "FMA3"}),
)
"""The fastest first, each with what it needs. NumPy has had two ways to name that."""


def best_kernels(features: Iterable[str]) -> str | None:
    present = set(features)
    return next((name for name, needed in _KERNELS if needed <= present), None)


def import_vosk() -> ModuleType:
    """It must be the first import of Vosk, since the choice is made as the library loads."""
    features = np.show_config(mode="dicts").get("SIMD Extensions", {})
    kernels = best_kernels([*features.get("baseline", ()), *features.get("found", ())])
    if kernels is None or _VARIABLE in os.environ:
        return import_module("vosk")
    os.environ[_VARIABLE] = kernels
    try:
        return import_module("vosk")
    finally:  # Other libraries, and child processes, know best for themselves.
        del os.environ[_VARIABLE]
