"""The one queue that every input joins, and the routing of the host's cues."""

import time
from collections.abc import Callable
from functools import partial
from queue import Empty, SimpleQueue

from assistant.audio.samples import Samples
from assistant.fronts.live.screen import Screen
from assistant.host.cues import Cue, Hint, Hush, Marker, Retract, Say, Whisper
from assistant.host.host import Host
from assistant.storage.faults import log_fault
from assistant.talk import line
from assistant.voice.speaker import Speaker, Utterance

Job = Callable[[], object]

REFRESH_SECONDS = 0.1
SECONDS_THAT_MEAN_SLEEP = 3.0
SECONDS_FOR_GOODBYE = 3.0


class Loop:
    """Only the thread that runs the loop touches the host. Others `post` to it."""

    def __init__(
        self,
        host: Host,
        speaker: Speaker,
        earpiece: Speaker | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.host, self.speaker, self.earpiece, self.clock = host, speaker, earpiece, clock
        self.screens: list[Screen] = []
        self.watchers: list[Job] = []
        """Run after every input, and ten times a second."""
        self.has_loudspeaker = True
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._stopped = False
        self._hushes = 0
        self._prepared_for: object = None
        self._awake_at: tuple[float, float] | None = None
        self._sound_delay = 0.0

    def pull(self, frames: int, at: float) -> Samples:
        """For the loudspeaker's thread: the next samples, which will sound at `at`."""
        self._sound_delay = max(at - self.clock(), 0.0)
        return self.speaker.pull(frames, at)

    def host_time(self) -> float:
        """When a sound made now will be heard. A busy machine's buffer changes depth mid-turn."""
        return self.clock() + self._sound_delay

    def post(self, job: Job) -> None:
        """Safe from any thread, and from a signal handler."""
        self._jobs.put(job)

    def stop(self) -> None:
        if not self._stopped:
            self._stopped = True
            self.post(lambda: None)  # wakes the loop

    def run(self) -> None:
        self._awake_at = self.clock(), time.time()
        self.step()
        while not (self._stopped or self.host.finished):
            deadline = self.host.next_deadline()
            wait = REFRESH_SECONDS if deadline is None else deadline - self.host_time()
            self.step(self._next_job(min(max(wait, 0.0), REFRESH_SECONDS)))
        self.host.table.save()
        self._finish_speaking()

    def run_waiting_jobs(self) -> None:
        self.step()
        while job := self._next_job(0):
            self.step(job)

    def step(self, job: Job | None = None) -> None:
        try:
            self._keep_time()
            self._route()
            if job:
                job()
            self._route()
            for watcher in self.watchers:
                watcher()
        except Exception as error:  # a bug must not end the party
            log_fault(error)
            self.host.say(line("host.fault"))
        self._route()
        self._prepare()
        for screen in self.screens:
            screen.refresh(self.host)

    def hush(self) -> None:
        self._hushes += 1
        self.speaker.hush()
        if self.earpiece:
            self.earpiece.hush()

    def _keep_time(self) -> None:
        now, wall = self.clock(), time.time()
        if before := self._awake_at:
            self._awake_at = now, wall
            # The monotonic clock stands still in a sleep on some systems, and runs on in others.
            if max(now - before[0], wall - before[1]) > SECONDS_THAT_MEAN_SLEEP:
                self.host.skip_to(self.host_time())
                self.host.report_trouble(line("host.slept"), pause=self.host.clock_is_running)
        self.host.advance(self.host_time())

    def _next_job(self, wait: float) -> Job | None:
        try:
            return self._jobs.get(timeout=wait)
        except Empty:
            return None

    def _finish_speaking(self) -> None:
        until = self.clock() + SECONDS_FOR_GOODBYE
        while self.speaker.busy and not self._stopped and self.clock() < until:
            time.sleep(0.02)
        self.hush()
        self.run_waiting_jobs()

    def _route(self) -> None:
        preferences = self.host.speech.preferences
        for speaker in filter(None, (self.speaker, self.earpiece)):
            speaker.pace, speaker.volume = preferences.pace, preferences.volume
        behind_speech = False
        for cue in self.host.drain():
            self._play(cue, behind_speech)
            behind_speech |= isinstance(cue, Say) and not cue.urgent

    def _play(self, cue: Cue, behind_speech: bool) -> None:
        match cue:
            case Hush():
                self.hush()
            case Retract():
                self.speaker.retract()
            case Say():
                self._say(cue)
            case Marker(number):
                self.speaker.say(Utterance(gap=0, on_start=partial(self._reach, number)))
            case Whisper() if behind_speech:
                hushes = self._hushes
                later = self._posting(lambda: hushes == self._hushes and self._confide(cue))
                self.speaker.say(Utterance(gap=0, on_start=later))
            case Whisper() | Hint():
                self._confide(cue)

    def _say(self, cue: Say) -> None:
        caption = self._posting(lambda: self._caption(cue.caption)) if cue.caption else None
        if not cue.urgent:
            self.speaker.say(
                Utterance(cue.speech, cue.tone, cue.gap, caption, retractable=cue.asks)
            )
            return
        self.speaker.play_now(Utterance(cue.speech, cue.tone, cue.gap))
        if caption:  # at once, or a line that starts in the same block would be captioned first
            caption(self.clock())

    def _reach(self, marker: int, sounds_at: float) -> None:
        at = max(sounds_at, self.host_time())  # with no loudspeaker, nothing reports a delay
        self.post(lambda: self.host.reached(marker, at))

    def _posting(self, job: Job) -> Callable[[float], None]:
        return lambda _: self.post(job)

    def _caption(self, text: str) -> None:
        for screen in self.screens:
            screen.caption(text)

    def _confide(self, cue: Whisper | Hint) -> bool:
        if self.earpiece and cue.to and self.host.privacy.on_earpiece(cue.to):
            self.earpiece.say(Utterance(cue.text))
        for screen in self.screens:
            screen.private(cue)
        return True

    def _prepare(self) -> None:
        table, speech = self.host.table, self.host.speech
        view = self.host.view()
        if (moment := (table, view.phase, view.active)) != self._prepared_for:
            self._prepared_for = moment
            self.speaker.prepare(
                wording.spoken
                for likely in table.skill.likely_lines(table.state)
                for wording in speech.phrasebook.every_wording(
                    likely, brief=speech.preferences.brief
                )
            )
