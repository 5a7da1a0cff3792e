# data/en/hearing.yaml explains each entry.
pocketsphinx: no
fillers: [eh, em, pues, bueno]
vowel_spellings: [a, e, i, o, u, á, é, í, ó, ú, ia, ie, io, ua, ue, ai, ei]
usual_commands: [empezar, empieza, pausa, seguir, repite, puntos, marcador, ayuda, deshacer, salir]
guess_openings: [un, una, el, la, es, es un, es una]
