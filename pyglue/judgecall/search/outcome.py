"""A final position as a player would see it."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

from judgecall.search.tree import Node
from judgecall.solver.position import Position, grouped
from judgecall.solver.symmetry import merge_key
from judgecall.terms import Term, Value, make

GAME = Term("game")


@dataclass
class Thing:
    """An object, a player or the game itself."""

    identity: Term
    seen: set[Term] = field(default_factory=set)
    noted: set[Term] = field(default_factory=set)
    """What claims can ask about, but what doesn't set outcomes apart."""

    def all(self, aspect: str) -> list[tuple[Value, ...]]:
        return self._by_aspect.get(aspect, [])

    @cached_property
    def _by_aspect(self) -> dict[str, list[tuple[Value, ...]]]:
        grouped = defaultdict(list)
        for term in sorted((*self.seen, *self.noted), key=str):
            grouped[term.name].append(term.args)
        return grouped

    def values(self, aspect: str) -> list[Value]:
        return [args[0] for args in self.all(aspect)]

    def value(self, aspect: str) -> Value | None:
        return next(iter(self.values(aspect)), None)

    def number(self, aspect: str, default: int = 0) -> int:
        found = self.value(aspect)
        return found if isinstance(found, int) else default

    def counts(self, aspect: str) -> dict[Value, int]:
        return {kind: count for kind, count in self.all(aspect) if isinstance(count, int)}

    def has(self, aspect: str) -> bool:
        return bool(self.all(aspect))

    @property
    def zone(self) -> str:
        return str(self.value("zone"))

    @property
    def names(self) -> list[str]:
        """What it answers to."""
        return [str(name) for name in (*self.values("name"), *self.values("label"))]

    @property
    def pool(self) -> dict[str, int]:
        return {str(kind): count for kind, count in self.counts("mana").items()}

    @property
    def copies(self) -> int:
        return self.number("copies", 1)


class Outcome:
    def __init__(self, node: Node) -> None:
        self.node = node
        self.things: dict[Term, Thing] = {GAME: Thing(GAME)}
        for predicate in ("seen", "noted"):
            for fact in node.position.terms(f"{predicate}/2"):
                thing = self.things.setdefault(fact.term(0), Thing(fact.term(0)))
                getattr(thing, predicate).add(fact.term(1))

    @property
    def players(self) -> list[Thing]:
        players = (thing for identity, thing in self.things.items() if identity.name == "p")
        return sorted(players, key=lambda player: player.identity.number(0))

    @cached_property
    def objects(self) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.has("zone")]

    @cached_property
    def libraries(self) -> dict[Value | None, list[Counter[str]]]:
        """For each player, from the top, groups of cards whose own order is unknown or makes no difference."""
        depths: dict[tuple[str, int], Counter[str]] = defaultdict(Counter)
        owners = {}
        for card in self.objects:
            if card.zone == "library":
                owners[str(card.value("owner"))] = card.value("owner")
                depths[str(card.value("owner")), card.number("depth")][" // ".join(map(str, card.values("name")))] += (
                    card.copies
                )
        libraries: dict[Value | None, list[Counter[str]]] = defaultdict(list)
        for (owner, _), group in sorted(depths.items()):
            groups = libraries[owners[owner]]
            if groups and len(group) == 1 and groups[-1].keys() == group.keys():
                groups[-1] += group
            else:
                groups.append(group)
        return libraries

    @cached_property
    def key(self) -> bytes:
        """Equal for outcomes that no player could tell apart."""
        facts = []
        for thing in self.things.values():
            if thing.zone != "library":
                for copy in range(thing.copies):
                    identity = (
                        make("id", thing.identity.number(0) + copy * self.node.position.next_identity)
                        if copy
                        else thing.identity
                    )
                    facts += [str(make("seen", identity, aspect)) for aspect in thing.seen]
        for owner, groups in self.libraries.items():
            facts += [
                str(make("library", str(owner), place, name, count))
                for place, group in enumerate(groups)
                for name, count in group.items()
            ]
        return merge_key(Position(grouped(facts), (), 0))
