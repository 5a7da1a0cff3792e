# data/en/commands.yaml explains the format. Model-written. A speech model may lack a word with a
# hyphen or an apostrophe, so every intent also has a phrase with neither.
host:
  help: {called: [ajuda, "(ajuda'm|ajuda'ns)", què (puc|podem) dir, què (faig|fem), ordres]}
  status: {called: [estat, on (som|érem), per on (anem|anàvem), què passa]}
  repeat:
    called: [repeteix, repetir, repeteix-ho, què has dit, com dius]
    answer: [repeteix això, pots repetir]
  never_mind: {called: [és igual, no cal, (esborra|treu) això]}
  undo: {called: [desfer, "desfés [això]", marxa enrere, (esborra|treu) això]}
  objection: {called: [això està malament, això no és així]}
  quit: {called: [sortir, (acabar|acaba|deixar) (la partida|el joc), ho deixem, (adeu|adéu)]}
  again:
    called: [una altra partida, nova partida, partida nova, revenja]
    answer: [una altra partida, (tornar|tornem) a jugar]
  play:
    called: ["(canvia|canviar) (a|al) {game}"]
    answer: ["(jugar|juguem) (a|al) {game}"]
  "yes": {answer: [sí, "d'acord", i tant, sí si us plau, això mateix]}
  "no": {answer: ["no", no gràcies, no pas, cancel·la, això està malament, això no és així]}
  pause:
    called: [pausa, "(para|atura) [el (rellotge|temps|joc)]", espera, un moment]
  resume:
    called: [continuar, (reprendre|reprèn), continuar la partida, treu la pausa]
    answer: [continuar, continuem, continua, (seguir|seguim)]
  score: {called: [marcador, puntuació, punts, com anem, qui (guanya|va guanyant)]}
  rules:
    called: [regles, (explica|llegeix|quines són) les (regles|normes), com es juga, normes]
    answer: [regles, "les regles [si us plau]"]
  time_left: {called: ["quant [temps] (queda|falta)", quant de temps (queda|tenim)]}
  whose_turn: {called: ["a qui [li] toca", de qui és el torn, qui va ara, qui esperem]}
  join:
    called: [afegir algú, afegeix algú, arriba algú, (afegir|nou) jugador, (afegir|nova) jugadora,
      "torna [(en|el|la)] {player}", "{player} (torna|ha tornat)",
      "{text} (s'afegeix|s'hi afegeix|s'apunta)", "(afegir|afegeix) (en|el|la|a) {text}",
      "(afegir|afegeix) {text}"]
  leave:
    called: ["[(en|el|la)] {player} (marxa|se'n va)", "{player} ha marxat",
      "treu [(en|el|la)] {player}"]
  missed: {called: ["què m'he perdut", què ens hem perdut, què ha passat, "posa'm al dia"]}
  earlier: {called: [enrere, "abans d'això", anterior, abans]}
  later: {called: [cap endavant, "després d'això", després]}
  overheard: {called: [què has sentit, ho has sentit, "m'has sentit"]}
  mute: {called: [no escoltis, "deixa d'escoltar", (apaga|silencia) el (micro|micròfon)]}
  faster: {called: [més ràpid, parla més ràpid, "[parla] més de pressa"]}
  slower: {called: [més a poc a poc, "[parla] més lent", parla més a poc a poc]}
  louder: {called: [més alt, parla més alt, "[parla] més fort", (apuja|puja) el volum]}
  quieter: {called: [més baix, parla més baix, "[parla] més fluix", (abaixa|baixa) el volum]}
  brief: {called: [sigues breu, avisos breus, parla menys, al gra]}
  full: {called: [avisos complets, amb més detall]}
  captions_off: {called: [sense subtítols, (treu|desactiva) els subtítols]}
  captions_on: {called: [amb subtítols, (posa|activa|mostra) els subtítols]}
  teach_sounds: {called: [explica els sons, "(ensenya'm|ensenya'ns|posa) els sons"]}
  phones: {called: [com em connecto, com ens connectem, quin és el codi, "quina és l'adreça"]}
  newcomer: {answer: ["{name}"]}
  no_name: {answer: [sense nom, passo]}

lobby:
  carry_on: {answer: [sí, "d'acord", i tant, sí si us plau, continuar, continuem, seguim]}
  decline: {answer: ["no", no gràcies, una altra partida, nova partida, partida nova]}
  play: {answer: ["{game}", "(jugar|juguem) (a|al) {game}"]}
  count: {answer: ["{number}", "{number} (persones|jugadors|jugadores)", "som {number}"]}
  recount: {answer: ["{number} persones", "no som {number}"]}
  skip_name: {answer: [sense nom, passo]}
  use_numbers: {answer: [números, (amb|fes servir) números, números de seient]}
  name: {answer: ["{name}"]}

teto:
  pause: {alone: [pausa]}
  start:
    called: [començar, comença, "(començar|comença) el [meu] torn", següent torn]
    answer: [començar, comencem, comença, som-hi, endavant, "[estem] a punt"]
  correct:
    called: [correcte, és correcte, encert, ho (han|hem) encertat, és aquesta]
    alone: [correcte]
  foul:
    called: [falta, "[això] és falta", ha estat falta, consonant equivocada]
    alone: [falta]
  skip: {called: ["(continuem|seguim) sense [(en|la)] {player}"]}
  skip_word: {called: [salta la paraula, (una altra|següent) paraula]}
  late_guess: {called: [ha estat a temps, ha (entrat|arribat) a temps, era dins del temps]}
  end_turn:
    called: [acabar el torn, "(acabar|acaba) [(el|el meu)] torn", (fi|final) del torn, em rendeixo,
      ens rendim]
  spoiled:
    called: [cremada, paraula cremada, anul·lada, anul·la la paraula, no val]
    alone: [cremada]
  practice:
    called: [prova, (paraula|torn) de prova, fem una prova, practicar, assaig]
    answer: [prova, practicar]
  count:
    called: ["{number} (paraules|paraula|encerts)"]
    answer: ["(hem|han|n'hem) encertat {number}"]
  my_word: {called: [la meva paraula, quina és la meva paraula]}
  turn_length:
    called: ["torns de {seconds} segons", "{seconds} segons per torn",
      "{seconds} segons (per|per a) {player}"]
  clues_on: {called: [amb pistes, (activa|posa) les pistes, volem pistes]}
  clues_off: {called: [sense pistes, (desactiva|treu) les pistes]}

slang:
  start:
    called: [començar, comença, (començar|comença) la (ronda|partida)]
    answer: [començar, comencem, comença, som-hi, endavant, "[estem] a punt",
      (següent|una altra) ronda]
  new_word:
    called: [una altra paraula, nova paraula, paraula nova, canvia (la|de) paraula]
    answer: [una altra paraula, "[aquesta] ja la sé", "[ja] la conec"]
  spell:
    called: [lletra per lletra, "com s'escriu", (lletreja|lletrejar|lletreja-la), lletreja la paraula]
    answer: [lletra per lletra, "com s'escriu", lletreja]
  spell_in_code:
    called: [alfabet fonètic, lletreja amb (paraules|noms), "amb l'alfabet fonètic"]
    answer: [alfabet fonètic]
  read:
    called: [llegeix les definicions, llegir les definicions, llegeix-les, comença a llegir,
      ja pots llegir]
    answer: [llegeix les definicions, llegeix-les]
  read_again:
    called: [torna a llegir, torna-les a llegir, (llegeix|llegeix-les) un altre cop,
      repeteix les definicions]
    answer: [torna a llegir, torna-les a llegir]
  read_one:
    called: ["(repeteix|llegeix) [(la|el)] número {number}", "(repeteix|llegeix) la {number}",
      "(repeteix|llegeix) la {ordinal}", "quina era la [número] {number}"]
    answer: ["repeteix la [número] {number}"]
  read_last: {called: ["(repeteix|llegeix) (l'última|la darrera)", "quina era l'última"]}
  pick:
    called: ["crec que [és] la {number}"]
    alone: ["número {number}", "(la|el) número {number}"]
    answer: ["{number}", "(la|el) {number}", "(la|el) {ordinal}", "(trio|voto) la {number}"]
  pick_last: {answer: ["l'última", "l'últim", la darrera]}
  pick_same: {answer: [la mateixa, jo la mateixa, "la mateixa que [(en|la)] {player}"]}
  pick_described: {hint: ["la (del|de la|dels|de les) {keyword}"]}
  # A bare "no u" would sound like "nou".
  change_pick:
    answer: ["no (la|número) {number}", "no la {ordinal}", "(he dit|volia dir) [la] {number}"]
  change_to_last: {answer: ["no l'última", no la darrera]}
  my_number: {called: [el meu número, quin és el meu número, quina és la meva]}
  scorecard: {called: [columnes, llegeix les columnes, "[llegeix la] taula de punts"]}
  skip:
    called: ["(continuem|seguim) sense [(en|el|la)] {player}",
      continuem sense (aquesta persona|ell|ella|ells|elles)]
  bluff_for:
    called: [inventa per mi, "(inventa|escriu) per [(en|la)] {player}", escriu per mi,
      "no se m'acut res"]
  own_word: {called: [paraula pròpia, la (meva|nostra) pròpia paraula, jo trio la paraula]}
  last_round: {called: [última ronda, darrera ronda, ronda final, "[és] l'última ronda"]}
  writing_limit:
    called: ["límit de {seconds} segons", "límit de {minutes} (minut|minuts)",
      "{minutes} (minut|minuts) per escriure"]
  no_limit: {called: ["sense límit [de temps]", treu el límit]}
  clean_on: {called: [sense paraulotes, amb filtre, (activa|posa) el filtre]}
  clean_off: {called: [sense filtre, (desactiva|treu) el filtre]}
  host_is_master: {called: [dirigeix tu, tu dirigeixes]}
  master_rotates: {called: [dirigim per torns, dirigir per torns]}
  initial: {called: ["inicial {text} (per|per a) {player}"]}

reader:
  # Before `start`, which after the reading would clear the pages.
  read_again:
    answer: [torna a llegir, torna-les a llegir, llegeix un altre cop,
      llegeix les definicions, llegeix-les]
  start:
    called: [començar, comença]
    answer: [llegeix les definicions, llegeix-les, començar]
  new_word:
    called: [una altra paraula, nova paraula]
    answer: [una altra paraula, següent (paraula|ronda)]
  spell: {answer: [lletra per lletra, "com s'escriu", lletreja]}
  spell_in_code: {answer: [alfabet fonètic, lletreja amb (paraules|noms)]}
  read_one:
    called: ["(repeteix|llegeix) [(la|el)] número {number}", "(repeteix|llegeix) la {number}",
      "(repeteix|llegeix) la {ordinal}"]
    alone: ["repeteix la número {number}"]
  read_last: {called: ["(repeteix|llegeix) (l'última|la darrera)"]}
