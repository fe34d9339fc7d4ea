"""A compiled card, and how names are matched."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from judgecall.terms import Term, make

_LOOSE_LETTERS = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "æ": "ae", "–": "-", "—": "-"})


@lru_cache(maxsize=1 << 10)
def name_key(name: str) -> str:
    """The same for names that differ only in case, accents, spacing or curly quotes."""
    letters = unicodedata.normalize("NFKD", name.casefold().translate(_LOOSE_LETTERS))
    return " ".join("".join(letter for letter in letters if not unicodedata.combining(letter)).split())


@dataclass(frozen=True)
class Face:
    name: str
    characteristics: tuple[str, ...]
    abilities: tuple[tuple[int, str], ...]
    """Each with the number of its line. Terms are kept as ASP text."""
    reminder_lines: tuple[int, ...]
    blockers: tuple[tuple[int, str], ...]
    """What stopped each unread line. Line 0 stands for everything outside the text box."""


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
    def term(self) -> Term:
        return make("c", self.name)


def face_term(card_name: str, number: int) -> Term:
    return make("f", card_name, number)
