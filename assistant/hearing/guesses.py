"""Spotting the secret in a stream of guesses."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.hearing.cleaning import levelled
from assistant.hearing.contract import Heard, Verdict
from assistant.hearing.grammars import Wanted
from assistant.hearing.guess_odds import favour, favour_in_a_sentence
from assistant.hearing.own_voice import OwnVoice
from assistant.hearing.playback import is_playback
from assistant.hearing.recogniser import Grammar, Spotter
from assistant.hearing.tape import FRAME, SILENCE, frames
from assistant.hearing.utterances import Segmenter, Utterance
from assistant.hearing.weighing import LEAD_IN, Finding, Said, Scales, Words, legible

_BREATH = 0.12
"""Longer than the silence inside most words, so "car" is not taken before "pet" can follow."""
_LONGEST_WORD = 1.1
_WINDOW = frames(1.7)
_WORD_BEFORE = frames(0.7)
"""The most of a word that can lie before a silence inside it."""
_JOINED = frames(0.2)
_SYLLABLE, _HIDDEN = frames(0.24), frames(0.14)
_BATCH = frames(0.08)
_HOLD = frames(0.2)
_SECOND_LOOK = frames(0.32)
_HOPELESS = -4.0
_ENOUGH_LEAD = 0.0
_OTHER_WORDS = frames(0.3)
_SLACK = 0.6
"""Noise flattens the scores, so the lead may be this much less where the room is murky."""
_LEAD_OVER_SILENCE = 2.5
"""A swell of babble can pass for any word, but seldom by much."""
_PLAIN_LEAD = 4.0
"""A narrower lead waits for a second look. At 2.5, more talk passed for the secret."""
_LEAD_AFTER_AN_OPENING = 3.0
"""With so much, "what about" and the secret need not wait for a second reading."""
_LEAD_IN_TALK = -2.0
"""The first reading has found the secret, so a near tie is no veto. At 0, more guesses are lost."""
_LEAD_OVER_THE_HOST = 3.0
_LEAD_OVER_TALK = 1.0
_LEAD_IN_THE_MURMUR = 3.5
_CUE_LEAD = -4.0
_CLEAR_OF_THE_ROOM = 22.0
"""Decibels above the floor, at which a softer word is a player's and not the background's."""
_RINGING = frames(0.06)
"""So much of a word's beginning may hold the louder one before it."""


class GuessSpotter:
    """Reads each burst of speech as it ends.

    Where the shouting never breaks, a cheap pass gives partial results, and these say when to read.
    """

    def __init__(self, scales: Scales, own_voice: OwnVoice, wanted: Wanted) -> None:
        self._scales, self._own_voice, self._wanted = scales, own_voice, wanted
        self._ears, self._tape = scales.ears, scales.tape
        self._segmenter = Segmenter(self._tape, self._tape.levels, _BREATH, _LONGEST_WORD)
        self._spotter: Spotter | None = None
        self._unbroken: Utterance | None = None
        self._close_call: Utterance | None = None
        self._check_at: int | None = None
        self._fed = self._expected_since = self._run_start = 0
        self._run_end = self._read_until = self._cued_at = self.guessed_until = -_WINDOW

    def expect(self, wanted: Wanted) -> None:
        if wanted.secret != self._wanted.secret:
            self._expected_since = self._tape.now
            self._spotter = self._check_at = self._close_call = None
            if wanted.secret:
                self._build(wanted.for_guesses)
        if wanted.in_a_turn:
            self._build(wanted.for_talk())
        if not self._wanted.secret:
            self._segmenter.resume_at(self._tape.now - LEAD_IN)
            self._unbroken = None
        self._wanted = wanted

    def cued_since(self, position: int) -> bool:
        """Whether an answer or a call name may have been said."""
        return self._cued_at >= position

    def step(self) -> Heard | None:
        """Call after each new frame, while there is a secret."""
        now = self._tape.now
        if burst := self._segmenter.step():
            if not self._goes_on(burst):
                self._run_start = burst.start
            self._run_end = burst.end
            self._unbroken = None if burst.finished else burst
            if burst.finished and burst.end != self._read_until:
                return self._check(burst)
        if self._unbroken and now - self._segmenter.last_loud > frames(_BREATH):
            last, self._unbroken = self._unbroken, None
            self._run_end = self._segmenter.last_loud + 1
            return self._check(replace(last, end=self._run_end, finished=True))
        if self._unbroken:
            self._listen(self._unbroken)
            if self._check_at is not None and now >= self._check_at:
                return self._check(replace(self._unbroken, end=now))
        if self._close_call and now - self._close_call.end >= _SECOND_LOOK:
            return self._check(self._close_call, last_look=True)
        return None

    def over_talk(self, voice: Utterance) -> Heard | None:
        """A guess that is raised over other talk is read without that talk."""
        if voice.start < self.guessed_until or voice.end - voice.start > _WINDOW:
            return None
        finding, words = self._weigh(voice, self._first_grammar(voice), favour)
        if finding is None:
            return None
        if not finding.meaning:
            self._note_cue(finding)
        elif finding.lead > _LEAD_OVER_TALK and self._convinces(finding, voice, words):
            return self._guess(finding, voice)
        return None

    def _build(self, grammar: Grammar) -> None:
        """Ahead of time, so that the first guess does not wait."""
        self._ears.read(np.zeros(FRAME, np.float32), grammar)

    def _note_cue(self, finding: Finding[bool]) -> None:
        if finding.lead > _CUE_LEAD:
            self._cued_at = self._tape.now

    def _goes_on(self, burst: Utterance) -> bool:
        """Babble hides a word's soft middle, and leaves "pass" and "fire" of "pacifier"."""
        broken = self._run_end - self._run_start <= _SYLLABLE
        return burst.start - self._run_end <= _JOINED + broken * burst.murk * _HIDDEN

    def _listen(self, speech: Utterance) -> None:
        now = self._tape.now
        if self._spotter is None or now - self._fed > _WINDOW:
            self._spotter = self._ears.spotter(self._wanted.for_spotting)
            self._fed = max(self.guessed_until, self._run_start - LEAD_IN, now - _WINDOW)
        if now - self._fed >= _BATCH:
            samples = self._tape.samples(self._fed, now)
            cues = self._spotter(levelled(samples, speech.peak, self._ears.hiss, self._fed * FRAME))
            if cues.difference(self._wanted.secret):
                self._cued_at = now
            if cues.intersection(self._wanted.secret) and self._check_at is None:
                self._check_at = now  # Partial results come late, so the word is mostly over.
            self._fed = now

    def _check(self, burst: Utterance, last_look: bool = False) -> Heard | None:
        self._check_at = self._close_call = None
        unread = min(burst.start, self._read_until) - _WORD_BEFORE
        start = max(self._run_start, unread, burst.end - _WINDOW, self.guessed_until)
        if burst.end - start < 3:
            return None
        self._read_until = burst.end
        burst = replace(burst, start=start, peak=float(self._tape.levels(start, burst.end).max()))
        finding, words = self._weigh(burst, self._first_grammar(burst), favour)
        if not (finding and finding.meaning) and (softer := self._softer_guess(burst, words)):
            burst = softer
            finding, words = self._weigh(burst, self._first_grammar(burst), favour)
        if finding is None:
            return None
        if not finding.meaning:
            self._note_cue(finding)
        elif not burst.finished and burst.end - finding.said.end < frames(_BREATH):
            self._check_at, self._read_until = self._tape.now + _HOLD, finding.said.start
        elif burst.finished and not last_look and _HOPELESS < finding.lead < _PLAIN_LEAD:
            # The word may have a faint ending still to come.
            self._close_call, self._read_until = burst, finding.said.start
        elif self._convinces(finding, burst, words):
            return self._guess(finding, burst)
        return None

    def _softer_guess(self, burst: Utterance, words: Words) -> Utterance | None:
        """Beside a reader who sits at the laptop, a guess from across the table seems faint."""
        said = next((word for word in words if word.text in self._wanted.secret), None)
        if not said or not said.faint or not burst.finished:
            return None
        start, end = max(said.start, burst.start), min(said.end, burst.end)
        peak = float(self._tape.player_levels(start + _RINGING, end).max(initial=SILENCE))
        if peak < burst.floor + _CLEAR_OF_THE_ROOM:
            return None
        threshold = min(burst.threshold, burst.floor + _CLEAR_OF_THE_ROOM / 2)
        return replace(burst, start=start - _RINGING, end=end, peak=peak, threshold=threshold)

    def _convinces(self, finding: Finding[bool], burst: Utterance, words: Words) -> bool:
        return self._leads(finding, burst) and not self._is_talk(finding, burst, words)

    def _is_talk(self, finding: Finding[bool], burst: Utterance, words: Words) -> bool:
        """Whether the secret is better explained, with the words round it, as everyday talk."""
        wanted, sentences = self._wanted, self._wanted.sentences
        if not _amid_other_words(finding.said, burst, words):
            return False
        opened = sentences.favour([word.text for word in words], wanted.secret) > 0
        if opened and finding.lead > _LEAD_AFTER_AN_OPENING:
            return False
        others = set(legible(words).split()) - {finding.said.text}
        if others <= wanted.swapped_sounds and finding.lead > 0:
            return False  # That is the reader, whose syllables would be read as small words.
        grammar = wanted.for_talk(finding.said.text)
        again, words = self._weigh(burst, grammar, favour_in_a_sentence)
        if again and again.meaning and again.lead > _LEAD_IN_TALK:
            return False
        # Where small words were on offer and are not there, it is a run of guesses, as first read.
        return finding.lead <= 0 or sentences.has_small_words(legible(words).split())

    def _leads(self, finding: Finding[bool], burst: Utterance) -> bool:
        if burst.is_in_the_murmur and finding.lead < _LEAD_IN_THE_MURMUR:
            return False
        margin = _SLACK * burst.murk + min(
            finding.lead, finding.clearance + 1, finding.presence - _LEAD_OVER_SILENCE
        )
        # The host cannot ask about a guess without telling the secret, so doubt costs more here.
        doubt = self._scales.doubt(burst) / 2
        return margin > _ENOUGH_LEAD + doubt

    def _weigh(
        self, burst: Utterance, grammar: Grammar, odds: Callable[[Wanted, Words], float]
    ) -> tuple[Finding[bool] | None, Words]:
        """The meaning is True for the secret, and False for anything else that is wanted."""
        # Where the reading begins in mid-speech, its first word may be the tail of a longer one.
        cut = not burst.raised and burst.start > max(self._run_start, self.guessed_until)
        earliest = max(burst.start - (0 if cut else LEAD_IN), self.guessed_until - 2)
        fence = self._expected_since

        def interpret(words: Words) -> tuple[bool, Said] | None:
            loud = [word for word in words if not word.faint]
            for word in loud:
                if word.text in self._wanted.secret and word.start >= earliest and word.end > fence:
                    return True, word
            return next(((False, word) for word in loud if word.text in self._wanted.cues), None)

        return self._scales.weigh(burst, grammar, interpret, partial(odds, self._wanted))

    def _guess(self, finding: Finding[bool], burst: Utterance) -> Heard | None:
        tape, said = self._tape, finding.said
        end = min(said.end, burst.end + 2)
        started, ended = tape.time(said.start), tape.time(end)
        all_echo = tape.player_levels(said.start, end).max(initial=SILENCE) < burst.threshold
        if (
            self._own_voice.said(said.text, started, ended)
            or (all_echo and finding.lead < _LEAD_OVER_THE_HOST)
            or is_playback(tape, said.start, end)
        ):
            return None
        self.guessed_until = burst.end if burst.end - end < _JOINED else end
        secret = self._wanted.expectation.secret[0]
        return Heard(Verdict.GUESS, secret, started, ended, tape.time(tape.now))

    def _first_grammar(self, burst: Utterance) -> Grammar:
        """The host's own words compete too, so that "ten seconds" is no guess at "tent"."""
        grammar = self._wanted.for_guesses
        sentences = self._own_voice.between(*map(self._tape.time, (burst.start, burst.end)))
        own = [" ".join(filter(self._ears.knows, text.split())) for text in sentences]
        weight = grammar.phrases[0][1]
        return replace(grammar, phrases=grammar.phrases + tuple((t, weight) for t in own if t))


def _amid_other_words(said: Said, burst: Utterance, words: Words) -> bool:
    rest = (burst.end - burst.start) - (said.end - said.start)
    return rest > _OTHER_WORDS and [word.text for word in words if not word.faint] != [said.text]
