name: English
cards_title: TETO cards
pages_title: Slang Teasers pages
scorecard_title: Slang Teasers scorecard
player: Name
word: Word
definition: Definition
braille_heading: "Card {number}, consonant {consonant}"
# Uncontracted, since the reader swaps the word letter by letter.
braille_tables: en-ueb-g1.ctb
