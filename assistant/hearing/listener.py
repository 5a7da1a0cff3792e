"""From the microphone's samples to decisions."""

import numpy as np

from assistant.content.files import language_folder
from assistant.hearing.contract import SAMPLE_RATE, Expectation, Heard, Reason, Verdict
from assistant.hearing.recogniser import Ears, Grammar, Samples
from assistant.hearing.tape import FRAME, FRAME_SECONDS, Tape, level
from assistant.hearing.utterances import Segmenter, Utterance


class Listener:
    def __init__(self, ears: Ears, language: str) -> None:
        self._ears = ears
        words = (language_folder(language) / "decoys.txt").read_text(encoding="utf-8").split()
        self._decoys = tuple(filter(ears.knows, dict.fromkeys(words)))
        self._tape = Tape()
        self._segmenter = Segmenter(self._tape)
        self._expectation = Expectation()
        self._grammar = Grammar((), self._decoys)
        self._waiting = np.zeros(0, np.float32)
        self._origin = 0.0
        self._called_until = -1.0
        self._host = (0.0, 0.0)

    def expect(self, expectation: Expectation) -> None:
        if expectation == self._expectation:
            return
        self._expectation = e = expectation
        phrases = [(p, 40) for p in (*e.answers, *e.late_answers, *e.secret, *e.call_names)]
        phrases += [(f"{name} {p}", 1) for name in e.call_names for p in e.commands]
        self._grammar = Grammar(tuple(p for p in phrases if self._ears.knows(p[0])), self._decoys)

    def host_said(self, text: str, started: float, ended: float) -> None:
        self._host = (started, ended)

    def push_to_talk(self, at: float) -> None:
        self._called_until = at + 6

    def feed(
        self, microphone: Samples, until: float, loudspeaker: Samples | None = None
    ) -> list[Heard]:
        samples = np.concatenate([self._waiting, microphone])
        self._origin = until - len(samples) / SAMPLE_RATE - self._tape.now * FRAME_SECONDS
        whole = len(samples) // FRAME * FRAME
        self._waiting = samples[whole:]
        heard = []
        for frame in samples[:whole].reshape(-1, FRAME):
            self._tape.append(frame, level(frame), False)
            if utterance := self._segmenter.step():
                heard.append(self._judge(utterance))
        return heard

    def _judge(self, utterance: Utterance) -> Heard:
        e = self._expectation
        samples = self._tape.samples(utterance.start - 12, utterance.end + 14)
        noise = np.random.default_rng(0).standard_normal(len(samples), np.float32) * 3e-4
        readings = self._ears.read(samples + noise, self._grammar)
        text = " ".join(word.text for word in readings[0].words) if readings else ""
        started, ended, now = (
            self._origin + at * FRAME_SECONDS
            for at in (utterance.start, utterance.end, self._tape.now)
        )
        if started >= self._host[0] and ended < self._host[1] + 0.3:
            return Heard(Verdict.IGNORED, text, started, ended, now, reason=Reason.OWN_VOICE)
        called, self._called_until = started < self._called_until, -1.0
        for name in e.call_names:
            if name in text:
                called, text = True, text.rpartition(name)[2].strip()
                if not text:
                    self._called_until = now + 6
                    return Heard(Verdict.CALL, name, started, ended, now, True)
        if text in e.answers or (called and (text in e.commands or text in e.late_answers)):
            return Heard(Verdict.PHRASE, text, started, ended, now, called)
        if set(text.split()) & set(e.secret):
            return Heard(Verdict.GUESS, e.secret[0], started, ended, now)
        if text in e.late_answers:
            return Heard(Verdict.UNSURE, text, started, ended, now)
        reason = Reason.UNKNOWN_COMMAND if called else Reason.TABLE_TALK
        return Heard(Verdict.IGNORED, text, started, ended, now, called, reason)
