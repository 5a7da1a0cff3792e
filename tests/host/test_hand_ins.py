"""A definition from a phone, which comes in while the host is waiting for a reply."""

import pytest

from assistant.skills.skill import Privacy
from assistant.talk import Command
from tests.support.aloud import Aloud
from tests.support.party import FOUR, Party
from tests.support.questions import doubts, hears


@pytest.fixture
def writing():
    """Ana is the Slang Master, and Ben has the laptop."""
    party = Party("slang")
    party("start")
    return party


def sends(party, name):
    party.host.obey(Command("write", seat=name, text=f"something that {name} made up"))


@pytest.mark.parametrize("intent", ["write", "bluff_for"])
def test_a_yes_still_answers_the_question(writing, intent):
    hears(writing, "quit")
    writing.host.obey(Command(intent, seat="Cy", text="a kind of boat"))
    assert writing("") == "Thanks, Cy."
    hears(writing, "yes")
    assert writing.host.finished


def test_a_typed_name_is_not_taken_for_a_definition(writing):
    hears(writing, "add a player")
    sends(writing, "Cy")
    writing.host.typed("Eve", at_laptop=True)
    view = writing.host.view()
    assert view.players == (*FOUR, "Eve") and "Ben" in view.waiting_for


def test_a_question_that_is_yet_to_be_spoken_is_kept(writing, speaker):
    table = Aloud(writing, speaker)
    table.hears("add a player")
    sends(writing, "Cy")
    assert "What's their name? Or say skip." in table.listen()


def test_a_yes_to_undo_does_not_take_back_the_newer_definition(writing):
    sends(writing, "Di")
    assert "undo" in doubts(writing, "undo")
    sends(writing, "Cy")
    hears(writing, "yes")
    assert writing["waiting_for"] == ["Ben"]


@pytest.mark.parametrize(("sender", "waiting"), [("Cy", ["Ben", "Di"]), ("Di", ["Ben"])])
def test_a_yes_to_a_house_bluff_does_not_replace_the_players_own(writing, sender, waiting):
    assert "bluff for" in doubts(writing, "bluff for cy")
    sends(writing, sender)
    hears(writing, "yes")
    assert writing["waiting_for"] == waiting
    assert writing.host.view(sender).private.written == f"something that {sender} made up"


def test_the_last_definition_begins_the_reading(writing):
    sends(writing, "Ben")
    sends(writing, "Di")
    hears(writing, "quit")
    sends(writing, "Cy")
    assert "4 meanings" in writing("") and writing.host.question is None


def test_a_rewording_leaves_it_open_though_all_definitions_are_in(writing):
    writing.host.set_privacy(Privacy(phones=FOUR))
    for name in FOUR[1:]:
        sends(writing, name)
    hears(writing, "quit")
    writing.host.obey(Command("write", seat="Cy", text="a kind of boat"))
    hears(writing, "yes")
    assert writing.host.finished


def test_the_next_typist_is_called_and_not_taken_for_a_newcomer(writing):
    hears(writing, "add a player")
    writing.host.typed("a kind of boat", at_laptop=True)
    assert "Cy" in writing("")
    writing.host.typed("Seaweed", at_laptop=True)
    assert "Seaweed" not in writing("") and writing["waiting_for"] == ["Di"]
