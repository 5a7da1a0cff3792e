# data/en/lines.yaml explains the format. Model-written. No line gives a player a gender, and what
# can be said in TETO keeps clear of the deck's words: hence micro, pinganillo and móviles.
host:
  and: "y"
  offer_rules: ¿Primera vez? Decid «reglas».
  offer_rules_brief: ""
  offer_again: Para repetir, decid «otra partida».
  welcome_back: Hola de nuevo.
  goodbye: ["¡Gracias por jugar!", "¡Hasta la próxima!"]
  seconds_left: "{seconds:Queda un segundo|Quedan # segundos}."
  no_clock: El reloj no está en marcha.
  not_now: Ahora no.
  stopped: Me callo.
  never_mind: Vale.
  yes_or_no: ¿Sí o no?
  ask_start: Di «empezar».
  ask_in_time: ¿La última palabra ha sido a tiempo?
  was_that: ¿Has dicho {phrase}?
  was_that_number: ¿Has dicho {number}?
  ask_pick: "{name}, ¿votas la {number}?"
  ask_change: ¿Cambio el voto de {name} a la {number}?
  ask_described: "La que dice {word} es la {number}. ¿La votas?"
  ask_undo: ¿Deshago la última jugada?
  confirm_quit: ¿Dejamos la partida?
  confirm_new_game: ¿Cambiamos esta partida por una nueva?
  cannot_start: No puedo empezar. {reason}
  table_sizes: Tenéis que ser entre {least} y {most}. ¿Cuántas personas sois?
  table_full: No caben más de {most} personas.
  ask_name: ¿Cómo se llama? O decid «sin nombre».
  bad_name: Un nombre necesita una letra, y {longest} caracteres como mucho.
  already_playing: "{name} ya está jugando."
  no_such_player: ¿Quién? Tengo a {names}.
  left: Adiós, {name}.
  bad_seconds: Tienen que ser de {least} a {most} segundos.
  mistyped: "Revisa cómo se escribe: {words}. Corrígelo, o envíalo otra vez tal cual."
  not_waiting: No esperamos a esa persona.
  skipped: Seguimos sin {names}.
  undone_skip: Deshecho. Al final sí esperamos a {name}.
  nothing_to_undo: No hay ninguna jugada que deshacer.
  undone_join: Deshecho. {name} no juega.
  undone_leave: Deshecho. Vuelve {name}.
  undone_setting: He deshecho ese ajuste.
  nothing_earlier: No puedo ir más atrás.
  nothing_later: Ya estáis al día.
  muted: No escucho. Dadle a una tecla cuando me necesitéis.
  unmuted: Os escucho.
  faster: Más rápido, así.
  slower: Más despacio, así.
  louder: Más alto, así.
  quieter: Más bajo, así.
  brief: Seré breve.
  full: Avisos completos.
  captions_on: Con subtítulos.
  captions_off: Sin subtítulos.
  heard: He oído «{text}». {why}
  heard_something: He oído una voz. {why}
  heard_nothing: He hecho caso a todo.
  ignored_table_talk: Creí que era charla vuestra.
  ignored_no_call_name: Hay que decir antes mi nombre.
  ignored_unknown_command: Esa orden no vale ahora.
  ignored_unclear: No se oía bien.
  ignored_own_voice: Creí que era mi propia voz.
  ignored_repeat: Ya lo había contado.
  no_phones: Jugamos sin móviles. Para usarlos, iníciame con la opción phones.
  cannot_save: "No puedo guardar: el disco está lleno o es de solo lectura. Podemos jugar igual."
  fault: Algo ha fallado, pero la partida está a salvo.
  slept: El portátil estaba en reposo.
  no_microphone: No hay micro, así que escribid.
  no_loudspeaker: No hay altavoz, así que seguid los subtítulos.
  no_devices: No hay micro ni altavoz, así que jugamos por escrito.
  no_ears: No tengo modelo de voz para este idioma, así que escribid.
  bad_call_name: No reconozco el nombre {name}, así que llamadme {usual}.
  no_voice: Mi voz no funciona, así que seguid los subtítulos.
  ears_vosk: Escucho con Vosk.
  ears_pocketsphinx: Uso mi oído básico, pocketsphinx, así que vocalizad.
  microphone_missing: No encuentro el micro.
  microphone_muted: Solo oigo silencio. ¿Está silenciado el micro?
  microphone_working: El micro ya funciona.
  loudspeaker_missing: No encuentro el altavoz.
  loudspeaker_working: El altavoz ya funciona.
  earpiece_missing: No encuentro el pinganillo. Hasta que vuelva, los secretos van en la pantalla.
  earpiece_working: El pinganillo ya funciona.

screen:
  write: "{name}, escribe tu definición (o Nombre: definición, si es de otra persona)"
  write_name: "Escribe el nombre de quien se une, con mayúscula (o Nombre: definición)"
  write_for: "Para entregar la de otra persona, escribe Nombre: definición"
  page: Escribe la hoja {number}, o «empezar» para leerlas
  write_usage: "Escribe /write Nombre: definición, con el nombre de alguien que juegue."
  unknown_line: La orden {line} no existe.
  line_too_long: Una línea puede tener {longest} caracteres como mucho.
  not_understood: Eso no es una orden. Escribe «ayuda» para oír algunas.
  keys: "Espacio: empezar o pausa   Tab: hablar   Arriba, Abajo: historial   Esc: callar   Ctrl-C: guardar y salir"
  typing_hidden: El texto está oculto. Ctrl-E lo muestra.
  typing_shown: Ctrl-E oculta lo que escribes.
  secret: "Solo para {name}: {word}, que se dice {swapped}"
  reader: Lee {name}
  voter: Vota {name}
  master: Dirige {name}
  waiting_for: Esperando a {names}
  words_left: por acertar
  paused: En pausa
  winners: "¡{names:Gana|Ganan} {names}!"
  muted: No escucho

doctor:
  loudspeaker_fine: El altavoz está conectado. Si no me oyes, sube el volumen.
  loudspeaker_missing: No encuentro ningún altavoz. Conecta uno, o elígelo en los ajustes de sonido.
  outputs: "Salidas, para la opción earpiece: {names}"
  voice_fine: Mi voz funciona.
  voice_missing: Mi voz no funciona. En Linux, instala eSpeak NG.
  model_vosk: El modelo de Vosk está listo.
  model_unadapted: No está adaptado al ruido, así que falla más en una mesa ruidosa.
  model_pocketsphinx: "Solo tengo mi oído básico, pocketsphinx. Para mejorarlo, ejecuta: partyhost
    models install {language}"
  model_missing: "No tengo un modelo de voz que funcione. Ejecuta: partyhost models install {language}"
  microphone_missing: No encuentro ningún micrófono. Conecta uno, o elígelo en los ajustes de sonido.
  be_quiet: Voy a probar el micrófono. Un momento de silencio, por favor.
  level_fine: El micrófono funciona. La sala está a {level} decibelios.
  level_silent: El micrófono solo da silencio. Actívalo, y permite que este terminal lo use.
  level_loud: Hay mucho ruido, {level} decibelios. Baja la música, o pulsa el tabulador para hablar.
  level_clipping: El micrófono satura. Baja su nivel en los ajustes de sonido.
  seat: "Asiento {seat}, después del tono, di: {phrase}."
  seat_fine: Te oigo, {margin} decibelios por encima del ruido.
  seat_faint: Te oigo, pero solo {margin} decibelios por encima del ruido. Acerca el portátil a ese asiento.
  seat_again: Otra vez, después del tono.
  seat_missed: No te he oído. Acerca el portátil a ese asiento, o habla más alto.
  all_fine: Todo en orden.
  faults: "Hay que arreglar {count:una cosa|# cosas}."

demo:
  players: Ana, Bruno, Carmen, Diego
  teto: Esta es una partida corta, con dos palabras por persona y voces sintéticas.
  slang: Esta es una partida corta, con pocas casillas y voces sintéticas.
  player: "({name}) {text}"
  types: "({name} escribe) {text}"

sounds:
  go: "Adelante:"
  warning: "Queda poco:"
  tick: "Los últimos cinco segundos:"
  time: "Se acabó el tiempo:"
  right: "Un acierto:"
  foul: "Una falta:"
  clue: "Una pista:"
  pause: "En pausa:"
  round: "Palabra nueva:"
  handed_in: "Llega una definición:"
  pick: "Un voto:"
  reveal: "La solución:"
  win: "Victoria:"
  undo: "Deshecho:"
  join: "Alguien se une:"
  leave: "Alguien se va:"
  listening: "Os escucho:"
  question: "Tengo una pregunta:"
  missed: "No lo he entendido:"
  trouble: "Algo falla:"

lobby:
  welcome: Hola, soy vuestro anfitrión.
  ask_offer: Hay una partida a medias. ¿La seguimos?
  ask_game: ¿Teto, el de las consonantes, o Slang Teasers, el del diccionario?
  rules: En Teto, dos equipos adivinan palabras disfrazadas. En Slang Teasers, inventáis definiciones. Pedid las reglas al empezar.
  ask_count: ¿Cuántas personas sois?
  how_to_name: "{count} personas. En el sentido del reloj, decid o escribid cada nombre, o decid «usa números»."
  ask_first_name: ¿El primer nombre?
  recounted: "{count} personas."
  renamed: "{name}, entonces."
  ask_name: ["¿Persona {seat}?", "¿Y la persona {seat}?"]
  help: Contestadme en voz alta o por escrito. Podéis escribir todos los nombres a la vez, con comas.
  undone: He deshecho esa respuesta.

teto:
  teams: ¡Teto! {first}, contra {second}.
  timer_only: Solo cronómetro. Consonante nueva y {seconds} segundos cada vez que digáis «empezar».
  own_cards: Con vuestras cartas. Una por persona, y decid «correcto» a cada acierto.
  clues_on: Con pistas.
  clues_off: Sin pistas.
  turn_length: Los turnos duran {seconds} segundos.
  turn_length_for: "{name} tiene {seconds} segundos."
  ready: ["Lee {name}. Decid «empezar».", "{name}, tu turno. Decid «vamos».", "Ahora {name}. Di «empezar»."]
  ready_brief: Lee {name}.
  ready_screen:
    - Lee {name}. Poned la pantalla hacia {name}, y decid «empezar».
    - Pantalla para {name}. Decid «vamos».
    - "{name}, tuya es la pantalla. Di «empezar»."
    - Turno de {name}. Pasadle la pantalla. Decid «vamos».
  ready_screen_brief: Pantalla para {name}.
  ready_earpiece: ["Lee {name}. Ponte el pinganillo y di «empezar».", "Pinganillo para {name}. Decid «vamos»."]
  timer_ready: [Decid «empezar»., "Decid «vamos»."]
  consonant: "{letter}, de {anchor}."
  bare_consonant: La letra {letter}.
  your_word: "{word}. Di {swapped}."
  clue: "Pista: {clue}."
  ten_seconds: Diez segundos.
  time: ["¡Tiempo!", "¡Se acabó!", "¡Hasta aquí!"]
  right: "¡Bien! {count:Va una|Van #}."
  no_skipping: ¡No se puede pasar!
  already_counted: Esa palabra ya ha contado.
  just_in_time: ¡Esa vale, por los pelos!
  foul: ¡Falta!
  end_turn: Fin del turno.
  paused: "En pausa. {seconds:Queda un segundo|Quedan # segundos}. Decid «seguir»."
  paused_brief: En pausa.
  reading: Está leyendo {name}.
  won_none: ["Esta vez, ninguna.", "Ninguna para {name}.", No ha habido suerte.]
  won_none_brief: ""
  own_none: No he contado ninguna. Si las hubo, decid «hemos acertado», y cuántas.
  own_none_brief: Ninguna.
  won_some: ["{count:Una palabra|# palabras} para {name}.", "{name} suma {count:una|#}."]
  card_finished: ["¡{name} ha terminado su carta!", "¡{name} ya las tiene todas!"]
  score: "Al equipo de {first} le {first_left:queda una|quedan #}, y al de {second}, {second_left:una|#}."
  score_brief: "{first} {first_left}, {second} {second_left}."
  no_score: Con solo el cronómetro no hay marcador.
  draw_in_reach: Último turno. Si {name} termina su carta, hay empate.
  draw_out_of_reach: Último turno, por el honor. Ya no se puede empatar.
  winners: "¡{names:Gana|Ganan} {names}!"
  draw: ¡Empate!
  unless_counted: "{names:Gana|Ganan} {names}, salvo que {name} haya terminado su carta."
  spoiled: Anulada. Un punto menos, y palabra nueva.
  replaced: Anulada. Palabra nueva.
  no_spare: No me quedan palabras de reserva.
  too_many: "En esa carta solo {most:quedaba una|quedaban #}."
  practice: Una palabra de ensayo para {name}. No puntúa.
  practice_over: Era {word}. Ahora, de verdad.
  offer_practice: Decid «ensayo» para practicar, o «empezar».
  joined: Hola, {name}. Adivinas con {names}.
  inherits: "{name} se queda con sus palabras."
  borrowed: "{name} cambia de equipo."
  too_few: Queda poca gente, así que gana el equipo con menos palabras por acertar.
  turn_spent: Ese turno ya se acabó, y deshacer no devuelve tiempo.
  undone_start: He deshecho el inicio.
  undone_point: He quitado el último punto.
  undone_count: He deshecho ese recuento.
  undone_spoiled: La palabra anulada vuelve a valer.
  undone_foul: He quitado la falta.
  undone_end_turn: He deshecho el fin del turno.
  not_in_variant: Eso no existe en esta variante.
  not_when_waiting: No hay turno en marcha. Decid «empezar».
  was_it_in_time: El turno ha terminado. Si acertasteis justo al final, decid mi nombre y «ha sido a tiempo».
  not_when_turn: Durante un turno, no.
  not_when_paused: Estamos en pausa. Decid «seguir».
  not_when_over: La partida ha terminado.
  help_waiting: "Decid «empezar». O mi nombre, y luego: reglas, marcador, deshacer, añadir a alguien,
    o salir."
  help_turn: "¡Adivinad en voz alta! O decid: correcto, falta, anulada, o pausa."
  help_plain_turn: "¡Adivinad en voz alta! O decid: correcto, falta, o pausa."
  help_paused: "Decid «seguir». O mi nombre, y luego: terminar turno, marcador, o deshacer."
  help_over: "Decid «otra partida». O mi nombre, y luego: deshacer, o salir."
  help_timer: "Decid: empezar, pausa, o falta. O mi nombre, y luego «salir»."
  rules_1: Jugáis en dos equipos. Cada persona tiene seis palabras secretas.
  rules_2: En tu turno digo una consonante. Repite tu palabra con todas las consonantes cambiadas por
    esa, y haz mímica. Con la efe, pelota es fefofa.
  rules_3: Tu equipo adivina en voz alta. Cuando oigo la palabra, hago un sonido y pasas a la
    siguiente. Tienes {seconds} segundos, y no vale pasar sin acertar.
  rules_4: Si usas otra consonante, es falta y se acaba tu turno. Gana el primer equipo que termina
    todas sus palabras.

# The Slang Master is «quien dirige», which has no gender.
slang:
  welcome: ¡Slang Teasers, el juego del diccionario! Cada columna tiene {spaces} casillas.
  host_is_master: Dirijo yo, así que todo el mundo escribe y vota.
  master_rotates: Dirigís por turnos.
  small_table: Sois poca gente, así que añadiré faroles míos.
  large_table: Sois mucha gente, así que prestad atención.
  clean_on: Jugamos sin palabrotas.
  clean_off: Filtro desactivado.
  writing_limit: Tenéis {seconds} segundos para escribir.
  no_limit: Sin límite de tiempo.
  initial: La inicial de {name} es {initial}.
  bad_initial: La inicial es una sola letra que no tenga nadie más.
  ready: ["Dirige {name}. Decid «empezar».", "Ahora dirige {name}. Decid «vamos»."]
  ready_brief: Dirige {name}. Decid «vamos».
  next: [Decid «empezar» y os doy una palabra., "Decid «vamos» para la siguiente."]
  word: ["La palabra es: {word}.", "Vuestra palabra: {word}."]
  spelled: "{letters}. {word}."
  spelled_brief: "{letters}."
  new_word: [Pues otra., "¿Muy fácil? A ver esta."]
  new_word_brief: ""
  cancelled: ¡Alguien ha escrito el significado real! Ronda anulada.
  own_word: "{name} ha elegido palabra."
  how_to_own_word: Si diriges, escribe barra word, la palabra, dos puntos y su significado.
  master_only: Solo la persona que dirige puede elegir la palabra.
  played_already: Esa palabra ya ha salido.
  bad_word: Una palabra necesita una letra, y {longest} caracteres como mucho.
  pass_laptop: ["El portátil, para {name}.", "{name}, te toca escribir.", "Pásaselo a {name}."]
  pass_laptop_brief: "{name}, escribe."
  waiting_for: ["Esperamos a {names}.", "{names:Falta|Faltan} {names}."]
  handed_in: ["Gracias, {name}.", "La tengo, {name}."]
  handed_in_brief: ""
  receipt: "Has entregado: {text}"
  master_checks: Ya están todas. {name}, cuando quieras, di «lee las definiciones».
  empty: Una definición necesita alguna palabra.
  too_long: Tiene {length} caracteres, y el límite es {longest}.
  cleaner: Prueba con algo más fino.
  next_round: "{name} entra en la próxima ronda."
  no_house_bluff: No tengo ningún farol que prestar.
  pens_down: ¡Tiempo!
  host_stands_in: Yo sustituyo a {names}.
  first_reading: "{count} significados de {word}."
  second_reading: [Otra vez., Una vez más.]
  definition: "{number}: {text}"
  your_pick: ["{name}, ¿cuál eliges?", "¿{name}?", "¿Y tú, {name}?"]
  your_pick_brief: ¿{name}?
  picked: "{name} elige la {number:primera|#}."
  picked_brief: "{number}."
  pick_another: Elige otra.
  which_number: ¿Qué número?
  no_such_number: Elige del uno al {most}.
  not_your_pick: No te toca votar.
  own_number: La tuya es la número {number}.
  no_own_number: Ninguna es tuya.
  reveal: [Veamos., La hora de la verdad., Allá vamos.]
  reveal_brief: ""
  wrote: la {number:primera|#}, de {authors}
  fooled_nobody: Nadie ha picado con {bluffs}.
  fooled:
    - "{authors} {authors:ha|han} engañado a {fooled} con la {number:primera|#}."
    - "¡{fooled} {fooled:ha|han} picado con la {number:primera|#}, de {authors}!"
  house_fooled: He engañado a {fooled} con la {number:primera|#}.
  drum_roll: ["Y {word} significa en realidad...", "La verdad sobre {word}..."]
  drum_roll_brief: "{word}:"
  truth: "Número {number}: {text}"
  found: ["¡{names} {names:ha|han} acertado!", "¡Qué olfato, {names}!"]
  master_scores: Nadie ha acertado, así que puntúa {name}, por dirigir.
  nobody_found: ¡Nadie ha acertado!
  lost_points: "{names} no {names:puntúa|puntúan}: solo {names:le|les} queda el círculo."
  only_the_circle: A {names} solo {names:le|les} queda el círculo.
  tally: "{name} {points}"
  score: "{tallies}."
  no_points: Aún no hay puntos.
  column: "{name}: {marks}. Le {spaces:falta una|faltan #}."
  empty_column: "{name}: columna vacía."
  last_round: Última ronda. Gana la columna más larga.
  tied: Hay empate, así que una ronda más.
  ended_circle: Con eso se llena el círculo.
  ended_last_round: Era la última ronda.
  ended_no_words: No me quedan palabras, así que gana la columna más larga.
  ended_no_players: Queda poca gente, así que gana la columna más larga.
  wins: ¡Gana {name}!
  wins_tie: ¡{name} gana el desempate!
  no_winner: Nadie ha puntuado, así que no gana nadie.
  best_bluffer: "Los mejores faroles: {names}, con {count:un engaño|# engaños}."
  sharpest_ear: "El mejor olfato: {names}, con {count:un acierto|# aciertos}."
  best_bluff: "El farol que más ha colado, de {authors}, para {word}: {text}"
  joined: Hola, {name}. Tu inicial es {initial}.
  paused: En pausa. Decid «seguir».
  resumed: Seguimos.
  undone_start: He deshecho el inicio de la ronda.
  undone_new_word: He deshecho el cambio de palabra.
  undone_definition: He retirado la definición de {name}.
  undone_reading: He deshecho la lectura.
  undone_pick: He retirado el voto de {name}.
  undone_last_round: Deshecho. No es la última ronda.
  not_when_waiting: No hay ronda en marcha. Decid «empezar».
  not_when_writing: Mientras escribimos, no.
  not_when_voting: Durante la votación, no.
  not_when_paused: Estamos en pausa. Decid «seguir».
  not_when_over: La partida ha terminado.
  help_waiting: "Decid «empezar». O mi nombre, y luego: reglas, columnas, última ronda, añadir a
    alguien, o salir."
  help_writing: "Escribe tu definición. O di mi nombre, y luego: cómo se escribe, otra palabra, inventa
    por mí, o seguimos sin esa persona."
  help_voting: "Di «número», y el que elijas. O mi nombre, y luego: lee otra vez, o deshacer."
  help_paused: "Decid «seguir». O mi nombre, y luego: marcador, deshacer, o salir."
  help_over: "Decid «otra partida». O mi nombre, y luego: columnas, deshacer, o salir."
  rules_1: Os doy una palabra rara. Menos quien dirige, cada cual se inventa un significado en secreto.
  rules_2: Los mezclo con el verdadero y los leo dos veces. Luego cada cual elige uno, nunca el suyo.
  rules_3: Puntúas si aciertas, y por cada persona que engañes. Si nadie acierta, quien dirige se lleva
    dos puntos.
  rules_4: Gana quien llegue antes a {spaces}, pero el último punto no puede venir de un farol.

reader:
  welcome: Slang Teasers, solo lectura. Los puntos son cosa vuestra.
  waiting: Quien dirige, que escriba la palabra.
  writing: Escribe cada hoja, también la verdadera. Luego di «lee las definiciones».
  voting: Decid «lee otra vez», o «siguiente palabra».
  page_in: "{count:Va una|Van #}."
  too_few: Necesito al menos dos hojas.
  too_many: No puedo con más de {most} hojas.
  undone_page: He retirado la última hoja.
  help: "Escribe la palabra, luego cada hoja, y di «lee las definiciones». Después: lee otra vez,
    repite la número dos, o siguiente palabra."
