vowels: aeiou
semivowels: y
anchors:
  B: [barca, bota, bolet, Barcelona]
  D: [dit, dona, dilluns, Dinamarca]
  F: [foca, festa, farina, França]
  G: [gat, gorra, gallina, Granollers]
  J: [joc, jardí, juliol, Japó]
  K: [koala, kiwi, karate, Kenya]
  L: [lupa, làmina, lavabo, Londres]
  M: [mare, mico, muntanya, Mallorca]
  N: [nas, núvol, nit, Nadal]
  P: [poma, pare, pilota, Portugal]
  R: [rosa, roda, ratolí, Roma]
  S: [sol, sopa, sabata, Sabadell]
  T: [taula, tigre, tarda, Tarragona]
  X: [xocolata, xarop, xai, Xina]
  Z: [zebra, zona, zero, zoo]
letter_names: {a: à, b: bé, c: cé, d: dé, e: é, f: efa, g: gé, h: hac, i: i, j: jota, k: cà,
  l: ela, m: ema, n: ena, o: ò, p: pé, q: cu, r: erra, s: essa, t: té, u: u, v: vé baixa,
  w: vé doble, x: ics, y: i grega, z: zeta, ç: cé trencada}
sounds:
  - [ny, ñ]
  - [h, '']
  - ['ç|c(?=[eièéí])', s]
  - ['g(?=[eièéí])', j]
  - ['qu?|c', k]
  - [v, b]
  - ['(.)\1', '\1']
alike: [mn, nñ, bp, dt, gk, sz, jx, sx, lr]
endings:
  - ['a$', es]
