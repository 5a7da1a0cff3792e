from dataclasses import replace

import pytest

from assistant.hearing.ears import open_ears
from assistant.host.proofreader import Proofreader
from assistant.skills.skill import Privacy
from assistant.talk import Command
from tests.support.party import FOUR, SMALL_DICTIONARY, Party


def writing(players=FOUR, **options):
    party = Party("slang", players, dictionary=SMALL_DICTIONARY, **options)
    party("start")
    return party


def voting(players=FOUR, **options):
    party = writing(players, **options)
    party.write_all()
    return party


def test_the_word_is_said_spelled_and_spelled_in_code():
    party = Party("slang")
    party("/word mizzle: very fine rain")
    assert "M-I-Z-Z-L-E" in party.said
    assert "Mike, India, Zulu, Zulu, Lima, Echo" in party("nato alphabet")
    assert "rain" not in party("status")
    assert party.refuses("/word Mizzle: drizzle")


def test_a_known_word_is_replaced_under_the_same_master():
    party = writing()
    word = party["word"]
    party("/write Ben: a hat", "I know that one")
    assert (party["master"], party["waiting_for"]) == ("Ana", ["Ben", "Cy", "Di"])
    assert party["word"] != word


def test_all_are_read_twice_in_one_order_and_again_on_request():
    party = voting()
    read = [f"{at}: {one['text']}" for at, one in enumerate(party["definitions"], 1)]
    assert [said for said in party.report["said"] if said[1] == ":"] == read * 2
    assert party("read again").startswith(" ".join(read))
    assert party("read number three again").startswith(read[2])
    assert party.refuses("read number 5 again")


@pytest.mark.parametrize("reworded", [False, True])
def test_writing_the_truth_cancels_the_round(reworded):
    party = writing()
    word, meaning = party["word"], party["meaning"]
    party("/write Ana: a kind of soup")
    party(f"/write Ben: {'THE kind of soup!' if reworded else meaning.upper()}")
    assert "cancelled" in party.said
    assert (party["phase"], party["master"]) == ("writing", "Ana")
    assert party["word"] != word


def test_the_masters_rewording_is_what_is_read():
    party = writing()
    meaning = party["meaning"]
    party("/write Ana: put another way", "/write Ben: first try", "/write Ben: second try")
    party.write_all()
    assert party["meaning"] == meaning
    assert party["definitions"][party.number_of() - 1]["text"] == "Put another way."
    assert party["definitions"][party.number_of("Ben") - 1]["text"] == "Second try."


def test_identical_bluffs_are_read_once_and_score_for_both():
    party = writing()
    party("/write Ben: a hat", "/write Cy: Hat!", "/write Di: a shoe")
    assert len(party["definitions"]) == 3
    party.pick(None)
    assert party.refuses(str(party.number_of("Ben")))
    assert party.said == "Pick another."
    party.pick(None, "Cy")
    assert party["columns"] == {"Ana": [], "Ben": ["B", "D"], "Cy": ["C", "D"], "Di": []}


@pytest.mark.parametrize("words", ["{n}", "number {w}", "#{n}", "the {o} one", "I pick {w}"])
def test_ways_to_pick(words):
    party = voting()
    number = party.number_of()
    spelled = ["one", "two", "three", "four"][number - 1]
    ordinal = ["first", "second", "third", "fourth"][number - 1]
    assert party(words.format(n=number, w=spelled, o=ordinal)).startswith(f"Ben picks {number}.")
    assert party["picks"] == {"Ben": number}


def test_the_last_one_and_numbers_that_are_not_there():
    party = next(one for one in (voting(seed=n) for n in range(9)) if one.number_of("Ben") != 4)
    assert party.refuses("number 5") and party.refuses("0")
    party("-1", "1.5")
    assert party["picks"] == {}
    party("the last one")
    assert party["picks"] == {"Ben": 4}


def test_no_corrects_the_last_pick():
    party = voting()
    party.pick("Di")
    party(f"no, {party.number_of()}")
    assert (party["picks"], party["voter"]) == ({"Ben": party.number_of()}, "Cy")


def test_the_reveal_goes_from_the_fooled_to_the_truth_to_the_score():
    party = voting()
    truth = party["definitions"][party.number_of() - 1]["text"]
    said = party.pick("Di", "Di", None)
    assert said.index("Di fooled Ben and Cy") < said.index(truth) < said.index("Di 3")
    assert "Di: B, C, D. 7 to go." in party("scorecard")


def test_undo_after_the_reveal_reopens_the_last_pick():
    party = voting()
    party.pick(None, None)
    before = party.state
    party.pick("Ben")
    assert "Di's pick" in party("undo")
    assert party.state == before


def test_a_bluff_cannot_fill_the_circle_and_the_host_says_so():
    party = voting(column=2)
    assert "No point for Di" in party.pick("Di", "Di", "Ben")
    assert party["winner"] == "Ana"
    assert "Best bluffer: Di" in party.said
    assert "Something that di made up." in party.said


@pytest.mark.parametrize("text", ["", "   ", "!!! 🎉", "x" * 201])
def test_a_bad_definition_is_refused_in_private(text):
    party = writing()
    assert party.refuses(f"/write Ben: {text}")
    assert party.said == ""
    party(f"/write Ben: {'word ' * 39}words")
    assert party.error is None


def test_the_filter_is_off_unless_asked_for():
    assert not writing().refuses("/write Ben: a load of CRAP")
    party = writing(clean=True)
    assert party.refuses("/write Ben: a load of CRAP") and party.said == ""
    assert not party.refuses("/write Ben: a scrap of class")


def test_a_mistyped_word_is_queried_once():
    party = writing()
    party.host.proofreader = Proofreader(open_ears("en", None).knows)
    assert party.refuses("/write Ben: a smlal boat")
    assert "smlal" in party.error and party.said == ""
    assert not party.refuses("/write Ben: a smlal boat")
    assert not party.refuses(f"/write Cy: Di's 3rd {party['word']}, isn't it")


def test_at_the_laptop_plain_text_is_the_next_writers_definition():
    party = writing()
    for text in ("goodbye", "Dy: a cat", "di - leaves", "spell it", "a sock"):
        party.host.typed(text, at_laptop=True)
    party("")
    written = {tuple(one["authors"]): one["text"] for one in party["definitions"]}
    assert [written[(name,)] for name in FOUR[1:]] == ["Goodbye.", "A sock.", "Leaves."]


def test_a_time_limit_goes_on_without_the_slow():
    party = writing(writing_seconds=60)
    party("/write Ben: a hat", "pause", "/wait 500", "resume")
    assert party("/wait 45") == "15 seconds left."
    assert "without Cy and Di" in party("/wait 15")
    assert (party["phase"], len(party["definitions"])) == ("voting", 2)


def test_undo_after_the_limit_keeps_the_definitions_and_starts_no_clock():
    party = writing(writing_seconds=20)
    party("/write Ben: a hat", "/wait 20", "undo")
    assert (party["phase"], party["waiting_for"]) == ("writing", ["Cy", "Di"])
    party("undo")
    assert party("how long is left") == "No clock is running."


def test_a_missing_master_is_not_waited_for_after_a_new_word():
    party = writing()
    party("go on without Ana", "new word", "Ben leaves", "Ben is back")
    assert (party["master"], party["waiting_for"]) == (None, ["Ben", "Cy", "Di"])


def test_going_on_without_someone():
    party = writing()
    party("/write Cy: a hat", "go on without Ben", "/write Di: a shoe")
    assert (len(party["definitions"]), party["voter"]) == (3, "Ben")
    party("go on without Ben")
    party.pick("Di", "Cy")
    assert party["columns"]["Ana"] == ["A", "A"]


def test_the_host_stands_in_for_a_missing_master_and_nobody_gets_the_points():
    party = voting()
    party("Ana leaves")
    assert party["master"] is None
    party.pick("Di", "Di", "Cy")
    assert (party["columns"]["Ana"], party["master"]) == ([], "Ben")


def test_a_latecomer_starts_next_round_and_a_leaver_keeps_their_column():
    party = voting()
    party("Abe joins")
    assert party["initials"]["Abe"] == "E"
    party.pick(None, None, None)
    party("Di leaves", "start")
    assert party["waiting_for"] == ["Cy", "Abe", "Ana"]
    party("Di is back")
    assert party["columns"]["Di"] == ["D"]
    assert party.refuses("/write Di: too late")


def test_last_round_plays_on_through_a_tie():
    party = voting()
    party("last round")
    assert "tie" in party.pick(None, None, None)
    party("start")
    party.write_all()
    party.pick(None, "Cy", "Cy")
    assert party["winner"] == "Cy"


def test_a_spent_dictionary_ends_the_game():
    party = voting()
    party.pick("Di", "Di", None)
    party("start", *["new word"] * 5)
    assert (party["phase"], party["winner"]) == ("over", "Di")


def test_two_players_get_the_host_as_master_and_house_bluffs():
    party = voting(FOUR[:2])
    assert party["master"] is None
    house = [
        at for at, one in enumerate(party["definitions"], 1) if not (one["authors"] or one["true"])
    ]
    assert len(house) == 1
    assert "I fooled Ana and Ben" in party(str(house[0]), str(house[0]))
    assert party["columns"] == {"Ana": [], "Ben": []}


def test_bluff_for_me_lends_each_player_a_different_one():
    party = Party("slang")
    party("start", "bluff for Di", "bluff for me", "bluff for me")
    assert sorted(len(one["authors"]) for one in party["definitions"]) == [0, 1, 1, 1]


def test_initials_are_unique_and_can_be_chosen():
    party = Party("slang", ["Ana", "Abe", "Ben", "Al"])
    assert list(party["initials"].values()) == ["A", "E", "B", "L"]
    assert party.refuses("initial B for Ana")
    party("initial z for Ana")
    assert party["initials"]["Ana"] == "Z"


def test_a_master_with_a_screen_says_when_to_read():
    party = writing()
    party.host.set_privacy(Privacy(phones=("Ana",)))
    assert party.refuses("read them")
    party.write_all()
    assert party["phase"] == "writing"
    assert len(party.host.view("Ana").private.pages) == 3
    party("read them")
    assert party["phase"] == "voting"


def test_a_seat_sees_its_own_secrets_alone():
    party = writing()
    party("/write Ben: a hat")
    for seat in (None, "Cy"):
        assert "a hat" not in repr(party.host.view(seat)).lower()
        assert party["meaning"] not in repr(party.host.view(seat))
    party.write_all()
    table = party.host.view()
    assert not any(page.true or page.authors for page in table.pages)
    ben = party.host.view("Ben")
    assert ben.private.own_number == party.number_of("Ben")
    assert replace(ben, private=table.private, actions=()) == table
    assert party.host.obey(Command("pick", number=party.number_of(), seat="Cy"))
    assert party("my number") == ""
    assert party.report["private"] == [
        {"to": "Ben", "text": f"Yours is number {ben.private.own_number}."}
    ]


def test_the_reader_alone_shuffles_and_reads():
    party = Party("reader", ())
    assert "B-U-M-F" in party("bumf")
    assert party("a hat") == "1 in."
    assert party.refuses("start")
    party("/page HAT!", "help me up", "/page help", "read them")
    pages = [one["text"] for one in party["definitions"]]
    assert sorted(pages) == ["Hat.", "Help me up.", "Help."]
    assert party.said.count("Help me up.") == 2
    assert party("read number two again") == f"2: {pages[1]}"
    party("next word")
    assert party.state == {"phase": "waiting", "word": None, "definitions": []}


def test_reader_only_keeps_its_pages_when_told_again_to_read_them():
    party = Party("reader", ())
    party("bumf", "a hat", "a small boat", "read them")
    before = party.state
    assert "small boat" in party("read them")
    assert party.state == before
