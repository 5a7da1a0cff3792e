"""Making a command of a typed line."""

from collections.abc import Collection, Sequence

from assistant.talk import Command, Refusal
from assistant.text import find_name, fold, tokens

LONGEST_LINE = 2000


def without_padding(text: str, padding: Collection[str]) -> str:
    """A call name or a "please" is not needed at the keyboard, and does no harm at either end."""
    words, unneeded = tokens(text), set(map(fold, padding))
    for length in range(1, min(len(words), 4)):
        if fold("".join(words[:length])) in unneeded:
            return without_padding(" ".join(words[length:]), padding)
        if fold("".join(words[-length:])) in unneeded:
            return without_padding(" ".join(words[:-length]), padding)
    return text


def opening_and_name(text: str) -> tuple[str, str]:
    """The two parts of "no, Anna" or "no Anna". "No Worries" has no opening."""
    opening, comma, name = text.partition("," if "," in text else " ")
    parted = name.strip() and (comma == "," or (opening.islower() and name.istitle()))
    return (opening, name.strip()) if parted else ("", text)


def private_line(text: str, players: Sequence[str]) -> Command:
    """A line that begins with a slash, and hands something in."""
    verb, _, rest = text.partition(" ")
    match verb:
        case "/write":
            # A name may itself hold a colon.
            for colon in (place for place, mark in enumerate(rest) if mark == ":"):
                if name := find_name(rest[:colon], players):
                    return Command("write", name=name, text=rest[colon + 1 :].strip())
            raise Refusal("screen.write_usage")
        case "/word":
            word, _, meaning = rest.partition(":")
            return Command("own_word", text=word.strip(), detail=meaning.strip())
        case "/page":
            return Command("page", text=rest)
    raise Refusal("screen.unknown_line", line=verb[:40])
