"""What a number means when it takes back the words before it: "three, no, four"."""

from dataclasses import replace

from assistant.host.questions import Question, as_a_pick, is_pick, names_a_pick
from assistant.skills.skill import Listening
from assistant.talk import Command


def after_a_retraction(
    first: Command, then: Command, listening: Listening, asked: Question | None, voter: str | None
) -> tuple[Command, bool]:
    """The command that a pick stands for after `first`, and whether that is sure."""
    change = replace(then, intent="change_pick")
    if first.number and not names_a_pick(first):  # "Read number three again, no, four."
        return replace(first, number=then.number), True
    if not voter or first.intent == change.intent or (asked and asked.is_about_a_change):
        return change, True
    if not is_pick(first):
        return as_a_pick(then), asked is not None and first.intent in asked.replies
    # Whoever picked last may be protesting that their number was misheard.
    last = listening.last_pick
    protest = last is not None and last.number == first.number != then.number
    return as_a_pick(then), not protest
