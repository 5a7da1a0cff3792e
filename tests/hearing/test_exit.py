"""A program that has used livekit's canceller ends cleanly."""

import subprocess
import sys

import pytest

# livekit's thread is still logging as the program ends, and Python takes a while to wind up.
_PROGRAM = """
import atexit, logging, os, sys, threading, time
from assistant.hearing.cancelling import livekit_canceller

logging_began, ending = threading.Event(), threading.Event()

class SlowLog(logging.Handler):
    def handle(self, record):
        if not logging_began.is_set():
            logging_began.set()
            ending.wait()
            time.sleep(0.02)

class SlowToFree:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)

os.environ["LIVEKIT_RTC_DEBUG"] = "1"
logging.getLogger("livekit").addHandler(SlowLog())
logging.getLogger("livekit").setLevel(logging.DEBUG)
canceller, sys.kept = livekit_canceller(), SlowToFree()
assert logging_began.wait(30)
atexit.register(ending.set)
"""


def test_livekits_last_words_do_not_abort_the_exit():
    pytest.importorskip("livekit.rtc")
    run = subprocess.run([sys.executable, "-c", _PROGRAM], capture_output=True, text=True)
    assert (run.returncode, run.stderr) == (0, "")
