"""The live front's loop and ears, on a clock that the sound drives."""

from assistant.audio.card import Block
from assistant.fronts.live.listening import Listening
from assistant.fronts.live.loop import Loop
from assistant.hearing.ears import open_ears
from assistant.hearing.listener import Listener
from assistant.hearing.tape import FRAME_SECONDS
from tests.support.assets import vosk_model
from tests.support.echoes import in_frames


def hears_live(party, speaker, microphone, played):
    now, listener = party.host.now, Listener(open_ears("en", vosk_model()), "en")
    loop = Loop(party.host, speaker, clock=lambda: now)
    listening = Listening(loop)
    for heard, sound in zip(in_frames(microphone), in_frames(played), strict=True):
        loop.run_waiting_jobs()
        now += FRAME_SECONDS
        listening.hear(listener, Block(heard, sound, now, 0))
    party("")
