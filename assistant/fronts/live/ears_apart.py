"""The spare ears in a child process. Both ends of the pipe are here.

pocketsphinx holds the interpreter while it decodes, which would break up the host's voice and
make the clock late. Vosk lets go of it, and so needs no process of its own.
"""

import itertools
import pickle
import threading
from contextlib import suppress
from functools import lru_cache, partial
from typing import Any

from assistant.audio.child import Child, Kind, Parent
from assistant.errors import UserError
from assistant.hearing.ears import Ears, open_ears
from assistant.hearing.recogniser import Grammar, Reading, Samples, Spotter

_PHRASES_REMEMBERED = 10_000


class EarsApart:
    """Safe to share between threads. A child that crashes is replaced, and ends with the host."""

    def __init__(self, language: str) -> None:
        self._start = partial(Child, __name__, {"language": language})
        self._child = self._start()
        self._lock = threading.Lock()
        self._streams = itertools.count()
        self._knows = lru_cache(_PHRASES_REMEMBERED)(partial(self._ask, "knows"))
        self.name: str
        self.doubt: float
        self.hiss: float
        self.adapted: bool
        self.name, self.doubt, self.hiss, self.adapted = self._ask("describe")

    def knows(self, phrase: str) -> bool:
        return bool(self._knows(phrase))

    def read(self, samples: Samples, grammar: Grammar) -> list[Reading]:
        return list(self._ask("read", samples, grammar))

    def spotter(self, grammar: Grammar) -> Spotter:
        return partial(self._ask, "spot", next(self._streams), grammar)

    def _ask(self, *request: object) -> Any:
        with self._lock:
            for _ in range(2):
                with suppress(EOFError):
                    self._child.send(Kind.REQUEST, pickle.dumps(request))
                    return pickle.loads(self._child.receive().body)
                self._child.close()
                self._child = self._start()
        raise UserError("The pocketsphinx recogniser does not work: see `partyhost doctor`.")


def _serve(parent: Parent, ears: Ears) -> None:
    spotter = lru_cache(maxsize=1)(lambda _stream, grammar: ears.spotter(grammar))
    answers: dict[str, Any] = {
        "describe": lambda: (ears.name, ears.doubt, ears.hiss, ears.adapted),
        "knows": ears.knows,
        "read": ears.read,
        "spot": lambda stream, grammar, samples: spotter(stream, grammar)(samples),
    }
    while True:
        what, *arguments = pickle.loads(parent.receive().body)
        parent.send(Kind.READY, pickle.dumps(answers[what](*arguments)))


if __name__ == "__main__":
    host = Parent()
    with suppress(Exception):  # the parent sees the pipe close, and starts another
        _serve(host, open_ears(host.orders["language"], None))
    host.leave()
