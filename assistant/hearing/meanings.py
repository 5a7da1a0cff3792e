"""Finding answers and commands among the words of one reading."""

from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from itertools import groupby

from assistant.hearing.calls import Calls
from assistant.hearing.grammars import Wanted
from assistant.hearing.tape import frames
from assistant.hearing.weighing import Said, Words, joined, legible

CALL = "\0call"
"""The meaning of a call name on its own."""
_BREAK = frames(0.16)
"""A gap that ends a command even though somebody goes on talking."""
_ALIKE = 0.7


def _phrase(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    """The phrase that the words make, less any fillers, and words said twice ("yes, yes")."""
    for kept in words, tuple(word for word in words if word.text not in wanted.fillers):
        if phrase := phrases.get(joined(kept)) or phrases.get(_once(kept)):
            return wanted.meanings[phrase], Said(phrase, kept[0].start, kept[-1].end)
    return None


def _once(words: Words) -> str:
    texts = [text for text, _ in groupby(word.text for word in words)]
    half = len(texts) // 2
    return " ".join(texts[:half] if texts[:half] == texts[half:] else texts)


def _without_padding(wanted: Wanted, words: Words) -> Words:
    """Less the "well", the "can you" and the "thanks" round a command."""
    text, vocabulary = joined(words), wanted.vocabulary
    if text in wanted.called or text in vocabulary.interjections:
        return words  # "Well done" is not "done".
    for opening in wanted.openings:
        if text.startswith(f"{opening} "):
            return _without_padding(wanted, words[len(opening.split()) :])
    for closing in vocabulary.closings:
        if text.endswith(f" {closing}"):
            return _without_padding(wanted, words[: -len(closing.split())])
    return words


def _alone(words: Words, phrases: dict[str, str], wanted: Wanted) -> tuple[str, Said] | None:
    """The shortest phrase that takes in every word that is not faint."""
    loud = [place for place, word in enumerate(words) if not word.faint]
    if not loud:
        return None
    starts, stops = range(loud[0], -1, -1), range(loud[-1] + 1, len(words) + 1)
    found = (_phrase(words[start:stop], phrases, wanted) for start in starts for stop in stops)
    return next(filter(None, found), None)


def _past_retractions(words: Words, start: int, wanted: Wanted) -> Iterator[int]:
    """Each place where a run of retractions from `start` can end."""
    for retraction in wanted.vocabulary.retractions:
        after = start + retraction.count(" ") + 1
        if joined(words[start:after]) == retraction:
            yield after
            yield from _past_retractions(words, after, wanted)


def _change_of_mind(words: Words, wanted: Wanted) -> tuple[str, Said] | None:
    """Two different answers with a retraction between them. The second stands."""
    for place in range(1, len(words) - 1):
        for after in _past_retractions(words, place, wanted):
            first, second = (
                _alone(part, wanted.bare, wanted) for part in (words[:place], words[after:])
            )
            if first and second and first[0] != second[0]:
                return second[0], replace(second[1], start=first[1].start, retracted=first[1].text)
    return None


def _put_twice(words: Words, wanted: Wanted) -> tuple[str, Said] | None:
    """One answer in two wordings: "ready, go", "three, number three"."""
    for place in range(1, len(words)):
        first = _alone(words[:place], wanted.bare, wanted)
        second = first and _alone(words[place:], wanted.bare, wanted)
        if first and second and first[0] == second[0]:
            return second[0], replace(second[1], start=first[1].start)
    return None


def _second_thought(words: Words, wanted: Wanted) -> tuple[str, Said] | None:
    """An answer with only retractions before it. With "no" or "I mean", it is a correction."""
    for after in _past_retractions(words, 0, wanted):
        if not (answer := _alone(words[after:], wanted.bare, wanted)):
            continue
        text, lead_up = answer[1].text, joined(words[:after])
        says_no = wanted.vocabulary.retractions[0] in lead_up.split()
        if says_no and text not in wanted.as_corrections:
            continue  # "No, start" does not mean "start".
        if says_no or is_a_correction(wanted, lead_up):
            text = wanted.as_corrections.get(text, text)
        return wanted.meanings[text], Said(text, words[0].start, answer[1].end, second_thought=True)
    return None


def is_a_correction(wanted: Wanted, lead_up: str) -> bool:
    """Whether an answer after these words takes back an earlier one: "hang on, no, wait"."""
    vocabulary = wanted.vocabulary
    corrects = any(f" {words} " in f" {lead_up} " for words in vocabulary.corrections)
    return corrects and ends_with(lead_up, vocabulary.retractions)


def is_open_ended(wanted: Wanted, words: Words) -> bool:
    text, retractions = legible(words), wanted.vocabulary.retractions
    if text in retractions:  # With no answer before it, only a correction can follow.
        return bool(wanted.as_corrections)
    return ends_with(text, (*retractions, *wanted.vocabulary.open_endings))


def ends_with(text: str, endings: tuple[str, ...]) -> bool:
    return any(f" {text}".endswith(f" {ending}") for ending in endings)


def _opening(words: Words, wanted: Wanted, gap: int = _BREAK) -> tuple[str, Said] | None:
    """The longest command that the words begin with, and that such a gap follows."""
    for length in range(len(words), 0, -1):
        rest = [word for word in words[length:] if not word.faint]
        ends = not rest or rest[0].start - words[length - 1].end >= gap
        if ends and (found := _phrase(words[:length], wanted.called, wanted)):
            return found
    return None


def _past_any_name(wanted: Wanted, words: Words) -> str:
    calls = Calls(wanted, words).found
    return legible(calls[-1][1] if calls else words)


def is_a_musing(wanted: Wanted, words: Words) -> bool:
    return _past_any_name(wanted, words) in wanted.musings


def is_an_aside(wanted: Wanted, words: Words) -> bool:
    """Whether the words are for the host, and want nothing of it: "thank you", "never mind"."""
    return _past_any_name(wanted, words) in wanted.vocabulary.remarks_to_the_host


def is_no_answer(wanted: Wanted, words: Words) -> bool:
    """Whether the words are a negation, or one of the table's stock remarks."""
    text, vocabulary = legible(words), wanted.vocabulary
    remark = " " in text and text in vocabulary.interjections
    return text not in wanted.bare and (remark or opens_with(text, vocabulary.before_no_answer))


def is_no_command(wanted: Wanted, rest: Words) -> bool:
    """Whether a remark or a negation follows the call name. Neither is worth a question."""
    text, vocabulary = legible(rest), wanted.vocabulary
    # A neighbour's "what" is likelier than a misheard "wait".
    remark = is_an_aside(wanted, rest) or text in vocabulary.interjections
    return remark or opens_with(text, vocabulary.before_no_command)


def opens_with(text: str, openings: tuple[str, ...]) -> bool:
    return any(text.startswith(f"{opening} ") for opening in openings)


def nearest_command(wanted: Wanted, rest: Words) -> Said | None:
    """The command that is spelled most like the words after the call name."""
    alike = get_close_matches(legible(rest), wanted.called, 1, _ALIKE)
    return Said(wanted.called[alike[0]], rest[0].start, rest[-1].end) if alike else None


def call_or_answer(wanted: Wanted, alone: bool, words: Words) -> tuple[str, Said] | None:
    if calls := Calls(wanted, words).found:
        return CALL, calls[0][0]
    if not alone:
        return None
    answer = _alone(words, wanted.bare, wanted)
    if answer or not wanted.at_a_question:
        return answer
    return (
        _put_twice(words, wanted)
        or _change_of_mind(words, wanted)
        or _second_thought(words, wanted)
    )


def command(wanted: Wanted, called: bool, words: Words) -> tuple[str, Said] | None:
    calls = Calls(wanted, words)
    if calls.are_mentions:
        return None
    for name, rest in calls.found:
        if all(word.faint for word in rest) or legible(rest) in wanted.musings:
            return CALL, name
        kept = _without_padding(wanted, rest)
        if found := _opening(kept, wanted):
            return _with_its_closing(found, kept, rest)
    if calls.found or not called:
        return None
    kept = _without_padding(wanted, words)
    found = _alone(kept, wanted.called, wanted)
    return found and _with_its_closing(found, kept, words)


def _with_its_closing(found: tuple[str, Said], kept: Words, words: Words) -> tuple[str, Said]:
    """Or "thank you" would count as talk that follows the command."""
    meaning, said = found
    return meaning, replace(said, end=words[-1].end) if said.end == kept[-1].end else said


def run_into_talk(wanted: Wanted, called: bool, words: Words) -> Said | None:
    """The command after the call name, however soon other words follow it."""
    # Talk is often misread as holding a name, so an open call goes by the first words.
    rests = [words] * called + [rest for _, rest in Calls(wanted, words).found[:1]]
    openings = (_opening(_without_padding(wanted, rest), wanted, gap=0) for rest in rests)
    return next((found[1] for found in openings if found), None)


def command_before_call(wanted: Wanted, words: Words) -> tuple[str, Said] | None:
    calls = Calls(wanted, words)
    if not calls.comes_last or calls.are_mentions:
        return None
    return _alone(_without_padding(wanted, calls.before), wanted.called, wanted)
