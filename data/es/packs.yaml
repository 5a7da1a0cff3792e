# The keys are explained in data/en/packs.yaml.
columns:
  word: [palabra, palabras, palabra secreta, término, términos, vocablo]
  card: [carta, tarjeta]
  clue: [pista, pistas]
  also: [también, otras formas]
  definition: [definición, definiciones, significado, significados, descripción]
  pronunciation: [pronunciación]
  bluff1: [farol1, farol]
  bluff2: [farol2]
  bluff3: [farol3]
own_column: [español, castellano, spanish, castellà, espanyol, es]
accented_letters: áéíóúüñ
punctuation_in_words: '¿(?=\w.*\?)|¡(?=\w.*!)'
shipped_words: {deck: 900, dictionary: 150}
