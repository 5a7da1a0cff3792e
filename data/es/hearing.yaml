# data/en/hearing.yaml explains each entry.
pocketsphinx: no
fillers: [eh, em, pues, bueno]
vowel_spellings: [a, e, i, o, u, á, é, í, ó, ú, ia, ie, io, ua, ue, ai, ei]
usual_commands: [empezar, empieza, pausa, seguir, repite, puntos, marcador, ayuda, deshacer, salir]
guess_openings: [un, una, el, la, es, es un, es una]
small_words: >-
  de que no a la el y es en lo un por qué me una te los se con para mi está si bien pero yo eso las sí
  su tu aquí del al como le más esto ya todo esta vamos muy hay ahora algo estoy tengo nos tú nada
  cuando ha este sé estás así puedo cómo quiero solo soy tiene o él era ser creo ella son
