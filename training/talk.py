"""Write data/en/talk.txt from the word counts inside pocketsphinx."""

from collections import Counter
from itertools import product
from pathlib import Path

import pocketsphinx

from assistant.content.files import language_folder
from assistant.hearing.talk import WORDS_OF_TALK

# With 6,000 of each, talk was told from a guess no better.
WORDS, PAIRS = 4000, 5000
PAIRED_WORDS = 600
LOG_BASE = 1.0001


def main():
    folder = Path(pocketsphinx.get_model_path("en-us"))
    model = pocketsphinx.NGramModel.readfile(str(folder / "en-us.lm.bin"))

    def chance(word, *before):
        return LOG_BASE ** model.prob([word, *before])

    lines = (folder / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines()
    spellings = filter(_is_a_word, (line.split()[0] for line in lines))
    words = Counter({word: WORDS_OF_TALK * chance(word) for word in spellings})
    paired = product(dict(words.most_common(PAIRED_WORDS)), repeat=2)
    pairs = Counter({(one, other): words[one] * chance(other, one) for one, other in paired})
    counts = Counter(dict(words.most_common(WORDS)))
    for pair, count in pairs.most_common(PAIRS):
        counts[" ".join(pair)] = count
        for word in pair:  # In running talk, each word is in two pairs.
            counts[word] -= count / 2
    text = "".join(f"{max(1, round(count))} {phrase}\n" for phrase, count in counts.items())
    (language_folder("en") / "talk.txt").write_text(text, encoding="utf-8")


def _is_a_word(spelling):
    return spelling.replace("'", "").isalpha() and (len(spelling) > 1 or spelling in "ai")


if __name__ == "__main__":
    main()
