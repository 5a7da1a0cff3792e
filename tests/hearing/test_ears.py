import shutil

import pytest

from assistant.content.files import language_codes
from assistant.errors import UserError
from assistant.hearing.ears import open_ears
from assistant.hearing.grammars import Vocabulary
from tests.support.assets import vosk_model


def test_ears_know_their_vocabulary(ears):
    assert ears.knows("Number three")
    assert not any(map(ears.knows, ["number 3", "zzyxq", "", "a\0b"]))


@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_decoys_and_syllables(ears, language):
    vocabulary = Vocabulary(ears, language)
    assert "no" in vocabulary.common
    assert "mama" in vocabulary.syllables("m") or "ma" in vocabulary.syllables("m")


def test_pocketsphinx_speaks_only_english():
    assert open_ears("en", None).name == "pocketsphinx"
    with pytest.raises(UserError, match="No speech model for 'es'"):
        open_ears("es", None)


def test_a_folder_that_is_no_model_is_refused(tmp_path):
    with pytest.raises(UserError, match="no Vosk model"):
        open_ears("en", tmp_path)


def test_a_damaged_model_is_refused_in_silence(tmp_path, capfd):
    folder = shutil.copytree(vosk_model(), tmp_path / "model")
    (folder / "am" / "final.mdl").write_bytes(b"not a model")
    with pytest.raises(UserError, match="cannot be loaded"):
        open_ears("en", folder)
    assert capfd.readouterr() == ("", "")
