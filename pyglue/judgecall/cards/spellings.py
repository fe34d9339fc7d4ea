"""The other ways in which decklists and players write a card's name."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from judgecall.cards.card import Card, name_key

Finder = Callable[[str], Card | None]
_LONGEST_NAME = 300
# Spaced slashes come first, since a half may have a slash of its own.
_JOINTS = (re.compile(r"(?<=\s)/+(?=\s)"), re.compile(r"/+"))


@cache
def _paper_names() -> dict[str, str]:
    """By the name that Arena and MTGO give the face instead."""
    rows = Path(__file__).with_name("digital_names.txt").read_text(encoding="utf-8").splitlines()
    return {name_key(digital): paper for paper, digital in (row.split("\t") for row in rows)}


def printed_name(name: str, find: Finder) -> str:
    """`A/B` and `A /// B` give `A // B`, `A // A` gives `A`, and a digital name the paper one. Others stay."""
    if len(name) > _LONGEST_NAME or find(name):
        return name
    for joint in _JOINTS:
        halves = {name_key(half): half.strip() for half in joint.split(name)}
        faces = [_paper_names().get(key, half) for key, half in halves.items()]
        if find(whole := " // ".join(faces)):
            return whole
        # Some sites name a meld card together with what it melds into.
        if len(faces) == 2 and all((card := find(face)) and card.layout == "meld" for face in faces):
            return faces[0]
    return name


def find_face(name: str, find: Finder) -> tuple[Card, int] | None:
    """The card that is called so, and the number of the face that has the name."""
    printed = printed_name(name, find)
    if (card := find(printed)) is None:
        return None
    return card, next((at for at, face in enumerate(card.faces, 1) if name_key(face.name) == name_key(printed)), 1)
