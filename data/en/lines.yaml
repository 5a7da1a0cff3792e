# section: name: a wording, or several that are taken in turn. `name_brief` is used after "be brief",
# and may be empty. {value:one|many} chooses by a number or a list's length; # stands for the value.
host:
  and: and
  offer_rules: New to this? Say rules.
  offer_rules_brief: ""
  offer_again: Say play again for another.
  welcome_back: Welcome back.
  goodbye: [Thanks for playing!, Good night!]
  seconds_left: "{seconds:One second|# seconds} left."
  no_clock: No clock is running.
  not_now: Not just now.
  stopped: Stopped.
  never_mind: Okay.
  yes_or_no: Yes or no?
  ask_start: Start?
  ask_in_time: Was that last word in time?
  was_that: Was that {phrase}?
  was_that_number: Was that {number}?
  ask_pick: "{name}, is your pick {number}?"
  ask_change: Change {name}'s pick to {number}?
  ask_described: "The {word} one is number {number}. Is that your pick?"
  ask_undo: Undo the last move?
  confirm_quit: Quit the game?
  confirm_new_game: Drop this game for a new one?
  cannot_start: I can't start that. {reason}
  table_sizes: This game takes {least} to {most} players. How many?
  table_full: We're full at {most} players.
  ask_name: What's their name? Or say skip.
  bad_name: A name needs a letter, and at most {longest} characters.
  already_playing: "{name} is already playing."
  no_such_player: Who? I have {names}.
  left: Bye, {name}.
  bad_seconds: It can be {least} to {most} seconds.
  mistyped: "Check the spelling of: {words}. Mend it, or send it again as it is."
  not_waiting: We're not waiting for them.
  skipped: Going on without {names}.
  undone_skip: Undone. We're waiting for {name} after all.
  nothing_to_undo: There's nothing to undo.
  undone_join: Undone. {name} hasn't joined.
  undone_leave: Undone. {name} is back.
  undone_setting: I took back that setting.
  nothing_earlier: That's as far back as it goes.
  nothing_later: You're up to date.
  muted: Not listening. Any key brings me back.
  unmuted: Listening.
  faster: Faster, like this.
  slower: Slower, like this.
  louder: Louder, like this.
  quieter: Quieter, like this.
  brief: I'll be brief.
  full: Full announcements.
  captions_on: Captions on.
  captions_off: Captions off.
  heard: I heard "{text}". {why}
  heard_something: I heard something. {why}
  heard_nothing: Nothing since your last command.
  ignored_table_talk: I took it for chatter.
  ignored_no_call_name: It needs my name first.
  ignored_unknown_command: That's no command just now.
  ignored_unclear: It was too unclear to act on.
  ignored_own_voice: I took it for my own voice.
  ignored_repeat: I had already taken it.
  no_phones: Phones are off. Start me with the phones option to use them.
  cannot_save: I can't save, because the disk is full or read-only. We can still play.
  fault: Something went wrong there, but the game is safe.
  slept: The laptop was asleep.
  no_microphone: No microphone, so please type.
  no_loudspeaker: No loudspeaker, so please follow the captions.
  no_devices: No microphone and no loudspeaker, so we play by typing and captions.
  no_ears: I have no speech model for this language, so please type.
  bad_call_name: I can't recognise the name {name}, so call me {usual}.
  no_voice: My voice isn't working, so please follow the captions.
  ears_vosk: Listening with Vosk.
  ears_pocketsphinx: I'm using my basic ears, pocketsphinx, so say things clearly.
  microphone_missing: The microphone is unplugged.
  microphone_muted: I hear nothing at all. Is the microphone muted?
  microphone_working: The microphone is back.
  loudspeaker_missing: The loudspeaker is unplugged.
  loudspeaker_working: The loudspeaker is back.
  earpiece_missing: The earpiece is unplugged. Until it's back, secrets are on the screen.
  earpiece_working: The earpiece is back.

# Shown at the laptop, and not spoken.
screen:
  write: "{name}, type your definition (or Name: definition, for someone else)"
  write_name: "Type the new player's name, with a capital (or Name: definition)"
  write_for: "To hand in for someone, type Name: definition"
  page: Type page {number}, or start to read them
  write_usage: "Write it as /write Name: definition, with a player's name."
  unknown_line: There is no {line} line.
  line_too_long: A line can have at most {longest} characters.
  not_understood: That's no command. Type help to hear some.
  keys: "Space: start or pause   Tab: push to talk   Up, Down: history   Esc: hush   Ctrl-C: save and leave"
  typing_hidden: Typing is hidden. Ctrl-E shows it.
  typing_shown: Ctrl-E hides your typing.
  secret: "For {name} alone: {word}, said as {swapped}"
  reader: "{name} reads"
  voter: "{name} picks"
  master: "Slang Master: {name}"
  waiting_for: Waiting for {names}
  words_left: words left
  paused: Paused
  winners: "{names} {names:wins|win}!"
  muted: Not listening

doctor:
  loudspeaker_fine: The loudspeaker is connected. If you can't hear me, turn the volume up.
  loudspeaker_missing: I found no loudspeaker. Plug one in, or choose one in the sound settings.
  outputs: "Outputs, for the earpiece option: {names}"
  voice_fine: My voice works.
  voice_missing: My voice doesn't work. On Linux, install eSpeak NG.
  model_vosk: The Vosk model is ready.
  model_unadapted: It is not adapted to noise, so it misses more at a loud table.
  model_pocketsphinx: "I have only my basic ears, pocketsphinx. For better ones, run: partyhost models
    install {language}"
  model_missing: "I have no speech model that works. Run: partyhost models install {language}"
  microphone_missing: I found no microphone. Plug one in, or choose one in the sound settings.
  be_quiet: Checking the microphone. Quiet for a moment, please.
  level_fine: The microphone works. The room is at {level} decibels.
  level_silent: The microphone gives pure silence. Unmute it, and allow this terminal to use it.
  level_loud: The room is loud, at {level} decibels. Turn music down, or use Tab to talk.
  level_clipping: The microphone is overloaded. Turn its level down in the sound settings.
  seat: "Seat {seat}, after the tone, say: {phrase}."
  seat_fine: Heard, {margin} decibels above the room.
  seat_faint: Heard, but only {margin} decibels above the room. Move the laptop closer to that seat.
  seat_again: Once more, after the tone.
  seat_missed: I missed that. Move the laptop closer to that seat, or speak up.
  all_fine: All is well.
  faults: "{count:One thing needs|# things need} fixing."

# What the demo's players say and write.
demo:
  players: Ana, Ben, Cy, Di
  teto: This is a short game, with two words each, and synthetic players.
  slang: This is a short game, with a short column, and synthetic players.
  player: "({name}) {text}"
  types: "({name} types) {text}"

sounds:
  go: "Go:"
  warning: "Time is short:"
  tick: "The last five seconds:"
  time: "Time is up:"
  right: "A right guess:"
  foul: "A foul:"
  clue: "A clue:"
  pause: "Paused:"
  round: "A new word:"
  handed_in: "A definition is in:"
  pick: "A pick:"
  reveal: "The reveal:"
  win: "The game is won:"
  undo: "Taken back:"
  join: "Someone joins:"
  leave: "Someone leaves:"
  listening: "I'm listening:"
  question: "I have a question:"
  missed: "I missed that:"
  trouble: "Something needs fixing:"

lobby:
  welcome: Hello, I'm your party host.
  ask_offer: There's an unfinished game. Carry on with it?
  ask_game: Teto, or Slang Teasers?
  rules: In Teto, teams guess disguised words. In Slang Teasers, you bluff about strange ones. Ask again once we've begun.
  ask_count: How many players?
  how_to_name: "{count} players. Going clockwise, say or type each name, or say use numbers."
  ask_first_name: "Who's first?"
  recounted: "{count} players."
  renamed: "{name}, then."
  ask_name: ["Player {seat}?", "And player {seat}?"]
  help: Just answer me, aloud or by typing. Names can be typed all at once, with commas.
  undone: I took back that answer.

teto:
  # No prompt to start is a question: "yes" is too common round a table to start a turn on.
  teams: Teto! {first}, against {second}.
  timer_only: Timer only. A new consonant and {seconds} seconds, each time you say start.
  own_cards: Own cards. Deal one each, and say correct for each word guessed.
  clues_on: Clues are on.
  clues_off: Clues are off.
  turn_length: Turns last {seconds} seconds.
  turn_length_for: "{name} gets {seconds} seconds."
  ready: ["{name} reads. Say start.", "{name}, you're up. Say start.", "Over to {name}. Say go."]
  ready_brief: "{name} reads."
  ready_screen:
    - "{name} reads. Turn the screen to face {name}, then say start."
    - Screen to {name}. Say start.
    - "{name}, take the screen and say go."
    - "{name} is up. Turn the screen, and say start."
  ready_screen_brief: Screen to {name}.
  ready_earpiece: ["{name} reads. Earpiece in, then say start.", "Earpiece to {name}. Say start."]
  timer_ready: [Say start., Say go for the next.]
  consonant: "{letter}, as in {anchor}."
  bare_consonant: The letter {letter}.
  your_word: "{word}. Say {swapped}."
  clue: "Clue: {clue}."
  ten_seconds: Ten seconds.
  time: [Time!, Time's up!, That's time!]
  right: Right! That's {count}.
  no_skipping: No skipping!
  already_counted: That word has counted.
  just_in_time: That one was just in time!
  foul: Foul!
  end_turn: Turn over.
  paused: Paused, with {seconds:one second|# seconds} left. Say resume.
  paused_brief: Paused.
  reading: "{name} is reading."
  won_none: [Nothing that time., "None for {name}.", No luck.]
  won_none_brief: ""
  own_none: None counted. If you had some, say we got, and the number.
  own_none_brief: None.
  won_some: ["{count:One word|# words} for {name}.", "{name} got {count}."]
  card_finished: ["{name} has finished the card!", "That's all of {name}'s words!"]
  score: "{first}'s side has {first_left} to go, {second}'s side {second_left}."
  score_brief: "{first} {first_left}, {second} {second_left}."
  no_score: There's no score with the timer alone.
  draw_in_reach: One last turn. If {name} finishes the card, it's a draw.
  draw_out_of_reach: One last turn, for pride. A draw is out of reach.
  winners: "{names} {names:wins|win}!"
  draw: It's a draw!
  unless_counted: "{names} {names:wins|win}, unless {name} finished the card."
  spoiled: Spoiled. Point back, new word.
  replaced: Spoiled. New word.
  no_spare: I have no spare word left.
  too_many: That card had only {most} left.
  practice: A practice word for {name}. It doesn't score.
  practice_over: That was {word}. Now for real.
  offer_practice: Say practice to try a word, or start.
  joined: Welcome, {name}. You guess with {names}.
  inherits: "{name} takes over their words."
  borrowed: "{name} changes sides."
  too_few: That leaves too few, so fewest words left wins.
  turn_spent: That turn has run out, and undo gives no time back.
  undone_start: I took back the start.
  undone_point: I took back the last point.
  undone_count: I took back that count.
  undone_spoiled: I took back the spoiled word.
  undone_foul: I took back the foul.
  undone_end_turn: I took back the end of the turn.
  not_in_variant: That's not part of this variant.
  not_when_waiting: No turn is running. Say start.
  was_it_in_time: "That turn is over. For a word on the buzzer, say my name, then: that was in time."
  not_when_turn: Not during a turn.
  not_when_paused: We're paused. Say resume.
  not_when_over: The game is over.
  help_waiting: Say start. Or say my name, then rules, score, undo, add a player, or quit.
  help_turn: Shout guesses. Or say correct, foul, spoiled, or pause.
  help_plain_turn: Shout guesses. Or say correct, foul, or pause.
  help_paused: Say resume. Or say my name, then end turn, score, or undo.
  help_over: Say play again. Or say my name, then undo, or quit.
  help_timer: Say start, pause, or foul. Or say my name, then quit.
  rules_1: You play in two teams. Each of you has six secret words.
  rules_2: On your turn I call a consonant. Say your word with every consonant swapped for that
    one, again and again, and act it out. With F, Panama becomes fafafa.
  rules_3: Your side shouts guesses. When I hear the right one, I chime, and you go on to your next
    word. You have {seconds} seconds, and no skipping.
  rules_4: Use any other consonant and it's a foul, and your turn ends. The first side to finish
    all its words wins.

slang:
  welcome: Slang Teasers! A column has {spaces} spaces.
  host_is_master: I'm the Slang Master, so everyone writes and picks.
  master_rotates: You take turns as Slang Master.
  small_table: It's a small table, so I'll add bluffs of my own.
  large_table: It's a large table, so listen closely.
  clean_on: We're keeping it clean.
  clean_off: The filter is off.
  writing_limit: You have {seconds} seconds to write.
  no_limit: No time limit.
  initial: "{name}'s initial is {initial}."
  bad_initial: An initial is one letter that nobody else has.
  ready: ["{name} is Slang Master. Say start.", "{name} is the next Slang Master. Say go."]
  ready_brief: "{name} is Master."
  next: [Say start for a word., Say go for the next word.]
  word: ["The word is: {word}.", "Your word: {word}."]
  spelled: "{letters}. {word}."
  spelled_brief: "{letters}."
  new_word: ["Another one, then.", "Too easy? Try this."]
  new_word_brief: ""
  cancelled: Someone wrote the real meaning! This round is cancelled.
  own_word: "{name} has chosen a word."
  how_to_own_word: Slang Master, type slash word, then the word, a colon, and its meaning.
  master_only: Only a player who is Slang Master can choose the word.
  played_already: That word has come up already.
  bad_word: A word needs a letter, and at most {longest} characters.
  pass_laptop: ["Laptop to {name}.", "{name}, your turn to write.", "Pass it to {name}."]
  pass_laptop_brief: "{name}, write."
  waiting_for: ["Waiting for {names}.", "Still to write: {names}."]
  handed_in: ["Thanks, {name}.", "Got it, {name}."]
  handed_in_brief: ""
  receipt: "You handed in: {text}"
  master_checks: All in. {name}, say read them when you're ready.
  empty: A definition needs some words.
  too_long: That has {length} characters, and the limit is {longest}.
  cleaner: Please try a cleaner one.
  next_round: "{name} joins in at the next round."
  no_house_bluff: I have no bluff to lend.
  pens_down: Time's up!
  host_stands_in: I'll stand in for {names}.
  first_reading: "{count} meanings of {word}."
  second_reading: [Once more., And again.]
  definition: "{number}: {text}"
  your_pick: ["{name}, your pick?", "{name}?", "Which one, {name}?"]
  your_pick_brief: "{name}?"
  picked: "{name} picks {number}."
  picked_brief: "{number}."
  pick_another: Pick another.
  which_number: Which number?
  no_such_number: Choose from one to {most}.
  not_your_pick: It's not your pick.
  own_number: Yours is number {number}.
  no_own_number: None of them is yours.
  reveal: [Let's see., Moment of truth., Here we go.]
  reveal_brief: ""
  wrote: "number {number} by {authors}"
  fooled_nobody: Nobody fell for {bluffs}.
  fooled: ["{authors} fooled {fooled} with {number}.", "{fooled} fell for {number}, by {authors}!"]
  house_fooled: I fooled {fooled} with {number}.
  drum_roll: ["And {word} really means...", "The truth about {word}..."]
  drum_roll_brief: "{word}:"
  truth: "Number {number}: {text}"
  found: ["{names} got it!", "Well spotted, {names}!"]
  master_scores: Nobody got it, so {name} scores as Slang Master.
  nobody_found: Nobody got it!
  lost_points: No point for {names}, with only the circle left.
  only_the_circle: "{names} {names:has|have} only the circle left."
  tally: "{name} {points}"
  score: "{tallies}."
  no_points: No points yet.
  column: "{name}: {marks}. {spaces} to go."
  empty_column: "{name}: empty."
  last_round: Last round. The longest column wins.
  tied: It's a tie, so one more round.
  ended_circle: That fills the circle.
  ended_last_round: That was the last round.
  ended_no_words: I'm out of words, so the longest column wins.
  ended_no_players: That leaves too few, so the longest column wins.
  wins: "{name} wins!"
  wins_tie: "{name} wins the tie-break!"
  no_winner: Nobody scored, so nobody wins.
  best_bluffer: "Best bluffer: {names}, with {count} fooled."
  sharpest_ear: "Sharpest ear: {names}, with {count} right."
  best_bluff: "The bluff that fooled most, by {authors}, for {word}: {text}"
  joined: Welcome, {name}. Your initial is {initial}.
  paused: Paused. Say resume.
  resumed: On we go.
  undone_start: I took back the start of the round.
  undone_new_word: I took back the new word.
  undone_definition: I took back {name}'s definition.
  undone_reading: I took back the reading.
  undone_pick: I took back {name}'s pick.
  undone_last_round: Undone. It's not the last round.
  not_when_waiting: No round is open. Say start.
  not_when_writing: Not while we're writing.
  not_when_voting: Not during the vote.
  not_when_paused: We're paused. Say resume.
  not_when_over: The game is over.
  help_waiting: Say start. Or say my name, then rules, scorecard, last round, add a player, or quit.
  help_writing: Type your definition. Or say my name, then spell it, new word, bluff for me, or go
    on without someone.
  help_voting: Say number, and your pick. Or say my name, then read again, or undo.
  help_paused: Say resume. Or say my name, then score, undo, or quit.
  help_over: Say play again. Or say my name, then scorecard, undo, or quit.
  rules_1: I give you a strange word. Everyone but the Slang Master secretly invents a meaning.
  rules_2: I mix those with the true one and read them twice. Then you each pick one, never your own.
  rules_3: You score for picking the truth, and for each player you fool. If nobody finds the truth,
    the Slang Master scores two.
  rules_4: First to {spaces} wins, but the last point can't come from a bluff.

reader:
  welcome: Slang Teasers, reader only. You keep the score.
  waiting: Slang Master, type the word.
  writing: Type each page, the true one too. Then say read them.
  voting: Say read again, or next word.
  page_in: "{count} in."
  too_few: I need at least two pages.
  too_many: I can take at most {most} pages.
  undone_page: I took back the last page.
  help: Type the word, then each page, and say read them. Then say read again, read number two
    again, or next word.
