vowels: aeiou
semivowels: y
anchors:
  B: [ball, bear, boat]
  D: [dog, duck, door]
  F: [fox, fish, farm]
  G: [goat, gold, gate]
  J: [jam, jungle, juice]
  K: [king, kite, kitten]
  L: [lion, lemon, lamp]
  M: [moon, milk, monkey]
  N: [nose, night, nest]
  P: [pig, pizza, park]
  R: [rain, rabbit, road]
  S: [sun, salt, sock]
  T: [tiger, table, toast]
  V: [van, violin, village]
  Z: [zoo, zebra, zero]
letter_names: {a: eigh, b: bee, c: see, d: dee, e: ee, f: eff, g: jee, h: aitch, i: eye, j: jay,
  k: kay, l: ell, m: em, n: en, o: oh, p: pee, q: cue, r: are, s: ess, t: tee, u: you, v: vee,
  w: double you, x: ex, y: why, z: zee}
sounds:
  - [ph, f]
  - ['c(?=[eiy])', s]
  - ['ck|c|qu?', k]
  - [x, ks]
  - ['(.)\1', '\1']
alike: [mn, bp, bv, dt, gk, sz, fv]
endings:
  - ['(?<=[sxz])$|(?<=[cs]h)$', es]
  - ['(?<![sxz])(?<![cs]h)$', s]
