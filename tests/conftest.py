import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """No test downloads anything, or touches the user's own folder."""
    monkeypatch.setenv("PARTYHOST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARTYHOST_OFFLINE", "1")
    monkeypatch.delenv("PARTYHOST_MODEL", raising=False)
    return tmp_path / "home"
