# Whether the model inside the pocketsphinx wheel speaks this language.
pocketsphinx: yes
# Words that may stand round a phrase without changing it.
fillers: [um, uh, er, erm, hmm, please, okay, alright]
# The fillers that come before an answer. Unlisted, "um, three" is read as "I'm three".
# With "hmm" here, more remarks passed for "hmm, ready".
hesitations: [um, uh, erm]
# What is said while thinking, at a question or after a call name. Unlisted, a long "erm" passes for
# "one", and "oh" for "go". With "so" here, a real "six" was lost.
musings: [um, uh, erm, hmm, oh, ooh, well, okay, let me think, let me see, i think]
# Other ways to say a phrase of commands.yaml, as templates. They count whenever it does, but are
# taken to be rarer. {it} stands for the same words in the phrase and in its wordings.
other_wordings:
  "yes": [yup, oh yes, yes it (is|was), "(yes|yeah) that's right", correct, exactly, "that's it",
    yes (thanks|thank you), "yes i'm sure", i said yes]
  "yes {it}": ["yeah {it}", "{it} yes", "yes i said {it}"]
  "no": [nah, "no it (isn't|wasn't)", no thank you, "[no] not yet", "no don't",
    "it wasn't"]
  "i meant {it}": ["[no] i said number {it}", "no (i meant|i picked|it was) {it}",
    "change (it|mine|my pick) to {it}"]
  "no the {it} one": ["[no] i said the {it} one"]
  "i pick {it}": ["i'll (take|pick|say|go for) {it}", "i (say|go for|vote for) {it}",
    "i'm going (with|for) {it}", "{it} for me", "(oh|well|yeah|definitely) {it}",
    "(let's|i'm gonna) (go with|say) {it}", "my (pick|answer) is {it}",
    "(option|definition|also|go with) {it}", "{it} (as well|it is)"]
  the same one: ["(i pick|i'll go with|i'll take) the same", same (number|one|again)]
  "same as {it}": ["the same as {it}"]
  "the {it} one": ["(i pick|i'll go with) the {it} one"]
  "read number {it} again": ["read {it} again", "(repeat|what was) number {it}",
    "(say|what was|can i hear) {it} again"]
  read them again: [can you read them again]
  "let's start": [begin, "let's begin", go ahead, start the (clock|timer), i said start,
    ready to go, (i am|we are) ready, ready (steady|set) go,
    "(yeah|yes|right|so) (start|go|ready|let's go)"]
  resume: [keep going, "let's (continue|carry on)"]
  correct: ["(that's|yes) correct"]
  "let's play {it}": ["let's do {it}", "(we want to|we'd like to|we'll|can we) play {it}"]
  "{it} players": ["(there are|there's) {it} of us", "(we're|we have|we've got|just|no) {it}"]
  "{it} people": ["(there are|there's|it's|only) {it}", "(just|only) the {it} of us",
    "(there are|we're|we have|we've got) {it} (players|people)"]
  "my name is {it}": ["(i'm|it's|this is|call me|i said|no) {it}"]
  use numbers: [just use numbers]
  # These stand for phrases that need a call name, and so they need one too.
  # With "we're done" and "i'm done" here, "well done" and "undo" passed for them.
  what can i say: ["what (do|should|can) (i|we) (do|say) [next]", what now, now what,
    what happens next, what am i supposed to (do|say), what are my options, i need help,
    "i'm (lost|confused)"]
  "what's the letter": ["(what|which) (letter|consonant) [(is it|was it|are we on)]",
    "(what was|what is|what's|repeat) (the|our|my) (letter|consonant)", what the letter (is|was)]
  "what's the score": ["[(what's|what is)] our score", (the|our) (score|scores), what the score is,
    "who's (ahead|in the lead)", who is in the lead, how are we doing,
    "how many [(points|words)] (do we have|have we got)", how many words are left]
  whose turn is it: [whose (turn|go) it is, whose turn is next, who goes (next|now),
    is it (my|our) (turn|go), "(who's|who is) reading [next]", "who's still writing"]
  how long is left: ["how (long|much time) (left|have we got|do we have) [left]", how long,
    how much longer, "how many seconds [(left|are left)]", time remaining]
  read the rules: [the rules, "[(read|explain)] [the] instructions", explain the game,
    "how does (this|it|this game|the game) work", "how (do i|do you|do we|to) play [this] [game]"]
  say that again: [one more time, "i (didn't|did not) (hear|catch) (that|you)", i missed that,
    pardon, repeat (it|yourself), say that (once more|one more time)]
  scratch that: [cancel that, "undo (it|the last one|the last move)", "i didn't mean that",
    that was a mistake, "(i|we) didn't say that", nobody said that]
  quit the game: ["we're (done playing|finished)", end game, finish the game, "(turn|switch) off",
    shut down, stop playing, "we don't want to play anymore"]
  rematch: [restart, restart the game, start over, "[start] (a new|another) game"]
  start the game: ["[start] [the] next (turn|round)", next player]
  pause the game: [(pause|stop) (it|the timer|the time), stop talking, shut up, be quiet,
    "that's enough", time out, take a break, "(hold on|hang on|wait) a (moment|second|minute|sec)",
    one (moment|second|minute), "let's (stop|pause)"]
  resume the game: ["we're back", "(start|restart) the (clock|timer) again",
    "(resume|restart) the (clock|timer)", continue the game]
  got it: ["(we|they|he|she) got (it|that|that one) [right]", "we said (it|that)",
    that was (right|correct), that counts, give us the point]
  that was a foul: ["that's (cheating|not allowed)", "(he|she|they) cheated", wrong letter]
  the word is spoiled: [(i|he|she|they) gave it away]
  skip the word: ["[(i|we)] pass", next, next one, another word, skip (this|that) one,
    "[it's] too hard", "(i'm|we're) stuck"]
  give us clues: ["[give (me|us) a] (clue|hint)"]
  end my turn: ["(end|stop|skip|finish) (this|our) (turn|round)"]
  spell the word: ["how (is|was) (it|that) (spelled|spelt)", "how's (it|that) (spelled|spelt)",
    "how (do you|to) spell (it|that|the word)"]
  another word: ["[(pick|choose)] (a new|a different|another) (word|one)", different word,
    skip this (word|one), (i|we) know (that|this) (one|word)]
  read them all: ["(repeat|say|hear) (them|them all|all of them)",
    "(repeat|read|hear|what are|what were) [all] the (definitions|options|choices) again",
    "(repeat|hear|what are|what were) [all] the (definitions|options|choices)"]
  "repeat number {it}": ["(repeat|what was) {it}", "(say|hear|what is) number {it}",
    "(say|number) {it} again", "repeat definition {it}"]
  "read the {it} one again": ["(repeat|read|what was) the {it} one"]
  speed up: [(go|read) faster, "[(speak|talk)] (quicker|more quickly)", hurry up,
    "[(you're|that's)] too slow"]
  slow down: [(go|read) slower, "(speak|talk|read) [more] slowly", not so fast,
    "[(you're|that's|you're going|you're talking)] too fast"]
  volume up: [turn it up, turn up the volume, turn the volume up, "(raise|increase) the volume",
    "(i|we) can't hear [you]", "[(you're|that's)] too quiet"]
  volume down: [turn it down, turn down the volume, turn the volume down, lower the volume,
    not so loud, "[(you're|that's)] too loud", (speak|talk) more quietly]
# The same, for what may be an answer or only a remark. These earn a question, never an action.
hints:
  "yes": [sure, of course, uh huh, right, absolutely, it was, i think so]
  "no": [no way]
  "i pick {it}": ["(it's|i think|i think it's|i guess|maybe) {it}", "{it} (i think|i guess)",
    "(i want|i'll have|give me|probably|i reckon) {it}"]
  the same one: [same here, me too, ditto]
  "let's start": [go on, go for it, all set, good to go, "let's do (it|this)"]
  foul: ["that's a foul"]
  resume: [go on, go ahead]
# Words that may come between a call name and a command. Being listed makes "please" likelier there.
requests: [can you, could you, would you, will you, can we, could we, can i, i want to, we want to,
  "i'd like to", "we'd like to", "let's", tell me, tell us, give me, give us, remind me, remind us,
  a bit, a little, sorry, please, just, i said]
# Words that may follow a command.
closings: [thanks, thank you, please, again, now, a bit, a little, for me, for us]
# What is said after a call name and is no command. Unlisted, "thank you" passes for "undo".
remarks_to_the_host: [thank you, thanks, never mind, nothing, hello, sorry, are you there,
  "that's not correct", "that's not it", "i'm done"]
# What comes between an answer and a change of mind: "three, no, four". The first is the plain one.
# With "actually" here, "six actually won" was a pick.
retractions: ["no", oh no, no wait, no sorry, wait, sorry, i mean, i meant]
# Those that take back an answer that was given earlier. A "sorry" may be for being slow.
corrections: ["no", i mean, i meant]
# People hesitate after these, and after a retraction, but have not finished: "read number... three".
open_endings: [number, "don't", not, or, which, with, of, "what's the", i said]
# Words that turn an answer, or a command, into its opposite.
before_no_answer: ["don't", not]
before_no_command: ["don't", not]
# A call name straight after one of these is spoken of, not to: "did the computer stop?"
determiners: [the, this, that, my, your, our, his, their]
# What people say just before a call name. Unlisted, "hey computer" is close to "the computer".
call_openings: [hey, okay, alright, so, right, um, excuse me, wait, hang on]
# Everyday words before a verb. Unlisted, "could you start" passes for "computer, start".
like_a_call_name: [could you, can you, "can't you", "couldn't you", would you, do you, did you,
  come here, come to, going to, have to, want to, time to, put your]
# Words that lead up to a guess.
guess_openings: [a, an, the, is it, is it a, "it's a", maybe, or a, oh, um]
# How a sentence that is a guess begins. One word of the list above may follow.
sentence_openings: [
  "it's", it is, "that's", is it, is that, is this, was it, the word is, my guess is,
  i think, i guess, i mean, i say, "i'd say", you mean, what about, how about, something like,
  could it be, could be, must be, might be, may be, has to be, perhaps, probably,
]
# The words that hold sentences together, roughly the commonest first.
small_words: >-
  the i you and it a to of that is it's in we was what he they this have for but on so no be do not my
  with like oh know just well she are there at all if or don't that's me think got can get one your
  about up then out yes go as had when now did i'm how would her his them were who from an see said
  going some right here will want why been say can't mean two because could by where more him very has
  our didn't us off their any only over isn't these those too which than something should maybe need
  does let's i'll you're must into before after am doesn't won't wasn't
# What a table says on its own all evening. These are likelier than other decoys.
interjections: [what, why, who, okay, alright, right, sorry, really, wow, nice, good, fine, sure, thanks,
  wait, hello, "no", oh no, "i don't know", that one, this one, which one, good one, nice one,
  well done, already, are you ready, are we ready, "i'm not ready", "we're not ready", get ready, i mean,
  no wait, no clue, "that's wrong", hang on, hold on]
# More of them, which talk.txt is too formal to hold. They compete only in an answer's second
# reading: in the first, "knew it" and the like cost true answers.
remarks: [oh my god, oh god, oh come on, oh dear, oh man, oh wow, oh well, thank you, "that's funny",
  i knew it, i love it, i like it, i doubt it, no idea, not a clue, so close, hurry up, shut up,
  who wrote that, who knew, fair enough, good job, bad luck, high five, told you so, oops, whoops,
  ugh, gross, rubbish, seriously, brilliant, amazing, awesome, "that's not fair", nice try, damn,
  "you're kidding", "you're joking", you liar, you wish, cheers, excuse me, never mind, classic,
  me too]
# How people point at a thing, with any word for {it}. Unlisted, "the fish one" is "the fifth one".
descriptions: ["the {it} one"]
# A word that sounds like an answer and means the opposite. It is taken to be as likely.
opposites: {start: stop}
# Ways to spell a vowel. With the turn's consonant they make decoys for the swapped word.
vowel_spellings: [a, e, i, o, u, y, ah, ai, ar, aw, ay, ea, ee, eh, er, ew, ey, ie, oa, oh, oo, or, ow, oy, ue, uh]
# What the recognisers make of a command's word in some voices, or when babble or a dull microphone
# hides its S. After a call name, that counts too.
heard_as:
  score: [floor, core]
  start: [tart]
  stop: [top]
# What counts on its own in a turn. Vosk reads each again, against all the words of talk.txt.
turn_answers: [correct, foul, pause, spoiled]
# Answers that a table seldom gives. They lose a close call with another, as "same" must with "six".
rare_answers: [practice, rules, the rules, the rules please, repeat that, cancel, "that's right",
  no one, same]
# The commands that a table says most. They win a close call with a rarer one.
usual_commands: [start, stop, pause, resume, repeat, score, status, help, undo, quit, "what's the score"]
