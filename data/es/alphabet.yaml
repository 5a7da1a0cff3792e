vowels: aeiou
semivowels: y
anchors:
  B: [barco, bota, burro, bueno]
  D: [dedo, dado, domingo, Dinamarca]
  F: [foca, fuego, fiesta, Francia]
  G: [gato, gorra, gusano, Granada]
  J: [jamón, jueves, jirafa, Japón]
  K: [kilo, koala, kiwi, Kenia]
  L: [luna, león, lunes, Lima]
  M: [mano, mesa, martes, Madrid]
  N: [nube, noche, nariz, Navarra]
  Ñ: [ñandú, ñoqui, ñame, ñu]
  P: [pato, perro, padre, Portugal]
  R: [ratón, rosa, rueda, Roma]
  S: [sol, sopa, sábado, Sevilla]
  T: [tomate, toro, tarde, Toledo]
  Z: [zapato, zorro, zumo, Zaragoza]
letter_names: {a: a, b: be, c: ce, d: de, e: e, f: efe, g: ge, h: hache, i: i, j: jota, k: ka,
  l: ele, m: eme, n: ene, ñ: eñe, o: o, p: pe, q: cu, r: erre, s: ese, t: te, u: u, v: uve,
  w: uve doble, x: equis, y: i griega, z: zeta, á: a con tilde, é: e con tilde, í: i con tilde,
  ó: o con tilde, ú: u con tilde, ü: u con diéresis, ç: ce cedilla}
sounds:
  - [ch, ʧ]
  - [h, '']
  - ['c(?=[eiéí])', z]
  - ['g(?=[eiéí])', j]
  - ['gu(?=[eiéí])', g]
  - ['qu?|c', k]
  - [x, ks]
  - [ll, y]
  - [v, b]
  - ['(.)\1', '\1']
alike: [mn, nñ, ñy, bp, dt, gk, gj, sz, fz, lr]
endings:
  - ['(?<=[aeiou])$', s]
