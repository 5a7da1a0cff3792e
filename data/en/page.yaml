# Every word on the phone pages and the table page. {value:one|many} chooses by a number.
brand: Party Host
needs_script: This page needs JavaScript.
offline: Can't reach the host. Still trying…
not_sent: That didn't reach the host. Try again.

join_title: Join the table
join_hint: The code is on the laptop. Or say "{call_name}, how do I join".
code: Code
join: Join
wrong_code: That's not the code.
too_many_codes: Too many wrong codes. Wait a minute.
shut_out: This phone has no seat any more. Enter the code to join again.

seats_title: Who are you?
seats_hint: Pick your name. The host tells the table.
no_players: No names yet. Give them to the host, and they appear here.
no_seats: This game has no seats. You can follow it on the table page.
not_listed: Not here? Say "{call_name}, add a player".
taken: On a phone
asking: Asking the table whether you may take {name}'s seat…
declined: The table didn't say yes.
challenged: Another phone wants your seat. Is that okay?
table_link: Open the table page
seat_link: Take a seat instead

setting_up: Getting ready
paused: Paused
wins: "{names} {count:wins|win}!"
draw: It's a draw!
over: Game over
muted: The host isn't listening.
consonant: Consonant
seconds: Seconds

timer: Timer
you_read_next: You read next
reads_next: "{name} reads next"
you_read: You're reading
reads: "{name} is reading"
hint_ready: Your word appears at the go tone. Keep this screen to yourself.
hint_guess: Your team. Shout your guesses!
hint_watch: The other team. Listen for fouls.
your_word: Your word
say_it_as: Say it as
word_announced: "{word}. Say {swapped}."
words_left: "{count:word|words} left"
your_team: Your team
other_team: Other team
team: Team {number}

you_master: You're the Slang Master
master: "{name} is the Slang Master"
host_master: The host is the Slang Master
reader_waiting: Waiting for a word
writing: Time to write
you_write: Invent a meaning
handed_in_title: Handed in
waiting_for: Waiting for {names}.
all_in: All in. Waiting for the Slang Master.
all_in_yours: All in. Check them, then have them read.
the_word: The word
true_meaning: The true meaning
your_definition: Your definition
your_rewording: Reword it, if you like
room_left: "{count} {count:character|characters} left"
hand_in: Hand in
hand_in_again: Hand in this version
use_rewording: Use my wording
handed_in: "You handed in: {text}"
pages_in: Handed in so far
own_word_title: Use a word of your own
own_word_label: Word
own_meaning_label: Its meaning
use_own_word: Use this word
meanings: The meanings
you_pick: Your pick
picks: "{name} is picking"
picks_in: The picks are in
revealed: The truth is out
pick_number: Pick number {number}
change_to: Change to number {number}
choose_first: Choose a meaning first.
yours: Yours
true_one: True
by: By {names}
by_house: By the host
picked_by: Picked by {names}
scorecard: Scorecard
column: "{name}: {count} of {length}. {marks}"
away: away

# Buttons, by the intent that they send.
do_start: Start
do_resume: Resume
do_pause: Pause
do_correct: Correct
do_foul: Foul
do_spoiled: Spoiled
do_end_turn: End turn
do_read: Read them out
do_bluff_for: Bluff for me
do_new_word: I know this word
do_spell: Spell it
do_read_again: Read them again
do_pick: Pick
do_again: Play again
do_undo: Undo the last move
do_repeat: Say that again
do_missed: Catch us up
do_unmute: Listen again
do_yes: Yes, move my seat
do_no: No, it's mine

host_says: The host says
history: History
history_place: "{place} of {count}"
earlier: Earlier
later: Later
what_missed: What did I miss?
nothing_said: Nothing has been said yet.
ask_host: Ask the host aloud
settings: This phone
speak_word: Speak my word
speak_warning: Use an earbud. Without one, the phone's loudspeaker tells everyone your word.
speak_test: Your word will sound like this.
say_word: Say my word again
announce: Send captions to my screen reader
announce_hint: Leave this off if you can hear the host.
hand_back: Hand my seat back to the laptop

scan: Join by phone
qr_label: QR code that joins this game
