"""What the server lets through, tried with plain requests against the real command."""

import socket
import time
from contextlib import ExitStack

from assistant.fronts.phones.server import MOST_FROM_ONE_ADDRESS
from tests.support.party import run
from tests.support.phones import LOOPBACK, SECONDS_TO_READ_A_WORD, Client

PLAYERS = ("--players", "Ana,Ben,Cy,Di", "--seed", 7)


def connect(laptop):
    return socket.create_connection(("127.0.0.1", laptop.port), timeout=20)


def test_strangers_and_bad_requests_change_nothing(start):
    laptop = start("slang", *PLAYERS, *LOOPBACK)
    laptop.process.stdin.close()  # with phones, the game outlives its keyboard
    ana, stranger = Client(laptop, "Ana"), Client(laptop, token="made up")
    seen = ana.frame()
    tap = {"intent": "start", "stage": seen["stage"], "move": seen["move"]}
    assert stranger.frame() is stranger.frame(feed="table") is None
    assert stranger.post("tap", tap)[0] == stranger.post("claim", {"name": "Ben"})[0] == 401
    for headers, status in [
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "elsewhere.example", "Origin": "http://elsewhere.example"}, 403),
        ({"Host": "[broken"}, 403),
        ({"Content-Type": "text/plain"}, 415),
    ]:
        assert ana.post("tap", tap, **headers)[0] == status
    assert ana.post("tap", tap | {"text": "a" * 5000})[0] == 413
    for body in (
        b"",
        b"[]",
        b"\xff",
        b'{"name": 1}',
        b'{"name": "\\ud800"}',
        b'{"x":' + b"[" * 3000,
    ):
        assert ana.post("claim", body)[0] == 400
    for garbage in (b"\x16\x03\x01 hello\r\n\r\n", b"GET /api/" + b"9" * 9000 + b" HTTP/1.1\r\n"):
        with connect(laptop) as connection:
            connection.sendall(garbage + b"Host: 127.0.0.1\r\n\r\n")
            assert connection.recv(12).startswith(b"HTTP/1.1 4")
    with ana.request("GET", "/../page.html") as answer:
        assert answer.status == 404
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
    assert ana.frame()["view"]["phase"] == "waiting"

    statuses = [stranger.post("join", {"code": "é"})[0] for _ in range(6)]
    assert statuses == [401] * 5 + [429]
    assert stranger.post("join", {"code": laptop.code})[0] == 429

    with ExitStack() as idle:
        connections = [
            idle.enter_context(connect(laptop)) for _ in range(MOST_FROM_ONE_ADDRESS + 1)
        ]
        assert connections[-1].recv(1) == b""
        assert laptop.stop() == (0, "")


def test_a_token_opens_its_own_seat_alone(start):
    laptop = start("slang", *PLAYERS, *LOOPBACK)
    ana, ben, guest = Client(laptop, "Ana"), Client(laptop, "Ben"), Client(laptop)
    assert guest.tap("start") and ben.tap("start") is None
    assert ben.post("claim", {"name": "Cy"})[1]["refusal"]
    assert guest.post("claim", {"name": "Nobody"})[1]["refusal"]
    for intent in ("quit", "skip", "leave", "read", "own_word", "private_screens", "yes", "again"):
        assert ben.tap(intent, text="Cy") == "Not just now."
    assert ben.tap("write", text="a hat", name="Cy", seat="Cy") is None
    assert ben.frame()["view"]["waiting_for"] == ["Cy", "Di"]
    assert ana.frame()["view"]["private"]["meaning"]
    for public in (ana.frame(feed="table"), guest.frame()):
        assert not any(public["view"]["private"].values()) and not public["actions"]

    laptop.type("stop listening")
    assert ben.tap("unmute", ben.frame(until=lambda frame: frame["muted"])) is None
    assert not ben.frame()["muted"]

    guest.post("claim", {"name": "Ana"})
    assert ben.tap("yes") == "Not just now."
    assert ana.tap("no") is None
    assert (guest.frame()["seat"], ana.frame()["seat"]) == (None, "Ana")
    assert "in a moment" in guest.post("claim", {"name": "Ana"})[1]["refusal"]

    laptop.type("Ben leaves")
    assert ben.frame(until=lambda frame: frame["seat"] is None)["view"]["private"]["written"] == ""
    laptop.type("undo")
    assert ben.frame(until=lambda frame: frame["seat"])["view"]["private"]["written"] == "a hat"


def test_a_tap_meant_for_the_last_word_does_not_land_on_the_next(start):
    laptop = start("teto", *PLAYERS, *LOOPBACK)
    reader = Client(laptop, laptop.shows(r"(\w+) reads")[1]).stay_awake()
    waiting = reader.frame()
    reader.tap("start")
    first_word = reader.frame(until=lambda frame: frame["view"]["private"]["word"])
    time.sleep(SECONDS_TO_READ_A_WORD)
    assert reader.tap("correct", first_word) is None
    time.sleep(SECONDS_TO_READ_A_WORD)
    assert "moved on" in reader.tap("correct", first_word)
    assert reader.tap("foul", first_word) is None
    assert "moved on" in reader.tap("start", waiting)
    assert sorted(team["words_left"] for team in reader.frame()["view"]["teams"]) == [11, 12]


def test_seats_follow_the_offer_of_an_unfinished_game(start, own_home):
    laptop = start("slang", *PLAYERS, *LOOPBACK)
    ben = Client(laptop, "Ben")
    ben.tap("start")
    ben.tap("bluff_for")
    for options, answer in [((), "yes"), (LOOPBACK, "yes"), ((*PLAYERS, *LOOPBACK), "no")]:
        assert laptop.stop() == (0, "")
        laptop = start("slang", *options)
        laptop.shows("unfinished game")
        laptop.type(answer)
        laptop.shows("Welcome back" if answer == "yes" else r"unfinished game.*\n.+\n")
        assert laptop.port == ben.port
        frame = ben.frame()
        assert frame["seat"] == ("Ben" if answer == "yes" else None)
        assert bool(frame["view"]["private"]["written"]) == (answer == "yes")
    assert not any(ben.token in save.read_text() for save in own_home.glob("saves/*"))


def test_a_bad_or_busy_address_is_one_line():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        place = f"127.0.0.1:{busy.getsockname()[1]}"
        result = run("timer", "--listen", place)
    assert result.returncode == 2
    assert result.stderr.count(b"\n") == 1 and place.encode() in result.stderr
