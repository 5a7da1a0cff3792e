"""Finding call names, answers and commands among the words of one reading."""

from difflib import get_close_matches
from itertools import groupby, product

from assistant.hearing.grammars import Wanted
from assistant.hearing.tape import frames
from assistant.hearing.weighing import Said, Words, joined, legible

CALL = "\0call"
"""The meaning of a call name on its own."""
_BREAK = frames(0.16)
"""A gap that ends a command even though somebody goes on talking."""
_ALIKE = 0.7
_SAME_BREATH = frames(0.06)
"""A comma leaves a longer gap: "I missed that, computer, repeat"."""


def find_calls(wanted: Wanted, words: Words) -> list[tuple[Said, Words]]:
    """Each call name, with the words after it."""
    found = []
    for place, name in product(range(len(words)), wanted.call_names):
        after = place + name.count(" ") + 1
        part = words[place:after]
        if joined(part) == name and not all(word.faint for word in part):
            found.append((Said(name, part[0].start, part[-1].end), words[after:]))
    return found


def opens_with_call(wanted: Wanted, words: Words) -> bool:
    """A word before the name, as in "my computer", is a sign of table talk."""
    calls = find_calls(wanted, words)
    loud = [word for word in words if not word.faint and word.text not in wanted.fillers]
    return not calls or all(calls[0][0].start <= word.start for word in loud)


def closes_with_call(wanted: Wanted, words: Words) -> bool:
    """Whether words lead up to the name, and none follows it."""
    calls = find_calls(wanted, words)
    return not opens_with_call(wanted, words) and all(word.faint for word in calls[0][1])


def only_mentions_the_host(wanted: Wanted, words: Words) -> bool:
    """Nobody calls "the computer" or "our party host": they are talking about it."""
    ends = [word.end for word in words if word.text in wanted.vocabulary.determiners]
    starts = [name.start for name, _ in find_calls(wanted, words)]
    return bool(starts) and all(
        any(abs(start - end) < _SAME_BREATH for end in ends) for start in starts
    )


def _phrase(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    """The phrase that the words make, less any fillers, and words said twice ("yes, yes")."""
    for kept in words, tuple(word for word in words if word.text not in wanted.fillers):
        once = " ".join(text for text, _ in groupby(word.text for word in kept))
        if phrase := phrases.get(joined(kept)) or phrases.get(once):
            return wanted.meanings[phrase], Said(phrase, kept[0].start, kept[-1].end)
    return None


def _without_request(wanted: Wanted, words: Words) -> Words:
    for request in wanted.vocabulary.requests:
        length = request.count(" ") + 1
        if joined(words[:length]) == request:
            return words[length:]
    return words


def _alone(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    """The shortest phrase that takes in every word that is not faint."""
    loud = [place for place, word in enumerate(words) if not word.faint]
    if not loud:
        return None
    starts, stops = range(loud[0], -1, -1), range(loud[-1] + 1, len(words) + 1)
    found = (_phrase(words[start:stop], phrases, wanted) for start in starts for stop in stops)
    return next(filter(None, found), None)


def _opening(words: Words, wanted: Wanted) -> tuple[str, Said] | None:
    """The longest command that the words begin with, and that a break follows."""
    for length in range(len(words), 0, -1):
        rest = [word for word in words[length:] if not word.faint]
        ends = not rest or rest[0].start - words[length - 1].end >= _BREAK
        if ends and (found := _phrase(words[:length], wanted.called, wanted)):
            return found
    return None


def is_no_answer(wanted: Wanted, words: Words) -> bool:
    """Whether the words are a negation, or one of the table's stock remarks."""
    text = legible(words)
    first, _, rest = text.partition(" ")
    vocabulary = wanted.vocabulary
    return bool(rest) and (first in vocabulary.before_no_answer or text in vocabulary.interjections)


def is_no_command(wanted: Wanted, rest: Words) -> bool:
    """Whether a remark or a negation follows the call name. Neither is worth a question."""
    text = legible(rest)
    negated = any(text.startswith(f"{word} ") for word in wanted.vocabulary.before_no_command)
    return negated or text in wanted.vocabulary.remarks_to_the_host


def nearest_command(wanted: Wanted, rest: Words) -> Said | None:
    """The command that is spelled most like the words after the call name."""
    alike = get_close_matches(legible(rest), wanted.called, 1, _ALIKE)
    return Said(wanted.called[alike[0]], rest[0].start, rest[-1].end) if alike else None


def call_or_answer(wanted: Wanted, alone: bool, words: Words) -> tuple[str, Said] | None:
    if calls := find_calls(wanted, words):
        return CALL, calls[0][0]
    return _alone(words, wanted.bare, wanted) if alone else None


def command(wanted: Wanted, called: bool, words: Words) -> tuple[str, Said] | None:
    if only_mentions_the_host(wanted, words):
        return None
    calls = find_calls(wanted, words)
    for name, rest in calls:
        if all(word.faint for word in rest):
            return CALL, name
        if found := _opening(_without_request(wanted, rest), wanted):
            return found
    if calls or not called:
        return None
    return _alone(_without_request(wanted, words), wanted.called, wanted)


def command_before_call(wanted: Wanted, words: Words) -> tuple[str, Said] | None:
    if not closes_with_call(wanted, words) or only_mentions_the_host(wanted, words):
        return None
    name, _ = find_calls(wanted, words)[0]
    before = tuple(word for word in words if word.start < name.start)
    return _alone(_without_request(wanted, before), wanted.called, wanted)
