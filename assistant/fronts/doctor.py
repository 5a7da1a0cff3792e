"""The checks behind `partyhost doctor`, reported in print and aloud."""

import math
import time
from collections.abc import Iterator
from contextlib import closing

import numpy as np

from assistant.audio.card import Block, Condition, Device, SoundCard, list_devices
from assistant.content.commands import Manner, Slots, call_names, load_commands
from assistant.content.lines import Phrasebook
from assistant.errors import UserError
from assistant.hearing.contract import Expectation, Verdict
from assistant.hearing.ears import Ears, open_ears
from assistant.hearing.listener import Listener
from assistant.sounds import Tone
from assistant.storage.models import find_model
from assistant.talk import Line, line, toned
from assistant.text import printable
from assistant.voice.speaker import Speaker, Utterance
from assistant.voice.synthesiser import RATE, Synthesiser

SECONDS_OF_ROOM = 1.5
SECONDS_FOR_A_SEAT = 7.0
LOUD_ROOM_DECIBELS = -30
LEAST_MARGIN_DECIBELS = 15
MOST_CLIPPED = 0.01


def examine(language: str, seats: int) -> int:
    """Returns the number of faults."""
    with closing(Synthesiser(language)) as synthesiser, closing(Speaker(synthesiser)) as speaker:
        card = SoundCard(speaker.pull, None, None, RATE, lambda *_: None)
        with closing(card):
            return _Doctor(language, synthesiser, speaker, card).examine(seats)


class _Doctor:
    def __init__(
        self, language: str, synthesiser: Synthesiser, speaker: Speaker, card: SoundCard
    ) -> None:
        self._language, self._synthesiser, self._speaker, self._card = (
            language,
            synthesiser,
            speaker,
            card,
        )
        self._phrasebook = Phrasebook(language)
        self._faults = 0

    def examine(self, seats: int) -> int:
        missing = {
            device for device, state in self._card.start().items() if state is Condition.MISSING
        }
        if Device.LOUDSPEAKER in missing:
            self._fault(line("doctor.loudspeaker_missing"))
        else:
            self._tell(line("doctor.loudspeaker_fine"))
            outputs = ", ".join(
                f"{at}: {printable(name)}" for at, name in enumerate(list_devices(), 1)
            )
            print(self._phrasebook.label(line("doctor.outputs", names=outputs)))
        self._check_voice()
        ears = self._check_model()
        if Device.MICROPHONE in missing:
            self._fault(line("doctor.microphone_missing"))
        else:
            room = self._check_level()
            for seat in range(1, seats + 1) if ears else ():
                assert ears is not None
                self._check_seat(seat, Listener(ears, self._language), room)
        self._tell(
            line("doctor.faults", count=self._faults) if self._faults else line("doctor.all_fine")
        )
        return self._faults

    def _check_voice(self) -> None:
        try:
            self._synthesiser.render(self._phrasebook.label(line("doctor.voice_fine")))
        except UserError as error:
            print(error)
            self._fault(line("doctor.voice_missing"))
        else:
            self._tell(line("doctor.voice_fine"))

    def _check_model(self) -> Ears | None:
        try:
            ears = open_ears(self._language, find_model(self._language))
        except UserError as error:
            print(error)
            self._fault(line("doctor.model_missing", language=self._language))
            return None
        self._tell(line(f"doctor.model_{ears.name}", language=self._language))
        if ears.name == "vosk" and not ears.adapted:
            self._tell(line("doctor.model_unadapted"))
        return ears

    def _check_level(self) -> float:
        self._tell(line("doctor.be_quiet"))
        samples = np.concatenate(
            [np.zeros(1), *(one.microphone for one in self._listen(SECONDS_OF_ROOM))]
        )
        level = _decibels(float(np.mean(samples**2)))
        if not samples.any():
            self._fault(line("doctor.level_silent"))
        elif np.mean(np.abs(samples) > 0.98) > MOST_CLIPPED:
            self._fault(line("doctor.level_clipping"))
        elif level > LOUD_ROOM_DECIBELS:
            self._fault(line("doctor.level_loud", level=round(level)))
        else:
            self._tell(line("doctor.level_fine", level=round(level)))
        return level

    def _check_seat(self, seat: int, listener: Listener, room: float) -> None:
        names = call_names(self._language)
        phrases = load_commands(self._language, "teto").phrases(["score"], Manner, Slots())
        listener.expect(Expectation(names, dict.fromkeys(phrases, "score")))
        self._tell(line("doctor.seat", seat=seat, phrase=f"{names[0]}, {next(iter(phrases))}"))
        loudest = self._level_of_the_phrase(listener)
        if loudest is None:  # They may have spoken before the tone.
            self._tell(line("doctor.seat_again"))
            loudest = self._level_of_the_phrase(listener)
        if loudest is None:
            self._fault(line("doctor.seat_missed"))
        elif (margin := round(loudest - room)) < LEAST_MARGIN_DECIBELS:
            self._fault(line("doctor.seat_faint", margin=margin))
        else:
            self._tell(line("doctor.seat_fine", margin=margin))

    def _level_of_the_phrase(self, listener: Listener) -> float | None:
        self._tell(toned(Tone.LISTENING, ""))
        loudest = 0.0
        for block in self._listen(SECONDS_FOR_A_SEAT):
            loudest = max(loudest, float(np.mean(block.microphone**2)))
            if any(
                one.verdict is Verdict.PHRASE
                for one in listener.feed(block.microphone, block.until)
            ):
                return _decibels(loudest)
        return None

    def _listen(self, seconds: float) -> Iterator[Block]:
        """From now on: what was recorded while the host spoke is passed over."""
        start = time.monotonic()
        while time.monotonic() < start + seconds:
            if (block := self._card.read(0.2)) and block.until > start:
                yield block

    def _fault(self, advice: Line) -> None:
        self._faults += 1
        self._tell(advice, Tone.TROUBLE)

    def _tell(self, report: Line, tone: Tone | None = None) -> None:
        words = self._phrasebook.say(report)
        if words.shown:
            print(words.shown, flush=True)
        self._speaker.say(Utterance(words.spoken, tone or report.tone, gap=0.25))
        while self._speaker.busy:
            time.sleep(0.02)


def _decibels(power: float) -> float:
    """Against full scale, with digital silence counted as the quietest that 16 bits can hold."""
    return 10 * math.log10(max(power, 1e-9))
