# game: intent: manner: templates. In a template, (a|b) is a choice and [a] is optional.
# Every phrase can be typed, or said after a call name. An `answer` also counts on its own soon
# after the host asks, and an `alone` at any time in its phase. A `hint` on its own earns a question.
# An intent's first phrase is its usual one. {name} and {text} take any typed words; by voice, {name}
# is one of words.yaml's names. {keyword} is a word that only one of the definitions has.
# {announced} is the pick that the host has just named, and {other} any other. They are only heard.
host:
  help: {called: [help, help (me|us), what can (i|we) say, what do (i|we) do, commands]}
  status: {called: [status, where (are|were) we, "what's (happening|going on)",
    "what's the (letter|consonant|word)", repeat the word, say the word again,
    "(what was the word|what's the word again)", who is the slang master]}
  repeat:
    called: [repeat, "say [(that|it)] again", what did you say, come again, what was that]
    answer: [repeat that]
  # Only while the host's own question is open. It comes first, since "undo" shares phrases.
  never_mind: {called: [never mind, forget it, take (that|it) back, scratch that]}
  undo: {called: [undo, undo that, take (that|it) back, scratch that]}
  # These are a no to the host's own question. It comes first, to be a yes to its offer to undo.
  objection: {called: ["that's not right", "that's wrong"]}
  quit: {called: [quit, exit, (quit|stop|end) the game, goodbye]}
  again:
    called: [play again, new game, rematch]
    answer: [play again, "let's play again", another game]
  play:
    called: ["switch to {game}"]
    answer: ["[let's] play {game}"]
  "yes": {answer: ["yes", yeah, yep, yes please, "that's right"]}
  "no": {answer: ["no", nope, no thanks, cancel, "no not {announced}", "that's wrong",
    "that's not right"]}
  pause:
    called: [pause, pause the (game|clock), hold on, hang on, stop the clock, stop, wait,
      (wait|hang on) a (second|minute)]
  resume:
    called: [resume, resume the game, unpause]
    answer: [resume, continue, carry on]
  score: {called: [score, "(what's|what is) the score", "who's winning", who is winning, scores,
    what are the scores, tell us the score]}
  rules:
    called: [rules, (explain|read|tell us|what are) the rules, how do (we|you) play, how to play]
    answer: [rules, "the rules [please]"]
  time_left:
    called: [how long is left, "how much time [is left]", time left, how long do we have]
  whose_turn: {called: ["whose turn [is it]", "(who's|who is) (next|up)", who are we waiting for,
    whose go is it]}
  join:
    called: [add a player, new player, someone is joining, "{player} is back", "{text} joins",
      "add [player] {text}"]
  leave: {called: ["{player} (leaves|is leaving|has left|left)", "remove {player}"]}
  missed: {called: [what did i miss, what did we miss, catch (me|us) up]}
  earlier: {called: [go back, before that, previous, earlier]}
  later: {called: [go forward, after that, later]}
  overheard: {called: [what did you hear, did you hear (that|me)]}
  mute: {called: [stop listening, mute, mute the microphone]}
  faster: {called: [faster, (speak|talk) faster, speed up]}
  slower: {called: [slower, (speak|talk) slower, slow down]}
  louder: {called: [louder, (speak|talk) louder, speak up, volume up]}
  quieter: {called: [quieter, (speak|talk) quieter, softer, volume down]}
  brief: {called: [be brief, brief announcements, brief, talk less]}
  full: {called: [full announcements, talk more]}
  captions_off: {called: [captions off, turn (off captions|captions off), no captions]}
  captions_on: {called: [captions on, turn (on captions|captions on), show captions]}
  teach_sounds: {called: [teach me the sounds, teach us the sounds, play the sounds]}
  phones: {called: [how do (i|we) join, "(what's|what is) the (address|code)", join code]}
  # The name of a latecomer, when the host has asked for it.
  newcomer: {answer: ["{name}", "my name is {name}"]}
  no_name: {answer: [skip, no name]}

lobby:
  carry_on: {answer: ["yes", yeah, yes please, carry on, resume, continue]}
  decline: {answer: ["no", nope, no thanks, new game]}
  play: {answer: ["{game}", "[let's] play {game}"]}
  count: {answer: ["{number}", "{number} (players|people|of us)", "we are {number}"]}
  recount: {answer: ["{number} players", "no {number}"]}
  skip_name: {answer: [skip, no name]}
  use_numbers: {answer: [numbers, use numbers, seat numbers, use seat numbers, no names]}
  name: {answer: ["{name}", "my name is {name}"]}

teto:
  pause: {alone: [pause]}
  start:
    called: [start, start (the|my) turn, start the (clock|game|timer), next turn, begin]
    answer: [start, go, ready, "let's (go|start)", "(i'm|we're) ready"]
  correct:
    called: [correct, "that's (right|correct|it)", (they|we) got it, got it]
    alone: [correct]
  foul:
    called: [foul, "that's a foul", that was a foul, wrong consonant]
    alone: [foul]
  skip: {called: ["go on without {player}", "skip {player}"]}
  # The rules allow none. Unlisted, it passes for "skip this turn".
  skip_word: {called: [skip the word, skip, skip (it|this word), (next|new) word]}
  late_guess: {called: [that was in time, (we|they) got it in time]}
  end_turn: {called: [end turn, end (the|my) turn, "[(i|we)] give up", finish the turn]}
  spoiled:
    called: [spoiled, "(that's|that was|the word is) spoiled", spoilt]
    alone: [spoiled]
  practice:
    called: [practice, practice (word|turn|round), "let's practice", practise]
    answer: [practice]
  count:
    called: ["{number} [words]"]
    answer: ["(we|they) got {number}"]
  my_word: {called: [my word, "(what's|what is) my word"]}
  turn_length:
    called: ["turns of {seconds} seconds", "{seconds} second turns", "give {player} {seconds} seconds"]
  clues_on: {called: [clues on, turn (on clues|clues on), give us clues]}
  clues_off: {called: [clues off, turn (off clues|clues off), no clues]}

slang:
  start:
    called: [start, start (the|a) round, start the game, begin]
    answer: [start, go, ready, "let's (go|start)", "we're ready", next round]
  new_word:
    called: [new word, (another|next) word, (skip|change) the word]
    answer: [new word, i know (that one|this one|that word|it)]
  spell:
    called: [spell it, spell (that|the word), "spell it again"]
    answer: [spell it, (how do|can) you spell (it|that)]
  spell_in_code:
    called: [nato alphabet, "spell it (in|with) nato", use the nato alphabet, nato,
      spell it phonetically, phonetic alphabet]
    answer: [nato alphabet]
  read:
    called: [read them, "read (them out|the definitions)", start reading]
    answer: [read them]
  read_again:
    called: [read again, read (them all|them|all|it) again, read them all]
    answer: ["read [them] again"]
  read_one:
    called: ["read number {number} [again]", "read {number} [again]", "repeat number {number}",
      "read the {ordinal} [one] again", "(what was|what's) number {number}"]
    answer: ["read number {number} again"]
  read_last: {called: ["read the last one [again]"]}
  pick:
    alone: ["number {number}"]
    answer: ["{number}", "the {ordinal} [one]", "i (pick|choose) [number] {number}",
      "i'll go with [number] {number}"]
    called: ["i think [number] {number}", "{ordinal}"]
  pick_last: {answer: [the last one, last one]}
  pick_same: {answer: [the same one, same, the same, same for me, "same as {player}"]}
  pick_described: {hint: ["the {keyword} one", "(the|that) one about [the] {keyword}"]}
  change_pick:
    answer: ["no [number] {number}", "no the {ordinal} [one]", "i (said|meant) {number}",
      "no i said {number}", "[no] not {announced} {other}", "{other} not {announced}"]
  change_to_last: {answer: [no the last one]}
  my_number: {called: [my number, "(what's|what is) my number", which one is mine]}
  scorecard: {called: [scorecard, score card, read the (scorecard|score card|columns)]}
  skip:
    called: ["go on without {player}", "(skip|continue without|carry on without) {player}",
      go on without them]
  bluff_for: {called: [bluff for me, "bluff for {player}", "i'm stuck"]}
  own_word: {called: [own word, (my|our) own word]}
  last_round: {called: [last round, final round, (this is the|one) last round]}
  writing_limit:
    called: ["time limit {seconds} seconds", "time limit {minutes} (minute|minutes)",
      "{minutes} (minute|minutes) to write", "{seconds} seconds to write"]
  no_limit: {called: [no time limit, time limit off]}
  clean_on: {called: [keep it clean, filter on]}
  clean_off: {called: [filter off]}
  host_is_master: {called: [you be the slang master, host as slang master]}
  master_rotates: {called: [take turns as slang master]}
  initial: {called: ["initial {text} for {player}"]}

reader:
  # Before `start`, which after the reading would clear the pages.
  read_again: {answer: ["read [them] again", read them all again, read them]}
  start:
    called: [start, done, go]
    answer: [read them, start]
  new_word:
    called: [new word]
    answer: [new word, next word, next round]
  spell: {answer: [spell it, spell it again]}
  spell_in_code: {answer: [nato alphabet, "spell it (in|with) nato", phonetic alphabet]}
  read_one:
    called: ["read number {number}", "read the {ordinal} [one] again", "repeat number {number}"]
    alone: ["read number {number} again"]
  read_last: {called: ["read the last one [again]"]}
