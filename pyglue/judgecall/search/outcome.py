"""A final position as a player would see it. It may have open parts, and then stands for several."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from operator import itemgetter
from typing import NamedTuple

from judgecall.datalog.symbols import parts, term_of
from judgecall.scenario.vocabulary import counter_name
from judgecall.search.nodes import Node
from judgecall.solver.position import NO_FACTS, Position, anatomy
from judgecall.solver.symmetry import merge_key
from judgecall.solver.vocabulary import Fact, Mark, marked
from judgecall.terms import Term, Value, make

GAME = Term("game")
ZONE = Term("zone")
DESCRIPTION = (Fact.SEEN, Fact.NOTED)
UNKNOWN_CARD = "unknown card"
_NAMELESS = {"unknown": UNKNOWN_CARD, "as_listed": "card as listed", "unseen": "hidden card", "ability_of": "ability"}
_WHEREABOUTS = ("zone", "of", "owner")


class LibraryCard(NamedTuple):
    name: str
    known: tuple[Term, ...]
    """What is known of one that hasn't been named."""


@dataclass(eq=False)
class Thing:
    """An object, a player or the game itself. Outcomes share those that they describe alike."""

    identity: Term
    seen: set[Term] = field(default_factory=set)
    noted: set[Term] = field(default_factory=set)
    """What claims can ask about, but what doesn't set outcomes apart."""
    by_aspect: dict[str, list[tuple[Value, ...]]] = field(default_factory=dict)
    """The arguments of both kinds, by name and in order."""
    seen_facts: frozenset[str] = NO_FACTS
    stands_alone: bool = True
    """Whether its description names no other object, so that it reads the same in every outcome."""

    def all(self, aspect: str) -> list[tuple[Value, ...]]:
        return self.by_aspect.get(aspect, [])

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

    @cached_property
    def zone(self) -> str:
        return str(self.value("zone"))

    @cached_property
    def name(self) -> str:
        stand_in = next((words for aspect, words in _NAMELESS.items() if self.has(aspect)), "nameless object")
        return " // ".join(map(str, self.values("name"))) or stand_in

    @property
    def names(self) -> list[str]:
        """What it answers to."""
        return [str(name) for name in (*self.values("name"), *self.values("label"))]

    @cached_property
    def opened(self) -> dict[Value, str]:
        """The aspects that a choice has left open, each with the task that narrows it."""
        return {aspect: str(task) for aspect, task in self.all("open")}

    @property
    def pool(self) -> dict[str, int]:
        return {str(kind): count for kind, count in self.counts("mana").items()}

    @property
    def counters(self) -> dict[str, int]:
        return {counter_name(kind): count for kind, count in self.counts("counters").items()}

    @cached_property
    def copies(self) -> int:
        return self.number("copies", 1)

    @property
    def is_left_out_library(self) -> bool:
        """Whether it is the rest of one, whose size is unknown. An effect can move that to another zone."""
        return self.has("unknown") and self.copies > 1


@lru_cache(maxsize=1 << 11)
def _thing(identity: str, facts: frozenset[str]) -> Thing:
    thing = Thing(term_of(identity), seen_facts=frozenset([fact for fact in facts if parts[fact][0] == Fact.SEEN]))
    for predicate, _, text in sorted((parts[fact] for fact in facts), key=itemgetter(2)):
        aspect = term_of(text)
        (thing.seen if predicate == Fact.SEEN else thing.noted).add(aspect)
        thing.by_aspect.setdefault(aspect.name, []).append(aspect.args)
        thing.stands_alone &= not anatomy(text).identities
    return thing


class Outcome:
    def __init__(self, node: Node) -> None:
        self.node = node
        described: dict[str, list[str]] = defaultdict(list, {str(GAME): []})
        for predicate in DESCRIPTION:
            for fact in node.position.facts.get(predicate, ()):
                described[parts[fact][1]].append(fact)
        self._by_text = {identity: _thing(identity, frozenset(described[identity])) for identity in sorted(described)}
        self.things = {thing.identity: thing for thing in self._by_text.values()}

    @property
    def players(self) -> list[Thing]:
        players = (thing for identity, thing in self.things.items() if identity.name == "p")
        return sorted(players, key=lambda player: player.identity.number(0))

    @cached_property
    def objects(self) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.has("zone")]

    @property
    def open_parts(self) -> list[Thing]:
        return [thing for thing in self.things.values() if thing.has("open_part")]

    @property
    def left_open(self) -> str | None:
        """A task that comes nearer to the single positions that this outcome stands for, if it isn't one itself."""
        task = self.things[GAME].value("left_open")
        return str(task) if task else None

    @cached_property
    def libraries(self) -> dict[Value | None, list[Counter[LibraryCard]]]:
        """For each player, from the top, groups of cards whose own order is unknown or makes no difference."""
        depths: dict[tuple[Value | None, int], Counter[LibraryCard]] = defaultdict(Counter)
        for card in self.objects:
            if card.zone == "library":
                known = () if card.has("name") else (aspect for aspect in card.seen if aspect.name not in _WHEREABOUTS)
                sort = LibraryCard(card.name, tuple(sorted(known, key=str)))
                depths[card.value("owner"), card.number("depth")][sort] += card.copies
        libraries: dict[Value | None, list[Counter[LibraryCard]]] = defaultdict(list)
        for owner, depth in sorted(depths, key=itemgetter(1)):
            groups, group = libraries[owner], depths[owner, depth]
            if groups and len(group) == 1 and groups[-1].keys() == group.keys():
                groups[-1] += group
            else:
                groups.append(group)
        return libraries

    @cached_property
    def key(self) -> int:
        """Equal for outcomes that no player could tell apart, however their open parts fall."""
        position = self.node.position
        open_predicates = marked(Mark.OPEN) if self.left_open else ()
        groups = {predicate: position.facts.get(predicate, NO_FACTS) for predicate in open_predicates}
        facts = []
        for text, thing in self._by_text.items():
            if thing.zone != "library":
                groups[text] = thing.seen_facts
                for copy in range(1, thing.copies):
                    identity = make("id", thing.identity.number(0) + copy * position.next_identity)
                    facts += [Fact.SEEN(identity, aspect) for aspect in thing.seen]
        for owner, depths in self.libraries.items():
            facts += [
                str(make("library", str(owner), place, sort.name, make("known", 0, *sort.known), count))
                for place, group in enumerate(depths)
                for sort, count in group.items()
            ]
        return merge_key(Position({**groups, "": frozenset(facts)}, (), 0))
