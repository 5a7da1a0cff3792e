"""Finding the children that the voice and the sound card start."""

from contextlib import suppress

import psutil


def children(mark, parent=None):
    found = []
    for child in psutil.Process(parent).children():
        with suppress(psutil.Error):
            if mark in " ".join(child.cmdline()):
                found.append(child)
    return found


def gone(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
