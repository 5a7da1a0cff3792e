import pytest

from assistant.audio.devices import EarpieceChoice, Unavailable


def outputs(*names):
    return {name: name for name in names}


@pytest.mark.parametrize("wanted", ["2", "usb", "USB Buds"])
def test_an_earpiece_once_found_is_the_only_one(wanted):
    choice = EarpieceChoice(wanted, pinned=False)
    assert choice.find(outputs("Speakers", "USB Buds", "TV"), ["Speakers"]) == "USB Buds"
    with pytest.raises(Unavailable):
        choice.find(outputs("Speakers", "USB Buds Dock"), ["Speakers"])
    assert choice.find(outputs("Speakers", "TV", "USB Buds"), ["Speakers"]) == "USB Buds"


def test_a_number_that_named_nothing_never_names_a_newcomer():
    choice = EarpieceChoice("2", pinned=False)
    for present in (outputs("Speakers"), outputs("Speakers", "TV")):
        with pytest.raises(Unavailable, match="no output"):
            choice.find(present, ["Speakers"])


@pytest.mark.parametrize(("wanted", "why"), [("1", "loudspeaker"), ("usb", "more than one")])
def test_refusals_say_why(wanted, why):
    with pytest.raises(Unavailable, match=why):
        EarpieceChoice(wanted, False).find(outputs("Speakers", "USB A", "USB B"), ["Speakers"])
