"""Making true and invented definitions look and sound alike."""

import html
import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache

from assistant.text import fold, printable, tokens

_MARKUP = re.compile(
    r"</?[a-z!][^<>]*>"  # HTML and SSML
    r"|\[\[.*?\]\]"  # a synthesiser's phonemes
    r"|\[/?(?:b|i|u|s|bold|italic|red|green|blue|blink|reverse|color|link|url)\b[^\]]*\]|\[/\]"
    r"|(?<=\])\(\w+://[^)]*\)"  # the address of a Markdown link
    r"|(?<!\S)[:;=]-?[dpo](?!\w)"  # a smiley's mouth
)
_PAUSES = re.compile(r"(?<!\d)[.,:]|[.,:](?!\d)|[!?;()—–]|\s-+\s|--+")
_KEPT_MARKS = "'-,.:/%&·"


@lru_cache(maxsize=256)
def tidy(text: str) -> str:
    """One capital, one full stop and nothing but words between. Empty if there are no words."""
    plain = printable(html.unescape(printable(text)))
    plain = re.sub("[’‘`´]", "'", plain).replace("ŀ", "l·")
    # Emoji go before NFKC, which would spell some of them out.
    plain = "".join(" " if unicodedata.category(mark) == "So" else mark for mark in plain)
    plain = unicodedata.normalize("NFKC", re.sub("[0-9#*]\ufe0f?\u20e3", "", plain)).lower()
    plain = "".join(mark for mark in plain if unicodedata.category(mark)[0] != "M")
    unmarked = _MARKUP.sub(" ", plain)
    plain = _PAUSES.sub(" , ", unmarked if fold(unmarked) else plain)
    plain = "".join(mark if mark.isalnum() or mark in _KEPT_MARKS else " " for mark in plain)
    plain = re.sub(r"([^\W\d])\1{2,}", r"\1\1", plain)
    plain = re.sub(r"(?<!\w)['\-/·]+|['\-/·]+(?!\w)", " ", plain)
    plain = re.sub(r"(?:\s+,)+", ",", " ".join(plain.split())).strip(" ,")
    return f"{plain[0].upper()}{plain[1:]}." if fold(plain) else ""


def essence(text: str, articles: Collection[str]) -> str:
    """What is compared when the rules ask whether two definitions are identical."""
    words = tokens(re.sub("'", "' ", tidy(text), count=1))
    if len(words) > 1 and words[0].lower() in articles:
        del words[0]
    return fold("".join(words))
