"""What happens with time, on the real loop and a clock that the test moves."""

import asyncio
from contextlib import closing

import pytest
import segno

from assistant.fronts.live.loop import Loop
from assistant.fronts.phones import taps
from assistant.fronts.phones.address import Place
from assistant.fronts.phones.feeds import Feed
from assistant.fronts.phones.invitation import Invitation, beside_qr
from assistant.fronts.phones.phones import Phones
from assistant.fronts.phones.seats import MOST_GUESTS, Seats, pass_of
from assistant.hearing.contract import Heard, Verdict
from assistant.talk import Command, Refusal
from assistant.voice.speaker import Speaker
from assistant.voice.synthesiser import Synthesiser
from tests.support.captions import Captions
from tests.support.party import Party


class Evening:
    def __init__(self, speaker, game, **options):
        self.now, self.pinned, self._said = 0.0, (), Captions()
        self.host, self._speaker = Party(game, **options).host, speaker
        self.loop = Loop(self.host, speaker, clock=lambda: self.now)
        seats = Seats(Place("127.0.0.1", 8000), "04271")
        invitation = Invitation(self.loop, seats, self._pin, plain=True)
        self.phones = Phones(self.loop, seats, invitation)
        self.loop.screens.append(self._said)

    def _pin(self, lines):
        self.pinned = lines

    def wait(self, seconds=0):
        """Returns what the host has said meanwhile."""
        self._said.clear()
        for passed in (0, seconds):
            self.now += passed
            self.loop.run_waiting_jobs()
            self._speaker.hush()  # which gives the captions at once
            self.loop.run_waiting_jobs()
        return " ".join(self._said)

    def type(self, line):
        self.host.typed(line, at_laptop=True)
        return self.wait()

    def sit(self, name):
        key = pass_of(self.phones.admit())
        self.phones.claims.claim(key, name)
        self.wait()
        return key

    def wake(self, key):
        async def feed():
            return Feed(key, for_table=False)

        self.phones.watch(asyncio.run(feed()))
        return self.wait()


@pytest.fixture(scope="module")
def speaker():
    with closing(Synthesiser("en", None)) as voice, closing(Speaker(voice)) as speaker:
        yield speaker


def test_only_a_phone_that_is_needed_is_missed(speaker):
    evening = Evening(speaker, "teto")
    reader = evening.host.view().active
    sleeper = next(name for name in evening.host.view().players if name != reader)
    evening.sit(sleeper)
    key = evening.sit(reader)
    assert evening.wait(11) == f"{reader}, wake your phone."
    assert evening.wait(30) == "" and not evening.host.privacy.on_laptop(reader)
    assert f"can't reach {reader}" in evening.wait(20)
    assert evening.host.privacy.phones == (sleeper,)
    assert f"{reader}'s phone is back" in evening.wake(key)
    assert evening.wait(600) == ""
    assert evening.host.privacy.phones == (sleeper, reader)


def test_a_turn_is_not_spent_on_a_dead_phone(speaker):
    evening = Evening(speaker, "teto")
    reader = evening.host.view().active
    key = evening.sit(reader)
    evening.wait(3)
    assert "wake your phone. Paused, with 30 seconds" in evening.type("start")
    assert "use the laptop for now. Paused, with 30 seconds" in evening.type("resume")
    evening.type("resume")
    evening.wake(key)
    assert evening.host.view().phase == "turn" and evening.host.privacy.on_laptop(reader)
    assert "phone is back" in evening.type("foul")


def test_printed_cards_need_no_phone(speaker):
    evening = Evening(speaker, "teto", cards="own")
    evening.sit(evening.host.view().active)
    assert evening.wait(70) == ""


@pytest.mark.parametrize("hands_back", [False, True])
def test_the_reading_begins_without_a_slang_master_whose_phone_is_gone(speaker, hands_back):
    evening = Evening(speaker, "slang")
    key = evening.sit("Ana")
    for line in ("start", "a hat", "a cat", "a mat"):
        evening.type(line)
    assert evening.host.view().phase == "writing"
    if hands_back:
        evening.phones.claims.hand_back(key)
    assert "4 meanings" in evening.wait(0 if hands_back else 61)


def test_a_takeover_outlasts_a_definition_from_another_phone(speaker):
    evening = Evening(speaker, "slang")
    evening.sit("Ben")
    evening.sit("Cy")
    evening.type("start")
    newer = evening.sit("Ben")
    evening.host.obey(Command("write", seat="Cy", text="a kind of boat"))
    evening.type("yes")
    assert evening.phones.seats.passes[newer] == "Ben"


def test_a_takeover_that_nobody_answers_lapses(speaker):
    evening = Evening(speaker, "slang")
    holder = evening.sit("Ben")
    evening.sit("Ben")
    assert evening.phones.claims.takeover
    evening.wait(16)
    evening.type("yes")
    assert evening.phones.claims.takeover is None
    assert [key for key, name in evening.phones.seats.passes.items() if name] == [holder]


@pytest.mark.parametrize("verdict", [Verdict.GUESS, Verdict.PHRASE])
def test_a_word_that_is_heard_and_tapped_scores_once(speaker, verdict):
    evening, moment = Evening(speaker, "teto"), taps.Moment()
    host, reader = evening.host, evening.host.view().active
    evening.type("start")

    def hears():
        text = host.view(reader).private.word if verdict is Verdict.GUESS else "correct"
        return host.heard(Heard(verdict, text, host.now - 0.5, host.now, host.now))

    assert hears()
    moment.follow(host)
    tap = taps.Tap("correct", moment.stage, moment.move)
    evening.wait(1)
    with pytest.raises(Refusal, match="too_late"):
        taps.carry_out(host, moment, tap, reader, challenged=False)
    evening.wait(1)
    assert taps.carry_out(host, moment, tap, reader, challenged=False) is None
    evening.wait(1.7)
    assert hears() is (verdict is Verdict.GUESS)  # That guess is for the next word.


def test_correct_is_not_taken_just_after_the_host_has_heard_the_word(speaker):
    evening, moment = Evening(speaker, "teto"), taps.Moment()
    host, reader = evening.host, evening.host.view().active
    evening.type("start")
    evening.type(host.view(reader).private.word)
    moment.follow(host)
    tap = taps.Tap("correct", moment.stage, moment.move)
    evening.wait(0.3)
    with pytest.raises(Refusal, match="too_late"):
        taps.carry_out(host, moment, tap, reader, challenged=False)
    evening.wait(0.4)
    assert taps.carry_out(host, moment, tap, reader, challenged=False) is None


def test_advice_comes_once_if_no_phone_gets_through(speaker):
    evening = Evening(speaker, "slang")
    assert evening.wait(60) == ""
    said = evening.wait(20)
    assert "same Wi-Fi" in said and "127.0.0.1:8000. The code is 04271." in said
    assert evening.wait(600) == ""
    spoken = evening.host.speech.phrasebook.say(evening.host.how_to_join).spoken
    assert "dot, one, colon, eight" in spoken and "zero, four, two, seven, one" in spoken


def test_the_laptop_shows_the_code_at_the_start_and_when_asked_but_never_in_a_turn(speaker):
    evening = Evening(speaker, "teto")
    evening.wait()
    assert evening.pinned[:2] == ("Phones: http://127.0.0.1:8000", "Code: 04271")
    for line, shown in [("start", 0), ("how do i join", 0), ("foul", 0), ("how do i join", 1)]:
        evening.type(line)
        assert bool(evening.pinned) == shown
    evening.wait(61)
    assert not evening.pinned


def test_the_qr_code_fits_a_small_terminal_with_its_light_modules_lit():
    link = "http://192.168.100.200:8000/04271"
    words = ("Phones: http://192.168.100.200:8000", "TV: http://192.168.100.200:8000/table")
    lines = beside_qr(words, link, 80, 24)
    modules = [list(row) for row in segno.make_qr(link, error="l").matrix_iter(border=2)]
    drawn = [
        [int(cell not in lit) for cell in line[-len(modules) :]]
        for line in lines
        for lit in ("█▀", "█▄")
    ]
    assert drawn[:-1] == modules
    assert len(lines) <= 17 and max(map(len, lines)) <= 80
    assert all(any(text in line for line in lines) for text in words)
    assert beside_qr(words, link, 60, 24) == beside_qr(words, link, 80, 20) == words


def test_guests_are_bounded_and_never_push_out_a_seat():
    seats = Seats()
    seats.give("Ana", pass_of(seats.admit()))
    for _ in range(MOST_GUESTS * 2):
        seats.admit()
    assert (len(seats.passes), seats.taken) == (MOST_GUESTS + 1, ("Ana",))


def test_seats_as_first_saved_still_open_and_damaged_ones_start_afresh():
    saved = {"place": {"host": "127.0.0.1", "port": 8000}, "code": "04271", "passes": {"a": "Di"}}
    assert Seats.from_save(saved).for_save() == saved
    assert Seats.from_save(saved | {"passes": 3}).taken == ()
