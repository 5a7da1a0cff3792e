name: Español
cards_title: Cartas de TETO
pages_title: Hojas de Slang Teasers
scorecard_title: Marcador de Slang Teasers
player: Nombre
word: Palabra
definition: Definición
braille_heading: "Carta {number}, consonante {consonant}"
# The second table only adds the letters that the first lacks, such as ç.
braille_tables: es-g1.ctb,ca-chardefs.cti
