# data/en/commands.yaml explains the format. Model-written.
host:
  help: {called: [ayuda, (ayúdame|ayúdanos), qué (puedo|podemos) decir, qué (hago|hacemos), comandos]}
  status: {called: [estado, por dónde (vamos|íbamos), dónde estamos, qué pasa]}
  repeat:
    called: [repite, repetir, repítelo, qué has dicho, qué dijiste, cómo dices]
    answer: [repite eso, puedes repetir]
  never_mind: {called: [da igual, olvídalo, (borra|quita) eso]}
  undo: {called: [deshacer, "deshaz [eso]", marcha atrás, (borra|quita) eso]}
  objection: {called: [eso está mal, te has equivocado]}
  quit: {called: [salir, (terminar|termina|dejar) (la partida|el juego), lo dejamos, adiós]}
  again:
    called: [otra partida, nueva partida, partida nueva, revancha]
    answer: [otra partida, (jugar|jugamos) otra vez, volver a jugar]
  play:
    called: ["(cambia|cambiar) (a|al) {game}"]
    answer: ["(jugar|jugamos|vamos a jugar) (a|al) {game}"]
  "yes": {answer: [sí, vale, claro, sí por favor, eso es]}
  "no": {answer: ["no", no gracias, qué va, (cancelar|cancela), eso está mal, te has equivocado]}
  pause:
    called: [pausa, pausar, "para [el (reloj|tiempo|juego)]", espera, un momento]
  resume:
    called: [seguir, (reanudar|reanuda), seguir la partida, quita la pausa]
    answer: [seguir, seguimos, sigue, (continuar|continúa|continuamos)]
  score: {called: [marcador, puntuación, puntos, cómo vamos, quién (gana|va ganando)]}
  rules:
    called: [reglas, (explica|lee|dinos|cuáles son) las reglas, cómo se juega, instrucciones]
    answer: [reglas, "las reglas [por favor]"]
  time_left: {called: ["cuánto [tiempo] (queda|falta)", cuánto tiempo tenemos]}
  whose_turn: {called: ["a quién [le] toca", de quién es el turno, quién va ahora, a quién esperamos]}
  join:
    called: [añadir a alguien, añade a alguien, se une alguien, (añadir|nuevo) jugador,
      (añadir|nueva) jugadora, "(vuelve|ha vuelto) {player}", "{player} (vuelve|ha vuelto)",
      "{text} se une", "se une {text}", "(añadir|añade) a {text}"]
  leave:
    called: ["{player} se (va|ha ido|fue)", "se (va|ha ido) {player}", "(quita|quitar) a {player}"]
  missed: {called: [qué me he perdido, qué nos hemos perdido, qué me perdí, ponme al día]}
  earlier: {called: [atrás, antes de eso, anterior, antes]}
  later: {called: [hacia adelante, después de eso, después]}
  overheard: {called: [qué has oído, qué oíste, (me|lo) has oído]}
  mute: {called: [deja de escuchar, no escuches, (apaga|silencia) el (micro|micrófono)]}
  faster: {called: [más rápido, habla más rápido, "[habla] más deprisa"]}
  slower: {called: [más despacio, habla más despacio, "[habla] más lento"]}
  louder: {called: [más alto, habla más alto, "[habla] más fuerte", sube el volumen]}
  quieter: {called: [más bajo, habla más bajo, baja el volumen]}
  brief: {called: [sé breve, avisos breves, habla menos, al grano]}
  full: {called: [avisos completos, con más detalle]}
  captions_off: {called: [sin subtítulos, (quita|desactiva) los subtítulos]}
  captions_on: {called: [con subtítulos, (pon|activa|muestra) los subtítulos]}
  teach_sounds: {called: [enséñame los sonidos, (enséñanos|explica|pon) los sonidos]}
  phones: {called: [cómo me conecto, cómo nos conectamos, cuál es (la dirección|el código)]}
  newcomer: {answer: ["{name}"]}
  no_name: {answer: [sin nombre, paso]}

lobby:
  carry_on: {answer: [sí, vale, claro, sí por favor, seguir, seguimos, continuar]}
  decline: {answer: ["no", no gracias, otra partida, nueva partida, partida nueva]}
  play: {answer: ["{game}", "(jugar|jugamos|vamos a jugar) (a|al) {game}"]}
  count: {answer: ["{number}", "{number} (personas|jugadores|jugadoras)", "somos {number}"]}
  recount: {answer: ["{number} personas", "no somos {number}"]}
  skip_name: {answer: [sin nombre, paso]}
  use_numbers: {answer: [números, (usa|usar|con) números, números de asiento]}
  name: {answer: ["{name}"]}

teto:
  pause: {alone: [pausa]}
  start:
    called: [empezar, empieza, (empezar|empieza) (el|mi) turno, siguiente turno, comenzar]
    answer: [empezar, empezamos, empieza, vamos, adelante, (listo|lista|listos|listas)]
  correct:
    called: [correcto, es correcto, acierto, (la|lo) (han|hemos) acertado, esa es]
    alone: [correcto]
  foul:
    called: [falta, "[eso] es falta", ha sido falta, consonante equivocada]
    alone: [falta]
  skip: {called: ["(seguimos|seguir) sin {player}", "salta a {player}"]}
  skip_word: {called: [saltar palabra, salta la palabra, (otra|siguiente) palabra]}
  late_guess: {called: [ha sido a tiempo, (fue|ha entrado) a tiempo, estaba dentro de tiempo]}
  end_turn:
    called: [terminar turno, (terminar|termina|acabar) (el|mi) turno, fin del turno, me rindo,
      nos rendimos]
  spoiled:
    called: [anulada, palabra anulada, (anula|anular) la palabra, no vale]
    alone: [anulada]
  practice:
    called: [ensayo, (palabra|turno) de (ensayo|prueba), "[vamos a] practicar"]
    answer: [ensayo, practicar]
  count:
    called: ["{number} (palabras|palabra|aciertos)"]
    answer: ["(hemos|han) acertado {number}", "acertamos {number}"]
  my_word: {called: [mi palabra, (cuál es|dime) mi palabra]}
  turn_length:
    called: ["turnos de {seconds} segundos", "{seconds} segundos por turno",
      "{seconds} segundos para {player}", "dale {seconds} segundos a {player}"]
  clues_on: {called: [con pistas, (activa|pon) las pistas, (danos|queremos) pistas]}
  clues_off: {called: [sin pistas, (desactiva|quita) las pistas]}

slang:
  start:
    called: [empezar, empieza, (empezar|empieza) la (ronda|partida), comenzar]
    answer: [empezar, empezamos, empieza, vamos, adelante, (listos|listas), (siguiente|otra) ronda]
  new_word:
    called: [otra palabra, nueva palabra, palabra nueva, cambia (la|de) palabra]
    answer: [otra palabra, "[esa] me la sé", "[ya] la conozco"]
  spell:
    called: [cómo se escribe, deletrea, (deletrear|deletréala), deletrea la palabra, letra por letra]
    answer: [cómo se escribe, deletrea]
  spell_in_code:
    called: [alfabeto fonético, deletrea con (palabras|nombres), con el alfabeto fonético]
    answer: [alfabeto fonético]
  read:
    called: [lee las definiciones, leer las definiciones, léelas, empieza a leer, ya puedes leer]
    answer: [lee las definiciones, léelas]
  read_again:
    called: [lee otra vez, (leer|léelas) otra vez, vuelve a leer, repite (todas|las definiciones)]
    answer: [(lee|léelas) otra vez, vuelve a leer]
  read_one:
    called: ["(repite|lee) [(la|el)] número {number}", "(repite|lee) la {number}",
      "(repite|lee) la {ordinal}", "cuál era la [número] {number}"]
    answer: ["repite la [número] {number}"]
  read_last: {called: [(repite|lee) la última, cuál era la última]}
  pick:
    called: ["creo que [es] la {number}"]
    alone: ["número {number}", "(la|el) número {number}"]
    answer: ["{number}", "(la|el) {number}", "(la|el) {ordinal}", "(elijo|voto) la {number}"]
  pick_last: {answer: [la última, el último]}
  pick_same: {answer: [la misma, yo la misma, "la misma que {player}"]}
  pick_described: {hint: ["la (del|de la|de los|de las) {keyword}"]}
  change_pick:
    answer: ["no [(la|número)] {number}", "no la {ordinal}", "(he dicho|quería decir) [la] {number}"]
  change_to_last: {answer: [no la última]}
  my_number: {called: [mi número, cuál es mi número, cuál es la mía]}
  scorecard: {called: [columnas, lee las columnas, "[lee la] tabla de puntos"]}
  skip:
    called: ["(seguimos|seguir|sigue|continúa) sin {player}", "salta a {player}",
      seguimos sin (esa persona|él|ella|ellos|ellas)]
  bluff_for:
    called: [inventa por mí, "(inventa|escribe) por {player}", escribe por mí, no se me ocurre nada]
  own_word: {called: [palabra propia, (mi|nuestra) propia palabra, yo elijo la palabra]}
  last_round: {called: [última ronda, ronda final, "[es] la última ronda"]}
  writing_limit:
    called: ["límite de {seconds} segundos", "límite de {minutes} (minuto|minutos)",
      "{minutes} (minuto|minutos) para escribir"]
  no_limit: {called: ["sin límite [de tiempo]", quita el límite]}
  clean_on: {called: [sin palabrotas, con filtro, (activa|pon) el filtro]}
  clean_off: {called: [sin filtro, (desactiva|quita) el filtro]}
  host_is_master: {called: [dirige tú, tú diriges]}
  master_rotates: {called: [dirigimos por turnos, dirigir por turnos]}
  initial: {called: ["inicial {text} para {player}"]}

reader:
  # Before `start`, which after the reading would clear the pages.
  read_again:
    answer: [(lee|leer|léelas) otra vez, vuelve a leer,
      lee las definiciones, léelas]
  start:
    called: [empezar, empieza]
    answer: [lee las definiciones, léelas, empezar]
  new_word:
    called: [otra palabra, nueva palabra]
    answer: [otra palabra, siguiente (palabra|ronda)]
  spell: {answer: [cómo se escribe, deletrea, letra por letra]}
  spell_in_code: {answer: [alfabeto fonético, deletrea con (palabras|nombres)]}
  read_one:
    called: ["(repite|lee) [(la|el)] número {number}", "(repite|lee) la {number}",
      "(repite|lee) la {ordinal}"]
    alone: ["repite la número {number}"]
  read_last: {called: [(repite|lee) la última]}
