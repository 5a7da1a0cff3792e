import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.content.files import language_codes
from assistant.content.packs import load_dictionary
from assistant.skills.slang.fairness import essence, tidy
from assistant.text import fold

ARTICLES = ("a", "an", "the", "to", "l'")


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("a small boat", "A small boat."),
        ("A SMALL BOAT!!!", "A small boat."),
        ("  a   small\tboat?  ", "A small boat."),
        ("a small 🚤 boat 😂™ 1️⃣ 👍🏽", "A small boat."),
        ("<b>a</b> **small** _boat_", "A small boat."),
        ("[bold red]a small[/] boat :D", "A small boat."),
        ("a [small](http://example.org) boat :-)", "A small boat."),
        ("&lt;i&gt;a small boat", "A small boat."),
        ("\x1b[31ma \x01200Ssmall [[b'oUt]] \u202eboat\x07", "A small boat."),
        ("𝐚 ｓｍａｌｌ b̶o̶a̶t̶", "A small boat."),
        ('"a smaaaaall boat..."', "A smaall boat."),
        ("a boat. Very small! (Scottish)", "A boat, very small, scottish."),
        ("a sailor’s 2.5-ton boat", "A sailor's 2.5-ton boat."),
        ("¿un niño pequeño?", "Un niño pequeño."),
        ("una col·lecció d'ous", "Una col·lecció d'ous."),
        ("<img src=x>", "Img src x."),
        ("🎉 !!", ""),
    ],
)
def test_every_definition_is_read_the_same_way(typed, read):
    assert tidy(typed) == read


@given(st.text(max_size=60))
def test_nothing_but_words_gets_through(typed):
    read = tidy(typed)
    assert all(
        mark.isalnum() or mark in " '-,.:/%&·" for mark in read.lower().replace("\u0307", "")
    )
    assert not read or (read.endswith(".") and not read.endswith(".."))


@pytest.mark.parametrize("language", language_codes())
def test_no_shipped_definition_loses_a_word(language):
    for entry in load_dictionary(language):
        for text in (entry.definition, *entry.bluffs):
            assert fold(tidy(text)) == fold(text)


@pytest.mark.parametrize(
    ("one", "other", "identical"),
    [
        ("a small boat", "The SMALL-boat!", True),
        ("to run", "run", True),
        ("small boat", "smallboat", True),
        ("l'ou dur", "ou dur", True),
        ("a small boat", "a small boats", False),
        ("another boat", "other boat", False),
        ("tomato", "mato", False),
    ],
)
def test_identical(one, other, identical):
    assert (essence(one, ARTICLES) == essence(other, ARTICLES)) is identical
