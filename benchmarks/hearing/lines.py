"""What the players and the host say in the trials."""

from pathlib import Path

NUMBERS = ("one", "two", "three", "four", "five", "six")
REAL_ANSWERS = {"vote": NUMBERS, "question": ("yes", "no"), "between turns": ("go",)}
NO_ANSWERS = ("bed", "bird", "cat", "dog", "happy", "house")
ANSWERS = {
    "between turns": ("start", "ready", "let's go"),
    "question": ("yes", "no"),
    "vote": ("two", "three", "number four", "the third one", "the last one", "number one"),
    "turn": ("correct", "foul", "pause", "spoiled"),
}
COMMANDS = (
    *("score", "help", "repeat", "undo", "status", "quit", "whose turn is it", "slower", "louder"),
    *("what's the score", "what did you hear", "stop listening", "what did i miss", "rules"),
)
HOST_LINES = {
    "between turns": ("Ana reads next. Say start.", "Ready?", "Say party host, help.", "Start?"),
    "question": ("Quit the game? Say yes or no.", "Was that three?", "No."),
    "vote": ("Number three.", "A small flat boat.", "Ben picks two.", "Four.", "The last one."),
    "turn": ("Ten seconds.", "Correct.", "Foul!", "Paused.", "Say computer, pause."),
}
GUESSING_SENTENCES = (
    *("is it {}", "I think it's {}", "oh, it must be {}", "could it be {} or something"),
    *("what about {}", "no wait, I mean {}", "it's {} isn't it", "something like {} maybe"),
)
# The listener's list of openings lacks these. Keep it so, or their row says nothing new.
UNLISTED_SENTENCES = (
    *("then it's got to be {}", "{}, I suppose", "were you doing {} just now", "I bet you want {}"),
    *("does she mean {}", "that sounds like {} to me", "let's try {}", "hang on, {}, yes"),
)
TALK = (Path(__file__).parent / "talk.txt").read_text(encoding="utf-8").splitlines()
