# data/en/hearing.yaml explains each entry.
pocketsphinx: no
fillers: [eh, em, doncs, sisplau]
vowel_spellings: [a, e, i, o, u, à, è, é, í, ò, ó, ú, ia, ie, ua, ai, ei, au, eu, ou]
usual_commands: [començar, comença, pausa, continuar, repeteix, punts, marcador, ajuda, desfer, sortir]
guess_openings: [un, una, el, la, és, és un, és una]
