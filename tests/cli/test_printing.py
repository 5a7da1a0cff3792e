"""What is printed is read back with poppler and liblouis."""

import re
import subprocess
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from assistant.cli.printing import printing
from assistant.content.files import language_codes
from assistant.content.packs import load_deck
from assistant.content.spelling import load_alphabet
from assistant.errors import UserError

ACCENTED = ["niño", "col·legi", "plaça", "Árbol", "pingüí", "cafè"]


@pytest.fixture
def make(tmp_path):
    def run(what, name, *options, words=None):
        if words:
            (tmp_path / "deck.txt").write_text("\n".join(words), encoding="utf-8")
            options += ("--deck", str(tmp_path / "deck.txt"))
        arguments = [what, "--out", str(tmp_path / name), *options]
        run.output = CliRunner().invoke(printing, arguments, catch_exceptions=False).output
        return tmp_path / name

    return run


def output_of(*command, text=None):
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def page_texts(pdf):
    return output_of("pdftotext", "-raw", pdf, "-").split("\f")[:-1]


def assert_large_and_clear(pdf):
    """No type under 18 points, and no word over another or near the paper's edge."""
    xml = output_of("pdftohtml", "-xml", "-stdout", "-zoom", "1", pdf)
    sizes = [int(size) for size in re.findall(r'<fontspec id="\d+" size="(\d+)"', xml)]
    assert min(sizes) >= 18
    boxes = ElementTree.fromstring(output_of("pdftotext", "-bbox", pdf, "-"))
    for page in boxes.findall(".//{*}page"):
        words = [[float(w.get(key)) for key in ("xMin", "xMax", "yMin", "yMax")] for w in page]
        for place, (left, right, top, bottom) in enumerate(words):
            assert left > 18 and right < float(page.get("width")) - 18
            for other in words[:place]:
                level = other[2] < (top + bottom) / 2 < other[3]
                assert not (level and left < other[1] and other[0] < right)


@pytest.mark.parametrize("language", language_codes())
def test_the_shipped_cards_have_every_word_in_every_language(make, language):
    pdf = make("cards", "cards.pdf", "--language", language)
    pages = page_texts(pdf)
    order = [language, *(code for code in language_codes() if code != language)]
    rows = zip(*(load_deck(code) for code in order), strict=True)
    expected = [f"{at % 6 + 1}{''.join(w.word for w in row)}" for at, row in enumerate(rows)]
    printed = [line for page in pages[::2] for line in page.splitlines() if line[0].isdigit()]
    assert [line.replace(" ", "") for line in printed] == [e.replace(" ", "") for e in expected]
    assert set("".join("".join(pages[1::2]).split())) == set(load_alphabet(language).anchors)
    assert_large_and_clear(pdf)


def test_own_cards_keep_their_accents_and_name_what_is_left_over(make):
    pdf = make("cards", "cards.pdf", words=[*ACCENTED, "spare"])
    assert page_texts(pdf)[0].splitlines() == [f"{n} {w}" for n, w in enumerate(ACCENTED, 1)]
    assert "too few for a card: spare" in make.output


def test_a_long_phrase_gets_a_wider_card_and_not_smaller_type(make):
    phrase = "a very long phrase that someone wanted to see on their card"
    pdf = make("cards", "cards.pdf", words=[phrase, *ACCENTED[1:]])
    assert phrase in page_texts(pdf)[0]
    assert_large_and_clear(pdf)


def test_pages_are_in_the_language(make):
    pdf = make("pages", "pages.pdf", "--language", "ca")
    assert page_texts(pdf)[0].split() == ["Nom", "Paraula", "Definició"] * 3
    assert_large_and_clear(pdf)


@pytest.mark.parametrize("spaces", [2, 10, 17, 18, 35, 50])
@pytest.mark.parametrize(
    "players", ["Ana,Iñaki", "Maria del Mar,B,C,D,E,F,G,H,I,J", "W" * 30 + ",B"]
)
def test_a_scorecard_column_has_its_spaces_and_one_circle(make, spaces, players):
    pdf = make("scorecard", "card.pdf", "--players", players, "--column", str(spaces))
    names, pages = players.split(","), page_texts(pdf)
    assert all(names[0].split()[-1] in page for page in pages)
    drawing = output_of("pdftocairo", "-ps", "-level3", pdf, "-")
    strokes = re.findall(r"^([\d.]+) w\n|(\bS\b)", drawing, re.MULTILINE)
    weights, weight = [], 0.0
    for chosen, stroke in strokes:
        weight = float(chosen or weight)
        weights += [round(weight * 25.4 / 72, 1)] * bool(stroke)
    frames, circles = weights.count(0.6), weights.count(1.2)
    assert (frames, circles) == (len(names) * (spaces - 1 + len(pages)), len(names))
    assert_large_and_clear(pdf)


@pytest.mark.parametrize("language", language_codes())
def test_braille_pages_hold_whole_cards(make, language):
    text = make("cards", "cards.brf", "--language", language).read_bytes().decode("ascii")
    cards = []
    for page in text.removesuffix("\f").split("\f"):
        lines = page.splitlines()
        assert len(lines) <= 25
        assert all(re.fullmatch(r"[ -_]{0,40}", line) for line in lines)
        cards += page.strip().split("\r\n\r\n")
    assert len(cards) == len(load_deck(language)) // 6
    for card in cards:
        assert [line[:3] for line in card.splitlines()[1:]] == [f"#{n} " for n in "ABCDEF"]


def test_english_braille_translates_back(make):
    words = ["knowledge", "ice cream", "Zebra", "x-ray", "a\\b", "café"]
    lines = make("cards", "cards.brf", words=words).read_text().replace("\\", "\\\\")
    back = output_of("lou_translate", "--backward", "en-us-brf.dis,en-ueb-g1.ctb", text=lines)
    assert back.splitlines()[:7] == [
        "Card 1, consonant B",
        *(f"{number} {word}" for number, word in enumerate(words, 1)),
    ]


@pytest.mark.parametrize("language", ["es", "ca"])
def test_accented_letters_have_their_own_cells(make, language):
    lines = make("cards", "c.brf", "--language", language, words=ACCENTED).read_text().splitlines()
    assert lines[1:4] == ["#A NI]O", '#B COL"LEGI', "#C PLA&A"]


def test_long_braille_lines_run_over_without_splitting_a_card(make):
    words = [f"{'long ' * 10}{letter}" for letter in "abcdefghijkl"]
    pages = make("cards", "cards.brf", words=words).read_text().split("\f")[:-1]
    assert [len(page.splitlines()) for page in pages] == [13, 13]
    assert max(len(line) for page in pages for line in page.splitlines()) <= 40


@pytest.mark.parametrize(
    ("arguments", "words", "message"),
    [
        (["cards", "a.pdf"], ACCENTED[:5], "the deck has 5"),
        (["cards", "a.pdf"], ["猫", *ACCENTED], "typeface has no '猫'"),
        (["cards", "a.brf"], ["猫", *ACCENTED], "braille lacks"),
        (["cards", "a.pdf"], ["W" * 60, *ACCENTED], "too long for a card"),
        (["cards", "a.txt"], None, "must end in .pdf or .brf"),
        (["pages", "a.brf"], None, "must end in .pdf"),
        (["pages", "none/a.pdf"], None, "cannot be written"),
        (["pages", "a.pdf", "--language", "xx"], None, "no language"),
        (["scorecard", "a.pdf", "--players", "Ana,ana"], None, "repeated"),
    ],
)
def test_a_refusal_leaves_no_file(make, tmp_path, arguments, words, message):
    with pytest.raises(UserError, match=message):
        make(*arguments, words=words)
    assert {path.name for path in tmp_path.iterdir()} <= {"deck.txt"}


def test_an_existing_file_is_kept(make, tmp_path):
    (tmp_path / "pages.pdf").write_text("mine")
    with pytest.raises(UserError, match="exists"):
        make("pages", "pages.pdf")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_without_liblouis_it_says_what_to_install(make, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(UserError, match="liblouis-bin"):
        make("cards", "cards.brf")
