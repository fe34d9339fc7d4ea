"""What each player has in a position, counted, and how that changes."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judgecall.search.outcome import Outcome, Thing


class Item(NamedTuple):
    player: str
    kind: str
    """`life`, `mana`, `library`, `counters`, `objects`, `stack`, `power` or `health`."""
    what: str
    about: str = ""
    """The name of the objects concerned."""


Change = frozenset[tuple[Item, int]]


def change_between(before: Outcome, after: Outcome, players: Sequence[str]) -> Change:
    counts = _ledger(after, players)
    counts.subtract(_ledger(before, players))
    # The power that comes with a new creature is no gain of its own.
    multiplied = {item.about for item, count in counts.items() if count and item.kind == "objects"}
    return frozenset(
        (item, count)
        for item, count in counts.items()
        if count and not (item.kind == "power" and item.about in multiplied)
    )


def could_recur(change: Change) -> bool:
    """Whether it leaves the stack as it was, and uses up nothing but life and libraries."""
    return all(item.kind != "stack" and (count > 0 or item.kind in ("life", "library")) for item, count in change)


def _ledger(outcome: Outcome, players: Sequence[str]) -> Counter[Item]:
    counts = Counter[Item]()
    for name, player in zip(players, outcome.players, strict=True):
        counts[Item(name, "life", "life")] = player.number("life")
        counts.update({Item(name, "mana", f"{{{kind.upper()}}} mana"): count for kind, count in player.pool.items()})
        counts.update({Item(name, "counters", f"{kind} counters"): count for kind, count in player.counters.items()})
        for thing in outcome.objects:
            if thing.value("of") == player.identity:
                counts.update(_entries(name, thing))
    return counts


def _entries(player: str, thing: Thing) -> dict[Item, int]:
    name = thing.name
    if thing.zone == "library":
        return {Item(player, "library", "cards in library"): thing.copies}
    if thing.zone == "stack":
        return {Item(player, "stack", f"{name} {thing.values('ability_of')}"): 1}
    place = " (tapped)" * thing.has("tapped") if thing.zone == "battlefield" else f" in {thing.zone}"
    power = next((power for power, _ in thing.all("pt") if isinstance(power, int)), 0)
    return {
        Item(player, "objects", name + place, name): thing.copies,
        Item(player, "power", f"power for {name}", name): power,
        Item(player, "health", f"damage off {name}", name): -thing.number("damage"),
    } | {Item(player, "counters", f"{kind} counters on {name}", name): count for kind, count in thing.counters.items()}
