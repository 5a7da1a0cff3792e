import pytest
from hypothesis import settings

from assistant.hearing.kernels import import_vosk

# Before any test imports it plainly, so that all hear as the product does.
import_vosk()

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test downloads anything, or touches the user's own folder."""
    monkeypatch.setenv("PARTYHOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARTYHOST_OFFLINE", "1")
    monkeypatch.delenv("PARTYHOST_MODEL", raising=False)
    return tmp_path / "home"
