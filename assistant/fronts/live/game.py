"""A live game, wired together and taken apart again."""

import signal
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from assistant.audio.awake import keep_awake
from assistant.audio.card import Condition, Device, SoundCard, list_devices
from assistant.errors import UserError
from assistant.fronts.live.devices import Devices
from assistant.fronts.live.ears_ahead import ears_ahead
from assistant.fronts.live.listening import Listening
from assistant.fronts.live.loop import Loop
from assistant.fronts.terminal.terminal import Terminal
from assistant.hearing.cancelling import import_livekit
from assistant.hearing.ears import Ears, has_spare_ears
from assistant.hearing.listener import Listener
from assistant.host.cues import Hint
from assistant.host.host import Host
from assistant.host.proofreader import Proofreader
from assistant.skills.skill import Privacy
from assistant.storage.faults import log_fault
from assistant.talk import Line, line
from assistant.voice.speaker import Speaker
from assistant.voice.synthesiser import RATE, Synthesiser

SECONDS_TO_STOP_HEARING = 5.0


@dataclass(frozen=True)
class Equipment:
    model: Path | None = None
    piper_voice: Path | None = None
    earpiece: str | None = None
    earpiece_wearer: str | None = None
    plain: bool = False
    ears: Future[Ears] | None = None
    """The model's, if they are being loaded already."""


class LiveGame:
    """Entering starts the devices. Add any other screens to `loop`, then `play`."""

    def __init__(self, host: Host, equipment: Equipment) -> None:
        self._host, self._equipment = host, equipment
        self._language = host.table.setup.language
        self._stack = ExitStack()
        self._closed = threading.Event()
        self._card_started: Future[SoundCard] = Future()
        self._keys_ended = False

    def __enter__(self) -> "LiveGame":
        with ExitStack() as self._stack:
            self._start()
            self._stack = self._stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def play(self, *, resumed: bool, unattended: bool = False) -> None:
        """`unattended`: there are other ways in, so the end of the keyboard does not end it."""
        host, loop = self._host, self.loop
        with (
            _stopped_by_signals(loop),
            keep_awake(),
            Terminal(loop, self._listening.push_to_talk, self._equipment.plain) as self.terminal,
        ):
            self.terminal.on_end_of_keys = lambda: setattr(self, "_keys_ended", not unattended)
            loop.watchers.append(self._end_if_deaf)
            host.skip_to(loop.host_time())
            host.say(*self._devices.shortfall(), *self._which_ears())
            host.open(resumed=resumed, interrupts=False)
            loop.run()

    def pin(self, lines: tuple[str, ...]) -> None:
        """Show these on the laptop in place of the game. Only during `play`."""
        self.terminal.pinned = lines

    def _start(self) -> None:
        equipment, enter = self._equipment, self._stack.enter_context
        synthesiser = enter(closing(Synthesiser(self._language, equipment.piper_voice)))
        speaker = enter(closing(Speaker(synthesiser)))
        earpiece = enter(closing(Speaker(synthesiser))) if equipment.earpiece else None
        self.loop = loop = Loop(self._host, speaker, earpiece)
        speaker.on_trouble = lambda _: loop.post(self._lost_voice)
        self._listening = Listening(loop)
        hearing = threading.Thread(target=self._listen, name="hearing", daemon=True)
        hearing.start()
        self._stack.callback(self._stop_hearing, hearing)
        card = SoundCard(
            loop.pull,
            earpiece.pull if earpiece else None,
            equipment.earpiece,
            RATE,
            self._changed,
        )
        conditions = enter(closing(card)).start()
        if earpiece and conditions[Device.EARPIECE] is Condition.MISSING:
            outputs = ", ".join(list_devices()) or "none"
            raise UserError(
                f"No earpiece: {card.fault(Device.EARPIECE)}. The outputs are: {outputs}."
            )
        self._devices = Devices(loop, conditions)
        self._host.set_privacy(Privacy((), earpiece is not None, equipment.earpiece_wearer))
        self._card_started.set_result(card)

    def _stop_hearing(self, hearing: threading.Thread) -> None:
        """The echo canceller must be out of use before its library shuts down at exit."""
        self._closed.set()
        if self._listening.attentive:
            hearing.join(SECONDS_TO_STOP_HEARING)

    def _changed(self, device: Device, condition: Condition) -> None:
        self.loop.post(lambda: self._devices.changed(device, condition))

    def _which_ears(self) -> list[Line]:
        if not self._devices.has(Device.MICROPHONE):
            return []
        if self._equipment.model:
            return [Line("host.ears_vosk", aloud=False, passing=True)]
        return [line("host.ears_pocketsphinx")] if has_spare_ears(self._language) else []

    def _listen(self) -> None:
        loading = self._equipment.ears or ears_ahead(self._language, self._equipment.model)
        card = self._card_started.result()
        if self._devices.has(Device.MICROPHONE):
            import_livekit()  # now, while there is nothing to do but wait
        try:
            ears = loading.result()
        except UserError as error:
            self.loop.post(partial(self._have_no_ears, str(error)))
            return
        self.loop.post(partial(self._have_ears, ears))
        listener = Listener(ears, self._language)
        while not self._closed.is_set():
            try:
                if block := card.read(0.2):
                    self._listening.hear(listener, block)
            except Exception as error:  # fresh ears are better than none
                log_fault(error)
                listener = Listener(ears, self._language)

    def _have_ears(self, ears: Ears) -> None:
        host = self._host
        host.proofreader = Proofreader(ears.knows)
        if (name := host.call_name) and not ears.knows(name):
            host.call_name = None
            host.say(line("host.bad_call_name", name=name, usual=host.call_names[0]))

    def _have_no_ears(self, reason: str) -> None:
        self._closed.set()
        if self._devices.has(Device.MICROPHONE):
            self._host.speech.cues.append(Hint(reason))
            self._host.report_trouble(line("host.no_ears"), pause=False)

    def _lost_voice(self) -> None:
        if self._devices.has(Device.LOUDSPEAKER):
            self._host.report_trouble(Line("host.no_voice", aloud=False, passing=True), pause=False)

    def _end_if_deaf(self) -> None:
        """With no keyboard, and no microphone since the start, nothing can happen any more."""
        can_hear = self._listening.attentive or (
            self._devices.has(Device.MICROPHONE) and not self._closed.is_set()
        )
        if self._keys_ended and not (
            can_hear or self._host.clock_is_running or self.loop.speaker.busy
        ):
            self.loop.stop()


@contextmanager
def _stopped_by_signals(loop: Loop) -> Iterator[None]:
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    for number in numbers:
        signal.signal(number, lambda *_: loop.stop())
    try:
        yield
    finally:
        for number in numbers:  # a second Ctrl-C must not interrupt the closing
            signal.signal(number, signal.SIG_IGN)
