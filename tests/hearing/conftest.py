import pytest

from assistant.hearing.ears import open_ears
from tests.support.assets import vosk_model
from tests.support.hearing import Table


@pytest.fixture(scope="session", params=["vosk", "pocketsphinx"])
def ears(request):
    return open_ears("en", vosk_model() if request.param == "vosk" else None)


@pytest.fixture(scope="module")
def vosk():
    return open_ears("en", vosk_model())


@pytest.fixture
def table(ears):
    return Table(ears)
