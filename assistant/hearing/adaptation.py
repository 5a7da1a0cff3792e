"""Party Host's changes to the English acoustic model, which make it hear better in babble."""

import re
import struct
import zlib
from math import prod

import numpy as np

from assistant.hearing.recogniser import Samples
from assistant.places import ADAPTATION

_STRENGTH = 0.6
"""At full strength the changes gain little more in babble, and confuse more words in quiet."""
_COMPONENT = re.compile(rb"<ComponentName> (\S+) ")
_NUMBERS = re.compile(rb"<(\w+)> F([VM]) ")


def adapt(model: bytearray) -> bool:
    """Change the bytes of a final.mdl, if it is the one that the changes were fitted to."""
    with np.load(ADAPTATION) as stored:
        if zlib.crc32(model) != stored["checksum"]:
            return False
        for name, part in components(model).items():
            if f"{name}.left" in stored:
                left, right, bias = (
                    stored[f"{name}.{each}"].astype(np.float32)
                    for each in ("left", "right", "bias")
                )
                part["LinearParams"] += _STRENGTH * left @ right
                if "BiasParams" in part:
                    part["BiasParams"] += _STRENGTH * bias
    return True


def components(model: bytearray) -> dict[str, dict[str, Samples]]:
    """The vectors and matrices of a network in Kaldi's binary format, as views of its bytes."""
    starts = list(_COMPONENT.finditer(model))
    ends = [each.start() for each in starts[1:]] + [len(model)]
    return {
        start[1].decode(): _fields(model, start.end(), end)
        for start, end in zip(starts, ends, strict=True)
    }


def _fields(model: bytearray, start: int, end: int) -> dict[str, Samples]:
    fields = {}
    while found := _NUMBERS.search(model, start, end):
        layout = "<xi" if found[2] == b"V" else "<xixi"
        shape = struct.unpack_from(layout, model, found.end())
        start = found.end() + struct.calcsize(layout)
        if count := prod(shape):
            fields[found[1].decode()] = np.frombuffer(model, "<f4", count, start).reshape(shape)
        start += 4 * count
    return fields
