"""The changes to Vosk's English model."""

import shutil

import numpy as np
import pytest

from assistant.hearing.adaptation import adapt, components
from assistant.hearing.cleaning import cleaned
from assistant.hearing.ears import open_ears
from assistant.hearing.recogniser import Grammar
from assistant.hearing.tape import FRAME, level
from assistant.places import ADAPTATION
from tests.support.assets import unadapted_model, vosk_model
from tests.support.babble import babble
from tests.support.hearing import Table, expecting, word
from tests.support.publisher import read_files

WORDS = (
    *("one", "two", "three", "four", "five", "six", "yes", "no", "start", "stop", "score", "help"),
    *("fish", "fox", "house", "horse", "cat", "hat", "bed", "bird", "sock", "tree", "shoe", "key"),
)


@pytest.fixture
def network():
    return bytearray((vosk_model() / "am" / "final.mdl").read_bytes())


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(vosk_model(), tmp_path / "model")


def test_every_stored_change_finds_its_layer_and_no_other(network):
    before = components(network.copy())
    assert adapt(network)
    changed = {
        name
        for name, part in components(network).items()
        if not all(np.array_equal(part[field], before[name][field]) for field in part)
    }
    with np.load(ADAPTATION) as stored:
        assert changed == {name.rpartition(".")[0] for name in stored if name != "checksum"}


def test_any_other_model_is_left_as_it_is(network):
    components(network)["tdnn1.affine"]["BiasParams"][0] += 1
    other = network.copy()
    assert not adapt(network)
    assert network == other


def test_the_installed_model_is_never_written_to(folder):
    assert open_ears("en", folder).adapted
    assert read_files(folder) == read_files(vosk_model())


def test_with_no_room_for_the_changed_copy_it_still_hears():
    resource = pytest.importorskip("resource")
    folder, limits = vosk_model(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5_000_000, limits[1]))
    try:
        ears = open_ears("en", folder)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not ears.adapted
    assert [text for _, text in Table(ears).decides("yes", expecting("yes", "no"))] == ["yes"]


def words_heard_in_babble(ears):
    right, noise = 0, 3 * babble()
    room = noise.reshape(-1, FRAME)
    for place, text in enumerate(WORDS * 3):
        sound = np.roll(noise, 2000 * place)[: 70 * FRAME]
        sound[5000 : 5000 + len(word(text))] += word(text)
        peak = max(map(level, sound.reshape(-1, FRAME)))
        best = ears.read(cleaned(sound, peak, ears.hiss, room), Grammar((), WORDS))[0]
        right += [each.text for each in best.words] == [text]
    return right


def test_the_adapted_model_hears_more_in_babble(tmp_path):
    folder = unadapted_model(tmp_path)
    adapted, plain = (words_heard_in_babble(open_ears("en", f)) for f in (vosk_model(), folder))
    assert adapted > plain
