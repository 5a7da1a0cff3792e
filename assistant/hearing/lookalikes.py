"""Telling a call name from everyday words that sound like it: "could you start"."""

from dataclasses import replace

from assistant.hearing.calls import Calls
from assistant.hearing.grammars import Wanted
from assistant.hearing.meanings import CALL
from assistant.hearing.tape import frames
from assistant.hearing.utterances import Utterance
from assistant.hearing.weighing import Finding, Said, Scales, Words

_CLEAR_NAME, _CLEAR_COMMAND = 8.9, 3.0
"""With both leads, a call is spared this reading. Three in four are, and lose no time."""
_LEAST_LEAD = -2.0
_AFTER_THE_NAME = frames(1.0)


def is_a_lookalike(
    scales: Scales, utterance: Utterance, call: Finding[str], command: Finding[str], wanted: Wanted
) -> bool:
    """The other grammars favour the name so much that any like words lose. This one does not."""
    if call.lead > _CLEAR_NAME and command.lead > _CLEAR_COMMAND:
        return False

    def name(words: Words) -> tuple[str, Said] | None:
        found = Calls(wanted, words).found
        return (CALL, found[0][0]) if found else None

    opening = replace(utterance, end=min(utterance.end, call.said.end + _AFTER_THE_NAME))
    again, _ = scales.weigh(opening, wanted.for_lookalikes, name)
    return again is None or again.lead < _LEAST_LEAD
