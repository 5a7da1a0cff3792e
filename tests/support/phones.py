"""The real command with no sound card, and phones to play it from."""

import http.client
import json
import os
import re
import subprocess
import threading
import time

from playwright.sync_api import expect

from tests.support.assets import axe_script
from tests.support.party import PARTYHOST
from tests.support.room import wait_for

PHONE, TV = {"width": 375, "height": 667}, {"width": 1280, "height": 720}
LOOPBACK = ("--listen", "127.0.0.1:0")
SECONDS_BETWEEN_PRESSES = 0.45
SECONDS_TO_READ_A_WORD = 0.65
_WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# Keeps every byte that the page's scripts receive.
_RECORD_TRAFFIC = """
window.traffic = "";
const realFetch = window.fetch;
window.fetch = async (...request) => {
  const response = await realFetch(...request);
  const keep = new WritableStream({ write: (text) => void (window.traffic += text) });
  response.clone().body?.pipeThrough(new TextDecoderStream()).pipeTo(keep).catch(() => {});
  return response;
};
window.spoken = [];
speechSynthesis.speak = (utterance) => window.spoken.push(utterance.text);
"""


class Laptop:
    def __init__(self, *arguments):
        no_sound = {"PULSE_SERVER": "unix:/nonexistent", "ALSA_CONFIG_PATH": os.devnull}
        self.process = subprocess.Popen(
            [PARTYHOST, *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=os.environ | no_sound,
            encoding="utf-8",
        )
        self.screen = ""
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self.screen += line

    def shows(self, pattern):
        return wait_for(lambda: re.search(pattern, self.screen), 40)

    @property
    def port(self):
        return int(self.shows(r"127\.0\.0\.1:(\d+)")[1])

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def code(self):
        return self.shows(r"(?m)^C\w+: (\d+)$")[1]

    def type(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def stop(self):
        """Returns the exit status, and anything that was written to stderr."""
        self.process.terminate()
        return self.process.wait(20), self.process.stderr.read()


class Client:
    """The page's requests, without a browser."""

    def __init__(self, laptop, seat=None, token=None):
        self.port, self.token = laptop.port, token
        if token is None:
            self.token = self.post("join", {"code": laptop.code})[1]["token"]
        if seat:
            assert self.post("claim", {"name": seat}) == (200, {"refusal": None})

    def request(self, method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=20)
        usual = {"Authorization": f"Bearer {self.token}", "Content-Type": "application/json"}
        connection.request(method, path, body, usual | headers)
        return connection.getresponse()

    def post(self, path, body=None, **headers):
        content = body if isinstance(body, bytes) else json.dumps(body)
        with self.request("POST", f"/api/{path}", content, **headers) as response:
            return response.status, json.load(response) if response.status == 200 else None

    def frame(self, until=lambda _: True, feed="seat"):
        """None if the token is not known."""
        with self.request("GET", f"/api/{feed}") as response:
            if response.status == 401:
                return None
            frames = (json.loads(line[5:]) for line in response if line.startswith(b"data:"))
            return next(filter(until, frames))

    def stay_awake(self):
        self._feed = self.request("GET", "/api/seat")
        return self

    def tap(self, intent, seen=None, **details):
        """The refusal, if there is one. `seen` is the frame that was on screen."""
        seen = seen or self.frame()
        body = {"intent": intent, "stage": seen["stage"], "move": seen["move"], **details}
        return self.post("tap", body)[1]["refusal"]


class Phone:
    """A browser page that is worked by keyboard alone."""

    def __init__(self, browser, url, viewport=PHONE, **options):
        self.context = browser.new_context(viewport=viewport, **options)
        self.context.add_init_script(_RECORD_TRAFFIC)
        self.page = page = self.context.new_page()
        self.errors = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._note_blocked)
        page.on("request", lambda sent: sent.url.startswith(url[:17]) or self.errors.append(sent))
        page.goto(url)
        self._pressed_at = 0.0

    def _note_blocked(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def __getitem__(self, element):
        return self.page.locator(f"#{element}")

    @property
    def traffic(self):
        return self.page.evaluate("window.traffic")

    def sees(self, text, element="headline"):
        expect(self[element]).to_contain_text(text)
        expect(self[element]).to_be_visible()

    def tab_to(self, target):
        expect(target).to_be_visible()
        handle = target.element_handle()
        for _ in range(40):
            if handle.evaluate("element => element === document.activeElement"):
                return
            self.page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {target}")

    def enter(self):
        time.sleep(max(self._pressed_at + SECONDS_BETWEEN_PRESSES - time.monotonic(), 0))
        self.page.keyboard.press("Enter")
        self._pressed_at = time.monotonic()

    def press(self, name):
        self.tab_to(self.page.get_by_role("button", name=name))
        self.enter()

    def open(self, drawer):
        self.tab_to(self.page.locator("summary", has_text=drawer))
        self.page.keyboard.press("Enter")

    def switch(self, name):
        self.tab_to(self.page.get_by_role("switch", name=name))
        self.page.keyboard.press("Space")

    def type(self, element, text):
        self.tab_to(self[element])
        self.page.keyboard.press("ControlOrMeta+A")
        self.page.keyboard.insert_text(text)

    def choose(self, text):
        radios = self.page.get_by_role("radio", disabled=False)
        wanted = self.page.get_by_role("radio", name=text)
        self.tab_to(radios.first)
        self.page.keyboard.press("Space")
        for _ in range(radios.count()):
            if not wanted.is_checked():
                self.page.keyboard.press("ArrowDown")
        expect(wanted).to_be_checked()

    def check_access(self):
        """No axe-core violation, and no sideways scrolling at 320 px."""
        page = self.page
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe_script().read_text(encoding="utf-8"))
        run = "tags => axe.run({runOnly: tags, preload: false}).then(found => found.violations)"
        found = page.evaluate(run, _WCAG)
        assert [(one["id"], [node["html"] for node in one["nodes"]]) for one in found] == []
        size = page.viewport_size
        page.set_viewport_size({"width": 320, "height": 568})
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.set_viewport_size(size)
