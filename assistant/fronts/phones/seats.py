"""Who has been let in, and whose seat each of them holds."""

import hashlib
import secrets

import msgspec

from assistant.fronts.phones.address import Place
from assistant.storage.codec import Fields

CODE_DIGITS = 5
MOST_GUESTS = 60


def _new_code() -> str:
    return f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"


def pass_of(token: str) -> str:
    """Only this digest is kept, so a save that is sent with a bug report opens no seat."""
    return hashlib.sha256(token.encode()).hexdigest()


class Seats(msgspec.Struct):
    """Saves hold these fields, so a new one needs a default."""

    place: Place = Place()
    code: str = msgspec.field(default_factory=_new_code)
    passes: dict[str, str | None] = {}
    """Each browser that gave the code, oldest first, with its seat. A guest has none."""

    @classmethod
    def from_save(cls, fields: Fields) -> "Seats":
        try:
            seats = msgspec.convert(fields, cls)
        except msgspec.ValidationError:  # the phones can join again, and the game is unharmed
            return cls()
        return seats if seats.code.isascii() and seats.code.isdecimal() else cls()

    def for_save(self) -> Fields:
        fields: Fields = msgspec.to_builtins(self)
        return fields

    @property
    def taken(self) -> tuple[str, ...]:
        return tuple(name for name in self.passes.values() if name)

    def admit(self) -> str:
        """A token for a browser that knew the code."""
        guests = [key for key, name in self.passes.items() if name is None]
        for key in guests[: 1 - MOST_GUESTS]:
            del self.passes[key]
        token = secrets.token_urlsafe(24)
        self.passes[pass_of(token)] = None
        return token

    def give(self, name: str, key: str) -> None:
        """Whoever held the seat is shut out."""
        others = {other: held for other, held in self.passes.items() if held != name}
        self.passes = {**others, key: name}
