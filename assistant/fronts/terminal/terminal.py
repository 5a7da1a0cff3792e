"""What is typed at the laptop, and what its screen may show."""

import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import partial

from assistant.fronts.live.loop import Loop
from assistant.fronts.terminal import keys
from assistant.fronts.terminal.picture import Display, Picture
from assistant.fronts.terminal.plain import PlainDisplay
from assistant.host.cues import Hint, Whisper
from assistant.host.host import Host
from assistant.host.typed import LONGEST_LINE
from assistant.skills.view import Private, View
from assistant.talk import Command, Line, line

SECONDS_FOR_A_WHISPER = 5.0
SECONDS_FOR_A_HINT = 30.0
SECONDS_TO_STOP_TYPING = 2.0


class Terminal:
    def __init__(self, loop: Loop, push_to_talk: Callable[[], None], plain: bool) -> None:
        self.on_end_of_keys: Callable[[], None] = lambda: None
        self.pinned: tuple[str, ...] = ()
        self._loop, self._host, self._push_to_talk = loop, loop.host, push_to_talk
        self._plain = plain or not (sys.stdout.isatty() and keys.is_terminal())
        self._hidden = self._plain  # a screen reader would speak a definition as it is typed
        self._typed = self._sent = self._note = ""
        self._note_until = self._deaf_until = 0.0
        self._was_private = self._begun_as_secret = False
        self._stack = ExitStack()

    def __enter__(self) -> "Terminal":
        self._stack.enter_context(keys.single_keys())
        self._display = self._stack.enter_context(closing(self._open_display()))
        self._loop.screens.append(self)
        threading.Thread(target=self._read, name="keyboard", daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def caption(self, text: str) -> None:
        if self._host.speech.preferences.captions or not self._loop.has_loudspeaker:
            self._display.caption(text)

    def private(self, cue: Whisper | Hint) -> None:
        if isinstance(cue, Hint):
            self._set_note(cue.text, SECONDS_FOR_A_HINT)
            if cue.retype and keys.is_terminal():
                self._typed = self._sent
        elif cue.shown and self._host.privacy.on_laptop(cue.to):
            self._set_note(f"{cue.to}: {cue.text}", SECONDS_FOR_A_WHISPER)

    def refresh(self, host: Host) -> None:
        label, view = host.speech.phrasebook.label, host.view()
        prompt = host.table.skill.private_prompt(host.table.state)
        if self._was_private and prompt is None and self._typed:
            # Half a definition must not be left in sight, nor the rest be taken for commands.
            self._typed, self._deaf_until = "", self._loop.clock() + SECONDS_TO_STOP_TYPING
        self._was_private = prompt is not None
        if prompt and host.asks_for_a_name and not (self._typed and self._begun_as_secret):
            prompt = line("screen.write_name")
        hidden = self._hidden and (prompt is not None or self._typed.startswith("/"))
        hiding = label(line("screen.typing_hidden" if self._hidden else "screen.typing_shown"))
        mine = Private()
        if view.active and host.privacy.on_laptop(view.active):
            mine = host.view(view.active).private
        secret = line("screen.secret", name=view.active or "", word=mine.word, swapped=mine.swapped)
        picture = Picture(
            view,
            "   ".join(map(label, _headline(view, host.muted))),
            label(line("screen.words_left")),
            mine.word,
            label(secret) if mine.word else "",
            self._note if self._loop.clock() < self._note_until else "",
            f"{label(prompt)}. {hiding}" if prompt else "",
            "" if hidden else self._typed,
            label(line("screen.keys")),
            self.pinned,
        )
        self._display.show(picture)

    def _open_display(self) -> Display:
        if self._plain:
            return PlainDisplay()
        from assistant.fronts.terminal.full_screen import FullScreen

        return FullScreen()

    def _set_note(self, text: str, seconds: float) -> None:
        self._note, self._note_until = text, self._loop.clock() + seconds

    def _read(self) -> None:
        if keys.is_terminal():
            for key in keys.presses():
                self._loop.post(partial(self._press, key))
            self._loop.stop()
        else:
            for text in keys.lines():
                self._loop.post(
                    self._host.press_space if text == " " else partial(self._send, text)
                )
            self._loop.post(lambda: self.on_end_of_keys())

    def _press(self, key: str) -> None:
        host, now = self._host, self._loop.clock()
        if now < self._deaf_until:
            self._deaf_until = 0.0 if key == keys.ENTER else now + SECONDS_TO_STOP_TYPING
            return
        if host.muted:
            host.unmute()
            if not (key.isalnum() or key in (" ", keys.TAB)):
                return
        actions: dict[str, Callable[[], object]] = {
            keys.ENTER: lambda: self._send(self._typed),
            keys.TAB: self._push_to_talk,
            keys.ESCAPE: self._escape,
            keys.UP: lambda: host.obey(Command("earlier")),
            keys.DOWN: lambda: host.obey(Command("later")),
        }
        if not self._typed:
            actions[keys.END] = self._loop.stop
            writing = host.table.skill.private_prompt(host.table.state) is not None
            self._begun_as_secret = writing and not host.asks_for_a_name
        # After a stray key, a second press still pauses. A definition's spaces never do.
        if self._typed[-1:] in ("", " ") and not self._was_private:
            actions[" "] = self._space
        if key in actions:
            actions[key]()
        elif key == keys.SHOW_TYPING:
            self._hidden = not self._hidden
        else:
            self._typed = _edited(self._typed, key)

    def _space(self) -> None:
        self._typed = ""
        self._host.press_space()

    def _escape(self) -> None:
        if not (self._typed or self._note):
            self._host.stop_talking()
        self._typed = self._note = ""

    def _send(self, text: str) -> None:
        self._sent, self._typed, self._note = text, "", ""
        self._display.entered()
        self._host.typed(text, at_laptop=True, as_secret=self._begun_as_secret)


def _edited(text: str, key: str) -> str:
    match key:
        case keys.BACKSPACE:
            return text[:-1]
        case keys.CLEAR_LINE:
            return ""
        case keys.CLEAR_WORD:
            return text[: text.rstrip().rfind(" ") + 1]
    return text + key if key.isprintable() and len(text) < LONGEST_LINE else text


def _headline(view: View, muted: bool) -> list[Line]:
    role = "screen.reader" if view.teams else "screen.voter"
    writing = view.waiting_for and not view.active
    parts = [
        (view.winners, line("screen.winners", names=view.winners)),
        (view.phase == "paused", line("screen.paused")),
        (view.active, line(role, name=view.active or "")),
        (writing, line("screen.waiting_for", names=view.waiting_for)),
        (view.master and not view.winners, line("screen.master", name=view.master or "")),
        (muted, line("screen.muted")),
    ]
    return [part for applies, part in parts if applies]
