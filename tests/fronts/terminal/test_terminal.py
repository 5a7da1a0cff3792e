import signal

import pytest

from tests.support.party import SMALL_DECK, SMALL_DICTIONARY, Party, reports, run

PLAYERS = ("--players", "Ana,Ben,Cy,Di", "--seed", "7")
TETO = ("teto", *PLAYERS, "--deck", SMALL_DECK)
SLANG = ("slang", *PLAYERS, "--dictionary", SMALL_DICTIONARY)
ALTERNATE_SCREEN, MAIN_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


def first_word():
    party = Party(deck=SMALL_DECK)
    party("start")
    return party["word"], party.host.view(party["reader"]).private.swapped


@pytest.mark.parametrize("style", [(), ("--plain",)])
def test_the_readers_word_is_shown_only_while_the_clock_runs(laptop, style):
    word, swapped = first_word()
    host = laptop(*TETO, *style)
    screen = host.shows("Turn the screen")
    assert "No microphone and no loudspeaker" in screen and word not in screen
    host.press(" ")
    host.shows(f"{word}, said as {swapped}")
    host.press(" ")
    host.shows("Say resume")
    host.stops_showing(word)
    host.press("resume\r")
    host.shows(swapped)
    host.press("fould\x7f\r")
    host.shows("Foul!")
    host.stops_showing(word)
    assert (ALTERNATE_SCREEN in host.written) is not bool(style)


def test_definitions_leave_nothing_on_the_screen(laptop):
    host = laptop(*SLANG)
    host.shows("Say start")
    host.press(" ")
    host.shows("Ben, type your definition")
    host.press("a purpel teapot")
    host.shows("a purpel teapot")
    host.press("\r")
    host.shows("Check the spelling of: purpel")
    host.press("\x17\x17purple teapot\r")
    host.shows("Cy, type your definition")
    host.stops_showing("teapot")
    host.press("Di: [red]a hat\ra shoe\r")
    screen = host.shows("Ben, your pick?")
    assert "A purple teapot." in screen and "( ) ( ) ( ) ( )" in screen
    host.press("quit\r")
    assert host.exit_status() == 0
    assert b"teapot" not in host.written.partition(MAIN_SCREEN)[2]


def test_the_screen_asks_for_a_name_while_the_host_does(laptop):
    host = laptop(*SLANG)
    host.shows("Say start")
    host.press(" add a player\r")
    assert "type your definition" not in host.shows("Type the new player's name")
    host.press("Eve\r")
    host.shows("Welcome, Eve")
    host.shows("Ben, type your definition")


def test_a_typist_caught_by_the_time_limit_shows_nothing_and_pauses_nothing(laptop):
    host = laptop(*SLANG, "--writing-seconds", "10")
    host.shows("Say start")
    host.press(" a purple")
    host.shows("Time's up")
    host.press(" teapot\rscore\r")
    screen = host.shows("No points yet")
    assert "teapot" not in screen and "Paused" not in screen


def test_plain_typing_of_a_definition_is_unechoed_unless_asked(laptop):
    host = laptop(*SLANG, "--plain")
    host.shows("Say start")
    host.press("start\r")
    host.shows("Typing is hidden")
    host.press("a purple teapot\r")
    host.shows("Cy, type your definition")
    assert b"teapot" not in host.written
    host.press("\x05a green kettle")
    host.shows("a green kettle")
    host.press("\r")
    assert "kettle" not in host.shows("Di, type your definition")


@pytest.mark.parametrize("size", [(20, 6), (200, 60)])
def test_any_size_of_window_is_drawn(laptop, size):
    host = laptop("timer", size=size)
    host.shows("Say start")
    host.press(" ")
    host.shows("as in")


@pytest.mark.parametrize("ending", ["ctrl-c", "closed", "terminated"])
def test_every_way_out_saves_the_game(laptop, ending):
    host = laptop(*TETO)
    host.shows("Turn the screen")
    host.press(" correct\r")
    host.shows("Right!")
    if ending == "closed":
        host.close()
    elif ending == "ctrl-c":
        host.press("\x03")
    else:
        host.process.send_signal(signal.SIGTERM)
    assert host.exit_status() == 0
    assert b"Traceback" not in host.written
    state = reports(run("resume", "--script", "-"))[0]["state"]
    assert (state["phase"], sum(state["words_left"].values())) == ("paused", 23)


@pytest.mark.parametrize("restart", [(), TETO])
def test_the_next_start_offers_a_killed_game(laptop, restart):
    host = laptop(*TETO)
    host.shows("Turn the screen")
    host.press(" correct\rfoul\r")
    host.shows("Foul!")
    host.process.kill()
    host.process.wait()
    host = laptop(*restart)
    host.shows("unfinished game")
    host.press("carry on\r")
    assert "side 11" in host.shows("to go")


def test_off_a_terminal_the_captions_are_plain_lines(monkeypatch):
    monkeypatch.setenv("ALSA_CONFIG_PATH", "/dev/null")
    result = run(*SLANG, feed="start\na hat\na shoe\na sock\n")
    lines = result.stdout.decode().splitlines()
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"\x1b" not in result.stdout
    assert lines[-1] == "Ben, your pick?"


def test_the_space_bar_that_ends_a_mute_also_pauses(laptop):
    host = laptop(*TETO)
    host.shows("Turn the screen")
    host.press(" stop listening\r")
    host.shows("Not listening")
    host.press(" ")
    host.shows("Say resume")
