# Whether the model inside the pocketsphinx wheel speaks this language.
pocketsphinx: yes
# Words that may stand round a phrase without changing it.
fillers: [um, uh, er, please]
# Words that lead up to a guess.
guess_openings: [a, an, the, is it, is it a, "it's a", maybe, or a]
# What a table says on its own all evening. These are likelier than other decoys.
interjections: [what, why, who, okay, right, sorry, really, wow, nice, good, fine, sure, thanks, wait]
# Ways to spell a vowel. With the turn's consonant they make decoys for the swapped word.
vowel_spellings: [a, e, i, o, u, y, ah, ai, ar, aw, ay, ea, ee, eh, er, ew, ey, ie, oa, oh, oo, or, ow, oy, ue, uh]
# What the recognisers make of a command's word in some voices. After a call name, that counts too.
heard_as:
  score: [floor]
# The commands that a table says most. They win a close call with a rarer one.
usual_commands: [start, stop, pause, resume, repeat, score, status, help, undo, quit, "what's the score"]
