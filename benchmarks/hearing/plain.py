"""The baseline: Vosk with an open vocabulary, final results and a string match."""

import json

from assistant.hearing.contract import SAMPLE_RATE, Heard, Verdict
from assistant.hearing.kernels import import_vosk
from assistant.hearing.recogniser import pcm

# With the product's kernels, so that the two loops' CPU can be compared.
vosk = import_vosk()


class PlainLoop:
    def __init__(self, model):
        vosk.SetLogLevel(-1)
        self._recogniser = vosk.KaldiRecognizer(vosk.Model(str(model)), SAMPLE_RATE)
        self._expectation = None

    def expect(self, expectation):
        self._expectation = expectation

    def host_said(self, text, started, ended):
        """A plain loop does not know its own voice."""

    def feed(self, microphone, until, loudspeaker=None):
        if not self._recogniser.AcceptWaveform(pcm(microphone)):
            return []
        text, expected = json.loads(self._recogniser.Result())["text"], self._expectation
        if set(text.split()) & set(expected.secret):
            return [Heard(Verdict.GUESS, expected.secret[0], until, until, until)]
        commands = [text.partition(f"{name} ")[2] for name in expected.call_names]
        phrases = [text] * (text in expected.answers)
        phrases += [command for command in commands if command in expected.commands]
        return [Heard(Verdict.PHRASE, phrase, until, until, until) for phrase in phrases[:1]]
