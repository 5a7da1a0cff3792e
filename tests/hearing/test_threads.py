"""NumPy's spare threads would spin after each of the masking network's sums."""

import os
import subprocess
import sys

import pytest

PROGRAM = """
import assistant.cli.main, assistant.hearing.masking, numpy, psutil
square = numpy.ones((500, 500), numpy.float32)
square @ square
print(psutil.Process().num_threads())
"""
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2, reason="needs Linux and two cores"
)


def threads(**variables):
    env = {name: value for name, value in os.environ.items() if "NUM_THREADS" not in name}
    return int(subprocess.check_output([sys.executable, "-c", PROGRAM], env=env | variables))


def test_the_command_does_its_sums_in_one_thread():
    assert threads() == 1


def test_a_choice_of_the_users_stands():
    assert threads(OPENBLAS_NUM_THREADS="2") == 2
