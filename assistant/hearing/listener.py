"""From the microphone's samples to decisions."""

from dataclasses import replace

import numpy as np

from assistant.hearing.attention import Attention
from assistant.hearing.contract import SAMPLE_RATE, Expectation, Heard, Reason, Verdict
from assistant.hearing.echo import Cleaned, EchoGuard
from assistant.hearing.foresight import is_a_second_voice, may_be_a_new_echo
from assistant.hearing.grammars import Wanted
from assistant.hearing.lag import Lag
from assistant.hearing.own_voice import LATEST_ECHO, OwnVoice
from assistant.hearing.playback import is_playback
from assistant.hearing.recogniser import Ears, Samples
from assistant.hearing.rulings import Ruling
from assistant.hearing.tape import FRAME, FRAME_SECONDS, Tape, frames
from assistant.hearing.vocabulary import Vocabulary

_JITTER = 0.1
_LONGEST_GAP = 1.0


class Listener:
    """Decisions depend on the samples and their stamps alone. Use it from one thread."""

    def __init__(self, ears: Ears, language: str) -> None:
        self._vocabulary = Vocabulary(ears, language)
        self._wanted = Wanted(Expectation(), self._vocabulary)
        self._tape = tape = Tape()
        self._lag, self._echo = Lag(), EchoGuard()
        self._own_voice = OwnVoice()
        self._attention = Attention(ears, tape, self._own_voice, self._wanted)
        self._leftover = np.zeros((2, 0), np.float32)
        self._until: float | None = None
        self._hears_loudspeaker = False

    def expect(self, expectation: Expectation) -> None:
        """Speech that is under way is judged by the new expectation."""
        if expectation != self._wanted.expectation:
            self._wanted = Wanted(expectation, self._vocabulary)
            self._attention.expect(self._wanted)

    def host_said(self, text: str, started: float, ended: float) -> None:
        """Call as a sentence starts to play, and again with an earlier end if it is cut short."""
        self._own_voice.note(text, started, ended)

    def push_to_talk(self, at: float) -> None:
        """The next utterance counts as if it followed a call name."""
        self._attention.push_to_talk(at)

    @property
    def undecided_since(self) -> float | None:
        """When the sound began that is under way, and that may yet prove to be a phrase."""
        start = self._attention.undecided_since
        return None if start is None else self._tape.time(start)

    @property
    def lag(self) -> float:
        """Seconds by which a slow loudspeaker adds to every echo's delay."""
        return self._own_voice.lag

    def feed(
        self, microphone: Samples, until: float, loudspeaker: Samples | None = None
    ) -> list[Heard]:
        """Take a block that ends at `until`. Any time since the last block was silence."""
        start = until - len(microphone) / SAMPLE_RATE
        heard = []
        if self._until is not None and start - self._until > _JITTER:
            gap = min(start - self._until, _LONGEST_GAP)
            heard += self._take(np.zeros((2, round(gap * SAMPLE_RATE)), np.float32))
            if self._own_voice.between(start, start + self.lag):
                self._echo.expect_unknown_echo(frames(LATEST_ECHO + self.lag))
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
            if self._lag.moves(microphone, played):
                self._follow_the_lag()
            self._record(played, self._echo.clean(microphone, self._lag.due))
            for found in self._attention.step():
                heard.append(self._report(found) if isinstance(found, Ruling) else found)
        return heard

    def _record(self, played: Samples, cleaned: Cleaned) -> None:
        if cleaned.previous is not None:
            self._tape.mend_last(cleaned.previous)
        self._tape.append(played, cleaned.frame, cleaned.loudness, cleaned.is_echo, cleaned.room)
        self._tape.mark_last(cleaned.sign)

    def _follow_the_lag(self) -> None:
        self._tape.lag = self._lag.held
        self._own_voice.lag = self._lag.held * FRAME_SECONDS
        self._echo.start_again(self._lag.left, *self._lag.lately())

    def _report(self, ruling: Ruling) -> Heard:
        tape, said = self._tape, ruling.said
        started, ended, now = tape.time(said.start), tape.time(said.end), tape.time(tape.now)
        heard = Heard(ruling.verdict, said.text, started, ended, now, ruling.called, ruling.reason)
        if self._is_own_voice(heard, ruling):
            return replace(heard, verdict=Verdict.IGNORED, called=False, reason=Reason.OWN_VOICE)
        self._attention.follow(ruling)
        if ruling.is_a_phrase:
            text, retracted = (self._wanted.reworded.get(t, t) for t in (said.text, said.retracted))
            return replace(heard, text=text, retracted=retracted)
        return heard

    def _is_own_voice(self, heard: Heard, ruling: Ruling) -> bool:
        """The last defence, for echo that the cancellers let through."""
        sound = self._tape, ruling.said.start, ruling.said.end
        if heard.verdict is not Verdict.IGNORED:
            if is_playback(*sound):
                return True
            if is_a_second_voice(*sound):
                return False
            if not ruling.called and may_be_a_new_echo(*sound):
                return True
        if not self._own_voice.during(heard.started, heard.ended):
            return False
        if not self._hears_loudspeaker and not (ruling.call and heard.verdict is Verdict.PHRASE):
            return True
        if ruling.call and not self._own_voice.said(ruling.call.text, heard.started, heard.ended):
            return False
        return bool(ruling.call) or any(
            self._own_voice.said(phrase, heard.started, heard.ended)
            for phrase in self._may_be_an_echo_of(heard)
        )

    def _may_be_an_echo_of(self, heard: Heard) -> list[str]:
        """A torn echo of "no" can be a sure "nope", and one of "start" a doubtful "let's go"."""
        meanings = self._wanted.meanings
        alike = (phrase for phrase in meanings if meanings[phrase] == meanings.get(heard.text))
        unsure = heard.verdict is Verdict.UNSURE
        return [heard.text, *(phrase for phrase in alike if unsure or phrase in heard.text)]
