# The letters of Catalan. data/en/alphabet.yaml explains each key.
vowels: aeiou
semivowels: y

# No silent H; no C, Ç, Q or V, whose sounds other letters of the pile have.
anchors:
  B: [barca, bonic, botiga, Barcelona]
  D: [dilluns, dona, desembre, Dinamarca]
  F: [foca, farina, família, França]
  G: [gorra, gasosa, gota, galàxia]
  J: [juliol, jardí, Jordi, Japó]
  K: [koala, kiwi, kàrting, Kènia]
  L: [lupa, làmina, lavabo, Londres]
  M: [Mallorca, matí, meló, música]
  N: [nas, nit, novembre, Navarra]
  P: [pare, paper, pilota, Portugal]
  R: [Roma, rosa, rellotge, reina]
  S: [sol, setmana, sorra, Sabadell]
  T: [tarda, terra, torre, Tarragona]
  X: [xarop, xai, xiclet, Xina]
  Z: [zona, zoo, zodíac, Zamora]

# The accents keep the synthesiser from taking a name for an unstressed word.
letter_names: {a: à, b: bé, c: cé, d: dé, e: é, f: éfa, g: gé, h: hac, i: í, j: jòta, k: cà,
  l: éla, m: éma, n: éna, o: ò, p: pé, q: cú, r: érra, s: éssa, t: té, u: ú, v: vé baixa,
  w: vé doble, x: ics, y: í grega, z: zèta, ç: cé trencada, ñ: énya, à: à amb accent,
  è: é amb accent obert, é: é amb accent tancat, í: í amb accent, ï: í amb dièresi,
  ò: ò amb accent obert, ó: ò amb accent tancat, ú: ú amb accent, ü: ú amb dièresi,
  ·: punt volat}

# Central Catalan.
sounds:
  - [ny, ñ]
  - [ll, ʎ]
  - ['l·l', l]
  - ['tx|ch|(?<=[aeou])ig\b|(?<=i)g\b', ʧ]
  - [h, '']
  - ['(?<=[aeiouàèéíòóúï])s(?=[aeiouàèéíòóúï])', z]
  - ['ç|c(?=[eièéí])', s]
  - ['t?(g(?=[eièéí])|j)', j]
  - ['qu?|c', k]
  - ['(?<=\be)x(?=[aeiouàèéíòóú])', gz]
  - ['(?<=[aeoàèéòó])x', ks]
  - [x, ʃ]
  - [v, b]
  - [w, u]
  # Silent at the end of a word: cantar, pont, camp, sang.
  - ['(?<=\w\w[aeio])r(?=s?\b)|(?<=[nl])[td](?=s?\b)|(?<=m)[pb](?=s?\b)|(?<=n)[kg](?=s?\b)', '']
  - ['b\b', p]
  - ['d\b', t]
  - ['g\b', k]
  - ['(.)\1', '\1']
alike: [mn, nñ, bp, dt, gk, sz, jʃ, sʃ, jz, ʃʧ, lʎ, lr]

stems:
  - ['(?<=\w\w)(?<![aeiosàèéíóòú])(?<![iao]n)s$', '']
  - ['(?<=\w\w)(?<![cg])(?<![qg][uü])es$', a, e]
  - ['(?<=\w)ques$', ca]
  - ['(?<=\w)gues$', ga]
  - ['(?<=\w[qg])ües$', ua]
  - ['(?<=\w)ces$', ça]
  - ['(?<=\w)ges$', ja, ge]
  - ['(?<=\w\w)ons$', ó]
  - ['(?<=\w\w)ins$', í]
  - ['(?<=\w\w)ans$', à]
  - ['(?<=\w[çx]|s[ct])os$', '']
  - ['(?<=\w\w[^sçxct])os$', o]
  - ['(?<=\w\w[^aeiou])is$', i]
  - ['(?<=\w{3})os(a|es)$', ós]
  - ['(?<=\w{3}[aiu])d(a|es)$', t]
  - ['(?<=\w{3}[dt]or)(a|es)$', '']
  - ['(?<=\w\w[aei]r)-se$', '']
endings:
  - ['(?<=\w)(?<![cçgj])(?<![qg]u)a$', es]
  - ['ca$', ques]
  - ['ga$', gues]
  - ['ça$', ces]
  - ['ja$', ges]
  - ['(?<=[qg])ua$', ües]
  - ['(?<=\w[^\W\dasçxó])(?<!\w\w[aiï]r|.-se)$', s]
  - ['(?<=\w[çx]|s[ct])$', os]
  - ['(?<=\w)à$', ans]
  - ['(?<=\w)[èé]$', ens]
  - ['(?<=\w)í$', ins]
  - ['(?<=\w)ó$', ons]
  - ['(?<=\w)[èé]s$', esos, esa, eses]
  - ['(?<=\w)ís$', issos]
  - ['(?<=\w)às$', assos]
  - ['(?<=\w)ús$', usos]
  - ['(?<=\w)ós$', osa, osos, oses]
  # Only these endings change gender by rule: most other pairs are two words, as plat and plata.
  - ['(?<=\w{3}[aiuï])t$', da, des]
  - ['([àèéíòóú]\w*i)c$', '\1ca', '\1ques']
  - ['(?<=\w{3}[dt]or)$', a, es]
  - ['(?<=\w\w)ar$', a, ant, at, o, ada]
  - ['(?<=\w\w)(?<![cçgj])(?<![qg]u)ar$', es, en, em]
  - ['car$', ques, quen, quem]
  - ['gar$', gues, guen, guem]
  - ['çar$', ces, cen, cem]
  - ['jar$', ges, gen, gem]
  - ['(?<=\w[^aeou])ir$', eix, int, it, eixo, eixes, eixen, im, ida]
  - ['(?<=\w[aeou])ir$', eix, int, ït, eixo, eixes, eixen, ïm, ïda]
