# data/en/hearing.yaml explains each entry.
pocketsphinx: no
fillers: [eh, em, doncs, sisplau]
vowel_spellings: [a, e, i, o, u, à, è, é, í, ò, ó, ú, ia, ie, ua, ai, ei, au, eu, ou]
usual_commands: [començar, comença, pausa, continuar, repeteix, punts, marcador, ajuda, desfer, sortir]
guess_openings: [un, una, el, la, és, és un, és una]
small_words: >-
  de que no la a el i és un en per una què ho els amb va em ha les sí com del si però més bé això jo
  et al hi es tot molt aquí ja fer he ara tu ser vaig està o res li ens quan sé cosa aquest crec
