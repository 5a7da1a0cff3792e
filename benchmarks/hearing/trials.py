"""The sounds that are played to each listener, and what it ought to make of them."""

import re
from dataclasses import replace
from functools import partial
from itertools import cycle, islice, permutations, product

import numpy as np
from echoes import EchoTrials
from lead_ups import LeadUpTrials
from lines import (
    ABOUT_THE_HOST,
    ANSWERS,
    CALL_OPENINGS,
    CHANGES_OF_MIND,
    COMMANDS,
    ENDING_WITH_THE_NAME,
    FREE_REQUESTS,
    GUESSING_SENTENCES,
    HESITATIONS,
    LIKE_A_CHANGE_OF_MIND,
    LIKE_A_TURNS_ANSWER,
    LIKE_A_WORDING,
    LOOSE_WORDINGS,
    NO_ANSWERS,
    NOT_MEANT,
    NUMBERS,
    OPENING_WITH_AN_ANSWER,
    OPENING_WITH_THE_NAME,
    OTHER_WORDINGS,
    REAL_ANSWERS,
    REMARKS_WITH_A_PAUSE,
    TALK,
    TO_A_NEIGHBOUR,
    TURN_COMMANDS,
    UNLISTED_SENTENCES,
    WITH_A_PAUSE,
)
from moments import moment, moment_for
from replies import ReplyTrials
from rooms import faded, levelled, reverberant, silence, speech_ends, suppressed, together
from staging import REAL_PICKS, Trial, room_of

from assistant.hearing.contract import SAMPLE_RATE
from assistant.hearing.near_words import near_words
from assistant.words import DeckWord

QUESTION_SECONDS = 15


def _words(text):
    return set(re.findall(r"\w+", text.lower()))


class Trials(EchoTrials, LeadUpTrials, ReplyTrials):
    """Each public method yields one section of the benchmark, the same on every run."""

    def section(self, name, draw):
        """Each draw has its own rooms, babble, secrets and order of talk."""
        seed = f"{name}{self._voices.speakers}{draw or ''}"
        self._random = np.random.default_rng(list(seed.encode()))
        return getattr(self, name)()

    def picks(self):
        for snr in None, 20, 10:
            for question, speech, word in self._real_picks():
                yield self._trial(f"{REAL_PICKS}, {room_of(snr)}", question, speech, snr, word)
        for name in REAL_ANSWERS:
            for _, speech in self._recordings.words(*NO_ANSWERS):
                yield self._trial("Other real words, with a question open", moment(name), speech)
        for name in REAL_ANSWERS:
            for _, speech in self._recordings.words(*NO_ANSWERS):
                row = f"Other real words, with a question open, {room_of(10)}"
                yield self._trial(row, moment(name), speech, 10)

    def answers(self):
        for speaker in self._voices.speakers:
            for name, phrases in ANSWERS.items():
                expectation = self._turn()[1] if name == "turn" else moment(name)
                for phrase in phrases:
                    speech = self._voices.say(speaker, phrase)
                    row = "Answers, synthetic, as a clean clip"
                    yield Trial(row, expectation, speech, phrase, speech_ends(speech))

    def commands(self):
        expectation = moment("no question")
        for snr in None, 10:
            for turn_taken, speaker in enumerate(self._voices.speakers):
                for place, command in enumerate(COMMANDS):
                    name = expectation.call_names[(place + turn_taken) % 2]
                    speech = self._across_the_table(speaker, f"{name}{',' * (place % 2)} {command}")
                    row = f"Call name and command, synthetic, {room_of(snr)}"
                    yield self._trial(row, expectation, speech, snr, command)
            names = cycle(self._recordings.words("computer"))
            for (_, name), (_, stop) in zip(names, self._recordings.words("stop"), strict=False):
                speech = np.concatenate([name[: round(speech_ends(name) * SAMPLE_RATE)], stop])
                row = f"Call name and command, real speakers spliced, {room_of(snr)}"
                yield self._trial(row, moment("turn"), speech, snr, "stop")

    def calls(self):
        """The player waits for the host's tone, and then says a command or nothing."""
        expectation = moment("no question")
        for speaker in self._voices.speakers:
            for command, name in zip(COMMANDS, cycle(expectation.call_names)):
                call = self._across_the_table(speaker, name)
                call = np.concatenate([call, silence(self._random.uniform(1, 3))])
                speech = np.concatenate([call, self._across_the_table(speaker, command)])
                row = "Call name, a wait and a command, synthetic, babble at 10 dB"
                yield self._trial(row, expectation, speech, 10, command)
                row = "Call name and no command, synthetic, babble at 10 dB"
                yield self._trial(row, expectation, call, 10)

    def hesitations(self):
        for speaker, snr, filler in product(self._voices.speakers, (None, 10), HESITATIONS):
            number = self._random.choice(NUMBERS)
            speech = self._across_the_table(speaker, f"{filler} {number}")
            row = f'"Um" or the like, and a pick, synthetic, {room_of(snr)}'
            yield self._trial(row, moment("vote"), speech, snr, number)

    def opened_calls(self):
        expectation, commands = moment("no question"), cycle(COMMANDS)
        speakers = self._voices.speakers
        for speaker, snr, opening, waits in product(speakers, (None, 10), CALL_OPENINGS, (0, 1)):
            call, command = (
                f"{opening} {self._random.choice(expectation.call_names)}",
                next(commands),
            )
            say = partial(self._across_the_table, speaker)
            parts = (
                [say(call), silence(1.5), say(command)] if waits else [say(f"{call}, {command}")]
            )
            row = f'"Hey" or the like, call name and command, synthetic, {room_of(snr)}'
            yield self._trial(row, expectation, np.concatenate(parts), snr, command)

    def calls_in_turns(self):
        """The team shouts on after somebody has called the host."""
        for speaker, snr, command in product(self._voices.speakers, (None, 10), TURN_COMMANDS):
            entry, expectation = self._turn()
            call = self._across_the_table(speaker, self._random.choice(expectation.call_names))
            guess = self._random.choice(self._wrong_guesses(entry, 3))
            for what, text, wanted in ("command", command, command), ("wrong guess", guess, None):
                speech = np.concatenate([call, silence(1.2), self._across_the_table(speaker, text)])
                row = f"Call name, a wait and a {what}, in a turn, synthetic, quiet and at 10 dB"
                yield self._trial(row, expectation, speech, snr, wanted)

    def calls_in_talk(self):
        idle = moment("no question")
        for snr, speaker in product((None, 20), self._voices.speakers):
            for command, name in zip(COMMANDS[:10], cycle(idle.call_names)):
                whole = [f"{name}{self._random.choice([',', ''])} {command}"]
                split, line = [name, command], [self._random.choice(TALK)]
                for what, parts, before, after in (
                    ("Call name and command straight after talk", whole, line, []),
                    ("Call name and command with talk straight after", whole, [], line),
                    ("Call name straight after talk, a wait and a command", split, line, []),
                ):
                    speech, up_to = self._amid(speaker, before, parts, after)
                    row = f"{what}, synthetic, quiet and at 20 dB"
                    yield self._trial(row, idle, speech, snr, command, up_to)

    def calls_in_guesses(self):
        for snr, speaker, command in product((None, 20), self._voices.speakers, TURN_COMMANDS):
            entry, expectation = self._turn()
            name, comma = map(self._random.choice, (expectation.call_names, [",", ""]))
            guesses = self._wrong_guesses(entry, 6)
            parts = [f"{name}{comma} {command}"]
            speech, up_to = self._amid(speaker, guesses[:3], parts, guesses[3:])
            row = "Call name and command amid wrong guesses, synthetic, quiet and at 20 dB"
            yield self._trial(row, expectation, speech, snr, command, up_to)

    def mentions_in_talk(self):
        lines = (*ABOUT_THE_HOST, *OPENING_WITH_THE_NAME, *ENDING_WITH_THE_NAME)
        for snr, speaker, line in product((None, 20), self._voices.speakers, lines):
            before = self._random.choice(TALK, self._random.integers(2))
            speech, _ = self._amid(speaker, before, [line], [self._random.choice(TALK)])
            row = "The call name in a remark amid talk, synthetic, quiet and at 20 dB"
            yield self._trial(row, moment("no question"), speech, snr)

    def chatter(self):
        """Some of the table talks on while a player speaks up."""
        over, idle = self._over_chatter, moment("no question")
        yield from (over(REAL_PICKS, *pick) for pick in self._real_picks())
        for speaker in self._voices.speakers:
            say = partial(self._across_the_table, speaker)
            for command, name in zip(COMMANDS, cycle(idle.call_names)):
                speech = say(f"{name}{self._random.choice([',', ''])} {command}")
                yield over("Call name and command, synthetic", idle, speech, command)
                wait = silence(self._random.uniform(1, 3))
                speech = np.concatenate([say(name), wait, say(command)])
                yield over("Call name, a wait and a command, synthetic", idle, speech, command)
                entry, expectation = self._turn()
                speech = self._run(speaker, [*self._wrong_guesses(entry, 2), entry.word])
                secret = expectation.secret[0]
                yield over("Right guess after wrong ones, synthetic", expectation, speech, secret)

    def remarks_over_chatter(self):
        over = self._over_chatter
        for speaker in self._voices.speakers:
            say = partial(self._across_the_table, speaker)
            for line, name in zip(self._random.permutation(TALK)[:30], cycle(REAL_ANSWERS)):
                yield over("A line of talk at a question, synthetic", moment(name), say(line))
            for _ in range(8):
                entry, expectation = self._turn()
                speech = self._run(speaker, [expectation.swapped, *self._wrong_guesses(entry, 3)])
                trial = over("Swapped word and wrong guesses, synthetic", expectation, speech)
                yield replace(trial, count=4)
            for name, lines in NOT_MEANT.items():
                for line in lines:
                    yield over("Negations and asides, synthetic", moment(name), say(line))
            for name, lines in OPENING_WITH_AN_ANSWER.items():
                for line in lines:
                    row = "A sentence that opens with an answer and fades, synthetic"
                    yield over(row, moment(name), faded(say(line), self._random.uniform(0, 6)))
            for line in ABOUT_THE_HOST:
                yield over("Talk about the host, synthetic", moment("no question"), say(line))
        for speech, name in zip(self._recordings.talk(), cycle(REAL_ANSWERS)):
            yield self._trial("Real talk and noises, a question open", moment(name), speech)

    def murmurs(self):
        """Rooms that swell and dip more than eight talkers do."""

        def behind_a_suppressor(speech):
            return suppressed(self._recordings.noisy(speech, 10, self._random))

        def among_far_talkers(speech):
            talk = self._recordings.far_talkers(len(speech), self._random)
            return (speech + talk).astype(np.float32)

        for room, heard in (
            ("babble at 10 dB and a noise suppressor", behind_a_suppressor),
            ("three far talkers at 10 dB", among_far_talkers),
        ):
            for question, speech, word in self._real_picks():
                speech = np.concatenate([silence(2), speech, silence(1)])
                row = f"{REAL_PICKS}, {room}"
                yield Trial(row, question, heard(speech), word, speech_ends(speech))
            for name in islice(cycle(REAL_ANSWERS), 15):
                yield Trial(f"No player, a question open, {room}", moment(name), heard(silence(30)))
                yield Trial(f"No player, in a turn, {room}", self._turn()[1], heard(silence(30)))

    def outbursts(self):
        """Laughter, cheers or clatter, with no pause between them and the player."""
        idle, commands = moment("no question"), product(self._voices.speakers, COMMANDS)
        for (speaker, command), name in zip(commands, cycle(idle.call_names)):
            speech = self._across_the_table(speaker, f"{name} {command}")
            yield from self._by_outbursts("Call name and command, synthetic", idle, speech, command)
        for pick in self._real_picks():
            yield from self._by_outbursts(REAL_PICKS, *pick)
        for name, snr, _ in product(REAL_ANSWERS, (None, 20), range(20)):
            sound = self._recordings.outburst(self._random)
            yield self._trial("An outburst alone, a question open", moment(name), sound, snr)

    def uproars(self):
        """The table laughs on and on at what was said."""
        trial, idle = self._before_an_uproar, moment("no question")
        yield from (trial(REAL_PICKS, *pick) for pick in self._real_picks())
        for speaker in self._voices.speakers:
            say = partial(self._across_the_table, speaker)
            for command, name in zip(COMMANDS, cycle(idle.call_names)):
                speech = say(f"{name}{self._random.choice([',', ''])} {command}")
                yield trial("Call name and command, synthetic", idle, speech, command)
            for line, name in zip(self._random.permutation(TALK)[:18], cycle(REAL_ANSWERS)):
                yield trial("A line of talk at a question, synthetic", moment(name), say(line))
        for speaker, name, _ in product(self._voices.speakers, idle.call_names, range(5)):
            speech = self._across_the_table(speaker, name)
            yield trial("Call name and no command, synthetic", moment("vote"), speech)

    def wordings(self):
        """What people say round the listed phrases, meaning them or not."""
        return self._lines(
            ("Command or answer in looser words", LOOSE_WORDINGS),
            ("Talk about the host", {"no question": ABOUT_THE_HOST}),
            ("Negations and asides", NOT_MEANT),
        )

    def other_wordings(self):
        return self._lines(
            ("Command or answer in another listed wording", OTHER_WORDINGS),
            ("Remarks that are like such a wording", LIKE_A_WORDING),
        )

    def free_requests(self):
        for (intent, line), speaker in product(FREE_REQUESTS, self._voices.speakers):
            name, phrase = moment_for(intent)
            expectation = self._turn()[1] if name == "turn" else moment(name)
            speech = self._across_the_table(speaker, f"computer, {line}")
            snr = self._random.choice([None, None, 10])
            row = f"Call name and a request in a guest's own words, synthetic, {room_of(snr)}"
            yield self._trial(row, expectation, speech, snr, phrase)

    def changes_of_mind(self):
        return self._lines(
            ("A pick and a change of mind in one breath", CHANGES_OF_MIND),
            ("Remarks that are like a change of mind", LIKE_A_CHANGE_OF_MIND),
        )

    def pauses(self):
        return self._lines(
            ("A phrase with a pause in it", WITH_A_PAUSE),
            ("Remarks that stop short, or pause before an answer's word", REMARKS_WITH_A_PAUSE),
        )

    def requests(self):
        """Everyday words before a command's word, which sound a little like a call name."""
        return self._lines(("A request to a neighbour", {"no question": TO_A_NEIGHBOUR}))

    def guesses(self):
        for speaker in self._voices.speakers:
            for _ in range(16):
                entry, expectation = self._turn()
                first, second, last = self._wrong_guesses(entry, 3)
                before = self._run(speaker, [first, second, entry.word])
                speech = np.concatenate([before, self._run(speaker, [last])])
                for snr in None, 10:
                    row = f"Right guess in a run of wrong ones, synthetic, {room_of(snr)}"
                    yield self._trial(row, expectation, speech, snr, expectation.secret[0], before)

    def guesses_in_talk(self):
        for speaker, snr in product(self._voices.speakers, (None, 20) * 6):
            entry, expectation = self._turn()
            lines = [line for line in TALK if _words(line).isdisjoint(expectation.secret)]
            *before, after = self._random.choice(lines, 3)
            speech, up_to = self._amid(speaker, before, [entry.word], [after])
            row = "Right guess between lines of talk, synthetic, quiet and at 20 dB"
            yield self._trial(row, expectation, speech, snr, expectation.secret[0], up_to)

    def guesses_by_the_reader(self):
        for (speaker, reader), snr in product(permutations(self._voices.speakers, 2), (None, 10)):
            entry, expectation = self._turn()
            swapped = levelled(self._voices.say(reader, expectation.swapped))
            before = np.concatenate([swapped, levelled(self._voices.say(speaker, entry.word))])
            speech = levelled(reverberant(np.concatenate([before, swapped]), self._random))
            row = "Right guess between swapped words with no gaps, synthetic, quiet and at 10 dB"
            yield self._trial(row, expectation, speech, snr, expectation.secret[0], before)

    def sentences(self):
        return self._sentences("a sentence", GUESSING_SENTENCES)

    def unlisted_sentences(self):
        return self._sentences("a sentence with an unlisted opening", UNLISTED_SENTENCES)

    def wrong_sentences(self):
        for speaker, sentence in product(self._voices.speakers, GUESSING_SENTENCES):
            entry, expectation = self._turn()
            for guess in self._wrong_guesses(entry, 3):
                speech = self._across_the_table(speaker, sentence.format(guess))
                snr = self._random.choice([None, 10])
                row = "Wrong guess inside a sentence, synthetic"
                yield self._trial(row, expectation, speech, snr)

    def shouting(self):
        for speaker in self._voices.speakers:
            for _ in range(12):
                entry, expectation = self._turn()
                words = self._wrong_guesses(entry, 7)
                words.insert(3, entry.word)
                parts = [self._voices.say(speaker, word) for word in words]
                speech = levelled(reverberant(np.concatenate(parts), self._random))
                row = "Right guess amid seven wrong ones with no gaps, synthetic, quiet"
                secret, before = expectation.secret[0], np.concatenate(parts[:4])
                yield self._trial(row, expectation, speech, None, secret, before)

    def wrong_shouting(self):
        for speaker, _ in product(self._voices.speakers, range(12)):
            entry, expectation = self._turn()
            parts = [self._voices.say(speaker, word) for word in self._wrong_guesses(entry, 7)]
            speech = levelled(reverberant(np.concatenate(parts), self._random))
            row = "Wrong guesses with no gaps, synthetic, quiet"
            yield self._trial(row, expectation, speech, count=len(parts))

    def overlaps(self):
        """The reader, or another guesser, is as loud and begins within 0.35 s of the guess."""
        for speaker, other in permutations(self._voices.speakers, 2):
            for reader in True, False:
                entry, expectation = self._turn()
                wrong, another = self._wrong_guesses(entry, 2)
                over = self._across_the_table(other, expectation.swapped if reader else another)
                start = self._random.uniform(0, 0.7)
                for word, kind in (entry.word, "Right"), (wrong, "Wrong"):
                    guess = np.concatenate([silence(0.35), self._across_the_table(speaker, word)])
                    speech = together(guess, np.concatenate([silence(start), over]))
                    row = f"{kind} guess under another voice, synthetic, quiet"
                    secret = expectation.secret[0] if kind == "Right" else None
                    yield self._trial(row, expectation, speech, None, secret, guess)

    def real_guesses(self):
        words = self._recordings.words(*NO_ANSWERS, "tree")
        for snr in None, 10:
            for word, speech in words:
                entry = DeckWord(word)
                row = f"Right guess, real speakers, {room_of(snr)}"
                yield self._trial(row, self._turn(entry)[1], speech, snr, word)

    def wrong_guesses(self):
        for speaker in self._voices.speakers:
            for snr in (None, 10) * 12:
                entry, expectation = self._turn()
                swapped = self._run(speaker, [expectation.swapped] * 2)
                yield self._trial("Swapped word, synthetic", expectation, swapped, snr, count=2)
                wrong = self._run(speaker, self._wrong_guesses(entry, 3))
                yield self._trial("Wrong guess, synthetic", expectation, wrong, snr, count=3)

    def near_guesses(self):
        for speaker, snr in product(self._voices.speakers, (None, 10) * 12):
            near = []
            while not near:
                entry, expectation = self._turn()
                near = [w for w in near_words("en").of(entry.word) if w not in expectation.secret]
            speech = self._run(speaker, [self._random.choice(near)])
            row = f"Wrong guess one sound from the secret, synthetic, {room_of(snr)}"
            yield self._trial(row, expectation, speech, snr)

    def turn_answers(self):
        """A bare "foul" ends the turn, and the team may shout any word at all."""
        for snr, speaker in product((None, 10), self._voices.speakers):
            say = partial(self._across_the_table, speaker)
            for answer, alike in LIKE_A_TURNS_ANSWER.items():
                expectation = self._turn()[1]
                for _ in range(3):
                    row = f"A bare answer in a turn, synthetic, {room_of(snr)}"
                    yield self._trial(row, expectation, say(answer), snr, answer)
                for word in (word for word in alike if word not in expectation.secret):
                    row = f"A wrong guess that sounds like one, synthetic, {room_of(snr)}"
                    yield self._trial(row, expectation, say(word), snr)

    def real_talk(self):
        moments = cycle(["no question", "late vote", "turn"])
        for speech, name in zip(self._recordings.talk(), moments, strict=False):
            yield self._trial("Real talk and noises, no question open", moment(name), speech)

    def conversation(self):
        moments = cycle(["no question", "late vote", "turn"])
        for name in islice(moments, 120):
            talk = self._conversation(30)
            yield Trial("Synthetic conversation, no question open", moment(name), talk)

    def talk_in_turns(self):
        """Each turn has another secret, and none that the talk holds."""
        said = _words(" ".join(TALK))
        turns = (self._turn()[1] for _ in self._deck)
        for expectation in islice((each for each in turns if said.isdisjoint(each.secret)), 60):
            row = "Synthetic conversation right through a turn, a new secret each time"
            yield Trial(row, expectation, self._conversation(30))

    def questions(self):
        for name in islice(cycle(REAL_ANSWERS), 100):
            talk = self._conversation(QUESTION_SECONDS)
            yield Trial("Synthetic conversation, a question open", moment(name), talk)

    def _lines(self, *kinds):
        """Each kind has lines for each moment, with the phrase that they mean if there is one."""
        for snr, speaker, (kind, moments) in product((None, 10), self._voices.speakers, kinds):
            for name, lines in moments.items():
                for line in lines:
                    wanted = lines[line] if isinstance(lines, dict) else None
                    speech = self._haltingly(speaker, line)
                    row = f"{kind}, synthetic, {room_of(snr)}"
                    yield self._trial(row, moment(name), speech, snr, wanted)

    def _sentences(self, kind, sentences):
        for speaker, sentence in product(self._voices.speakers, sentences):
            entry, expectation = self._turn()
            speech = self._across_the_table(speaker, sentence.format(entry.word))
            for snr in None, 10:
                row = f"Right guess inside {kind}, synthetic, {room_of(snr)}"
                yield self._trial(row, expectation, speech, snr, expectation.secret[0])
