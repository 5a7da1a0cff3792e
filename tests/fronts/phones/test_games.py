"""Both games to their end, from four phone-sized pages, by keyboard alone."""

import json
import re
import time

from playwright.sync_api import expect

from tests.support.party import FOUR, SMALL_DECK, SMALL_DICTIONARY
from tests.support.phones import LOOPBACK, SECONDS_TO_READ_A_WORD

PLAYERS = ("--players", ",".join(FOUR), "--seed", 7, *LOOPBACK)
MARKUP = "&lt;img src=x onerror=alert(1)&gt; <script>alert(2)</script> <b>bold</b> & a hat"


def frames(page):
    return [json.loads(event) for event in re.findall(r"data: (.*)\n\n", page.traffic)]


def read_card(phone):
    words = []
    for _ in range(6):
        expect(phone["secret-word"]).not_to_have_text(words[-1] if words else "")
        words.append(phone["secret-word"].inner_text())
        time.sleep(SECONDS_TO_READ_A_WORD)
        phone.press("Correct")
    expect(phone["secret"]).to_be_hidden()
    return words


def test_teto(start, fill_table):
    laptop = start("teto", "--deck", SMALL_DECK, "--seconds", 90, *PLAYERS)
    phones, tv = fill_table(laptop)
    first = FOUR.index(tv["headline"].inner_text().split()[0])
    order = FOUR[first:] + FOUR[:first]
    secrets = {}
    phones[order[0]].check_access()
    tv.check_access()
    for turn, name in enumerate(order):
        reader, rival = phones[name], phones[order[turn - 1]]
        reader.sees("You read next")
        reader.press("Start")
        expect(reader["secret"]).to_be_visible()
        consonant, swapped = reader["consonant"].inner_text(), reader["swapped"].inner_text()
        assert set(swapped) <= set(f"aeiouy{consonant.lower()}")
        tv.sees(consonant, "consonant")
        if turn % 2 == 0:
            secrets[name] = [swapped, *read_card(reader)]
            continue
        secrets[name] = [swapped, reader["secret-word"].inner_text()]
        if turn == 1:
            for page in (reader, tv):
                page.check_access()
            rival.press("Pause")
            expect(reader["secret"]).to_be_hidden()
            reader.check_access()
            reader.press("Resume")
            reader.sees(swapped, "swapped")
        rival.press("Foul")

    winners = " and ".join(name for name in FOUR if name in order[::2])
    for page in (*phones.values(), tv):
        page.sees(f"{winners} win!")
    phones["Ana"].check_access()
    for name, words in secrets.items():
        others = [page.traffic for owner, page in phones.items() if owner != name]
        assert all(word in phones[name].traffic for word in words)
        for text in (*others, tv.traffic, laptop.screen):
            assert [word for word in words if re.search(rf"\b{word}\b", text, re.I)] == []
    phones["Di"].press("Play again")
    tv.sees("reads next")


def test_slang_teasers(start, fill_table):
    laptop = start("slang", "--dictionary", SMALL_DICTIONARY, "--column", 2, *PLAYERS)
    phones, tv = fill_table(laptop)
    ana, ben, cy, di = phones.values()
    ana.open("Use a word of your own")
    ana.check_access()
    ana.press("Start")
    expect(ana["meaning"]).to_be_visible()
    meaning = ana["meaning"].inner_text()
    ana.type("definition", "the honest answer")
    ana.press("Use my wording")
    ana.sees("the honest answer", "written")
    bluffs = {ben: "a small sleeping goat", cy: "the smell of wet rope", di: MARKUP}
    for phone, text in bluffs.items():
        phone.type("definition", text)
        phone.enter()
        expect(phone["written"].or_(phone["note"]).locator("visible=true")).to_be_visible()
        if phone["note"].is_visible():  # the spelling is queried once the ears have loaded
            phone.enter()
        phone.sees(text, "written")
    assert di.page.locator("main script, main img[src=x], #written *").count() == 0
    ana.sees("goat", "pile")
    for page in (ana, di, tv):
        page.check_access()

    owners = {meaning: ana, "honest answer": ana, "goat": ben, "wet rope": cy, "alert": di}
    for secret, owner in owners.items():
        assert secret in owner.traffic and secret not in laptop.screen
        assert not any(secret in page.traffic for page in (ben, cy, di, tv) if page is not owner)

    ana.press("Read them out")
    ben.sees("Your pick")
    expect(ben.page.get_by_role("radio", name="goat")).to_be_disabled()
    di.choose("goat")  # ahead of her turn
    ben.choose("wet rope")
    ben.press("Pick number")
    ben.choose("honest answer")
    ben.press("Change to number")
    ben.check_access()
    cy.choose("goat")
    cy.press("Pick number")
    di.sees("Your pick")
    for page in (*phones.values(), tv):
        seen = [frame["view"] for frame in frames(page)]
        assert not any(one["true"] or one["authors"] for view in seen for one in view["pages"])
        assert len({view["private"]["own_number"] for view in seen} - {None}) == (page in bluffs)
    di.press("Pick number")
    tv.sees("The truth is out")
    expect(tv.page.locator(".true")).to_contain_text(re.compile("honest answer.*Picked by Ben"))
    cy.check_access()
    tv.check_access()

    ben.open("Use a word of your own")
    ben.type("own-text", "flother")
    ben.type("own-meaning", "a flake of snow")
    ben.enter()
    for phone in (ana, cy, di):
        phone.sees("flother", "word")
        phone.press("Bluff for me")
    ben.press("Read them out")
    for phone in (cy, di, ana):
        phone.sees("Your pick")
        wrong = phone.page.locator(".choice:has(:enabled)", has_not_text="flake of snow").first
        phone.choose(wrong.locator(".text").inner_text())
        phone.press("Pick number")
    for page in (*phones.values(), tv):
        page.sees("Ben wins!")
    ben.check_access()
