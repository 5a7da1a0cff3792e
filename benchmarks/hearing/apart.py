"""A listener in a process of its own, so that the memory measured is its own."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from functools import cache

from plain import PlainLoop
from scoring import Bench

from assistant.hearing.ears import open_ears
from assistant.hearing.listener import Listener


@contextmanager
def bench_apart(name, model):
    """Gives a function from a trial to its outcome."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        yield lambda trial: process.submit(_play, name, model, trial).result()


def _play(name, model, trial):
    return _bench(name, model).play(trial)


@cache
def _bench(name, model):
    if name == "plain":
        return Bench(PlainLoop(model))
    return Bench(Listener(open_ears("en", model if name == "vosk" else None), "en"))
