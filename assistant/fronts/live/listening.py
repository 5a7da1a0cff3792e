"""The hearing thread: microphone blocks in, decisions posted to the loop."""

from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from assistant.audio.card import Block
from assistant.fronts.live.caution import Caution
from assistant.fronts.live.loop import Loop
from assistant.hearing.contract import Expectation
from assistant.hearing.listener import Listener


class Listening:
    """`hear` runs on one thread, and is the only caller of the listener."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._expectation = Expectation()
        self._messages: SimpleQueue[Callable[[Listener], None]] = SimpleQueue()
        self._caution = Caution()
        self._undecided_since: float | None = None
        self._lag = 0.0
        self.attentive = False
        loop.watchers.append(self._update_expectation)
        loop.speaker.on_speech = self._host_said

    def hear(self, listener: Listener, block: Block) -> None:
        self.attentive = True
        while not self._messages.empty():
            self._messages.get()(listener)
        self._caution.follow(block, listener.lag)
        if listener.lag != self._lag:
            self._lag = listener.lag
            self._loop.post(partial(self._loop.host.allow_for_lag, self._lag))
        expectation = self._expectation
        listener.expect(expectation)
        if expectation.call_names:  # there are none while the microphone is muted
            for heard in listener.feed(block.microphone, block.until, block.loudspeaker):
                checked = self._caution.checked(heard, self._loop.clock())
                self._loop.post(partial(self._loop.host.heard, checked))
            self._report_undecided(listener.undecided_since)

    def _report_undecided(self, started: float | None) -> None:
        """In the queue, so that the host learns of a decision before it stops waiting for one."""
        started = started and round(started, 1)  # The stamps jitter, and each post wakes the loop.
        if started != self._undecided_since:
            self._undecided_since = started
            self._loop.post(partial(self._loop.host.hearing_since, started))

    def push_to_talk(self) -> None:
        at = self._loop.clock()
        self._loop.host.push_to_talk()
        self._messages.put(lambda listener: listener.push_to_talk(at))

    def _update_expectation(self) -> None:
        self._expectation = self._loop.host.expectation()

    def _host_said(self, text: str, started: float, ended: float) -> None:
        # With no microphone nothing empties the queue, and only the latest lines matter.
        if self.attentive or self._messages.qsize() < 40:
            self._messages.put(lambda listener: listener.host_said(text, started, ended))
            self._messages.put(lambda _: self._caution.host_said(text, started, ended))
