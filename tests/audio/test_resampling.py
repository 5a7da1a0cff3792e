import subprocess
import sys

HELD_PAST_THE_END = """
import threading, time
from assistant.audio.resampling import Resampler
from assistant.audio.samples import silence

def hold(resample):
    time.sleep(60)

resample = Resampler(48_000, 16_000)
print(len(resample(silence(4800), last=True)))
threading.Thread(target=hold, args=(resample,), daemon=True).start()
"""


def test_a_stream_that_a_thread_still_holds_leaves_the_terminal_clean_at_exit():
    command = [sys.executable, "-c", HELD_PAST_THE_END]
    done = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert (done.returncode, done.stdout.strip(), done.stderr) == (0, "1600", "")
