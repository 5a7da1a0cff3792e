# The system voice: the first of these language tags that is installed, and of its voices,
# one with a favourite name, or else the system's own choice.
tags: [en-us, en-gb, en]
favourites: [Samantha, Daniel, Zira]
words_per_minute: 170
# The natural voice, in rhasspy/piper-voices.
piper: en_US-ljspeech-medium
