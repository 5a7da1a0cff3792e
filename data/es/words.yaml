# data/en/words.yaml explains the keys. Model-written.
call_names: [anfitrión, computadora]
seats: [persona, jugador, jugadora]
courtesies: [por favor, porfa]
games:
  teto: [teto, consonantes, las consonantes, el de las consonantes]
  slang: [slang teasers, slang, diccionario, el diccionario, el del diccionario]
# The host says the first form of each.
numbers:
  0: [cero, ninguna]
  1: [uno, una, un]
  2: [dos]
  3: [tres]
  4: [cuatro]
  5: [cinco]
  6: [seis]
  7: [siete]
  8: [ocho]
  9: [nueve]
  10: [diez]
  11: [once]
  12: [doce]
  13: [trece]
  14: [catorce]
  15: [quince]
  16: [dieciséis]
  17: [diecisiete]
  18: [dieciocho]
  19: [diecinueve]
  20: [veinte]
  30: [treinta]
  40: [cuarenta]
  45: [cuarenta y cinco]
  60: [sesenta]
  90: [noventa]
ordinals:
  1: [primera, primero]
  2: [segunda, segundo]
  3: [tercera, tercero]
  4: [cuarta, cuarto]
  5: [quinta, quinto]
  6: [sexta, sexto]
  7: [séptima, séptimo]
  8: [octava, octavo]
  9: [novena, noveno]
  10: [décima, décimo]
  11: [undécima, undécimo]
articles: [el, la, los, las, un, una, unos, unas]
code_words: {a: Antonio, b: Barcelona, c: Carmen, d: Dolores, e: Enrique, f: Francia, g: Granada,
  h: Historia, i: Inés, j: José, k: Kilo, l: Lorenzo, m: Madrid, n: Navarra, ñ: Ñandú, o: Oviedo,
  p: París, q: Queso, r: Ramón, s: Sábado, t: Toledo, u: Ulises, v: Valencia, w: Washington,
  x: Xilófono, y: Yegua, z: Zaragoza}
rude: [boludo, cabrón, cabrona, cabrones, cagada, cagar, carajo, chingada, chingar, cojón, cojones,
  culo, culos, follada, follando, follar, gilipollas, gilipollez, hijoputa, hostia, hostias, joder,
  jodida, jodido, mamada, maricón, masturbación, masturbar, masturbarse, mear, mierda, mierdas,
  orgasmo, orgía, pajero, pendeja, pendejo, pene, polla, pollas, porno, puta, putada, putas, puto,
  putos, semen, sexo, sexual, teta, tetas, vagina, verga]
names: [Abuela, Abuelo, Adrián, Adriana, Agustín, Aitor, Alba, Alberto, Alejandra, Alejandro, Álex,
  Alfonso, Alfredo, Alicia, Álvaro, Amparo, Ana, Andrea, Andrés, Ángel, Ángela, Antonia, Antonio,
  Arturo, Beatriz, Belén, Blanca, Borja, Bruno, Camila, Carla, Carlos, Carmen, Carolina, Catalina,
  Cecilia, Celia, César, Clara, Claudia, Concha, Cristina, Daniel, Daniela, David, Diana, Diego,
  Dolores, Eduardo, Elena, Elisa, Emilio, Emma, Enrique, Ernesto, Esteban, Esther, Eva, Fátima,
  Federico, Felipe, Félix, Fernanda, Fernando, Francisco, Gabriel, Gabriela, Gloria, Gonzalo,
  Guadalupe, Guillermo, Gustavo, Héctor, Hugo, Ignacio, Inés, Irene, Isabel, Ismael, Iván, Jaime,
  Javi, Javier, Jesús, Joaquín, Jorge, José, Juan, Juana, Julia, Julián, Julio, Laura, Leo, Leticia,
  Lola, Lorena, Lorenzo, Lucas, Lucía, Luis, Luisa, Mamá, Manolo, Manuel, Manuela, Marcos, María,
  Marina, Mario, Marta, Martín, Martina, Mateo, Mercedes, Miguel, Miriam, Mohamed, Mónica, Nacho,
  Natalia, Nerea, Nicolás, Noelia, Nuria, Olga, Óscar, Pablo, Paco, Papá, Patricia, Paula, Pedro,
  Pepa, Pepe, Pilar, Rafael, Ramón, Raquel, Raúl, Ricardo, Roberto, Rocío, Rodrigo, Rosa, Rubén,
  Samuel, Sandra, Santiago, Sara, Sebastián, Sergio, Silvia, Sofía, Sonia, Susana, Teresa, Tomás,
  Valentina, Valeria, Verónica, Vicente, Víctor, Victoria, Yolanda]
