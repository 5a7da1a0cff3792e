"""Telling the table about devices that come and go."""

import math
from collections.abc import Mapping
from dataclasses import replace

from assistant.audio.card import Condition, Device
from assistant.fronts.live.loop import Loop
from assistant.talk import Line, line

# A microphone with a noise gate falls silent all the time, and is mentioned only once.
SECONDS_OF_SOUND_THAT_CLEAR_A_MUTE = 60.0
SECONDS_LEFT_FOR_AN_ANSWER = 4.0


class Devices:
    def __init__(self, loop: Loop, conditions: Mapping[Device, Condition]) -> None:
        self._loop = loop
        self._conditions = dict(conditions)
        self._lost: set[Device] = set()
        self._mute_is_news = True
        self._sound_since = math.inf
        self._busy_at = loop.clock()
        loop.has_loudspeaker = self.has(Device.LOUDSPEAKER)
        loop.watchers.append(self._mention_mute)

    def has(self, device: Device) -> bool:
        return self._conditions.get(device, Condition.MISSING) is not Condition.MISSING

    def shortfall(self) -> list[Line]:
        """One line, if the game starts without a microphone or a loudspeaker."""
        missing = [one for one in (Device.MICROPHONE, Device.LOUDSPEAKER) if not self.has(one)]
        if not missing:
            return []
        return [line("host.no_devices" if len(missing) > 1 else f"host.no_{missing[0]}")]

    def changed(self, device: Device, condition: Condition) -> None:
        host, had = self._loop.host, self.has(device)
        self._conditions[device] = condition
        self._loop.has_loudspeaker = self.has(Device.LOUDSPEAKER)
        if device is Device.MICROPHONE:
            self._track_sound(condition)
        if had == self.has(device):
            return
        if device is Device.EARPIECE:
            host.set_privacy(replace(host.privacy, earpiece=not had))
        if had:
            self._lost.add(device)
            pause = device is Device.EARPIECE or self._loop.host.clock_is_running
            host.report_trouble(line(f"host.{device}_missing"), pause=pause)
        else:
            # One cable often carries both, and the table needs its question only once.
            self._lost.discard(device)
            half_back = device is not Device.EARPIECE and self._lost - {Device.EARPIECE}
            host.say(line(f"host.{device}_working"), *([] if half_back else host.prompt()))

    def _track_sound(self, condition: Condition) -> None:
        now = self._loop.clock()
        if now - self._sound_since > SECONDS_OF_SOUND_THAT_CLEAR_A_MUTE:
            self._mute_is_news = True
        self._sound_since = now if condition is Condition.WORKING else math.inf

    def _mention_mute(self) -> None:
        muted = self._conditions.get(Device.MICROPHONE) is Condition.MUTED
        if self._loop.host.clock_is_running or self._loop.speaker.busy:
            self._busy_at = self._loop.clock()
        quiet = self._loop.clock() - self._busy_at > SECONDS_LEFT_FOR_AN_ANSWER
        if muted and quiet and self._mute_is_news and not self._loop.host.muted:
            self._mute_is_news = False
            self._loop.host.report_trouble(Line("host.microphone_muted", passing=True), pause=False)
