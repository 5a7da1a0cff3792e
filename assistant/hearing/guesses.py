"""Spotting the secret in a stream of guesses."""

from dataclasses import replace

from assistant.hearing.cleaning import gain_for, with_hiss
from assistant.hearing.contract import Heard, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.own_voice import OwnVoice
from assistant.hearing.recogniser import Ears, Grammar, Spotter
from assistant.hearing.tape import FRAME, SILENCE, Tape, frames
from assistant.hearing.utterances import Segmenter, Utterance
from assistant.hearing.weighing import LEAD_IN, Said, Scales, Words

_BREATH = 0.14
"""Longer than the silence inside most words, so "car" is not taken before "pet" can follow."""
_LONGEST_WAIT = 0.7
_LONGEST_WORD = frames(1.0)
_JOINED = frames(0.24)
_BATCH = frames(0.06)
_LINGER = frames(0.7)
_ENOUGH_LEAD = 0.0
_LEAD_OVER_THE_HOST = 3.0


class GuessSpotter:
    """A cheap pass over the stream's partial results gives cues, and a careful one checks them."""

    def __init__(self, ears: Ears, tape: Tape, own_voice: OwnVoice, wanted: Wanted) -> None:
        self._ears, self._tape, self._own_voice, self._wanted = ears, tape, own_voice, wanted
        self._scales = Scales(ears, tape)
        self._segmenter = Segmenter(tape, tape.levels, _BREATH, _LONGEST_WAIT)
        self._spotter: Spotter | None = None
        self._unchecked: Utterance | None = None
        self._fed = self._expected_since = self._run_start = self._run_end = 0
        self._secret_cue = self._any_cue = self.guessed_until = -_LONGEST_WORD

    def expect(self, wanted: Wanted) -> None:
        if wanted.secret != self._wanted.secret:
            self._expected_since = self._tape.now
        if not self._wanted.secret:
            self._segmenter.resume_at(self._tape.now - LEAD_IN)
        if wanted.for_spotting != self._wanted.for_spotting:
            self._spotter = None
            self._fed = max(self.guessed_until, self._tape.now - _LONGEST_WORD)
        self._wanted = wanted

    def cued_since(self, position: int) -> bool:
        """Whether anything that is wanted may have been said."""
        return self._any_cue >= position

    def step(self) -> Heard | None:
        """Call after each new frame, while there is a secret."""
        if burst := self._segmenter.step():
            if burst.start - self._run_end > _JOINED:
                self._run_start = burst.start
            self._run_end = burst.end
            start = max(self._run_start, burst.start - _LONGEST_WORD, self.guessed_until)
            if start < burst.end:
                peak = float(self._tape.levels(start, burst.end).max())
                self._unchecked = replace(burst, start=start, peak=peak)
        self._listen()
        if self._unchecked and self._secret_cue > self._unchecked.start:
            unchecked, self._unchecked = self._unchecked, None
            if self._tape.now - unchecked.end < _LONGEST_WORD:
                return self._check(unchecked)
        return None

    def _listen(self) -> None:
        tape, now = self._tape, self._tape.now
        if now - self._segmenter.last_loud > _LINGER:
            self._fed = max(self._fed, now - 2 * LEAD_IN)
        elif now - self._fed >= _BATCH:
            self._spotter = self._spotter or self._ears.spotter(self._wanted.for_spotting)
            peak = float(tape.levels(now - 5 * _LONGEST_WORD, now).max())
            samples = tape.samples(self._fed, now) * gain_for(peak)
            cues = self._spotter(with_hiss(samples, self._fed * FRAME))
            self._fed = now
            if cues:
                self._any_cue = now
            if not cues.isdisjoint(self._wanted.secret):
                self._secret_cue = now

    def _check(self, burst: Utterance) -> Heard | None:
        tape = self._tape
        earliest_start = burst.start + 2 if burst.start > self._run_start else burst.start - LEAD_IN
        if burst.start == self.guessed_until:
            earliest_start = burst.start - 5
        latest_end = tape.now if burst.finished else burst.end - frames(_BREATH)

        def interpret(words: Words) -> tuple[bool, Said] | None:
            for word in words:
                whole = earliest_start <= word.start and word.end <= latest_end and not word.faint
                if word.text in self._wanted.secret and whole and word.end > self._expected_since:
                    return True, word
            return None

        finding, _ = self._scales.weigh(burst, self._grammar(burst), interpret)
        if finding is None or finding.lead < _ENOUGH_LEAD + self._ears.doubt:
            return None
        said = finding.said
        end = min(said.end, burst.end + 2)
        started, ended = tape.time(said.start), tape.time(end)
        if self._own_voice.said(said.text, started, ended):
            return None
        all_echo = tape.player_levels(said.start, end).max(initial=SILENCE) < burst.threshold
        if all_echo and finding.lead < _LEAD_OVER_THE_HOST:
            return None
        self.guessed_until = end
        secret = self._wanted.expectation.secret[0]
        return Heard(Verdict.GUESS, secret, started, ended, tape.time(tape.now))

    def _grammar(self, burst: Utterance) -> Grammar:
        """The host's own words compete too, so that "ten seconds" is no guess at "tent"."""
        grammar = self._wanted.for_guesses
        start = self._tape.time(burst.start)
        sentences = self._own_voice.between(start, self._tape.time(burst.end))
        own = [" ".join(filter(self._ears.knows, text.split())) for text in sentences]
        weight = grammar.phrases[0][1]
        return replace(grammar, phrases=grammar.phrases + tuple((t, weight) for t in own if t))
