name: Català
cards_title: Cartes de TETO
pages_title: Fulls de Slang Teasers
scorecard_title: Marcador de Slang Teasers
player: Nom
word: Paraula
definition: Definició
braille_heading: "Carta {number}, consonant {consonant}"
# The second table only adds the letters that the first lacks, such as ñ.
braille_tables: ca-g1.ctb,es-chardefs.cti
