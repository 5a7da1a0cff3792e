"""The microphone, the loudspeaker and the earpiece, each kept open for as long as it exists."""

import json
import sys
import threading
from collections import deque
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any

from assistant.audio.child import Child, Kind
from assistant.audio.devices import LOUDSPEAKER_CLIENT, Condition, Device
from assistant.audio.samples import Samples
from assistant.audio.streams import Block, Inflow, Outflow, Played, Pull

__all__ = ["Block", "Condition", "Device", "SoundCard", "list_devices"]

SECONDS_UNTIL_MUTED = 5.0
_SECONDS_UNTIL_STALLED = 1.5
_SECONDS_TO_OPEN = 8.0
_WATCH_INTERVAL = 0.1
_BACKLOG_BLOCKS = 250
_DRIVER = "assistant.audio.driver"
_ENVIRONMENTS = {
    Device.LOUDSPEAKER: {"PULSE_PROP_OVERRIDE": f"application.name={LOUDSPEAKER_CLIENT}"},
    # PipeWire's own words for "never move this stream to another output".
    Device.EARPIECE: {"PULSE_PROP_OVERRIDE": "node.dont-reconnect=true node.dont-fallback=true"},
}


def list_devices() -> list[str]:
    """The outputs by name. An earpiece's number is its place here, counting from 1."""
    with (
        suppress(OSError, EOFError),
        closing(Child(_DRIVER, {})) as child,
        child.killed_after(_SECONDS_TO_OPEN),
    ):
        return list(json.loads(child.receive().body))
    return []


@dataclass
class _Link:
    """One device, and the child process that holds it."""

    device: Device
    pull: Pull | None
    choice: dict[str, Any] = field(default_factory=lambda: {"wanted": "", "pinned": False})
    condition: Condition = Condition.MISSING
    fault: str = ""
    child: Child | None = None
    patience: float = _SECONDS_TO_OPEN  # what is left of it, before the child is replaced
    tried: threading.Event = field(default_factory=threading.Event)


class SoundCard:
    """`on_change` is told of each change after `start` has returned, from another thread."""

    def __init__(
        self,
        loudspeaker: Pull,
        earpiece: Pull | None,
        earpiece_device: str | None,
        rate: int,
        on_change: Callable[[Device, Condition], None],
        *,
        listen: bool = True,
    ) -> None:
        self._loudspeaker, self._rate, self._on_change = loudspeaker, rate, on_change
        self._played = Played(rate)
        links = [_Link(Device.MICROPHONE, None)] if listen else []
        links.append(_Link(Device.LOUDSPEAKER, self._pull_and_keep))
        if earpiece and earpiece_device is not None:
            choice = {"wanted": earpiece_device, "pinned": False}
            links.append(_Link(Device.EARPIECE, earpiece, choice))
        self._links = {link.device: link for link in links}
        self._blocks: deque[Block] = deque(maxlen=_BACKLOG_BLOCKS)
        self._arrival = threading.Condition()
        self._reporting = threading.RLock()
        self._started = False
        self._closed = threading.Event()
        self._threads = [
            threading.Thread(target=self._keep_open, args=(link,), name=link.device, daemon=True)
            for link in links
        ]

    def start(self) -> dict[Device, Condition]:
        """Returns once each device is running or known to be missing."""
        # By default a busy thread holds the interpreter 5 ms at a time: too long for the mixer.
        sys.setswitchinterval(0.001)
        for thread in self._threads:
            thread.start()
        threading.Thread(target=self._watch, name="watchdog", daemon=True).start()
        for link in self._links.values():
            link.tried.wait()
        with self._reporting:
            self._started = True
            return {device: link.condition for device, link in self._links.items()}

    def fault(self, device: Device) -> str:
        """Why a device is missing, in English, for the command line."""
        return self._links[device].fault

    def read(self, timeout: float) -> Block | None:
        """The oldest block. Those left unread for five seconds are dropped."""
        with self._arrival:
            self._arrival.wait_for(lambda: self._blocks or self._closed.is_set(), timeout)
            return self._blocks.popleft() if self._blocks else None

    def close(self) -> None:
        self._closed.set()
        with self._arrival:
            self._arrival.notify_all()
        for link in self._links.values():
            link.tried.set()
            if child := link.child:
                child.kill()
        for thread in self._threads:
            if thread.is_alive() and thread is not threading.current_thread():
                thread.join(0.5)

    def _pull_and_keep(self, frames: int, at: float) -> Samples:
        samples = self._loudspeaker(frames, at)
        self._played.add(samples, at)
        return samples

    def _set(self, link: _Link, condition: Condition, fault: str = "") -> None:
        with self._reporting:
            changed = condition is not link.condition
            link.condition, link.fault = condition, fault
            link.tried.set()
            if changed and self._started and not self._closed.is_set():
                self._on_change(link.device, condition)

    def _watch(self) -> None:
        # Patience is counted in rounds, not by the clock: a suspended program loses no device.
        while not self._closed.wait(_WATCH_INTERVAL):
            for link in self._links.values():
                link.patience -= _WATCH_INTERVAL
                if link.patience < 0 and (child := link.child):
                    self._set(link, Condition.MISSING, f"the {link.device} stopped answering")
                    child.kill()

    def _keep_open(self, link: _Link) -> None:
        if link.device is Device.EARPIECE:  # it must be able to see where the loudspeaker is
            self._links[Device.LOUDSPEAKER].tried.wait()
        while not self._closed.is_set():
            orders = {"device": link.device, "rate": self._rate}
            link.patience = _SECONDS_TO_OPEN
            with suppress(OSError, EOFError):
                link.child = Child(_DRIVER, orders | link.choice, _ENVIRONMENTS.get(link.device))
                with closing(link.child) as child:
                    self._serve(link, child)
            self._set(link, Condition.MISSING, f"the {link.device} stopped answering")
            self._closed.wait(0.3)

    def _serve(self, link: _Link, child: Child) -> None:
        flow: Inflow | Outflow | None = None
        while not self._closed.is_set():
            message = child.receive()
            if message.kind in (Kind.READY, Kind.REFUSED):
                flow = self._take_report(link, json.loads(message.body))
                continue
            condition = Condition.WORKING
            if isinstance(flow, Outflow):
                child.send(Kind.SAMPLES, flow.next(int(message.body), message.number))
            elif flow:
                self._hand_over(flow.blocks(message.body, message.number))
                if flow.seconds_of_zeros > SECONDS_UNTIL_MUTED:
                    condition = Condition.MUTED
            link.patience = _SECONDS_UNTIL_STALLED
            self._set(link, condition)

    def _take_report(self, link: _Link, facts: dict[str, Any]) -> Inflow | Outflow | None:
        link.choice, link.patience = facts["choice"], _SECONDS_TO_OPEN
        if "fault" in facts:
            self._set(link, Condition.MISSING, facts["fault"])
            return None
        if link.pull:
            return Outflow(link.pull, self._rate, facts["rate"], facts["channels"])
        return Inflow(self._played, facts["rate"], facts["channels"])

    def _hand_over(self, blocks: list[Block]) -> None:
        if blocks:
            with self._arrival:
                self._blocks.extend(blocks)
                self._arrival.notify()
