"""Playing trials to a listener, and counting what it did."""

import time
from dataclasses import dataclass

import numpy as np
import psutil
from rooms import seconds, silence

from assistant.hearing.contract import SAMPLE_RATE, Verdict

BLOCK = SAMPLE_RATE // 50


@dataclass(frozen=True)
class Outcome:
    row: str
    wanted: bool
    count: int
    right: bool
    wrong: int
    asked: int
    latency: float | None
    """From the end of the speech to the decision, the time spent computing it included."""
    seconds: float
    cpu: float
    megabytes: float
    heard: str


class Bench:
    """One listener hears every trial, in blocks of 20 ms, with a second of zeros after each."""

    def __init__(self, listener):
        self._listener = listener
        self._now = 0.0

    def play(self, trial):
        start, cpu = self._now, time.process_time()
        self._listener.expect(trial.expectation)
        for text, started, ended in trial.host_lines:
            self._listener.host_said(text, start + started, start + ended)
        heard = list(self._hear(trial))
        cpu = time.process_time() - cpu
        expected = trial.expectation
        meanings = {**expected.commands, **expected.late_answers, **expected.answers}
        wanted = meanings.get(trial.wanted, trial.wanted)
        acts = [(h, at) for h, at in heard if h.verdict in (Verdict.GUESS, Verdict.PHRASE)]
        questions = [(h, at) for h, at in heard if h.verdict is Verdict.UNSURE]
        if trial.wants_a_question:
            acts, questions = sorted(acts + questions, key=lambda each: each[1]), []
        right = [at for h, at in acts if meanings.get(h.text, h.text) == wanted][:1]
        return Outcome(
            trial.row,
            wanted=trial.wanted is not None,
            count=trial.count,
            right=bool(right),
            wrong=len(acts) - len(right),
            asked=len(questions),
            latency=right[0] - start - trial.speech_ends if right else None,
            seconds=self._now - start,
            cpu=cpu,
            megabytes=psutil.Process().memory_info().rss / 1e6,
            heard=f"{trial.wanted or expected.secret[:1]}: "
            + ", ".join(f"{h.verdict} {h.text!r}" for h, _ in heard),
        )

    def _hear(self, trial):
        microphone = _padded(trial.microphone)
        played = np.zeros_like(microphone)
        if trial.loudspeaker is not None:
            played[: len(trial.loudspeaker)] = trial.loudspeaker
        busy_until = 0.0
        for first in range(0, len(microphone), BLOCK):
            block = slice(first, first + BLOCK)
            self._now += seconds(microphone[block])
            began = time.process_time()
            heard = self._listener.feed(microphone[block], self._now, played[block])
            busy_until = max(busy_until, self._now) + time.process_time() - began
            yield from ((one, busy_until) for one in heard)


def seconds_played(trial):
    return seconds(_padded(trial.microphone))


def _padded(microphone):
    """To whole blocks, so that no trial's length shifts the frames of those after it."""
    return np.concatenate([microphone, silence(1), np.zeros(-len(microphone) % BLOCK, np.float32)])


def summary(outcomes):
    """One cell of the table."""
    if not outcomes:
        return ""
    total = sum(outcome.count for outcome in outcomes)
    wrong, asked = (sum(getattr(o, name) for o in outcomes) for name in ("wrong", "asked"))
    if not outcomes[0].wanted:
        minutes = sum(outcome.seconds - 1 for outcome in outcomes) / 60
        return f"{wrong} acted on, {asked} asked, of {total} ({minutes:.0f} min)"
    latencies = [outcome.latency for outcome in outcomes if outcome.right]
    asked = sum(bool(outcome.asked) and not outcome.right for outcome in outcomes)
    cell = (
        f"{len(latencies) / total:.1%} right, {wrong / total:.1%} other, {asked / total:.1%} asked"
    )
    return f"{cell}, of {total}" + (f"; {np.median(latencies) * 1000:.0f} ms" if latencies else "")


def cpu_share(outcomes):
    return sum(outcome.cpu for outcome in outcomes) / sum(outcome.seconds for outcome in outcomes)
