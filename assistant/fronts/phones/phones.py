"""The phones as the game meets them. All of this runs on the loop's thread."""

import math
import time
from collections import deque
from dataclasses import replace
from itertools import count

from assistant.fronts.live.loop import Loop
from assistant.fronts.phones import taps
from assistant.fronts.phones.absence import Absence
from assistant.fronts.phones.claims import Claims
from assistant.fronts.phones.feeds import Feed, Frame, Said
from assistant.fronts.phones.invitation import Invitation
from assistant.fronts.phones.seats import Seats
from assistant.host.cues import Hint, Whisper
from assistant.host.host import Host
from assistant.skills.view import View
from assistant.sounds import Tone
from assistant.storage.saves import SaveFile
from assistant.talk import Command, Line, Refusal

CAPTIONS_KEPT = 80
FEEDS_FOR_ONE_BROWSER = 3


class Phones:
    def __init__(self, loop: Loop, seats: Seats, invitation: Invitation) -> None:
        self.seats = seats
        self._loop, self._host, self._invitation = loop, loop.host, invitation
        self.claims = Claims(self._host, seats, self._announce)
        self._absence, self._moment = Absence(), taps.Moment()
        self._feeds: list[Feed] = []
        self._captions: deque[Said] = deque(maxlen=CAPTIONS_KEPT)
        # Rising across a restart too, so that a page can tell which it has not seen.
        self._numbers = count(time.time_ns() // 1_000_000)
        self._whispers: dict[str, tuple[int, Said]] = {}
        self._save = self._host.launcher.recorder
        self._on_offer = self._host.launcher.offer is not None
        loop.screens.append(self)
        loop.watchers.append(self._tend)
        self._settle()

    # What the pages ask for

    def admit(self) -> str:
        token = self.seats.admit()
        self._settle()
        return token

    def watch(self, feed: Feed) -> None:
        self._invitation.someone_came()
        same_browser = [other for other in self._feeds if other.key == feed.key]
        for oldest in same_browser[: 1 - FEEDS_FOR_ONE_BROWSER]:
            oldest.close()
        self._feeds.append(feed)

    def tap(self, key: str, tap: taps.Tap) -> str | None:
        seat = self._seat(key, self._host.view())
        if seat is None:
            raise Refusal("host.not_now")
        return taps.carry_out(self._host, self._moment, tap, seat, challenged=self._wanted(seat))

    # As a screen

    def caption(self, text: str) -> None:
        self._captions.append(Said(next(self._numbers), text))
        self._invitation.overhear(text)

    def private(self, cue: Whisper | Hint) -> None:
        if isinstance(cue, Whisper) and cue.shown:
            self._moment.follow(self._host)
            self._whispers[cue.to] = (self._moment.stage, Said(next(self._numbers), cue.text))

    def refresh(self, host: Host) -> None:
        for feed in self._feeds:
            if feed.key not in self.seats.passes:
                feed.close()
        self._feeds = [feed for feed in self._feeds if feed.is_open]
        self._moment.follow(host)
        view, moment = _by_the_second(host.view()), self._moment
        public = Frame(
            view, tuple(self._captions), self.seats.taken, host.muted, moment.stage, moment.move
        )
        for feed in self._feeds:
            if feed.for_table:
                feed.show(replace(public, poster=self._invitation.poster))
            else:
                feed.show(self._own_frame(public, feed.key))

    def _own_frame(self, public: Frame, key: str) -> Frame:
        seat, takeover = self._seat(key, public.view), self.claims.takeover
        if seat is None:
            return replace(
                public, asking_for=takeover.name if takeover and takeover.key == key else None
            )
        view = _by_the_second(self._host.view(seat))
        stage, whisper = self._whispers.get(seat, (None, None))
        return replace(
            public,
            view=view,
            seat=seat,
            actions=taps.offered(self._host, view, challenged=self._wanted(seat)),
            whisper=whisper if stage == public.stage else None,
        )

    def _seat(self, key: str, view: View) -> str | None:
        """A leaver's phone is a guest until they are back in the game."""
        name = self.seats.passes.get(key)
        return name if name in view.players else None

    def _wanted(self, seat: str) -> bool:
        return self.claims.takeover is not None and self.claims.takeover.name == seat

    # Keeping the host and the save in step with the seats

    def _tend(self) -> None:
        self._follow_offer()
        host, seats, view = self._host, self.seats, self._host.view()
        present = {seats.passes.get(feed.key) or "" for feed in self._feeds if not feed.for_table}
        if view.game == "teto" and host.table.setup.cards != "dealt":
            present = set(seats.taken)  # the words are on paper, so no phone is missed
        for news in self._absence.review(view, seats.taken, present, self._loop.clock()):
            if view.phase == "turn" and news.tone is Tone.TROUBLE:
                self._settle()
                host.report_trouble(news, pause=True)
            else:
                self._announce(news)
        self._invitation.tend(view)

    def _follow_offer(self) -> None:
        """The seats of an unfinished game are held only if the table carries on with it."""
        save = self._host.launcher.recorder
        if save is not self._save and isinstance(save, SaveFile):
            self._save, self._on_offer = save, False
            guests = dict.fromkeys(self.seats.passes)
            self.seats.passes = guests | Seats.from_save(save.seats).passes
            self._settle()
        elif self._on_offer and not _is_offering(self._host):
            self._on_offer = False
            self.seats.passes = dict.fromkeys(self.seats.passes)
            self._settle()

    def _announce(self, news: Line) -> None:
        host = self._host
        asked = host.prompt()
        self._settle()
        host.say(news)
        view = host.view()
        unread = view.game == "slang" and view.phase == "writing" and not view.waiting_for
        if unread and view.master not in host.privacy.phones:
            host.obey(Command("read"))  # the Slang Master no longer has a button for it
        elif host.prompt() != asked:
            host.say(*host.prompt())

    def _settle(self) -> None:
        host = self._host
        if isinstance(self._save, SaveFile):
            self._save.seats = self.seats.for_save()
        phones = tuple(name for name in self.seats.taken if name not in self._absence.lost)
        host.set_privacy(replace(host.privacy, phones=phones))
        host.table.save()


def _is_offering(host: Host) -> bool:
    asked = host.question and host.question.command
    return "carry_on" in host.listening.intents or bool(asked and asked.intent == "take_offer")


def _by_the_second(view: View) -> View:
    left = view.seconds_left
    return view if left is None else replace(view, seconds_left=math.ceil(left))
