"""The reader-only variant: the table has the boxed game, and the host just shuffles and reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from assistant.content.files import language_table
from assistant.skills.setup import Setup
from assistant.skills.skill import Handler, Listening, Move, Skill, Step
from assistant.skills.slang import reading
from assistant.skills.slang.fairness import essence, tidy
from assistant.skills.slang.state import Phase
from assistant.skills.view import Page, View
from assistant.sounds import Tone
from assistant.talk import Command, Line, Refusal, line, question, toned
from assistant.words import Entry

MOST_PAGES = 20

_WITH_A_WORD = {"help", "rules", "own_word", "new_word", "spell", "spell_in_code"}
_ALLOWED = {
    Phase.WAITING: {"help", "rules", "own_word"},
    Phase.WRITING: _WITH_A_WORD | {"page", "start"},
    Phase.VOTING: _WITH_A_WORD | {"read_again", "read_one", "read_last", "start"},
}


@dataclass(frozen=True)
class Pile:
    seed: int
    phase: Phase = Phase.WAITING
    word: str = ""
    pages: tuple[str, ...] = ()
    shuffles: int = 0


class Reader(Skill[Pile]):
    name = "reader"
    state_type = Pile
    table_sizes = range(0)

    @classmethod
    def needs_players(cls, setup: Setup) -> bool:
        return False

    def new_game(self, setup: Setup, played: Sequence[str]) -> Pile:
        return Pile(setup.seed)

    def handlers(self) -> Mapping[str, Handler[Pile]]:
        return {
            "own_word": self._word,
            "page": self._page,
            "start": self._start,
            "new_word": self._clear,
            **dict.fromkeys(("help", "rules"), lambda pile, _: Step(pile, [line("reader.help")])),
            **dict.fromkeys(("spell", "spell_in_code"), self._spell),
            **dict.fromkeys(("read_again", "read_one", "read_last"), self._read_again),
        }

    def listening(self, pile: Pile) -> Listening:
        intents = frozenset(_ALLOWED[pile.phase])
        answers = intents - {"help", "rules"} - ({"start"} if pile.phase is Phase.VOTING else set())
        return Listening(intents, answers, tuple(range(1, len(pile.pages) + 1)))

    def opening(self, pile: Pile) -> Sequence[Line]:
        return [line("reader.welcome"), *self.status(pile)]

    def status(self, pile: Pile) -> Sequence[Line]:
        return [question(f"reader.{pile.phase}")]

    def view(self, pile: Pile, seat: str | None, held: bool) -> View:
        pages = tuple(map(Page, pile.pages)) if pile.phase is Phase.VOTING else ()
        return View(self.name, pile.phase.value, word=pile.word, pages=pages)

    def script_state(self, pile: Pile) -> dict[str, Any]:
        definitions = [{"text": page.text} for page in self.view(pile, None, False).pages]
        return {"phase": pile.phase.value, "word": pile.word or None, "definitions": definitions}

    def free_text(self, pile: Pile, text: str, at_laptop: bool) -> Command | None:
        intent = {Phase.WAITING: "own_word", Phase.WRITING: "page"}.get(pile.phase)
        return Command(intent, text=text) if intent else None

    def private_prompt(self, pile: Pile) -> Line | None:
        writing = pile.phase is Phase.WRITING
        return line("screen.page", number=len(pile.pages) + 1) if writing else None

    def private_text(self, command: Command) -> str | None:
        return command.text if command.intent == "page" else None

    def _word(self, pile: Pile, command: Command) -> Step[Pile]:
        word = reading.checked_word(command.text)
        pile = replace(pile, phase=Phase.WRITING, word=word, pages=())
        lines = [*reading.announce(Entry(word, ""), self.language), *self.status(pile)]
        return Step(pile, lines, Move("slang.undone_new_word"))

    def _page(self, pile: Pile, command: Command) -> Step[Pile]:
        if len(pile.pages) >= MOST_PAGES:
            raise Refusal("reader.too_many", most=MOST_PAGES)
        pile = replace(pile, pages=(*pile.pages, tidy(reading.checked_definition(command.text))))
        receipt = toned(Tone.HANDED_IN, "reader.page_in", count=len(pile.pages))
        return Step(pile, [replace(receipt, asks=True)], Move("reader.undone_page"))

    def _start(self, pile: Pile, command: Command) -> Step[Pile]:
        if pile.phase is Phase.VOTING:
            return self._clear(pile, command)
        if len(pile.pages) < 2:
            raise Refusal("reader.too_few")
        articles = language_table(self.language, "words")["articles"]
        pages = list({essence(page, articles): page for page in pile.pages}.values())
        Random(f"{pile.seed} order {pile.shuffles}").shuffle(pages)
        pile = replace(pile, phase=Phase.VOTING, pages=tuple(pages), shuffles=pile.shuffles + 1)
        lines = [*reading.read_twice(Entry(pile.word, ""), pages), *self.status(pile)]
        return Step(pile, lines, Move("slang.undone_reading"))

    def _clear(self, pile: Pile, command: Command) -> Step[Pile]:
        pile = Pile(pile.seed, shuffles=pile.shuffles)
        return Step(pile, self.status(pile), Move("slang.undone_new_word"))

    def _spell(self, pile: Pile, command: Command) -> Step[Pile]:
        spell = reading.spell if command.intent == "spell" else reading.spell_in_code_words
        return Step(pile, [spell(Entry(pile.word, ""), self.language)])

    def _read_again(self, pile: Pile, command: Command) -> Step[Pile]:
        lines = reading.read_again(pile.pages, command)
        return Step(pile, [*lines[:-1], replace(lines[-1], asks=True)])
