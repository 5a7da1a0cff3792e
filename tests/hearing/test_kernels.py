"""Vosk's sums run on the processor's widest instructions."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from assistant.hearing.kernels import best_kernels

CPU = Path("/proc/cpuinfo")
FLAGS = set(CPU.read_text().split()) if CPU.exists() else set()
needs_avx2 = pytest.mark.skipif(not {"avx2", "fma"} <= FLAGS, reason="needs Linux and AVX2")
PROGRAM = """
import os, sys, numpy
os.environ["OPENBLAS_VERBOSE"] = "2"
os.environ.update(pair.split("=") for pair in sys.argv[1:])
import assistant.hearing.vosk_ears
print(os.environ.get("OPENBLAS_CORETYPE"))
"""


def after_import(*variables):
    """The kernels that Vosk's OpenBLAS says it took, and the variable as it was left."""
    env = {name: value for name, value in os.environ.items() if "OPENBLAS" not in name}
    command = [sys.executable, "-c", PROGRAM, *variables]
    run = subprocess.run(command, env=env, capture_output=True, text=True, check=True)
    return run.stderr.split()[-1], run.stdout.strip()


@pytest.mark.parametrize(
    ("features", "kernels"),
    [
        ("X86_V2 X86_V3 X86_V4 AVX512_ICL", "SkylakeX"),
        ("AVX FMA3 AVX2 AVX512F AVX512_SKX", "SkylakeX"),
        ("X86_V2 X86_V3", "Haswell"),
        ("AVX FMA3 AVX2 AVX512F AVX512_KNL", "Haswell"),
        ("SSE42 AVX FMA3", None),
        ("SSE42 AVX AVX2", None),
        ("NEON ASIMD", None),
        ("", None),
    ],
)
def test_no_kernels_are_chosen_that_the_processor_cannot_run(features, kernels):
    assert best_kernels(features.split()) == kernels


@needs_avx2
def test_vosk_takes_the_widest_kernels_and_no_variable_is_left():
    assert after_import() == ("SkylakeX" if "avx512bw" in FLAGS else "Haswell", "None")


@needs_avx2
def test_a_choice_of_the_users_stands():
    assert after_import("OPENBLAS_CORETYPE=Nehalem") == ("Nehalem", "Nehalem")
