"""Write data/en/sounds.txt from the dictionary and the word counts inside pocketsphinx."""

from pathlib import Path

import pocketsphinx

from assistant.content.files import language_folder
from assistant.content.packs import load_deck
from assistant.hearing.near_words import NearWords

# Rarer words are mostly names. Nobody guesses them, and they cost right guesses.
RAREST = "zebra"


def main():
    folder = Path(pocketsphinx.get_model_path("en-us"))
    counts = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))
    deck, least = {entry.word.lower() for entry in load_deck("en")}, counts.prob([RAREST])
    lines = []
    for line in (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines():
        spelling, _, sounds = line.partition(" ")
        word = spelling.partition("(")[0]
        if word in deck or (word.isalpha() and len(word) > 2 and counts.prob([word]) >= least):
            lines.append(f"{word} {sounds}")
    near = NearWords(lines)
    kept = "".join(f"{line}\n" for line in lines if near.of(line.split()[0]))
    (language_folder("en") / "sounds.txt").write_text(kept, encoding="utf-8")


if __name__ == "__main__":
    main()
