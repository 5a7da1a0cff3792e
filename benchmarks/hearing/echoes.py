"""The trials in which the host is speaking, and its loudspeaker reaches the microphone."""

from dataclasses import replace
from itertools import chain, cycle, islice, product

import numpy as np
from lines import COMMANDS, HOST_LINES, LONG_HOST_LINES, PROMPTS
from loudspeakers import loudspeakers
from moments import moment
from rooms import levelled, reverberant, seconds, silence
from scoring import seconds_played
from staging import REAL_PICKS, Staging
from voices import HOST

from assistant.hearing.contract import SAMPLE_RATE


class EchoTrials(Staging):
    def own_voice(self):
        for delay, gain in (0.0, 1.0), (0.12, 2.0), (0.3, 0.5):
            for name, lines in HOST_LINES.items():
                for line in lines:
                    yield self._over_the_host(
                        "The host's own voice", moment(name), line, delay, gain
                    )

    def dropouts(self):
        """The echo comes at a new delay with each line, and slips again near the line's end."""
        for name, lines in HOST_LINES.items():
            for line in lines * 3:
                delay, gap = self._random.uniform(0.02, 0.3), self._random.uniform(0.02, 0.2)
                row = "The host's own voice, with dropouts"
                trial = self._over_the_host(row, moment(name), line, delay, 1.0)
                at = round((trial.host_lines[0][2] - self._random.uniform(0, 0.6)) * SAMPLE_RATE)
                slipped = np.insert(trial.microphone, at, silence(gap))
                yield replace(trial, microphone=slipped[: len(trial.microphone)])

    def interruptions(self):
        warning, question = "Ten seconds.", "Ana reads next. Say start."
        long_line = "The reader says the word with every consonant swapped, and acts it out."
        for speaker in self._voices.speakers * 2:
            _, guessing = self._turn()
            for row, expectation, line, phrase, at in (
                ("Pause, said over the host", moment("turn"), long_line, "pause", 1.5),
                ("Right guess, said over the warning", guessing, warning, guessing.secret[0], 0.1),
                ("Answer, 0.1 s after the host", moment("between turns"), question, "start", None),
            ):
                player = levelled(self._voices.say(speaker, phrase))
                yield self._over_the_host(row, expectation, line, 0.12, 1.0, (phrase, player, at))

    def barging_in(self):
        """Nobody waits for the end of the sentence, and the host's echo is 6 dB the louder."""
        commands = self._called(product(self._voices.speakers, COMMANDS))
        for what, players in (
            (REAL_PICKS, self._real_picks()),
            ("Call name and command, synthetic", commands),
        ):
            for expectation, line, player in self._in_long_lines(players):
                row = f"{what}, said over the host"
                yield self._over_the_host(row, expectation, line, 0.12, 2.0, player)

    def prompts(self):
        """The player begins up to 0.4 s before the echo of the host's line ends."""
        for speaker, (name, line, word) in product(self._voices.speakers * 2, PROMPTS):
            at = seconds(self._voices.say(HOST, line)) - self._random.uniform(0, 0.4)
            player = word, self._across_the_table(speaker, word), at
            row = "An answer over the host's own saying of it, synthetic"
            yield self._over_the_host(row, moment(name), line, 0.12, 2.0, player)

    def moves(self):
        """A long line in the usual room, and then a short one in a room that rings anew."""

        def elsewhere(played, _):
            return reverberant(played, self._random, direct_db=self._random.choice([0, 10]))

        row = "The host's own voice, with the laptop moved between lines"
        for name, lines in HOST_LINES.items():
            for line, first in product(lines, LONG_HOST_LINES):
                yield self._over_the_host(row, moment(name), first, 0.12, 2.0)
                yield self._over_the_host(row, moment(name), line, 0.12, 2.0, echo_of=elsewhere)

    def loudspeakers(self):
        """Each is new to the listener. The host speaks alone, and then players talk over it."""
        for first, loudspeaker in enumerate(loudspeakers(self._random)):
            delay, gain = loudspeaker.delay, loudspeaker.gain
            for row, expectation, line, player in self._on_trial(loudspeaker.name, first):
                trial = self._over_the_host(
                    row, expectation, line, delay, gain, player, loudspeaker.echo_of
                )
                loudspeaker.run_for(seconds_played(trial))
                yield trial

    def _on_trial(self, loudspeaker, first):
        for name, lines in HOST_LINES.items():
            for line in lines:
                yield "The host's own voice, from poor loudspeakers", moment(name), line, None
        picks = islice(self._real_picks(), first % 3, None, 3)
        commands = self._called(zip(cycle(self._voices.speakers), COMMANDS * 2))
        row = f"Real picks and synthetic commands, said over {loudspeaker}"
        yield from ((row, *each) for each in self._in_long_lines(chain(picks, commands)))

    def _called(self, speakers_and_commands):
        idle = moment("no question")
        for (speaker, command), name in zip(speakers_and_commands, cycle(idle.call_names)):
            yield idle, self._across_the_table(speaker, f"{name}, {command}"), command

    def _in_long_lines(self, players):
        """Each player begins 1 to 2 s into a line of the host's."""
        for (expectation, speech, wanted), line in zip(players, cycle(LONG_HOST_LINES)):
            yield expectation, line, (wanted, speech, self._random.uniform(1, 2))
