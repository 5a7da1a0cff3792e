# data/en/words.yaml explains the keys. Model-written.
call_names: [amfitrió, computadora]
seats: [persona, jugador, jugadora]
courtesies: [si us plau, sisplau, per favor]
games:
  teto: [teto, consonants, les consonants, el de les consonants]
  slang: [slang teasers, slang, diccionari, el diccionari, el del diccionari]
# The host says the first form of each.
numbers:
  0: [zero, cap]
  1: [u, un, una]
  2: [dos, dues]
  3: [tres]
  4: [quatre]
  5: [cinc]
  6: [sis]
  7: [set]
  8: [vuit, huit]
  9: [nou]
  10: [deu]
  11: [onze]
  12: [dotze]
  13: [tretze]
  14: [catorze]
  15: [quinze]
  16: [setze]
  17: [disset]
  18: [divuit]
  19: [dinou]
  20: [vint]
  30: [trenta]
  40: [quaranta]
  45: [quaranta-cinc, quaranta cinc]
  60: [seixanta]
  90: [noranta]
ordinals:
  1: [primera, primer]
  2: [segona, segon]
  3: [tercera, tercer]
  4: [quarta, quart]
  5: [cinquena, cinquè]
  6: [sisena, sisè]
  7: [setena, setè]
  8: [vuitena, vuitè]
  9: [novena, novè]
  10: [desena, desè]
  11: [onzena, onzè]
articles: [el, la, "l'", els, les, un, una, uns, unes]
code_words: {a: Andorra, b: Barcelona, c: Carme, d: Dinamarca, e: Europa, f: França, g: Girona,
  h: Hotel, i: Itàlia, j: Jordi, k: Kiwi, l: Lleida, m: Mallorca, n: Núria, o: Olot, p: París,
  q: Quadre, r: Roma, s: Sabadell, t: Tarragona, u: Urgell, v: València, w: Washington, x: Xina,
  y: York, z: Zebra}
rude: [cabró, cabrona, cabrons, cagada, cagar, cardar, collons, colló, cony, conys, cul, culs,
  fillputa, follada, follant, follar, gilipolles, hòstia, hòsties, malparida, malparit, mamada,
  maricó, masturbació, masturbar, masturbar-se, merda, merdes, orgasme, orgia, penis, pixar, polla,
  polles, porno, puta, putada, putes, puto, semen, sexe, sexual, tetes, vagina]
names: [Adrià, Agnès, Aina, Alba, Albert, Aleix, Àlex, Alícia, Andrea, Andreu, Àngel, Àngels, Anna,
  Antoni, Ariadna, Arnau, Artur, Assumpta, Avi, Àvia, Bernat, Berta, Biel, Blanca, Bruna, Bruno,
  Carla, Carles, Carlota, Carme, Carolina, Caterina, Cèlia, Clara, Clàudia, Cristina, Daniel, David,
  Diana, Dolors, Eduard, Elena, Elisabet, Eloi, Elvira, Emma, Enric, Eric, Ernest, Ester, Esteve,
  Eulàlia, Eva, Fàtima, Feliu, Fèlix, Ferran, Francesc, Gabriel, Gemma, Genís, Georgina, Gerard,
  Glòria, Guillem, Hèctor, Hug, Ignasi, Imma, Irene, Isaac, Isabel, Ivan, Jan, Jana, Jaume, Joan,
  Joana, Joaquim, Joel, Jordi, Josep, Judit, Júlia, Laia, Laura, Lídia, Llorenç, Lluc, Lluís,
  Lluïsa, Manel, Mar, Marc, Marcel, Mare, Margarida, Maria, Marina, Mariona, Marta, Martí, Martina,
  Mateu, Max, Mercè, Meritxell, Miquel, Mireia, Míriam, Mohamed, Mònica, Montse, Montserrat, Narcís,
  Natàlia, Neus, Nil, Noa, Noemí, Núria, Olga, Ona, Oriol, Òscar, Pare, Pau, Paula, Pep, Pere,
  Pilar, Pol, Queralt, Quim, Rafel, Ramon, Raquel, Ricard, Robert, Roc, Roger, Rosa, Roser,
  Salvador, Sandra, Santi, Sara, Sebastià, Sergi, Sílvia, Sofia, Sònia, Susanna, Teresa, Tomàs,
  Toni, Vicenç, Vicent, Víctor, Xavi, Xavier]
