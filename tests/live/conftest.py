import pytest

from tests.support.room import Room


@pytest.fixture
def room(tmp_path):
    """The loudspeaker reaches the microphone at half its amplitude, as on a laptop."""
    with Room(tmp_path, echo=0.5, hiss=True) as room:
        yield room
