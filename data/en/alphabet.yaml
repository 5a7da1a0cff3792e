# The letters of English. Patterns are Python regular expressions, matched in lower case.
vowels: aeiouæœø
# Consonants only before a vowel.
semivowels: y

# The consonant pile, with the words that each is called by. None of them is in the deck.
anchors:
  B: [bear, ball, boat, Boston]
  D: [door, desk, daughter, December]
  F: [fox, family, Friday, finish]
  G: [gold, garden, gate, goose]
  J: [jam, July, Japan, jewel]
  K: [king, kitchen, kitten, kite]
  L: [London, leaf, lady, lake]
  M: [Monday, mango, meadow, music]
  N: [night, November, nest, nature]
  P: [paper, pony, Paris, puppy]
  R: [road, rose, ribbon, Rome]
  S: [sun, Saturday, sand, silver]
  T: [Tuesday, toy, town, tulip]
  V: [van, village, valley, velvet]
  Z: [zoo, zone, zinc, zodiac]

# Spelled for the synthesiser.
letter_names: {a: eigh, b: bee, c: see, d: dee, e: ee, f: ef, g: jee, h: aitch, i: eye, j: jay,
  k: kay, l: ell, m: em, n: en, o: oh, p: pee, q: cue, r: ar, s: ess, t: tee, u: yoo, v: vee,
  w: double yoo, x: ex, y: why, z: zee,
  á: eigh acute, à: eigh grahv, â: eigh circumflex, ä: eigh umlaut, ç: see cedilla, é: ee acute,
  è: ee grahv, ê: ee circumflex, ë: ee umlaut, í: eye acute, î: eye circumflex, ï: eye umlaut,
  ñ: en tilda, ó: oh acute, ò: oh grahv, ô: oh circumflex, ö: oh umlaut, ú: yoo acute,
  û: yoo circumflex, ü: yoo umlaut}

# Applied in order, these leave one letter for each consonant sound. Vowels only mark the place.
sounds:
  # Silent letters.
  - ['\b[kgp](?=n)|\bp(?=s)|(?<=\br)h|\bh(?=our|onest|ono|eir)', '']
  - ['(?<=m)[bn](?=s?\b|ing\b|ed\b)|(?<=plum)b|(?<=[eu])b(?=t)|(?<=i)g(?=n(s|ed|ing)?\b)', '']
  - ['(?<=s)t(?=le|en\b|mas)|(?<=a)l(?=[kfm]s?\b|king)|(?<=ou)l(?=d\b)|(?<=\bi)s(?=l)', '']
  - ['(?<=\bs)w(?=ord)|w(?=r)|(?<=ans)w|(?<=\bt)w(?=o\b)|\bw(?=ho)|(?<=mus)c(?=le)', '']
  - ['(ball|buff|croch|bouqu)et\b', '\1ay']
  - ['(?:(?<=lau|cou|tou|nou)|(?<=\brou))gh', f]
  - ['\bgh|gh(?=[eu])', ɡ]
  - [gh, '']
  # Two letters, one sound.
  - ['ch(?=[rn]|or[du]|emi|itec|aract|amel)|(?<=\bs|\be)ch|(?<=stoma)ch', k]
  - ['(?<=\ban|\bor|\bme)ch(?=[aeo][nrs])|(?:(?<=\ba)|(?<=da|ha))ch(?=e)', k]
  - ['(?<=para|usta)ch|(?<=\bma)ch(?=in)|ch(?=ef\b|ampa)|sh|\bs(?=ugar|ure)', ʃ]
  - ['t?ch|t(?=ure|ue\b|ual)|(?<=s)ti(?=on)', ʧ]
  - ['(?<=[aeiou])s(?=ure|ual|ion)i?', ʒ]
  - ['(?<=\w\w)(ss|[stc])i(?=on|ous|a[ln]|en[tc])', ʃ]
  - [th, θ]
  - [ph, f]
  - [wh, w]
  # S as in nose and dogs, but not as in mouse, case or disappear.
  - ['(?<=[aeiouy])(?<!ou|oo|ba|ca|ha|di)s(?=[aeiouy])|(?<=[abdglmnorvwy])s\b|(?<=[^ptkf]e)s\b', z]
  # Soft and hard C and G.
  - ['ç|c(?=[eiy])', s]
  - ['que\b|ck|c|qu(?=ito)', k]
  - [qu?, kw]
  - ['ngue\b|ng(?=\b|[szʃ]|ing\b)|n(?=k)', ŋ]
  - ['(?:(?<=fi|hu|lo)|(?<=\ba))ng(?=er)|ng(?=[aloru])', ŋɡ]
  - ['gg|g(?=ift|irl|ive|et\b|ear|eese|ig)|(?<=ti|ur|ea)g(?=er)', ɡ]
  - ['d?g(?=[eiy])', j]
  - [ɡ, g]
  - ['\bx', z]
  - [x, ks]
  # H, W and Y as part of a vowel.
  - ['h(?![aeiouy])|(?<=[ao])w(?!a)|(?<=e)w(?![aeiou])|(?<=[aeo])y(?!o)', u]
  - ['(.)\1', '\1']
alike: [mnŋ, bp, bv, dt, gk, sz, fv, fθ, sθ, sʃ, jʧ, jʒ, zʒ, tʧ, lr, rw]

# Each rule is a pattern for a word's end, then what may stand in its place. Exceptions are in
# forms.txt. `stems` lead from an inflected word to its base, and `endings` from a base outwards.
stems:
  - ['(?<=\w[^aeiou])ie[sd]$', y]
  - ['(?<=\w[^aeiou])ying$', y]
  - ['(?<=\b[dlptv]ie)[sd]$', '']
  - ['(?<=.ss|.sh|.ch|.zz|..x)es$', '']
  - ['(?<=\w\w[^isu])(?<!.ie|.xe|sse|she|che|zze)s$', '']
  - ['(?<=\w[aeiou])([bdgmnprtv])\1(ing|ed)$', '\1']
  # Verbs that lost an E: baking; dancing, juggling; dividing.
  - ['(\b[^aeiou\W]+[aeiouy][^aeiouwxy\W])(ing|ed)$', '\1e']
  - ['(?<=..[cuv]|.[^z]z|.[^s]s|.[adr]g|.[^aeiourlw]l|[^aeo]at)(ing|ed)$', e]
  - ['(?<=[^aeiou][aiou][dk]|[^aeiou][iu][bmnr])(ing|ed)$', e]
  # Verbs that had none: sleeping, jumping; singing, playing; opening.
  - ['(?<=[aeiou].[bdfkmnpt]|[aeiou]{2}[lr])(?<![^aeiou][aeiou].)(?<!bb|dd|mm|nn|pp|tt)(ing|ed)$', '']
  - ['(?<=.ng|.ll|.ss|.zz|.[rw]l|.[cgpst]h|ght|.[aeiou][wxy])(ing|ed)$', '']
  - ['([aeiouy][^aeiou\W]{1,3}[eo][lmnprt]|isit)(ing|ed)$', '\1']
endings:
  - ['(?<=ss|sh|ch|.[xz])$', es]
  - ['(?<=[^aeiou\W])y$', ies, ying, ied]
  - ['(?<=\w[^\W\dsxz])(?<!.[cs]h|.[^aeiou]y|[^e]ed)$', s]
  - ['(?<=\w[^aeioy\W])e$', ing, ed]
  - ['(?<=\w[eoy])e$', eing]
  - ['(?<=\b[dltv])ie$', ying, ied]
  # One short syllable doubles its last letter: running. Others do not: sleeping; singing; opening.
  - ['(\b(?:[^aeiou\W]|qu)+[aeiou])([bdgklmnprtvz])$', '\1\2\2ing', '\1\2\2ed']
  - ['(?<=[^q][aeiou]{2}[bdfklmnprt]|..[^aeiou\W][bdfhklmnptxz])(?<!ied)$|(?<=\b[aeiou].[dklmnrt])$', ing, ed]
  - ['(?<=[aou]ng|.ss|.[aeiou][wxy])$|\b([^aeiouy\W]+ing)$', '\1ing', '\1ed']
  - ['([aeiouy][^aeiou\W]{1,3}[aeiou][lmnprt])$', '\1ing', '\1ed']
