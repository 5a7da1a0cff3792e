# data/en/lines.yaml explains the format. Model-written. No line gives a player a gender, so names
# take no article. A number is spoken as "dos", so what is counted is masculine: encerts, fulls.
# eSpeak stresses the wrong syllable before a pronoun (tria'n, tornem-hi), so spoken lines have none.
# What can be said in TETO keeps clear of the deck's words: hence micro, orellera and mòbils.
host:
  and: i
  offer_rules: És el primer cop? Digueu «regles».
  offer_rules_brief: ""
  offer_again: Per repetir, digueu «una altra partida».
  welcome_back: Hola de nou.
  goodbye: [Gràcies per jugar!, Fins a la propera!]
  seconds_left: "{seconds:Queda un segon|Queden # segons}."
  no_clock: El rellotge no està en marxa.
  not_now: Ara no.
  stopped: Callo.
  never_mind: D'acord.
  yes_or_no: Sí o no?
  ask_start: Digues «començar».
  ask_in_time: L'última paraula ha estat a temps?
  was_that: Vols dir {phrase}?
  was_that_number: Vols dir {number}?
  ask_pick: "{name}, votes la {number}?"
  ask_change: "{name}, canvio el teu vot a la {number}?"
  ask_described: "La que diu {word} és la {number}. La votes?"
  ask_undo: Desfaig l'última jugada?
  confirm_quit: Deixem la partida?
  confirm_new_game: Canviem aquesta partida per una de nova?
  cannot_start: No puc començar. {reason}
  table_sizes: Heu de ser entre {least} i {most}. Quantes persones sou?
  table_full: No hi caben més de {most} persones.
  ask_name: Com es diu? O digueu «sense nom».
  bad_name: Un nom necessita una lletra, i {longest} caràcters com a màxim.
  already_playing: "{name} ja juga."
  no_such_player: Qui? Tinc {names}.
  left: Adeu, {name}.
  bad_seconds: Han de ser entre {least} i {most} segons.
  mistyped: "Revisa com s'escriu: {words}. Ho pots corregir, o tornar a enviar tal com està."
  not_waiting: No esperem aquesta persona.
  skipped: Continuem sense {names}.
  undone_skip: Desfet. Al final sí que esperem {name}.
  nothing_to_undo: No hi ha res per desfer.
  undone_join: Desfet. {name} no juga.
  undone_leave: Desfet. Torna {name}.
  undone_setting: He desfet aquest canvi.
  nothing_earlier: No puc anar més enrere.
  nothing_later: Ja esteu al dia.
  muted: No escolto. Premeu una tecla quan em necessiteu.
  unmuted: Us escolto.
  faster: Més de pressa, així.
  slower: Més a poc a poc, així.
  louder: Més alt, així.
  quieter: Més baix, així.
  brief: Seré breu.
  full: Avisos complets.
  captions_on: Amb subtítols.
  captions_off: Sense subtítols.
  heard: He sentit «{text}». {why}
  heard_something: He sentit una veu. {why}
  heard_nothing: He fet cas de tot.
  ignored_table_talk: Em semblava que xerràveu.
  ignored_no_call_name: Cal dir abans el meu nom.
  ignored_unknown_command: Aquesta ordre ara no val.
  ignored_unclear: No se sentia prou bé.
  ignored_own_voice: Em semblava la meva veu.
  ignored_repeat: Ja ho havia comptat.
  no_phones: Els mòbils estan desactivats. Cal engegar amb l'opció phones.
  cannot_save: "No puc desar: el disc és ple o només de lectura. Es pot jugar igualment."
  fault: Alguna cosa ha fallat, però la partida no s'ha perdut.
  slept: El portàtil estava en repòs.
  no_microphone: No hi ha micro, així que escriviu.
  no_loudspeaker: No hi ha altaveu, així que mireu els subtítols.
  no_devices: No hi ha micro ni altaveu, així que tot va per escrit.
  no_ears: No tinc cap model de veu per a aquest idioma, així que escriviu.
  bad_call_name: No reconec el nom {name}, així que em dic {usual}.
  no_voice: La meva veu no funciona, així que mireu els subtítols.
  ears_vosk: Escolto amb Vosk.
  ears_pocketsphinx: Escolto amb l'oïda bàsica, pocketsphinx, així que vocalitzeu.
  microphone_missing: No trobo el micro.
  microphone_muted: No sento res de res. El micro està silenciat?
  microphone_working: El micro ja funciona.
  loudspeaker_missing: No trobo l'altaveu.
  loudspeaker_working: L'altaveu ja funciona.
  earpiece_missing: No trobo l'orellera. Fins que torni, els secrets surten a la pantalla.
  earpiece_working: L'orellera ja funciona.

screen:
  write: "{name}, escriu la teva definició (o Nom: definició, si és d'algú altre)"
  write_name: "Escriu el nom de qui s'afegeix, amb majúscula (o Nom: definició)"
  write_for: "Per lliurar la d'algú altre, escriu Nom: definició"
  page: Escriu el full {number}, o «començar» per llegir-los
  write_usage: "Escriu /write Nom: definició, amb el nom d'algú que jugui."
  unknown_line: L'ordre {line} no existeix.
  line_too_long: Una línia pot tenir {longest} caràcters com a màxim.
  not_understood: Això no és cap ordre. Escriu «ajuda» per sentir-ne algunes.
  keys: "Espai: començar o pausa   Tab: parlar   Amunt, Avall: historial   Esc: callar   Ctrl-C: desar i sortir"
  typing_hidden: El text està ocult. Ctrl-E el mostra.
  typing_shown: Ctrl-E oculta el que escrius.
  secret: "Només per a {name}: {word}, que es diu {swapped}"
  reader: Llegeix {name}
  voter: Vota {name}
  master: Dirigeix {name}
  waiting_for: Esperem {names}
  words_left: per encertar
  paused: En pausa
  winners: "{names:Guanya|Guanyen} {names}!"
  muted: No escolto

doctor:
  loudspeaker_fine: L'altaveu està connectat. Si no em sents, apuja el volum.
  loudspeaker_missing: No trobo cap altaveu. Revisa el cable o la configuració del so.
  outputs: "Sortides, per a l'opció earpiece: {names}"
  voice_fine: La meva veu funciona.
  voice_missing: La meva veu no funciona. A Linux, instal·la eSpeak NG.
  model_vosk: El model de Vosk està a punt.
  model_unadapted: No està adaptat al soroll, així que falla més en una taula sorollosa.
  model_pocketsphinx: "Només tinc l'oïda bàsica, pocketsphinx. Per millorar-la, executa: partyhost
    models install {language}"
  model_missing: "No tinc cap model de veu que funcioni. Executa: partyhost models install {language}"
  microphone_missing: No trobo cap micròfon. Revisa el cable o la configuració del so.
  be_quiet: Provaré el micròfon. Un moment de silenci, si us plau.
  level_fine: El micròfon funciona. La sala és a {level} decibels.
  level_silent: El micròfon només dona silenci. Activa el so, i permet que aquest terminal el faci servir.
  level_loud: Hi ha molt soroll, {level} decibels. Abaixa la música, o prem el tabulador per parlar.
  level_clipping: El micròfon se satura. Abaixa el nivell a la configuració del so.
  seat: "Seient {seat}, després del senyal, digues: {phrase}."
  seat_fine: Et sento, {margin} decibels per sobre del soroll.
  seat_faint: Et sento, però només {margin} decibels per sobre del soroll. Acosta el portàtil a aquest seient.
  seat_again: Un altre cop, després del senyal.
  seat_missed: No t'he sentit. Acosta el portàtil a aquest seient, o parla més alt.
  all_fine: Tot va bé.
  faults: "Cal resoldre {count:un problema|# problemes}."

demo:
  players: Anna, Bernat, Carla, David
  teto: Aquesta és una partida curta, amb dues paraules per persona i veus sintètiques.
  slang: Aquesta és una partida curta, amb poques caselles i veus sintètiques.
  player: "({name}) {text}"
  types: "({name} escriu) {text}"

sounds:
  go: "Endavant:"
  warning: "Queda poc:"
  tick: "Els últims cinc segons:"
  time: "S'ha acabat el temps:"
  right: "Un encert:"
  foul: "Una falta:"
  clue: "Una pista:"
  pause: "En pausa:"
  round: "Paraula nova:"
  handed_in: "Arriba una definició:"
  pick: "Un vot:"
  reveal: "La solució:"
  win: "Victòria:"
  undo: "Desfet:"
  join: "Algú s'hi afegeix:"
  leave: "Algú se'n va:"
  listening: "Us escolto:"
  question: "Tinc una pregunta:"
  missed: "No ho he entès:"
  trouble: "Alguna cosa falla:"

lobby:
  welcome: Hola, soc el vostre amfitrió.
  ask_offer: Hi ha una partida a mitges. La continuem?
  ask_game: Teto, el de les consonants, o Slang Teasers, el del diccionari?
  rules: A Teto, dos equips endevinen paraules disfressades. A Slang Teasers, inventeu definicions. Demaneu les regles en començar.
  ask_count: Quantes persones sou?
  how_to_name: "{count} persones. En el sentit del rellotge, digueu o escriviu cada nom, o digueu «amb números»."
  ask_first_name: El primer nom?
  recounted: "{count} persones."
  renamed: "{name}, doncs."
  ask_name: ["Persona {seat}?", "I la persona {seat}?"]
  help: Contesteu en veu alta o per escrit. Podeu escriure tots els noms de cop, amb comes.
  undone: He desfet aquesta resposta.

teto:
  teams: Teto! {first}, contra {second}.
  timer_only: Només cronòmetre. Consonant nova i {seconds} segons cada cop que digueu «començar».
  own_cards: Amb les vostres cartes. Una per persona, i digueu «correcte» a cada encert.
  clues_on: Amb pistes.
  clues_off: Sense pistes.
  turn_length: Els torns duren {seconds} segons.
  turn_length_for: "{name} té {seconds} segons."
  ready: ["Llegeix {name}. Digueu «començar».", "{name}, és el teu torn. Digueu «endavant».", "Ara, {name}. Digues «començar»."]
  ready_brief: Llegeix {name}.
  ready_screen:
    - Llegeix {name}. Poseu la pantalla cap a {name}, i digueu «començar».
    - Pantalla per a {name}. Digueu «endavant».
    - "{name}, la pantalla és teva. Digues «començar»."
    - Ara, {name}. Que vegi la pantalla. Digueu «endavant».
  ready_screen_brief: Pantalla per a {name}.
  ready_earpiece: ["Llegeix {name}. Amb l'orellera posada, digues «començar».", "Orellera per a {name}. Digueu «endavant»."]
  timer_ready: [Digueu «començar»., "Digueu «endavant»."]
  consonant: "{letter}, de {anchor}."
  bare_consonant: La lletra {letter}.
  your_word: "{word}. Digues {swapped}."
  clue: "Pista: {clue}."
  ten_seconds: Deu segons.
  time: [Temps!, S'ha acabat!, Fins aquí!]
  right: Molt bé! {count:Un encert|# encerts}.
  no_skipping: No es pot passar!
  already_counted: Aquesta paraula ja ha comptat.
  just_in_time: Aquesta val, pels pèls!
  foul: Falta!
  end_turn: Final del torn.
  paused: "En pausa. {seconds:Queda un segon|Queden # segons}. Digueu «continuar»."
  paused_brief: En pausa.
  reading: Està llegint {name}.
  won_none: ["Aquest cop, res.", "Cap encert per a {name}.", No hi ha hagut sort.]
  won_none_brief: ""
  own_none: No n'he comptat cap. Si n'hi ha, digueu «hem encertat», i quantes.
  own_none_brief: Cap.
  won_some: ["{count:Un encert|# encerts} per a {name}.", "{name} suma {count:un punt|# punts}."]
  card_finished: ["{name} ha acabat la carta!", "{name} ja les té totes!"]
  score: "A {first} i companyia els {first_left:queda un mot|queden # mots}; a {second} i companyia, {second_left:un|#}."
  score_brief: "{first} {first_left}, {second} {second_left}."
  no_score: Només amb el cronòmetre no hi ha marcador.
  draw_in_reach: Últim torn. Si {name} acaba la carta, hi ha empat.
  draw_out_of_reach: Últim torn, per l'honor. Ja no es pot empatar.
  winners: "{names:Guanya|Guanyen} {names}!"
  draw: Empat!
  unless_counted: "{names:Guanya|Guanyen} {names}, tret que {name} hagi acabat la carta."
  spoiled: Cremada. Un punt menys, i paraula nova.
  replaced: Cremada. Paraula nova.
  no_spare: No em queden paraules de reserva.
  too_many: "En aquesta carta només {most:quedava un mot|quedaven # mots}."
  practice: Una paraula de prova per a {name}. No puntua.
  practice_over: Era {word}. Ara, de debò.
  offer_practice: Digueu «prova» per practicar, o «començar».
  joined: Hola, {name}. Endevines amb {names}.
  inherits: "{name} es queda les seves paraules."
  borrowed: "{name} canvia d'equip."
  too_few: Queda poca gent, així que guanya l'equip amb menys paraules per encertar.
  turn_spent: Aquest torn ja s'ha acabat, i desfer no torna el temps.
  undone_start: He desfet l'inici.
  undone_point: He tret l'últim punt.
  undone_count: He desfet aquest recompte.
  undone_spoiled: La paraula cremada torna a valer.
  undone_foul: He tret la falta.
  undone_end_turn: He desfet el final del torn.
  not_in_variant: Això no hi és, en aquesta variant.
  not_when_waiting: No hi ha cap torn en marxa. Digueu «començar».
  was_it_in_time: El torn ha acabat. Si heu encertat just al final, digueu el meu nom i «ha estat a temps».
  not_when_turn: Durant un torn, no.
  not_when_paused: Estem en pausa. Digueu «continuar».
  not_when_over: La partida s'ha acabat.
  help_waiting: "Digueu «començar». O el meu nom, i després: regles, marcador, desfer, afegir algú, o
    sortir."
  help_turn: "Endevineu en veu alta! O digueu: correcte, falta, cremada, o pausa."
  help_plain_turn: "Endevineu en veu alta! O digueu: correcte, falta, o pausa."
  help_paused: "Digueu «continuar». O el meu nom, i després: acabar el torn, marcador, o desfer."
  help_over: "Digueu «una altra partida». O el meu nom, i després: desfer, o sortir."
  help_timer: "Digueu: començar, pausa, o falta. O el meu nom, i després «sortir»."
  rules_1: Jugueu en dos equips. Cadascú té sis paraules secretes.
  rules_2: Al teu torn dic una consonant. Repeteix la teva paraula amb totes les consonants canviades
    per aquesta, i fes mímica. Amb la efa, música és fúfifa.
  rules_3: El teu equip endevina en veu alta. Quan sento la paraula, faig un senyal i vas a la
    següent. Tens {seconds} segons, i no en pots passar cap.
  rules_4: Si dius una altra consonant, és falta i s'acaba el torn. Guanya el primer equip que acaba
    totes les paraules.

# The Slang Master is «qui dirigeix», which has no gender.
slang:
  welcome: Slang Teasers, el joc del diccionari! Cada columna té {spaces} espais.
  host_is_master: Dirigeixo jo, així que tothom escriu i vota.
  master_rotates: Dirigiu per torns.
  small_table: Sou poca gent, així que hi afegiré enganys meus.
  large_table: Sou molta gent, així que pareu l'orella.
  clean_on: Res de paraulotes.
  clean_off: Filtre desactivat.
  writing_limit: Teniu {seconds} segons per escriure.
  no_limit: Sense límit de temps.
  initial: "{name} té la inicial {initial}."
  bad_initial: La inicial és una sola lletra que no tingui ningú més.
  ready: ["Dirigeix {name}. Digueu «començar».", "Ara dirigeix {name}. Digueu «endavant»."]
  ready_brief: Dirigeix {name}. Digueu «endavant».
  next: [Digueu «començar» i us dono una paraula., "Digueu «endavant» per a la següent."]
  word: ["La paraula és: {word}.", "La vostra paraula: {word}."]
  spelled: "{letters}. {word}."
  spelled_brief: "{letters}."
  new_word: [Doncs una altra., "Massa fàcil? A veure aquesta."]
  new_word_brief: ""
  cancelled: Algú ha escrit el significat de debò! Ronda anul·lada.
  own_word: "{name} ha triat paraula."
  how_to_own_word: Si dirigeixes, escriu barra word, la paraula, dos punts i el significat.
  master_only: Només la persona que dirigeix pot triar la paraula.
  played_already: Aquesta paraula ja ha sortit.
  bad_word: Una paraula necessita una lletra, i {longest} caràcters com a màxim.
  pass_laptop: ["El portàtil, per a {name}.", "{name}, et toca escriure.", "Ara escriu {name}."]
  pass_laptop_brief: "{name}, escriu."
  waiting_for: ["Esperem {names}.", "Encara {names:falta|falten} {names}."]
  handed_in: ["Gràcies, {name}.", "Ja la tinc, {name}."]
  handed_in_brief: ""
  receipt: "Has lliurat: {text}"
  master_checks: Ja hi són totes. {name}, quan vulguis, digues «llegeix les definicions».
  empty: Una definició necessita alguna paraula.
  too_long: Té {length} caràcters, i el límit és {longest}.
  cleaner: Prova amb una de més fina.
  next_round: "{name} entra a la propera ronda."
  no_house_bluff: No tinc cap engany per oferir.
  pens_down: Temps!
  host_stands_in: Jo substitueixo {names}.
  first_reading: "{count} significats per a {word}."
  second_reading: [Un altre cop., "I ara, de nou."]
  definition: "{number}: {text}"
  your_pick: ["{name}, quina tries?", "{name}?", "I tu, {name}?"]
  your_pick_brief: "{name}?"
  picked: "{name} tria la {number:primera|#}."
  picked_brief: "{number}."
  pick_another: Tria una altra definició.
  which_number: Quin número?
  no_such_number: Tria de l'u al {most}.
  not_your_pick: No et toca votar.
  own_number: La teva és la número {number}.
  no_own_number: No n'hi ha cap de teva.
  reveal: [A veure., L'hora de la veritat., Atenció.]
  reveal_brief: ""
  wrote: la {number:primera|#}, que {authors:signa|signen} {authors}
  fooled_nobody: Ningú no s'ha cregut {bluffs}.
  fooled:
    - "{authors} {authors:ha|han} enredat {fooled} amb la {number:primera|#}."
    - "{fooled} {fooled:s'ha|s'han} empassat la {number:primera|#}, que {authors:signa|signen} {authors}!"
  house_fooled: He enredat {fooled} amb la {number:primera|#}.
  drum_roll: ["I {word}, de debò, vol dir...", "La veritat sobre {word}..."]
  drum_roll_brief: "{word}:"
  truth: "Número {number}: {text}"
  found: ["{names} {names:l'ha|l'han} encertada!", "Quin olfacte, {names}!"]
  master_scores: Ningú no l'ha encertada, així que puntua {name}, que dirigeix.
  nobody_found: Ningú no l'ha encertada!
  lost_points: "{names} no {names:puntua|puntuen}: només {names:li|els} queda el cercle."
  only_the_circle: A {names} només {names:li|els} queda el cercle.
  tally: "{name} {points}"
  score: "{tallies}."
  no_points: Encara no hi ha punts.
  column: "{name}: {marks}. Li {spaces:falta un punt|falten # punts}."
  empty_column: "{name}: columna buida."
  last_round: Última ronda. Guanya la columna més llarga.
  tied: Hi ha empat, així que una ronda més.
  ended_circle: Això omple el cercle.
  ended_last_round: Era l'última ronda.
  ended_no_words: No em queden paraules, així que guanya la columna més llarga.
  ended_no_players: Queda poca gent, així que guanya la columna més llarga.
  wins: Guanya {name}!
  wins_tie: "{name} guanya el desempat!"
  no_winner: Ningú no ha puntuat, així que no guanya ningú.
  best_bluffer: "Qui enreda més: {names}, amb {count:un engany|# enganys}."
  sharpest_ear: "El millor olfacte: {names}, amb {count:un encert|# encerts}."
  best_bluff: "El millor engany, que {authors:signa|signen} {authors}, per a {word}: {text}"
  joined: Hola, {name}. La teva inicial és {initial}.
  paused: En pausa. Digueu «continuar».
  resumed: Continuem.
  undone_start: He desfet l'inici de la ronda.
  undone_new_word: He desfet el canvi de paraula.
  undone_definition: "{name}, he retirat la teva definició."
  undone_reading: He desfet la lectura.
  undone_pick: "{name}, he retirat el teu vot."
  undone_last_round: Desfet. No és l'última ronda.
  not_when_waiting: No hi ha cap ronda en marxa. Digueu «començar».
  not_when_writing: Mentre escrivim, no.
  not_when_voting: Durant la votació, no.
  not_when_paused: Estem en pausa. Digueu «continuar».
  not_when_over: La partida s'ha acabat.
  help_waiting: "Digueu «començar». O el meu nom, i després: regles, columnes, última ronda, afegir
    algú, o sortir."
  help_writing: "Escriu la teva definició. O digues el meu nom, i després: lletra per lletra, una altra
    paraula, inventa per mi, o continuem sense aquesta persona."
  help_voting: "Digues «número», i el que triïs. O el meu nom, i després: torna a llegir, o desfer."
  help_paused: "Digueu «continuar». O el meu nom, i després: marcador, desfer, o sortir."
  help_over: "Digueu «una altra partida». O el meu nom, i després: columnes, desfer, o sortir."
  rules_1: Us dono una paraula estranya. Tothom, menys qui dirigeix, se n'inventa un significat en secret.
  rules_2: Els barrejo amb el de debò i els llegeixo dos cops. Després cadascú en tria un, mai el seu.
  rules_3: Puntues si l'encertes, i per cada persona que enredis. Si ningú no l'encerta, qui dirigeix
    s'emporta dos punts.
  rules_4: Guanya qui arribi abans a {spaces}, però l'últim punt no pot venir d'un engany.

reader:
  welcome: Slang Teasers, només lectura. Els punts els compteu vosaltres.
  waiting: Qui dirigeix, que escrigui la paraula.
  writing: Escriu cada full, també el de debò. Després digues «llegeix les definicions».
  voting: Digueu «torna a llegir», o «següent paraula».
  page_in: "{count:Un full|# fulls}."
  too_few: Necessito almenys dos fulls.
  too_many: No puc amb més de {most} fulls.
  undone_page: He retirat l'últim full.
  help: "Escriu la paraula, després cada full, i digues «llegeix les definicions». Llavors: torna a
    llegir, repeteix la número dos, o següent paraula."
