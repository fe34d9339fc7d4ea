"""Final positions in a form that two engines, or two boards, can be compared in."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

Position = tuple[str, ...]
"""Sorted facts. Mana pools and the order of libraries are left out."""
KEYWORDS = {"flying", "trample", "haste", "vigilance", "lifelink", "deathtouch", "menace", "reach", "indestructible"}
NAMELESS = "nameless object"
_SHOWN = 2


@dataclass
class Result:
    positions: set[Position] = field(default_factory=set)
    complete: bool = True
    problem: str = ""
    """Why the engine gave no answer."""


def object_fact(player: str, zone: str, name: str, **details: object) -> str:
    shown = (f"{key}={value}" for key, value in details.items() if value and zone == "battlefield")
    return " ".join([player, zone, name, *shown])


def player_facts(player: str, life: int, counters: dict[str, int]) -> list[str]:
    return [f"{player} life {life}", *(f"{player} has {each}" for each in counter_list(counters))]


def counter_list(counters: dict[str, int]) -> list[str]:
    names = {"p1p1": "+1/+1", "m1m1": "-1/-1"}
    return sorted(f"{count} {names.get(kind.lower(), kind.lower())}" for kind, count in counters.items() if count)


def differences(these: Iterable[Position], those: set[Position]) -> list[str]:
    """How the first few of `these` that aren't among `those` differ from the nearest that is."""
    found = []
    others = list(map(Counter, sorted(those)))
    for facts in map(Counter, sorted(set(these) - those)[:_SHOWN]):
        nearest = min(others, key=lambda other: (facts - other).total() + (other - facts).total(), default=facts)
        found.append(f"[{'; '.join((facts - nearest).elements())}] for [{'; '.join((nearest - facts).elements())}]")
    return found
