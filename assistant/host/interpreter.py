"""Which command a typed line is, among those that the moment allows."""

from itertools import product

from assistant.content.commands import call_names, load_commands
from assistant.content.files import language_table
from assistant.host.conductor import NEXT_GAME_INTENTS, OWN_INTENTS, Conductor
from assistant.host.questions import Question
from assistant.host.typed import opening_and_name, without_padding
from assistant.host.vocabulary import ONLY_AS_REPLIES
from assistant.skills.games import GAMES
from assistant.skills.skill import REFERENCES
from assistant.talk import Command
from assistant.text import mentions

_GIVE_WAY = REFERENCES | {"objection", "skip_word"}
"""To a definition, a name ("Sam E") or a right guess with the same letters."""


class Interpreter(Conductor):
    call_name: str | None = None
    """The table's own, in place of the language's."""

    @property
    def call_names(self) -> tuple[str, ...]:
        return (self.call_name,) if self.call_name else call_names(self.table.setup.language)

    @property
    def asks_for_a_name(self) -> bool:
        asked = self.question
        return asked is not None and (asked.wants_name or asked.checks_a_name)

    def _allowed(self) -> frozenset[str]:
        in_game = self.table.skill.name in GAMES
        allowed = self.listening.intents | OWN_INTENTS | (NEXT_GAME_INTENTS if in_game else set())
        allowed |= self._retries
        return allowed | {"never_mind"} if self.question else allowed

    @property
    def _retries(self) -> frozenset[str]:
        """A bare number answers "Pick another", even in a pause."""
        return frozenset({"pick", "pick_last"} if self.tries.second_try else ())

    def _understand(
        self, text: str, at_laptop: bool, as_secret: bool
    ) -> tuple[Command, str | None] | None:
        """The command, and the words that would mean it again in an exported script."""
        skill, state = self.table.skill, self.table.state
        free = skill.free_text(state, text, at_laptop)
        words, candidates, usual = self._candidates(text)
        private = free is not None and self._is_private(free)
        if private or self.asks_for_a_name or mentions(text, self.listening.secret):
            candidates = [one for one in candidates if one.intent not in _GIVE_WAY]
        may_be_a_name = not candidates or text.istitle()  # "Una" is a number in Spanish.
        if free and private:
            if free.text != text:  # it names its author
                return free, None
            # "Goodbye" and "slow down" are fair definitions.
            candidates = [one for one in candidates if one in usual or not self._is_chatty(one)]
        asked, allowed = self.question, self._allowed()
        again = allowed & {asked.command.intent} if asked and asked.command else ()
        for wanted in (asked.replies if asked else (), again, allowed):
            if command := next((one for one in candidates if one.intent in wanted), None):
                return command, words
        rest = self._after_a_no(text)
        if free and free.intent == "names" and not rest.istitle() and self._candidates(rest)[1]:
            return self._understand(rest, at_laptop, as_secret)
        if may_be_a_name and not as_secret and (naming := self._naming(text, free)):
            return naming, None
        untimely = next((one for one in candidates if one.intent not in ONLY_AS_REPLIES), None)
        # "Go" in a turn is a wrong guess, but "start" can only be meant as the command.
        if untimely and (free is None or untimely in usual):
            return untimely, words
        return (free, text if free.intent == "guess" else None) if free else None

    def _naming(self, text: str, free: Command | None) -> Command | None:
        """A latecomer's name, or "no, Anna" in the lobby."""
        asked, corrected = self.question, self._after_a_no(text)
        name = corrected or text
        if asked and self._takes_for_a_name(asked, name if name.istitle() else text, free):
            return Command("newcomer", name=name)
        if not corrected or not free or free.intent != "names":
            return None
        return Command("rename" if self.has_just_seated else "names", text=name)

    def _after_a_no(self, text: str) -> str:
        opening, rest = opening_and_name(text)
        return rest if any(one.intent == "no" for one in self._candidates(opening)[1]) else ""

    def _takes_for_a_name(self, asked: Question, text: str, free: Command | None) -> bool:
        """Whoever is typing a definition need not be the one who called for a new player."""
        private = free is not None and self._is_private(free)
        if not asked.wants_name:
            return asked.checks_a_name and (not private or text.istitle())
        called_for = asked.command is not None and asked.command.heard
        return not (private and called_for) or " " not in text or text.istitle()

    def _candidates(self, text: str) -> tuple[str, list[Command], list[Command]]:
        """The words that matched, what they could mean, and what they usually mean."""
        table, language = self.table, self.table.setup.language
        padding = (*self.call_names, *language_table(language, "words")["courtesies"])
        bare = without_padding(text, padding)
        # Scripts may count on the English commands in every language.
        for code, words in product(dict.fromkeys((language, "en")), dict.fromkeys((text, bare))):
            commands = load_commands(code, table.skill.name)
            if found := commands.match(words, table.skill.seats(table.state)):
                usual = [one for one in found if commands.is_usual_wording(words, one.intent)]
                return words, found, usual if words == text else found
        return text, [], []

    def _is_chatty(self, command: Command) -> bool:
        """Whether every game has it: the many wordings of those are everyday talk."""
        shared = language_table(self.table.setup.language, "commands")["host"]
        return command.intent in shared and command.name is None
