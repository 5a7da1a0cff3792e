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
CALL_OPENINGS = ("hey", "okay", "excuse me,", "so,", "hi", "look,")
"""The listener does not list the last two."""
HESITATIONS = ("um,", "uh,", "erm,", "hmm,")
"""The listener does not list the last."""
MUSINGS = ("um", "uh", "erm", "hmm", "well", "oh", "ah", "so", "let me think", "I wonder")
"""The listener does not list "ah", "so" or the last."""
SHORT_REMARKS = ("what", "nice", "oh wow", "is it on", "your go", "that's mine", "it beeped")
REACTIONS = (
    *("that's so good", "oh come on", "seriously", "who wrote that", "I love it", "so close"),
    *("that was hard", "good job", "unlucky", "my turn", "I knew it", "how did you get that"),
    *("not bad", "here you go", "you're up", "tough one", "oh my god", "hurry up", "no idea"),
    *("that's a good one", "brilliant", "oh dear", "shush", "be quiet", "your turn", "got me"),
)
MISHEARD = {
    **{"score": "slower", "slower": "score", "repeat": "be brief", "status": "faster"},
    **{"louder": "later", "undo": "help", "rules": "scores", "what did i miss": "what did you say"},
}
"""A command, and what the host asks about in its place."""
AGREEMENTS = ("yeah, {}", "{}, yes", "correct", "exactly", "that's it", "yes, thank you", "indeed")
REFUSALS = ("no, not {}", "wrong", "not yet", "no, don't", "no, nope", "certainly not")
"""The listener lacks the last of either, "wrong", and "no, not" before a command."""
ANOTHER_COMMAND = ("{}", "no, {}", "I said {}", "no, I said {}", "computer, no, {}")
ANOTHER_PICK = (
    *("no, I said {right}", "I said number {right}", "no, it was {right}", "change it to {right}"),
    *("not {wrong}, {right}", "{right}, not {wrong}", "no, I wanted {right}"),
)
"""The listener does not list the last."""
TURN_COMMANDS = ("pause", "foul", "correct", "undo", "end turn", "how long is left")
LOOSE_WORDINGS = {
    "no question": {
        "computer, can you repeat": "repeat",
        "party host, could you talk faster": "talk faster",
        "okay computer, status": "status",
        "party host, help please": "help",
        "computer, can we play again": "play again",
        "computer, I want to undo that": "undo that",
    },
    "between turns": {"okay, ready": "ready", "alright, start": "start", "go go go": "go"},
    "question": {"yes yes": "yes", "no no": "no", "okay, yes": "yes"},
    "vote": {"I'll go with four": "four", "okay, number two": "two", "five please": "five"},
}
OTHER_WORDINGS = {
    "no question": {"computer, turn it up": "louder", "party host, who's ahead": "score"},
    "between turns": {"go ahead": "start", "let's begin": "start", "yeah, go": "start"},
    "question": {"yes it was": "yes", "no it wasn't": "no", "yup": "yes", "nah": "no"},
    "vote": {"I vote for three": "three", "two for me": "two", "I say five": "five"},
}
# The listener lists none of these. Keep it so, or their row says nothing new.
CHANGES_OF_MIND = {
    "vote": {
        f"{first} {retraction} {second}": second
        for retraction, step in (("no", 1), ("no", 4), ("i mean", 2), ("sorry", 3), ("no wait", 5))
        for first, second in zip(NUMBERS[:3], (NUMBERS * 2)[step:], strict=False)
    }
}
LIKE_A_CHANGE_OF_MIND = {
    "vote": (
        *("two no more", "one no one knows", "three no way", "five wait for me"),
        *("four i mean it", "six actually won", "sorry to wait", "two or four"),
    ),
    "question": ("yes no idea", "no i mean it", "yes sorry joe", "no wait a second"),
}
WITH_A_PAUSE = {
    "vote": {
        line: line.replace("...", "").removeprefix("computer, ")
        for line in (
            *("no... one", "no... three", "no... four", "no... number five", "number... two"),
            *("i pick... six", "i'll go with... number four", "read number... three again"),
            *("computer, read number... five", "computer, what's the... score"),
        )
    }
}
REMARKS_WITH_A_PAUSE = {
    "vote": (
        *("no", "not... three", "who wrote number... two", "which... one", "i hope not"),
        *("who wrote... number four", "i like... number five", "five or... six"),
    ),
    "between turns": ("don't... start", "we're not... ready"),
}
TO_A_NEIGHBOUR = (
    *("could you start", "could you repeat that", "could you help", "could you stop"),
    *("can you repeat that", "can you say that again", "can you do it again", "can we start"),
    *("can't you stop", "couldn't you help", "would you start", "come on start"),
    *("come here quick", "come to help", "going to start", "continue to play"),
    *("good to go", "keep your score", "put your score", "pity to stop"),
    *("part of the rules", "pretty close score", "probably should start", "perhaps just repeat"),
)
LIKE_A_WORDING = {
    "between turns": ("go away", "is he ready to go", "where do we begin", "go to bed"),
    "question": ("was it", "yesterday was", "it was not fair", "nobody was"),
    "vote": (
        "four is funny",
        "who voted for two",
        "two for one",
        "I'll take a break",
        "well played",
    ),
}
OPENING_WITH_AN_ANSWER = {
    "question": ("yes, but she never came back", "no it was in the kitchen", "yeah I know him"),
    "vote": ("five of them came to dinner", "two is the funniest", "one of these is mine"),
    "between turns": ("start with the cheese", "go and get the glasses", "ready meals are awful"),
}
ABOUT_THE_HOST = (
    *("has the computer stopped", "I think the computer quit", "this computer scores"),
    *("will the party host start", "our computer is louder", "tell the computer to repeat"),
    *("the party host helps", "watch the computer pause", "his computer is faster"),
    *("they love the party host rules", "my computer won't start", "was the computer ready"),
)
OPENING_WITH_THE_NAME = (
    *("computer games are bad for you", "computer stores close early", "computer says no"),
    *("party host is a silly name", "computer, you are hopeless", "computer help desks are slow"),
    *("party host stopped working yesterday", "computer screens hurt my eyes"),
    *("computer, stop being so rude to her", "party host rules make no sense to me"),
    *("computer scores are never fair", "party host, go and make some tea"),
)
ENDING_WITH_THE_NAME = (
    *("I need a new computer", "she is a great party host", "he spilled wine on his computer"),
    *("they sent it by computer", "who would be a party host", "ask the computer"),
)
NOT_MEANT = {
    "no question": (
        *("party host, thank you", "computer, thanks", "computer, don't undo", "party host, sorry"),
        *("party host, do not quit", "computer, well done", "party host, you're funny"),
    ),
    "between turns": ("we're not ready", "are you ready", "is she ready", "don't go", "no"),
    "question": ("oh no", "I don't know", "who knows"),
    "vote": ("not four", "not number one", "nice one", "this one", "you too"),
}
HOST_LINES = {
    "between turns": ("Ana reads next. Say start.", "Ready?", "Say party host, help.", "Start?"),
    "question": ("Quit the game? Say yes or no.", "Was that three?", "No."),
    "vote": ("Number three.", "A small flat boat.", "Ben picks two.", "Four.", "The last one."),
    "turn": ("Ten seconds.", "Correct.", "Foul!", "Paused.", "Say computer, pause."),
    "doubt": ("Was that slower?", "Okay.", "Say help, score or undo."),
}
PROMPTS = (
    ("between turns", "Screen to Ana. Say start.", "start"),
    ("between turns", "Ben, take the screen and say go.", "go"),
    ("question", "Quit the game? Say yes or no.", "no"),
    ("vote", "Which one, Cy?", "one"),
    ("vote", "Was that three?", "three"),
)
"""The moment, what the host says, and an answer that is among its last words."""
LONG_HOST_LINES = (
    "Ben has picked. Cy, which of these definitions is the true meaning?",
    "The reader says the word with every consonant swapped, and acts it out.",
    "A small boat that is used for carrying fish to the market in winter.",
)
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
# A model wrote these without seeing any list, and the lists were written without seeing these.
_REQUESTS = (Path(__file__).parent / "requests.tsv").read_text(encoding="utf-8").splitlines()
FREE_REQUESTS = [line.split("\t") for line in _REQUESTS]
"""Each is an intent, and what follows the call name."""
FREE_REMARKS = (Path(__file__).parent / "remarks.txt").read_text(encoding="utf-8").splitlines()
"""As unseen as the requests."""
LIKE_A_TURNS_ANSWER = {
    "correct": ("collect", "connect", "direct", "cracked", "carrot", "wrecked"),
    "foul": ("flour", "file", "towel", "vowel", "fall", "howl"),
    "pause": ("cause", "pose", "pots", "boss", "claws", "pals"),
    "spoiled": ("boiled", "spilled", "soiled", "sport", "spiral", "coiled"),
}

FOLLOWING = ("same", "the same one", "same for me", "I'll take the same", "same again")
LIKE_SAME = ("shame", "same old story", "it's the same thing", "good game", "lame", "all the same")
"""The listener lacks these, and lists all of `FOLLOWING`."""
