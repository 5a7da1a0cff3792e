"""The live loop on a virtual clock, in a room that has its echo, the players and babble."""

from dataclasses import dataclass

import numpy as np
from rooms import SPEECH_LEVEL, reverberant, seconds, silence, together

from assistant.audio.card import Block
from assistant.audio.resampling import Resampler
from assistant.fronts.live.listening import Listening
from assistant.fronts.live.loop import Loop
from assistant.hearing.contract import SAMPLE_RATE
from assistant.host.cues import Say
from assistant.host.host import Host
from assistant.talk import Command
from assistant.voice.levels import RATE

TICK = 0.02
_ECHO_DELAY, _ECHO_LENGTH = 0.08, 6144
_ECHO_GAIN = 2 * SPEECH_LEVEL / 0.13
"""The host's speech has an amplitude of about 0.13, so its echo is 6 dB louder than a player."""


@dataclass(frozen=True)
class Deed:
    command: Command
    """For a yes, what the question was about."""
    moved: bool
    """Whether the game has changed."""
    picker: str | None
    """Whose the last pick is, after it."""


class WatchedHost(Host):
    def __init__(self, *arguments, note):
        super().__init__(*arguments)
        self.deeds, self.questions, self._note = [], 0, note
        self.last_line = ""
        """The last that it has queued, until that begins."""

    def heard(self, heard):
        self._note(f"    {heard.verdict} {heard.text!r} {heard.reason or ''}")
        return super().heard(heard)

    def obey(self, command, typed_as=None):
        agreed, before = self.question and self.question.agreed_by(command), self.table.state
        refusal = super().obey(command, typed_as)
        if command.heard or command.intent == "guess":
            picker = self.listening.last_pick and self.listening.last_pick.player
            self.deeds.append(Deed(agreed or command, self.table.state != before, picker))
        return refusal

    def ask(self, asked, what):
        self.questions += 1
        super().ask(asked, what)

    def drain(self):
        cues = super().drain()
        spoken = [cue.speech for cue in cues if isinstance(cue, Say) and cue.speech]
        self.last_line = spoken[-1] if spoken else self.last_line
        return cues


class LivingRoom:
    def __init__(self, host, speaker, listener, background, random):
        """`background` adds the room's own sound to some samples."""
        self.host, self.now = host, 0.0
        self._loop = Loop(host, speaker, clock=lambda: self.now)
        self._listening, self._listener = Listening(self._loop), listener
        self._tell_the_ears, speaker.on_speech = speaker.on_speech, self._host_said
        self._background, self._murmur = background, silence(0)
        self._air, self._played = silence(0), silence(2 * TICK)
        self._resample = Resampler(RATE, SAMPLE_RATE)
        self._random = random
        self.move_the_laptop()
        self._line_began = self._line_ends = -1.0
        self.on_line = lambda text: None

    def move_the_laptop(self):
        """The way from its loudspeaker to its microphone stays, and the room's ringing changes."""
        path = reverberant(np.ones(1, np.float32), self._random, direct_db=10) * _ECHO_GAIN
        self._echo_path = np.fft.rfft(path, _ECHO_LENGTH)

    def sound(self, samples, delay=0.0):
        self._air = together(self._air, np.concatenate([silence(delay), samples]))

    def wait(self, length, until=lambda: False):
        ends = self.now + length
        while self.now < ends and not until():
            self._tick()

    @property
    def host_speaks_for(self):
        """The seconds that are left of the host's last line. Infinite until that has begun."""
        if not self._loop.speaker.busy:
            return 0.0
        return np.inf if self.host.last_line else max(self._line_ends - self.now, 0.0)

    def _host_said(self, text, started, ended):
        if started != self._line_began:  # A line that is cut short is reported again.
            self.on_line(text)
            self.host.last_line = "" if text == self.host.last_line else self.host.last_line
        self._line_began, self._line_ends = started, ended
        self._tell_the_ears(text, started, ended)

    def _tick(self):
        self._loop.run_waiting_jobs()
        self._loop.speaker.wait_until_rendered()
        sound = self._resample(self._loop.pull(round(TICK * RATE), self.now))
        size = round(TICK * SAMPLE_RATE)
        played, self._played = np.split(np.concatenate([self._played, sound]), [size])
        if abs(played).max() > 1e-6:
            echo = np.fft.irfft(np.fft.rfft(played, _ECHO_LENGTH) * self._echo_path)
            self.sound(echo.astype(np.float32), _ECHO_DELAY)
        if seconds(self._murmur) < TICK:
            self._murmur = self._background(silence(120))
        near, self._air = np.split(self._air, [size])
        murmur, self._murmur = np.split(self._murmur, [size])
        self.now += TICK
        self._listening.hear(self._listener, Block(together(near, murmur), played, self.now))
        self._loop.run_waiting_jobs()
