from contextlib import closing

import pytest

from assistant.voice.synthesiser import Synthesiser


@pytest.fixture
def synthesiser():
    with closing(Synthesiser("en")) as synthesiser:
        yield synthesiser
