import re
from pathlib import Path

import pytest

import assistant.fronts.phones
from assistant.content.files import language_codes, language_table

STATIC = Path(assistant.fronts.phones.__file__).with_name("static")


def values_by_key(language, name):
    table = language_table(language, name)
    return {key: set(re.findall(r"\{(\w+)", text)) for key, text in table.items()}


@pytest.mark.parametrize("name", ["page", "phones"])
@pytest.mark.parametrize("language", language_codes())
def test_every_language_has_the_same_wordings_with_the_same_values(language, name):
    assert values_by_key(language, name) == values_by_key("en", name)


def test_the_pages_use_every_wording_and_hold_none_of_their_own():
    source = "".join(path.read_text(encoding="utf-8") for path in STATIC.iterdir())
    words = language_table("en", "page")
    assert [key for key in words if not re.search(rf'"{key}"|{{{{{key}}}}}', source)] == []
    assert set(re.findall(r'say\("(\w+)"', source)) <= set(words)
    page = (STATIC / "page.html").read_text(encoding="utf-8")
    assert re.sub(r"<[^>]*>|{{\w+}}|\s", "", page) == ""
