"""The installed command, running in a Room, and players who speak to it and read its captions."""

import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import psutil

from assistant.hearing.contract import SAMPLE_RATE
from tests.support.assets import vosk_model
from tests.support.room import wait_for
from tests.support.speech import spoken

COMMAND = (str(Path(sys.executable).with_name("partyhost")),)
PLAYERS = ("--players", "Ana,Ben,Cy,Di")
SECRET = r"For (?P<reader>.+) alone: (?P<word>.+), said as (?P<swapped>.+)"
READY = r"[Ss]ay (start|go)\b"
CONSONANT = r"^\w, as in "
_DOUBT = r"^(Was that .*|Start|Yes or no)\?$"
_WAYS_TO_SAY_IT = [("en-us", 150), ("en-us+f3", 135), ("en-us+m3", 125), ("en-gb", 140)]


def environment(variables, ears):
    return variables | ({"PARTYHOST_MODEL": str(vosk_model())} if ears == "vosk" else {})


class LiveParty:
    """Leaving the block presses Ctrl-C, and checks that nothing went wrong unseen."""

    def __init__(self, room, *arguments, ears="vosk", command=COMMAND):
        self.room, self.captions = room, []
        self._read_up_to, self._log = 0, []
        env = environment(room.env, ears)
        self._fault = Path(env["PARTYHOST_HOME"], "last-fault.txt")
        self.launched = time.monotonic()
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        # In a session of its own, as in a terminal, it gets its own share of a busy machine.
        self.process = subprocess.Popen(
            [*command, *arguments], env=env, text=True, start_new_session=True, **pipes
        )
        self._reader = threading.Thread(target=self._follow, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        with self.process:
            try:
                self.process.send_signal(signal.SIGINT)
                self.process.wait(15)
            finally:
                self.process.kill()
            self._reader.join()
            errors = self.process.stderr.read()
        if failure:
            print("\n".join(self._log), errors, sep="\n")
        assert not self._fault.exists(), self._fault.read_text()
        assert failure or not errors, errors

    def expect(self, pattern, seconds=45):
        """The next caption that matches. Those before it are passed over."""
        found = self.next_caption(pattern, seconds)
        assert found, f"the host never said {pattern!r}"
        return found

    def type(self, text):
        self._note(f"(typed) {text}")
        self.process.stdin.write(f"{text}\n")
        self.process.stdin.flush()

    def utter(self, text, attempt=0):
        """Says it once, at once, whether or not the host is speaking."""
        self._note(f"(said) {text}")
        sound = spoken(text, *_WAYS_TO_SAY_IT[attempt])
        self.room.play(np.trim_zeros(sound.round(4), "b"), SAMPLE_RATE)

    def say(self, text, until, politely=True, patience=3):
        """Says it until a caption matches, in a few ways at most, and answers "Was that...?"."""
        words = text
        for attempt in range(len(_WAYS_TO_SAY_IT)):
            if politely:
                self.wait_for_quiet()
            if attempt and (found := self.next_caption(until, 0)):  # it was only slow
                return found
            self.utter(words, attempt)
            found = self.next_caption(f"{until}|{_DOUBT}", patience)
            if found and re.search(until, found.string):
                return found
            words, politely = ("yes", True) if found else (text, politely)
        return self.expect(until, patience)

    def wait_for_quiet(self, seconds=0.35, output=None):
        """Until the loudspeaker has been silent for that long, counted from now at the earliest."""
        output, frames = output or self.room.loudspeaker, round(seconds * self.room.rate)
        enough = len(output()) + frames
        wait_for(lambda: len(sound := output()) > enough and not sound[-frames:].any(), 60)

    def wait_for_sound(self, output=None):
        output = output or self.room.loudspeaker
        start = len(output())
        wait_for(lambda: output()[start:].any())

    def let_pass(self, seconds):
        """For tests in which time itself is the input. It is counted on the sound card."""
        end = len(self.room.loudspeaker()) + seconds * self.room.rate
        wait_for(lambda: len(self.room.loudspeaker()) > end, 20 + 2 * seconds)

    def processes(self):
        host = psutil.Process(self.process.pid)
        return [host, *host.children(recursive=True)]

    @contextmanager
    def suspended(self):
        """As in a laptop's sleep, the children stop too."""
        processes = self.processes()
        try:
            for process in processes:
                process.suspend()
            yield
        finally:
            for process in processes:
                with suppress(psutil.NoSuchProcess):
                    process.resume()

    def next_caption(self, pattern, seconds):
        deadline = time.monotonic() + seconds
        while True:
            last_look = time.monotonic() > deadline or not self._reader.is_alive()
            for place in range(self._read_up_to, len(self.captions)):
                if found := re.search(pattern, self.captions[place]):
                    self._read_up_to = place + 1
                    return found
            if last_look:
                return None
            time.sleep(0.02)

    def _note(self, text):
        self._log.append(f"{time.monotonic() - self.launched:6.2f} {text}")

    def _follow(self):
        for line in self.process.stdout:
            self._note(line.rstrip("\n"))
            self.captions.append(line.rstrip("\n"))
