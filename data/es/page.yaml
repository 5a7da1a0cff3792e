# Every word on the phone pages and the table page. {value:one|many} chooses by a number.
brand: Party Host
needs_script: Esta página necesita JavaScript.
offline: Sin conexión con el anfitrión. Reintentando…
not_sent: No ha llegado al anfitrión. Prueba otra vez.

join_title: Únete a la mesa
join_hint: El código está en el portátil. O di «{call_name}, cuál es el código».
code: Código
join: Entrar
wrong_code: Ese no es el código.
too_many_codes: Demasiados códigos erróneos. Espera un minuto.
shut_out: Este móvil ya no tiene sitio. Escribe el código para volver a entrar.

seats_title: ¿Quién eres?
seats_hint: Elige tu nombre. El anfitrión avisará a la mesa.
no_players: Aún no hay nombres. Dádselos al anfitrión y aparecerán aquí.
no_seats: Este juego no tiene sitios. Puedes seguirlo en la página de la mesa.
not_listed: ¿No apareces? Di «{call_name}, nuevo jugador».
taken: Con móvil
asking: Preguntando a la mesa si puedes ocupar el sitio de {name}…
declined: La mesa no ha dicho que sí.
challenged: Otro móvil quiere tu sitio. ¿Te parece bien?
table_link: Abrir la página de la mesa
seat_link: Ocupar un sitio

setting_up: Preparando la partida
paused: En pausa
wins: "¡{count:Gana|Ganan} {names}!"
draw: ¡Empate!
over: Fin de la partida
muted: El anfitrión no está escuchando.
consonant: Consonante
seconds: Segundos

timer: Cronómetro
you_read_next: Te toca leer
reads_next: Le toca leer a {name}
you_read: Estás leyendo
reads: Lee {name}
hint_ready: Tu palabra aparecerá con la señal de salida. Que nadie vea esta pantalla.
hint_guess: Es tu equipo. ¡Grita tus respuestas!
hint_watch: Es el otro equipo. Vigila las faltas.
your_word: Tu palabra
say_it_as: Dila así
word_announced: "{word}. Di {swapped}."
words_left: "{count:palabra|palabras} por acertar"
your_team: Tu equipo
other_team: El otro equipo
team: Equipo {number}

you_master: Diriges tú
master: Dirige {name}
host_master: Dirige el anfitrión
reader_waiting: Esperando una palabra
writing: A escribir
you_write: Inventa un significado
handed_in_title: Entregada
waiting_for: Esperando a {names}.
all_in: Ya están todas. Esperando a quien dirige.
all_in_yours: Ya están todas. Revísalas y pide que se lean.
the_word: La palabra
true_meaning: El significado verdadero
your_definition: Tu definición
your_rewording: Dilo a tu manera, si quieres
room_left: "{count:Queda|Quedan} {count} {count:carácter|caracteres}"
hand_in: Entregar
hand_in_again: Entregar esta versión
use_rewording: Usar mi versión
handed_in: "Has entregado: {text}"
pages_in: Entregadas hasta ahora
own_word_title: Usar una palabra tuya
own_word_label: Palabra
own_meaning_label: Su significado
use_own_word: Usar esta palabra
meanings: Los significados
you_pick: Te toca votar
picks: Vota {name}
picks_in: Ya están todos los votos
revealed: Se sabe la verdad
pick_number: Votar la número {number}
change_to: Cambiar a la número {number}
choose_first: Elige antes un significado.
yours: La tuya
true_one: Verdadera
by: De {names}
by_house: Del anfitrión
picked_by: Votada por {names}
scorecard: Marcador
column: "{name}: {count} de {length}. {marks}"
away: ausente

# Buttons, by the intent that they send.
do_start: Empezar
do_resume: Seguir
do_pause: Pausa
do_correct: Correcto
do_foul: Falta
do_spoiled: Anulada
do_end_turn: Fin del turno
do_read: Que se lean
do_bluff_for: Inventa por mí
do_new_word: Ya la conozco
do_spell: Deletréala
do_read_again: Leerlas otra vez
do_pick: Votar
do_again: Jugar otra vez
do_undo: Deshacer la última jugada
do_repeat: Repítelo
do_missed: Ponnos al día
do_unmute: Volver a escuchar
do_yes: Sí, cambia mi sitio
do_no: No, es mío

host_says: El anfitrión dice
history: Historial
history_place: "{place} de {count}"
earlier: Anterior
later: Siguiente
what_missed: ¿Qué me he perdido?
nothing_said: Aún no se ha dicho nada.
ask_host: Pedir al anfitrión en voz alta
settings: Este móvil
speak_word: Decirme mi palabra
speak_warning: Usa un auricular. Sin él, el altavoz del móvil dirá tu palabra a toda la mesa.
speak_test: Tu palabra sonará así.
say_word: Repetir mi palabra
announce: Enviar los subtítulos a mi lector de pantalla
announce_hint: Déjalo desactivado si oyes al anfitrión.
hand_back: Devolver mi sitio al portátil

scan: Entra con el móvil
qr_label: Código QR para entrar en esta partida
