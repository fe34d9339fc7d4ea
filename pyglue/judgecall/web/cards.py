"""Completes card names, and sums a card up for the board."""

import threading
from functools import cache
from typing import Any

from rapidfuzz import fuzz, process

from judgecall.cards.card import Card, name_key
from judgecall.cards.spellings import printed_name
from judgecall.data.catalog import catalog
from judgecall.solver.naming import mana_symbols
from judgecall.terms import parse

_CANDIDATES = 120
_OFFERED = 8
_UNRANKED = 10**6
_CATALOG_LOCK = threading.Lock()


@cache
def names_by_key() -> dict[str, str]:
    """The shortest first."""
    return {name_key(name): name for name in sorted(catalog().names(), key=len)}


def find_card(name: str) -> Card | None:
    # Finding a card may compile it, and requests are served by several threads.
    with _CATALOG_LOCK:
        return catalog().find(printed_name(name, catalog().find))


def summary(name: str) -> dict[str, Any] | None:
    card = find_card(name)
    if card is None:
        return None
    face = next((face for face in card.faces if name_key(face.name) == name_key(name)), card.faces[0])
    aspects = list(map(parse, face.characteristics))

    def values(*kinds: str) -> list[str]:
        return [str(aspect.args[0]) for kind in kinds for aspect in aspects if aspect.name == kind]

    return {
        "name": face.name,
        "supported": card.supported,
        "mana_cost": "".join(mana_symbols(aspect.term(0)) for aspect in aspects if aspect.name == "mana_cost"),
        "is": values("supertype", "type", "subtype"),
        "popularity": card.popularity,
    }


def completions(typed: str) -> list[dict[str, Any]]:
    """The name itself, then names that start so, then those with a word that does. Popular cards come first."""
    key, names = name_key(typed), names_by_key()
    if not key:
        return []

    def closeness(name: str) -> int:
        return 0 if name == key else 1 if name.startswith(key) else 2 if f" {key}" in name else 3

    keys = sorted((name for name in names if key in name), key=closeness)[:_CANDIDATES]
    if not keys:
        keys = [match[0] for match in process.extract(key, list(names), scorer=fuzz.ratio, score_cutoff=70)]
    found = {card["name"]: card for near in reversed(keys) if (card := summary(names[near]))}
    ranked = sorted(
        reversed(found.values()), key=lambda card: (closeness(name_key(card["name"])), card["popularity"] or _UNRANKED)
    )
    return ranked[:_OFFERED]
