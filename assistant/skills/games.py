"""The games that the host can run."""

from typing import Any

from assistant.skills.skill import Skill
from assistant.skills.slang.dialogue import Slang
from assistant.skills.slang.reader import Reader
from assistant.skills.teto.dialogue import Teto

GAMES: dict[str, type[Skill[Any]]] = {game.name: game for game in (Teto, Slang, Reader)}
