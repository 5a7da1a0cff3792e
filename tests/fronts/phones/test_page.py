"""One phone's life: joining, sleeping, dropping off, losing its seat, and being heard."""

import re
import time

from playwright.sync_api import expect

from tests.support.phones import LOOPBACK, SECONDS_BETWEEN_PRESSES, SECONDS_TO_READ_A_WORD, Client

SLANG = ("slang", "--players", "Ana,Ben,Cy,Di", *LOOPBACK)
TETO = ("teto", "--players", "Ana,Ben,Cy,Di", "--seed", 7, "--seconds", 90, *LOOPBACK)


def set_hidden(phone, hidden):
    phone.page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", { value, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_joining_from_the_lobby_and_a_takeover(start, visit):
    laptop, name = start("teto", *LOOPBACK), "<img src=x onerror=a()>"
    old = visit(laptop.url)
    old.type("code", "wrong")
    old.enter()
    old.sees("not the code", "note")
    old.check_access()
    old.type("code", laptop.code)
    old.enter()
    old.sees("No names yet", "hint")
    old.check_access()
    laptop.type(f"{name}, Ben, Cy, Di")
    old.press(name)
    old.sees(name, "seat")
    old.sees(name, "teams")
    laptop.shows("is on a phone")

    new = visit(f"{laptop.url}/{laptop.code}", color_scheme="dark")
    new.sees("On a phone", "names")
    new.check_access()
    new.press("On a phone")
    new.sees("Asking the table", "note")
    old.sees("Another phone wants your seat", "challenge")
    old.check_access()
    laptop.type("yes")
    new.sees(name, "seat")
    old.sees("no seat any more", "note")
    assert new.page.url == f"{laptop.url}/"

    new.open("This phone")
    new.press("Hand my seat back")
    new.sees("Who are you?")
    laptop.shows("is back on the laptop")


def test_a_draft_and_its_seat_outlive_updates_a_reload_and_a_crash(start, sit):
    laptop = start(*SLANG)
    ben, cy = sit(laptop, "Ben"), Client(laptop, "Cy")
    ben.press("Start")
    ben.type("definition", "half a tho")
    cy.tap("bluff_for")
    cy.tap("pause")
    ben.sees("Paused")
    cy.tap("resume")
    ben.sees("Waiting for Ben and Di", "hint")
    ben.page.keyboard.type("ught")
    expect(ben["definition"]).to_have_value("half a thought")
    ben.page.reload()
    expect(ben["definition"]).to_have_value("half a thought")

    laptop.process.kill()
    laptop.process.wait()
    ben.sees("Can't reach the host", "offline")
    ben.check_access()
    resumed = start("resume")
    assert (resumed.url, resumed.code) == (laptop.url, laptop.code)
    expect(ben["offline"]).to_be_hidden()
    ben.press("Hand in")
    ben.sees("half a thought", "written")
    assert "half a thought" not in resumed.screen


def test_what_a_blind_reader_hears(start, sit):
    laptop = start(*TETO)
    reader = sit(laptop, laptop.shows(r"(\w+) reads")[1])
    reader.press("Start")
    expect(reader["secret"]).to_be_visible()
    word = reader["secret-word"].inner_text()
    expect(reader["urgent"]).to_contain_text(f"{word}. Say {reader['swapped'].inner_text()}.")
    reader.sees("as in", "latest")
    assert reader["polite"].text_content() == ""
    assert reader.page.evaluate("spoken") == []

    reader.open("This phone")
    reader.switch("Speak my word")
    reader.switch("Send captions")
    laptop.type(word)
    expect(reader["polite"]).to_contain_text("Right!")
    second = reader["secret-word"].inner_text()
    assert [text.split(".")[0] for text in reader.page.evaluate("spoken")[1:]] == [second]
    assert second not in reader["urgent"].text_content()

    time.sleep(SECONDS_TO_READ_A_WORD)
    reader.page.get_by_role("button", name="Correct").dblclick(delay=60)
    reader.sees("That's 2", "latest")
    time.sleep(SECONDS_BETWEEN_PRESSES)
    reader.press("Foul")
    laptop.shows(r"Foul!\n(2 words for \w+|\w+ got 2)\.")

    reader.switch("Speak my word")
    set_hidden(reader, True)
    laptop.type("clues on")
    for command in ("faster", "slower", "louder", "quieter"):
        laptop.type(command)
    laptop.shows("Quieter")
    set_hidden(reader, False)
    reader.sees("Quieter", "latest")
    assert "like this" not in reader["polite"].text_content()
    reader.open("History")
    reader.press("What did I miss?")
    reader.sees(re.compile("Clues are on.*Faster.*Quieter"), "recalled")
    for button, text in (("Earlier", "Quieter"), ("Earlier", "Louder"), ("Later", "Quieter")):
        reader.press(button)
        expect(reader["urgent"]).to_contain_text(re.compile(f"^{text}"))
    reader.open("Ask the host aloud")
    reader.check_access()


def test_the_table_page_of_a_game_without_seats_in_another_language(start, visit):
    laptop = start("timer", "--language", "ca", *LOOPBACK)
    phone = visit(f"{laptop.url}/{laptop.code}")
    phone.context.add_init_script("delete Navigator.prototype.wakeLock")  # as on plain HTTP
    phone.tab_to(phone.page.get_by_role("link", name="pàgina de la taula"))
    phone.enter()
    phone.sees("Cronòmetre")
    laptop.type(" ")
    phone.sees(re.compile(r"\d"), "clock")
    assert phone.page.evaluate("document.documentElement.lang") == "ca"
    expect(phone.page.locator("video")).to_have_js_property("paused", False)
    phone.check_access()
