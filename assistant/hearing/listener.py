"""From the microphone's samples to decisions."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from assistant.hearing.answers import CATCHES_BREATH
from assistant.hearing.contract import SAMPLE_RATE, Expectation, Heard, Reason, Verdict
from assistant.hearing.echo import EchoGuard
from assistant.hearing.grammars import Wanted
from assistant.hearing.guesses import GuessSpotter
from assistant.hearing.own_voice import OwnVoice
from assistant.hearing.phrases import PhraseJudge, Ruling
from assistant.hearing.playback import is_playback
from assistant.hearing.raised import RaisedVoices
from assistant.hearing.recogniser import Ears, Samples
from assistant.hearing.tape import FRAME, FRAME_SECONDS, SILENCE, Tape, frames
from assistant.hearing.utterances import Segmenter, Utterance
from assistant.hearing.vocabulary import Vocabulary

_PAUSE = 0.34
"""The quiet on each side of a phrase that is said on its own."""
_PATIENCE = 0.02
"""About half the wait that noise adds to a guess, since a command's pieces are joined later."""
_LONGEST_UTTERANCE = 4.5
_OVERLAP = frames(0.7)
"""Unbroken talk is read in pieces, which overlap by a call name's length."""
_CALL_LASTS = 6.0
_LONGEST_COMMAND = frames(3.2)
_HIDDEN_COMMAND_ENDS = frames(1.3)
_JITTER = 0.1
_LONGEST_GAP = 1.0


class Listener:
    """Decisions depend on the samples and their stamps alone. Use it from one thread."""

    def __init__(self, ears: Ears, language: str) -> None:
        self._vocabulary = Vocabulary(ears, language)
        self._wanted = Wanted(Expectation(), self._vocabulary)
        self._tape = tape = Tape()
        self._echo = EchoGuard()
        self._own_voice = OwnVoice()
        self._segmenter = Segmenter(tape, tape.player_levels, _PAUSE, _LONGEST_UTTERANCE, _PATIENCE)
        self._judge = PhraseJudge(ears, tape)
        # The talk under a raised voice is no reason to doubt it, so that has its own judge.
        self._raised, self._raised_judge = RaisedVoices(tape), PhraseJudge(ears, tape)
        self._guesses = GuessSpotter(ears, tape, self._own_voice, self._wanted)
        self._leftover = np.zeros((2, 0), np.float32)
        self._until: float | None = None
        self._called_at = -np.inf
        self._loose_call: Utterance | None = None
        self._hears_loudspeaker = False

    def expect(self, expectation: Expectation) -> None:
        """Speech that is under way is judged by the new expectation."""
        if expectation != self._wanted.expectation:
            self._wanted = Wanted(expectation, self._vocabulary)
            self._guesses.expect(self._wanted)

    def host_said(self, text: str, started: float, ended: float) -> None:
        """Call as a sentence starts to play, and again with an earlier end if it is cut short."""
        self._own_voice.note(text, started, ended)

    def push_to_talk(self, at: float) -> None:
        """The next utterance counts as if it followed a call name."""
        self._called_at = at
        # Whatever the table was saying before the key is no part of the command.
        self._segmenter.resume_at(self._tape.now - frames(_JITTER))

    def feed(
        self, microphone: Samples, until: float, loudspeaker: Samples | None = None
    ) -> list[Heard]:
        """Take a block that ends at `until`. Any time since the last block was silence."""
        start = until - len(microphone) / SAMPLE_RATE
        heard = []
        if self._until is not None and start - self._until > _JITTER:
            gap = min(start - self._until, _LONGEST_GAP)
            heard += self._take(np.zeros((2, round(gap * SAMPLE_RATE)), np.float32))
        self._until = until
        taken = self._tape.now * FRAME_SECONDS + self._leftover.shape[1] / SAMPLE_RATE
        self._tape.origin = start - taken
        self._hears_loudspeaker = loudspeaker is not None
        block = np.zeros((2, len(microphone)), np.float32)
        block[0] = microphone
        if loudspeaker is not None:
            block[1] = loudspeaker
        return heard + self._take(block)

    def _take(self, block: Samples) -> list[Heard]:
        if self._leftover.size:
            block = np.concatenate([self._leftover, block], axis=1)
        whole = block.shape[1] // FRAME * FRAME
        self._leftover = block[:, whole:].copy()
        heard: list[Heard] = []
        for first in range(0, whole, FRAME):
            microphone, played = block[:, first : first + FRAME]
            self._tape.append(played, *self._echo.clean(microphone, played))
            heard += self._step()
        return heard

    def _step(self) -> Iterator[Heard]:
        if self._tape.time(self._tape.now) > self._called_at + _CALL_LASTS + _LONGEST_GAP:
            self._segmenter.least_floor = SILENCE
        if self._wanted.secret and (guess := self._guesses.step()):
            yield self._guessed(guess)
        utterance = self._segmenter.step()
        voice = self._raised.step(utterance, self._segmenter.last_loud)
        if voice and self._wanted.secret and (guess := self._guesses.over_talk(voice)):
            yield self._guessed(guess)
        ruling = self._over_talk(voice) if voice else None
        if ruling := ruling or (self._rule(utterance) if utterance else self._hidden_command()):
            if ruling.verdict is not Verdict.IGNORED:
                self._raised.resume_at(ruling.said.end + frames(_JITTER))
            yield self._report(ruling)

    def _guessed(self, guess: Heard) -> Heard:
        """It uses up a call, or the next wrong guess would be read as a command."""
        if self._called_at < guess.ended:
            self._called_at, self._loose_call = -np.inf, None
        return guess

    def _over_talk(self, voice: Utterance) -> Ruling | None:
        """What it does not mean is left to the segmenter, which has the talk round it too."""
        if voice.start < self._guesses.guessed_until:
            return None
        ruling = self._rule_alone(voice, self._raised_judge)
        if not ruling or ruling.verdict is Verdict.IGNORED:
            return None
        called = ruling.verdict is Verdict.CALL
        self._loose_call = voice if called else None
        self._segmenter.resume_at(voice.end + frames(_JITTER) if called else self._tape.now)
        return ruling

    def _rule(self, utterance: Utterance) -> Ruling | None:
        if utterance.start < self._guesses.guessed_until:
            if utterance.end - self._guesses.guessed_until < _OVERLAP:
                return None
            utterance = replace(utterance, start=self._guesses.guessed_until, fresh=False)
        joined = self._rejoined(utterance)
        if joined and joined.verdict is Verdict.PHRASE:
            return joined
        ruling = self._rule_alone(utterance, self._judge)
        if joined and not self._confirms(ruling, joined):
            return joined
        if ruling and ruling.call and ruling.verdict is not Verdict.PHRASE and utterance.finished:
            self._loose_call = utterance
        return ruling

    def _rejoined(self, rest: Utterance) -> Ruling | None:
        """The command that this speech completes, if a call name came just before it."""
        first, self._loose_call = self._loose_call, None
        if not first or not rest.finished:
            return None
        if rest.start - first.end > CATCHES_BREATH or rest.end - first.start > _LONGEST_COMMAND:
            return None
        if rest.may_be_a_swell and rest.end - rest.start > _HIDDEN_COMMAND_ENDS:
            return None  # So long a murmur is the room's, and would borrow the call's credit.
        whole = replace(rest, start=first.start, fresh=first.fresh, peak=max(first.peak, rest.peak))
        ruling = self._judge.rejoined(whole, self._wanted)
        return ruling if ruling and ruling.said.end > rest.start else None

    def _hidden_command(self) -> Ruling | None:
        """Voices drop after the call name, and a short command may never stand out from babble."""
        call, now = self._loose_call, self._tape.now
        if not call or not call.murk or now != call.end + _HIDDEN_COMMAND_ENDS:
            return None
        if self._segmenter.least_floor > SILENCE:
            return None  # One talker's words are plain enough to pass for a command.
        waiting = self._called_at > self._tape.time(call.start)
        if not waiting or now - self._segmenter.last_loud < frames(_PAUSE):
            return None
        ruling = self._judge.hidden(replace(call, end=now), self._wanted)
        if ruling:
            self._loose_call = None
            self._segmenter.resume_at(now)
        return ruling

    def _confirms(self, alone: Ruling | None, joined: Ruling) -> bool:
        """A piece that is read without its call name is the worse witness where the two differ."""
        if not alone or alone.verdict is not Verdict.PHRASE:
            return False
        return self._wanted.meanings[alone.said.text] == self._wanted.meanings[joined.said.text]

    def _rule_alone(self, utterance: Utterance, judge: PhraseJudge) -> Ruling | None:
        started, ended = self._tape.time(utterance.start), self._tape.time(utterance.end)
        if self._called_at < ended and started < self._called_at + _CALL_LASTS:
            return judge.called(utterance, self._wanted)
        if self._wanted.secret and not self._guesses.cued_since(utterance.start):
            ruling = Ruling.talk(utterance)
        else:
            over_the_host = bool(self._own_voice.during(started, ended))
            ruling = judge.uncalled(utterance, self._wanted, over_the_host)
        if not utterance.finished:
            return self._carry_on(utterance, ruling)
        return ruling

    def _carry_on(self, piece: Utterance, ruling: Ruling) -> Ruling | None:
        """A command that reaches the end of a piece of talk may not be over yet."""
        now = self._tape.now
        if ruling.verdict is Verdict.PHRASE and now - ruling.said.end > frames(_PAUSE):
            self._segmenter.resume_at(ruling.said.end)
            return ruling
        if ruling.call and ruling.call.start - piece.start > _OVERLAP:
            self._segmenter.resume_at(ruling.call.start)
            return None
        self._segmenter.resume_at(now - _OVERLAP)
        return Ruling.talk(piece)

    def _report(self, ruling: Ruling) -> Heard:
        tape, said = self._tape, ruling.said
        started, ended, now = tape.time(said.start), tape.time(said.end), tape.time(tape.now)
        heard = Heard(ruling.verdict, said.text, started, ended, now, ruling.called, ruling.reason)
        if self._is_own_voice(heard, ruling):
            return replace(heard, verdict=Verdict.IGNORED, called=False, reason=Reason.OWN_VOICE)
        if heard.verdict is Verdict.CALL:
            self._called_at = ended
            self._segmenter.least_floor = self._raised.floor_under(said.start, said.end) or SILENCE
        elif heard.called and heard.text:
            self._called_at = -np.inf
        if heard.verdict in (Verdict.PHRASE, Verdict.UNSURE):
            return replace(heard, text=self._wanted.reworded.get(heard.text, heard.text))
        return heard

    def _is_own_voice(self, heard: Heard, ruling: Ruling) -> bool:
        """The last defence, for echo that the cancellers let through."""
        if heard.verdict is not Verdict.IGNORED and is_playback(
            self._tape, ruling.said.start, ruling.said.end
        ):
            return True
        if not self._own_voice.during(heard.started, heard.ended):
            return False
        if not self._hears_loudspeaker and not (ruling.call and heard.verdict is Verdict.PHRASE):
            return True
        if ruling.call and not self._own_voice.said(ruling.call.text, heard.started, heard.ended):
            return False
        return bool(ruling.call) or self._own_voice.said(heard.text, heard.started, heard.ended)
