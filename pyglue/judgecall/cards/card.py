"""A compiled card, and how names are matched."""

import unicodedata
from dataclasses import dataclass, replace
from functools import lru_cache

from judgecall.terms import Term, make

REVERSIBLE = "reversible_card"
"""The layout of a printing that has a card on each side."""
_LOOSE_LETTERS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "æ": "ae", "–": "-", "—": "-"})


@lru_cache(maxsize=1 << 10)
def name_key(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or curly quotes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LOOSE_LETTERS))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


def precedence(name: str, card_name: str, layout: str, in_tournaments: bool) -> tuple[bool, bool, bool]:
    """Of the cards that a name could mean, it means the greatest by this."""
    return layout != REVERSIBLE, in_tournaments, name == card_name or name_key(name) == name_key(card_name)


@dataclass(frozen=True)
class Face:
    name: str
    characteristics: tuple[str, ...]
    abilities: tuple[tuple[int, str], ...]
    """Each with the number of its line. Terms are kept as ASP text."""
    reminder_lines: tuple[int, ...]
    blockers: tuple[tuple[int, str], ...]
    """What stopped each unread line. Line 0 stands for everything outside the text box."""
    envelopes: tuple[tuple[int, str], ...] = ()
    """What could still be told of each unread line: its kind, and how it speaks of its own card."""

    def without_unread(self) -> "Face":
        read = tuple(ability for ability in self.abilities if ability[0] not in dict(self.blockers))
        return replace(self, abilities=read, blockers=(), envelopes=())


@dataclass(frozen=True)
class UnreadLine:
    card: str
    face: str
    line: int
    stopped_at: str

    def __str__(self) -> str:
        return (
            f"line {self.line} of {self.face}" if self.line else f"what can't be read of {self.face} {self.stopped_at}"
        )


@dataclass(frozen=True)
class Card:
    name: str
    layout: str
    faces: tuple[Face, ...]
    in_tournaments: bool = False
    popularity: int | None = None
    """Its EDHREC rank."""

    @property
    def supported(self) -> bool:
        return not any(face.blockers for face in self.faces)

    @property
    def unread(self) -> list[UnreadLine]:
        return [UnreadLine(self.name, face.name, *blocker) for face in self.faces for blocker in face.blockers]

    def precedence(self, name: str) -> tuple[bool, bool, bool]:
        return precedence(name, self.name, self.layout, self.in_tournaments)

    def without_unread(self) -> "Card":
        return replace(self, faces=tuple(face.without_unread() for face in self.faces))

    @property
    def term(self) -> Term:
        return make("c", self.name)


def face_term(card_name: str, number: int) -> Term:
    return make("f", card_name, number)
