import contextlib
import datetime
import subprocess
import sys
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.content.files import language_codes
from assistant.content.packs import (
    is_dictionary,
    load_deck,
    load_dictionary,
    shipped_deck,
    shipped_dictionary,
)
from assistant.errors import UserError
from assistant.words import DeckWord, Entry

WORDS = (DeckWord("cat"), DeckWord("ice cream"), DeckWord("Café"))
ENTRIES = (Entry("mardy", "sulky, moody"), Entry("bumf", "dull papers"), Entry("gaff", "a home"))


@pytest.fixture
def saved(tmp_path):
    def save(content):
        path = tmp_path / "words.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.fixture
def workbook(tmp_path):
    def save(**sheets):
        book = openpyxl.Workbook()
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(tmp_path / "words.xlsx")
        return tmp_path / "words.xlsx"

    return save


@pytest.mark.parametrize(
    "text",
    [
        "word\ncat\nice cream\nCafé\n",
        "cat\r\nice cream\r\nCafé",
        "cat\r\r\n\r\r\n ice \xa0cream \r\r\nCafé\r\r\nCAT\r\r\n\x1a",
        "cat, ice cream, Café\n",
        "cat,\nice cream,\nCafé,\n",
        "My party deck\nWORD \ncat\nice cream\nCafé\n",
        "Animals\n\nword\ncat\nice cream\nCafé\n",
        "Words\n\nword\ncat\nice cream\nCafé\n",
        "Saturday\n\ncat\nice cream\nCafé\n",
        "Party words\ncat\nice cream\nCafé\n",
        "Words,3\nMade by,Ana\n\nword\ncat\nice cream\nCafé\n",
        "Saturday\n- cat\n* ice cream\n•\tCafé\n",
        "Pets:\ncat\nOthers:\nice cream\nCafé\n",
        "1. cat\n2) ice cream\n3.Café\n",
        "1 cat\n2 ice cream\n3 Café\n",
        "1 - cat\n2 - ice cream\n3 - Café\n",
        "1\tcat\n2\tice cream\n3\tCafé\n",
        "```\n# mine\ncat\nice cream\nCafé\n```\n",
        "sep=;\nNº;Palabra;Notas\n1;cat;a, b\n2;ice cream;\n3;Café;\n;;\n",
        "#,Paraules\n1,cat\n2,ice cream\n3,Café\n",
        "Español,Català,English\ngato,gat,cat\nhelado,gelat,ice cream\ncafé,cafè,Café\n",
        "| Word | By |\n|---|---|\n| **cat** | A |\n| ice cream | B |\n| Café | C |\n",
        'word\n\x1b[31mcat\x1b[0m\0\n="ice cream"\n\u200b\x01CafÃ©\n',
        unicodedata.normalize("NFD", "word\ncat\nice cream\nCafé\n"),
    ],
)
def test_a_deck_reads_the_same_however_it_was_typed(saved, text):
    assert load_deck("en", saved(text)) == WORDS
    assert not is_dictionary("en", saved(text))


@pytest.mark.parametrize(
    "text",
    [
        'word,definition\nmardy,"sulky, moody"\nbumf,dull papers\ngaff,a home\n',
        "word,definition\nmardy,sulky, moody\nbumf,dull papers\ngaff,a home\n",
        'word, definition\nmardy, "sulky, moody"\nbumf, dull papers\ngaff, a home\n',
        "word,definition,reference\nmardy,sulky, moody,x\nbumf,dull papers,y\ngaff,a home,\n",
        "word,definition,pronunciation\nmardy,sulky, moody\nbumf,dull papers\ngaff,a home\n",
        "A list, by Ana\n\nSignificado;Término\nsulky, moody;mardy\ndull papers;bumf\na home;gaff",
        "Odd word\tIts meaning\nmardy\tsulky, moody\nbumf\tdull papers\ngaff\ta home\n",
        'word,meaning\nmardy,"sulky,\nmoody"\nword,meaning\nbumf,dull papers\ngaff,a home\n',
        "mardy,sulky, moody\nbumf,dull papers\ngaff,a home\n",
        "mardy\xa0-\xa0sulky, moody\nbumf – dull papers\ngaff: a home\n",
        "Our list, 2024\n\nmardy,sulky, moody\nbumf,dull papers\ngaff,a home\n",
        "Word: definition\nmardy: sulky, moody\nbumf: dull papers\ngaff = a home\n",
        "Our slang\n1. mardy - sulky, moody\n2. bumf - dull papers\n3. gaff - a home\n",
        "1 - mardy - sulky, moody\n2 - bumf - dull papers\n3 - gaff - a home\n",
        "- **mardy**: sulky, moody\n- **bumf**: dull papers\n- **gaff**: a home\n- Gaff: a hook\n",
    ],
)
def test_a_dictionary_reads_the_same_however_it_was_typed(saved, text):
    assert load_dictionary("en", saved(text)) == ENTRIES
    assert is_dictionary("en", saved(text))


def test_a_first_definition_that_mentions_slang_is_no_header(saved):
    entries = load_dictionary("en", saved("Gaff,Slang for home\nBumf,Dull papers\n"))
    assert [entry.word for entry in entries] == ["Gaff", "Bumf"]


def test_every_column_is_read(saved):
    deck = "also,clue,card,word\nmice| mouses ,an animal,1.0,mouse\n"
    assert load_deck("en", saved(deck)) == (
        DeckWord("mouse", "an animal", ("mice", "mouses"), "1"),
    )
    dictionary = "word,definition,pronunciation,Bluff 1,bluff_2,bluff3\n86,eject,eighty six,a,,c\n"
    assert load_dictionary("en", saved(dictionary)) == (
        Entry("86", "eject", "eighty six", ("a", "c")),
    )


def test_a_card_named_once_covers_its_six_words(saved):
    rows = [f"{'' if at % 6 else 'AB'[at // 6]},word{at}" for at in range(12)]
    deck = load_deck("en", saved("\n".join(["card,word", *rows])))
    assert "".join(word.card for word in deck) == "AAAAAABBBBBB"


@pytest.mark.parametrize("words", [["card", "dog", "hen", "word", "clue"], ["word", "word", "a"]])
def test_header_names_can_be_words(saved, words):
    read = [word.word for word in load_deck("en", saved("\n".join(words)))]
    assert read == list(dict.fromkeys(words))


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize(
    ("language", "word"),
    [
        *[("es", word) for word in ("niño", "país", "camión", "Árbol", "ñu", "pingüino", "sofá")],
        *[("ca", word) for word in ("col·legi", "plaça", "cafè", "raïm", "això", "àvia", "camí")],
        *[("en", word) for word in ("café", "piñata", "naïve", "façade", "crème brûlée")],
    ],
)
def test_one_accent_is_enough_to_tell_the_encoding(saved, encoding, language, word):
    deck = load_deck(language, saved(f"word\nsol\n{word}\n".encode(encoding)))
    assert [entry.word for entry in deck] == ["sol", word]


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("meaning", ["a dog’s bed", "a “good” one", "odd – very", "well—sort of"])
def test_punctuation_is_not_taken_for_accents(saved, encoding, meaning):
    path = saved(f"word,definition\ngaff,{meaning}\n".encode(encoding))
    assert load_dictionary("en", path) == (Entry("gaff", meaning),)


def test_lines_added_in_another_encoding(saved):
    deck = load_deck("es", saved("niño\n".encode() + "camión\n".encode("cp1252")))
    assert [entry.word for entry in deck] == ["niño", "camión"]


@pytest.mark.parametrize(
    ("load", "content", "message"),
    [
        (load_deck, "", "no words"),
        (load_deck, "word,clue\n", "no words"),
        (load_deck, "word,clue\ncat,a pet\n,a fruit\n", "row 3: the word is missing"),
        (load_deck, "animal,clue\ncat,a pet\n", "row 1: .* no column named 'word'"),
        (load_deck, "word,word\ncat,dog\n", "row 1: two columns"),
        (load_deck, "cat\nword\ndog\n", "row 2: 'word' could be the header"),
        (load_deck, "cat\nsalt, pepper\ndog\n", "row 2: it has several cells"),
        (load_deck, "word,clue\ncat;a pet\n", "row 2: .* one separator"),
        (load_deck, 'word\n"cat\ndog\n', "row 2: a quotation mark"),
        (load_deck, 'word\n"cat\ndog"\n', "row 2: .* several lines"),
        (load_deck, "word\ncat\n=SUM(A1)\n", "row 3: .* formula"),
        (load_deck, "word\n#REF!\n", "row 2: .* spreadsheet error"),
        (load_deck, "word\ncaf\ufffd\n", "row 2: a letter"),
        (load_deck, "word\ncat\nсобака\n".encode("cp1251"), "row 3: its encoding"),
        (load_deck, "word\n" + "a" * 61, "row 2: .* too long"),
        (load_deck, bytes(range(256)) * 4, "not text"),
        (load_deck, b"%PDF-1.7", "a PDF"),
        (load_deck, '["cat", "dog"]', "JSON"),
        (load_deck, b"PK\x03\x04 cut short", "damaged"),
        (load_dictionary, "word,clue\ncat,a pet\n", "row 1: .* no column named 'definition'"),
        (load_dictionary, "gaff - a home\nbumf\nmardy - sulky\n", "row 2: 'bumf' has no def"),
        (load_dictionary, "word,definition\ngaff,a home,x\n", "row 2: 'x' is in a column"),
        (load_dictionary, "word,definition\n\ngaff," + "a" * 201, "row 3: .* 201 characters"),
    ],
)
def test_a_refusal_names_the_file_the_row_and_the_cause(saved, load, content, message):
    with pytest.raises(UserError, match=f"words.csv.*{message}"):
        load("en", saved(content))


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    for path in (tmp_path / "none.csv", tmp_path):
        with pytest.raises(UserError, match="cannot be read"):
            load_deck("en", path)


def test_the_limits(saved):
    full = "word\n" + "".join(f"w{number}\n" for number in range(100_000))
    assert len(load_deck("en", saved(full))) == 100_000
    with pytest.raises(UserError, match="more than 100,000 rows"):
        load_deck("en", saved(full + "more\n"))
    with pytest.raises(UserError, match="larger than 20 MB"):
        load_deck("en", saved(b"a" * (20 * 2**20 + 1)))


def test_a_workbook_is_read_from_the_sheet_with_the_header(workbook):
    table = [["Ours"], [], [None, "Word", "Card"], [None, True, 1.0], [None, 86, 1, "a note"]]
    deck = load_deck("en", workbook(notes=[["Made for Saturday"]], table=table))
    assert deck == (DeckWord("true", card="1"), DeckWord("86", card="1"))


@pytest.mark.parametrize(
    ("sheets", "message"),
    [
        ({"a": [["word"], ["cat"], ["=A2"]]}, "row 3: '=A2' is a formula"),
        ({"a": [["word"], [datetime.date(2020, 5, 1)]]}, "row 2: .* date"),
        ({"a": [["word"], ["cat"]], "b": [["word"], ["dog"]]}, "sheets 'a' and 'b'"),
    ],
)
def test_a_doubtful_workbook_is_refused(workbook, sheets, message):
    with pytest.raises(UserError, match=message):
        load_deck("en", workbook(**sheets))


@pytest.mark.parametrize(
    ("piece", "copies", "message"),
    [(b" " * 2**20, 101, "too much"), (b"<row><c><v>1</v></c></row>" * 1000, 101, "100,000 rows")],
    ids=["bytes", "rows"],
)
def test_a_small_workbook_that_unpacks_to_a_huge_one(workbook, piece, copies, message):
    path = workbook(a=[["word"], ["cat"]])
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/worksheets/sheet9.xml", piece * copies)
    with pytest.raises(UserError, match=message):
        load_deck("en", path)


PIECES = [*'\n\n\n,,;\t|":-#= \0é', "word", "definition", "card", "cat", "1", "1. ", " - ", "sep="]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=300)
@given(st.binary() | st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_file_gives_clean_words_or_a_message(saved, content):
    for load in (load_deck, load_dictionary):
        with contextlib.suppress(UserError):
            for item in load("en", saved(content)):
                assert item.word == item.word.strip() != ""
                assert "Cc" not in map(unicodedata.category, item.word)


@pytest.mark.parametrize("language", language_codes())
def test_shipped_packs_are_already_clean(language):
    assert load_deck(language) == load_deck(language, shipped_deck(language))
    assert load_dictionary(language) == load_dictionary(language, shipped_dictionary(language))


def test_shipped_packs_need_no_spreadsheet_library():
    program = (
        "import sys; from assistant.content.packs import *;"
        "load_deck('en'); load_dictionary('en'); sys.exit('openpyxl' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0
