"""Loading the ears while the rest of the program starts. This module stays light, for that."""

import threading
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from assistant.fronts.live.ears_apart import EarsApart
from assistant.hearing.ears import Ears, has_spare_ears, open_ears


def ears_ahead(language: str, model: Path | None) -> Future[Ears]:
    ears: Future[Ears] = Future()

    def load() -> None:
        try:
            apart = model is None and has_spare_ears(language)
            ears.set_result(EarsApart(language) if apart else open_ears(language, model))
        except Exception as error:  # whoever waits for the ears raises it
            ears.set_exception(error)

    if model:
        # Imports take turns at the interpreter, and only the loading itself can run alongside.
        with suppress(ImportError, OSError):
            import_module("assistant.hearing.vosk_ears")
    threading.Thread(target=load, name="ears", daemon=True).start()
    return ears
