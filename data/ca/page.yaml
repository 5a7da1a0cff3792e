# Every word on the phone pages and the table page. {value:one|many} chooses by a number.
brand: Party Host
needs_script: Aquesta pàgina necessita JavaScript.
offline: No hi ha connexió amb l'amfitrió. S'està tornant a provar…
not_sent: No ha arribat a l'amfitrió. Torna-ho a provar.

join_title: Uneix-te a la taula
join_hint: El codi és al portàtil. O digues «{call_name}, quin és el codi».
code: Codi
join: Entra
wrong_code: Aquest no és el codi.
too_many_codes: Massa codis erronis. Espera un minut.
shut_out: Aquest mòbil ja no té lloc. Escriu el codi per tornar a entrar.

seats_title: Qui ets?
seats_hint: Tria el teu nom. L'amfitrió ho dirà a la taula.
no_players: Encara no hi ha noms. Doneu-los a l'amfitrió i sortiran aquí.
no_seats: Aquest joc no té llocs. El pots seguir a la pàgina de la taula.
not_listed: No hi surts? Digues «{call_name}, nou jugador».
taken: Amb mòbil
asking: Preguntem a la taula si pots ocupar el lloc que té {name}…
declined: La taula no ha dit que sí.
challenged: Un altre mòbil vol el teu lloc. Et sembla bé?
table_link: Obre la pàgina de la taula
seat_link: Ocupa un lloc

setting_up: Preparem la partida
paused: En pausa
wins: "{count:Guanya|Guanyen} {names}!"
draw: Empat!
over: Final de la partida
muted: L'amfitrió no escolta.
consonant: Consonant
seconds: Segons

timer: Cronòmetre
you_read_next: Et toca llegir
reads_next: Ara llegirà {name}
you_read: Estàs llegint
reads: Llegeix {name}
hint_ready: La paraula sortirà amb el senyal de sortida. Que ningú no vegi aquesta pantalla.
hint_guess: És el teu equip. Crida les respostes!
hint_watch: És l'altre equip. Vigila les faltes.
your_word: La teva paraula
say_it_as: Digues-la així
word_announced: "{word}. Digues {swapped}."
words_left: "{count:paraula|paraules} per encertar"
your_team: El teu equip
other_team: L'altre equip
team: Equip {number}

you_master: Dirigeixes tu
master: Dirigeix {name}
host_master: Dirigeix l'amfitrió
reader_waiting: Esperem una paraula
writing: A escriure
you_write: Inventa un significat
handed_in_title: Lliurada
waiting_for: "Encara esperem: {names}."
all_in: Ja hi són totes. Esperem qui dirigeix.
all_in_yours: Ja hi són totes. Revisa-les i demana que es llegeixin.
the_word: La paraula
true_meaning: El significat de debò
your_definition: La teva definició
your_rewording: Digues-ho a la teva manera, si vols
room_left: "{count:Queda|Queden} {count} {count:caràcter|caràcters}"
hand_in: Lliura-la
hand_in_again: Lliura aquesta versió
use_rewording: Fes servir la meva versió
handed_in: "Has lliurat: {text}"
pages_in: Lliurades fins ara
own_word_title: Fes servir una paraula teva
own_word_label: Paraula
own_meaning_label: El seu significat
use_own_word: Fes servir aquesta paraula
meanings: Els significats
you_pick: Et toca votar
picks: Vota {name}
picks_in: Ja hi són tots els vots
revealed: Ja se sap la veritat
pick_number: Vota la número {number}
change_to: Canvia a la número {number}
choose_first: Primer tria un significat.
yours: La teva
true_one: Certa
by: "Autoria: {names}"
by_house: De l'amfitrió
picked_by: Votada per {names}
scorecard: Marcador
column: "{name}: {count} de {length}. {marks}"
away: absent

# Buttons, by the intent that they send.
do_start: Comença
do_resume: Continua
do_pause: Pausa
do_correct: Correcte
do_foul: Falta
do_spoiled: Anul·lada
do_end_turn: Fi del torn
do_read: Que es llegeixin
do_bluff_for: Inventa per mi
do_new_word: Ja la conec
do_spell: Lletreja-la
do_read_again: Torna-les a llegir
do_pick: Vota
do_again: Torna a jugar
do_undo: Desfés l'última jugada
do_repeat: Repeteix-ho
do_missed: Posa'ns al dia
do_unmute: Torna a escoltar
do_yes: Sí, canvia el meu lloc
do_no: No, és meu

host_says: L'amfitrió diu
history: Historial
history_place: "{place} de {count}"
earlier: Anterior
later: Següent
what_missed: Què m'he perdut?
nothing_said: Encara no s'ha dit res.
ask_host: Demana-ho a l'amfitrió en veu alta
settings: Aquest mòbil
speak_word: Digues-me la paraula
speak_warning: Fes servir un auricular. Si no, l'altaveu del mòbil dirà la paraula a tota la taula.
speak_test: La teva paraula sonarà així.
say_word: Repeteix la paraula
announce: Envia els subtítols al meu lector de pantalla
announce_hint: Deixa-ho desactivat si sents l'amfitrió.
hand_back: Torna el meu lloc al portàtil

scan: Entra amb el mòbil
qr_label: Codi QR per entrar en aquesta partida
