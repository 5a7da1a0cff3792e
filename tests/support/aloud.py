"""A host on the real loop and voice. Time passes as the sound is pulled."""

from assistant.fronts.live.loop import Loop
from assistant.fronts.terminal.keys import ESCAPE
from assistant.fronts.terminal.plain import PlainDisplay
from assistant.fronts.terminal.terminal import Terminal
from assistant.hearing.contract import Heard, Verdict
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.voice.synthesiser import RATE
from tests.support.captions import Captions


class Aloud:
    def __init__(self, party, speaker):
        self.host, self._speaker, self._said = party.host, speaker, Captions()
        self.host.speech = Speech("en", Preferences(), instant=False)
        self._now = self.host.now
        self._loop = Loop(self.host, speaker, clock=lambda: self._now)
        self._loop.screens.append(self._said)
        self._terminal = Terminal(self._loop, self.host.push_to_talk, plain=True)
        self._terminal._display = PlainDisplay()

    def listen(self, until=None, after=0):
        """The captions from now until one that begins so, or until the host falls silent."""
        self._now += after
        self._loop.run_waiting_jobs()
        self._loop.run_waiting_jobs()  # Lines that were hushed are captioned at once.
        self._said.clear()
        while self._speaker.busy and not (until and any(s.startswith(until) for s in self._said)):
            self._play_a_tenth()
        return list(self._said)

    def wait(self, seconds):
        self._said.clear()
        for _ in range(round(seconds * 10)):
            self._play_a_tenth()
        return list(self._said)

    def _play_a_tenth(self):
        self._speaker.wait_until_rendered()
        self._loop.pull(RATE // 10, self._now)
        self._now += 0.1
        self._loop.run_waiting_jobs()

    def presses(self, *keys):
        for key in keys:
            self._terminal._press(key)

    def presses_escape(self):
        self.presses(ESCAPE)

    def hears(self, text, verdict=Verdict.PHRASE, began=0.5):
        self.host.heard(Heard(verdict, text, self._now - began, self._now, self._now))
