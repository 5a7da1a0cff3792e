# The keys are explained in data/en/packs.yaml.
columns:
  word: [paraula, paraules, paraula secreta, mot, mots, terme, termes]
  card: [carta, targeta]
  clue: [pista, pistes]
  also: [també, altres formes]
  definition: [definició, definicions, significat, significats, descripció]
  pronunciation: [pronúncia, pronunciació]
  bluff1: [engany1, engany]
  bluff2: [engany2]
  bluff3: [engany3]
own_column: [català, catalan, ca]
accented_letters: àèéíïòóúüç
punctuation_in_words: '(?<=l)·(?=l)|(?<=\b[dlmnst])’(?=\w)|(?<=[ae])’(?=(l|m|n|t|ls|ns)\b)'
shipped_words: {deck: 900, dictionary: 150}
