# The letters of Spanish. data/en/alphabet.yaml explains each key.
vowels: aeiou
semivowels: y

# No silent H; no C, Q or V, whose sounds other letters of the pile have.
anchors:
  B: [barco, bueno, bonito, Barcelona]
  D: [domingo, dado, diciembre, Dinamarca]
  F: [foca, familia, febrero, Francia]
  G: [gorra, gusano, ganso, Granada]
  J: [jamón, jueves, jardín, Japón]
  K: [kilo, koala, kiwi, Kenia]
  L: [lunes, lana, lago, Lima]
  M: [martes, mano, mundo, Madrid]
  N: [noche, nariz, noviembre, Navarra]
  Ñ: [ñandú, ñoqui, ñame, ñu]
  P: [padre, papel, pera, Portugal]
  R: [Roma, rosa, reloj, rojo]
  S: [sol, sábado, semana, Sevilla]
  T: [tarde, tierra, torre, Toledo]
  Z: [zorro, zona, zafiro, Zaragoza]

letter_names: {a: a, b: be, c: ce, d: de, e: e, f: efe, g: ge, h: hache, i: i, j: jota, k: ka,
  l: ele, m: eme, n: ene, ñ: eñe, o: o, p: pe, q: cu, r: erre, s: ese, t: te, u: u, v: uve,
  w: uve doble, x: equis, y: i griega, z: zeta, á: a con tilde, é: e con tilde, í: i con tilde,
  ó: o con tilde, ú: u con tilde, ü: u con diéresis, ç: ce cedilla}

sounds:
  - ['ch|sh', ʧ]
  - ['\bhi(?=[ae])|ll', y]
  - [h, '']
  - ['ç|c(?=[eiéí])', z]
  - ['g(?=[eiéí])', j]
  - ['qu?|c', k]
  - ['\bx', s]
  - [x, ks]
  - [v, b]
  - [w, u]
  - ['(.)\1', '\1']
alike: [mn, nñ, ñy, bp, dt, gk, gj, sz, fz, lr, tʧ, sʧ]

stems:
  - ['(?<=\w\w[aeoéóáú])(?<![aeiou][lrndjc]e)s$', '']
  - ['(?<=\w[aeiou][lrdjy])es$', '']
  - ['(?<=\w[aeiou])ces$', z]
  - ['(?<=\w\w)ones$', ón]
  - ['(?<=\w\w)ines$', ín]
  - ['(?<=\w\w)anes$', án]
  - ['(?<=\w\w)(os|ad|id|iv|ud|er|ient)as?$', '\1o']
  - ['(?<=\w{3}[dt]or)(a|as)$', '']
  - ['(?<=\w\w[aeií]r)se$', '']
  - ['(?<=\w{3})ando$', ar]
  - ['(?<=\w{3})iendo$', er, ir]
endings:
  - ['(?<=\w[aeiouáéíóú])(?<!rse)$', s]
  - ['(?<=\w[lrdjyíú])(?<!\w\w[aeií]r)$', es]
  - ['(?<=\w[aeiou])n$', nes]
  - ['(?<=\w)z$', ces]
  - ['án$', anes]
  - ['én$', enes]
  - ['ín$', ines]
  - ['ón$', ones]
  - ['és$', eses, esa, esas]
  - ['ús$', uses]
  - ['(?<=\w[bcfgkmpt])$', s]
  # Only these endings change gender by rule: most other pairs are two words, as libro and libra.
  - ['(?<=\w\w)(os|ad|id|iv|ud|er|ient)o$', '\1a', '\1as']
  - ['([áéíóú]\w+ic)o$', '\1a', '\1as']
  - ['(?<=\w{3}[dt]or)$', a, as]
  - ['(?<=\w\w)ar$', a, ando, ado, arse, o, as, an, ó, amos, ada]
  - ['(?<=\w\w)er$', e, iendo, ido, erse, o, es, en, ió, emos, ida]
  - ['(?<=\w[^u])ir$', e, iendo, ido, irse, o, es, en, ió, imos, ida]
  - ['(?<=\w[^gq])uir$', uye, uyendo, uido, uirse, uyo, uyes, uyen, uyó, uimos, uida]
