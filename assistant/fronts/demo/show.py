"""The demo's room: the live loop on a virtual clock, with the players' voices for a microphone."""

import io
import queue
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.card import Block, Condition, Device, SoundCard
from assistant.audio.resampling import Resampler
from assistant.audio.samples import Samples, silence
from assistant.errors import UserError
from assistant.fronts.demo.players import Deed, deeds, short_game
from assistant.fronts.live.listening import Listening
from assistant.fronts.live.loop import Loop
from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.ears import open_ears
from assistant.hearing.listener import Listener
from assistant.host.cues import Hint, Whisper
from assistant.host.host import Host
from assistant.host.launcher import Launcher
from assistant.host.preferences import Preferences
from assistant.host.speech import Speech
from assistant.storage.disk import write_new
from assistant.talk import line
from assistant.voice.levels import limited
from assistant.voice.speaker import Speaker
from assistant.voice.synthesiser import RATE, Synthesiser

BLOCK_SECONDS = 0.04
PITCHES = (1.12, 0.94, 1.0, 1.06)
PACES_TRIED = (0.9, 0.75, 1.05)
WAV_RATE = 24_000


class Show:
    def __init__(
        self,
        game: str,
        language: str,
        listener: Listener,
        host_voice: Speaker,
        players_voice: Synthesiser,
    ) -> None:
        launcher, self._now = Launcher(), 0.0
        speech = Speech(language, Preferences(), instant=False)
        self.host = Host(short_game(game, language, launcher), launcher, speech)
        self._loop = Loop(self.host, host_voice, clock=lambda: self._now)
        self._loop.screens.append(self)
        self._listening, self._listener = Listening(self._loop), listener
        self._players_voice = players_voice
        self._to_hearing_rate = Resampler(RATE, SAMPLE_RATE)

    def blocks(self) -> Iterator[Samples]:
        """The sound of the room, made as it is asked for."""
        self.host.say(line(f"demo.{self.host.table.skill.name}"))
        self.host.open(interrupts=False)
        yield from self._until_quiet()
        for deed in deeds(self.host):
            yield from self._perform(deed)
            yield from self._until_quiet()

    def caption(self, text: str) -> None:
        print(text, flush=True)

    def private(self, cue: Whisper | Hint) -> None:
        pass

    def refresh(self, host: Host) -> None:
        pass

    def _perform(self, deed: Deed) -> Iterator[Samples]:
        label = self.host.speech.phrasebook.label
        moves = self.host.table.last_move
        for pace in PACES_TRIED if deed.text and not deed.typed else ():
            self.caption(label(line("demo.player", name=deed.name, text=deed.text)))
            yield from self._speak(deed, pace)
            if not deed.expects_change:
                return
            yield from self._wait(1.2, lambda: self.host.table.last_move is not moves)
            if self.host.table.last_move is not moves:
                return
            yield from self._until_quiet()
        if deed.otherwise:
            yield from self._perform(deed.otherwise)
        elif deed.text:
            self.caption(label(line("demo.types", name=deed.name, text=deed.text.split(": ")[-1])))
            self._loop.post(lambda: self.host.typed(deed.text))
        yield from self._wait(0.4, lambda: False)

    def _speak(self, deed: Deed, pace: float) -> Iterator[Samples]:
        pitch = PITCHES[self.host.view().players.index(deed.name)]
        speech = soxr.resample(
            self._players_voice.render(deed.text, pace / pitch), RATE * pitch, RATE
        )
        size = round(BLOCK_SECONDS * RATE)
        for first in range(0, len(speech), size):
            yield self._tick(np.concatenate([speech[first : first + size], silence(size)])[:size])

    def _wait(self, seconds: float, done: Callable[[], bool]) -> Iterator[Samples]:
        until = self._now + seconds
        while self._now < until and not done():
            yield self._tick(silence(round(BLOCK_SECONDS * RATE)))

    def _until_quiet(self) -> Iterator[Samples]:
        self._loop.run_waiting_jobs()
        while True:  # the host may start again by itself, as it does for a reveal
            yield from self._wait(np.inf, lambda: not self._loop.speaker.busy)
            yield from self._wait(0.5, lambda: self._loop.speaker.busy)
            if not self._loop.speaker.busy:
                return

    def _tick(self, voices: Samples) -> Samples:
        self._loop.speaker.wait_until_rendered()
        host = self._loop.pull(len(voices), self._now)
        self._now += BLOCK_SECONDS
        microphone = self._to_hearing_rate(voices)
        self._listening.hear(self._listener, Block(microphone, silence(len(microphone)), self._now))
        self._loop.run_waiting_jobs()
        return limited(host + voices)


def play_demo(
    game: str, language: str, model: Path | None, piper: Path | None, wav: Path | None
) -> None:
    if wav and (wav.exists() or not wav.parent.is_dir()):
        raise UserError(f"{str(wav)!r} must be a new file, in a folder that exists.")
    with ExitStack() as stack:
        players_voice = stack.enter_context(closing(Synthesiser(language)))
        voice = (
            stack.enter_context(closing(Synthesiser(language, piper))) if piper else players_voice
        )
        speaker = stack.enter_context(closing(Speaker(voice, live=False)))
        show = Show(
            game, language, Listener(open_ears(language, model), language), speaker, players_voice
        )
        if wav:
            sound = io.BytesIO()
            samples = soxr.resample(np.concatenate(list(show.blocks())), RATE, WAV_RATE)
            soundfile.write(sound, np.clip(samples, -1, 1), WAV_RATE, "PCM_16", format="WAV")
            write_new(wav, sound.getvalue())
        else:
            _play_aloud(show)


def _play_aloud(show: Show) -> None:
    ahead: queue.Queue[Samples] = queue.Queue(maxsize=10)
    rest = silence()

    def pull(frames: int, _at: float) -> Samples:
        nonlocal rest
        while len(rest) < frames and not ahead.empty():
            rest = np.concatenate([rest, ahead.get()])
        out, rest = np.concatenate([rest, silence(frames)])[:frames], rest[frames:]
        return out

    with closing(SoundCard(pull, None, None, RATE, lambda *_: None, listen=False)) as card:
        audible = card.start()[Device.LOUDSPEAKER] is Condition.WORKING
        if not audible:
            show.caption(show.host.speech.phrasebook.label(line("host.no_loudspeaker")))
        for block in show.blocks():
            with suppress(queue.Full):  # the loudspeaker has gone, and the captions go on
                ahead.put(block, block=audible, timeout=2 * BLOCK_SECONDS)
