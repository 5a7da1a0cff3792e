# What a header may call each column, best name first. Case, accents and spaces do not count.
columns:
  word: [word, words, secret word, slang word, slang term, term, terms, headword, slang]
  card: [card, card number, card no]
  clue: [clue, clues, hint, hints]
  also: [also, also accept, other forms]
  definition: [definition, definitions, meaning, meanings, def, description]
  pronunciation: [pronunciation]
  bluff1: [bluff1, bluff]
  bluff2: [bluff2]
  bluff3: [bluff3]
# Headers of this language's column, in a deck with a column for each language.
own_column: [english, inglés, anglès, en]
# These two tell apart the encodings that came before Unicode.
accented_letters: é
punctuation_in_words: '(?<=\w)’(?=(s|t|d|m|ll|re|ve|clock)\b)|(?<=\w\w)—(?=\w\w)'
# The fewest words that `partyhost packs check` accepts in this folder.
shipped_words: {deck: 900, dictionary: 600}
