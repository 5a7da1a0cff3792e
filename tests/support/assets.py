"""Large files that the tests need and the repository does not hold."""

from pathlib import Path

CACHE = Path(__file__).parents[2] / ".cache"


def vosk_model():
    return CACHE / "vosk-en"
