"""Finds the rules that can fire on a set of facts and bear on the result. clingo's cost is per rule, fired or not."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.flows import Flow, FlowIndex
from judgecall.stored import stored
from judgecall.terms import parse

Profile = frozenset[tuple[int, int]]
"""Slots with their bits."""


@dataclass(frozen=True, eq=False)
class Slice:
    flows: tuple[Flow, ...]
    reads: frozenset[str]
    outputs: frozenset[str]
    decides: bool
    shapes: dict[str, frozenset[str]]
    """For the predicates of which the rules read only some facts, the shapes of those."""


@dataclass(frozen=True)
class Scope:
    """The rules that could matter to one task in any position, and the given predicates that they read."""

    flows: frozenset[Flow]
    inputs: frozenset[str]


class Slicer:
    def __init__(self, index: FlowIndex) -> None:
        self._index = index
        self._fact_profile = lru_cache(maxsize=1 << 16)(lambda fact: tuple(index.spelled(parse(fact)).items()))
        self._slices = lru_cache(maxsize=1 << 12)(self._of_flows)
        self.profile = lru_cache(maxsize=1 << 13)(self._profile)
        self.scope = cache(self._scope)
        self.slice = lru_cache(maxsize=1 << 13)(self._slice)
        self._always_derivable = self._derivable(set(), set(), index.flows)

    def everything(self) -> Slice:
        return self._slices(frozenset(self._index.flows))

    def _profile(self, facts: frozenset[str]) -> Profile:
        slots: dict[int, int] = {}
        for fact in facts:
            for slot, bits in self._fact_profile(fact):
                slots[slot] = slots.get(slot, 0) | bits
        return frozenset(slots.items())

    def _derivable(
        self, predicates: set[str], flows: set[Flow], candidates: Iterable[Flow]
    ) -> tuple[set[str], set[Flow]]:
        """Adds what can be derived, given `predicates` and any facts but tasks."""
        index = self._index
        queue = list(candidates)
        for flow in queue:
            if flow not in flows:
                for name in flow.requires:
                    if name not in predicates and (name in index.derived or name in index.tasks):
                        break
                else:
                    flows.add(flow)
                    for head in flow.heads:
                        if head not in predicates:
                            predicates.add(head)
                            queue += index.requiring.get(head, ())
        return predicates, flows

    def _scope(self, task: str) -> Scope:
        predicates, flows = self._always_derivable
        _, possible = self._derivable(predicates | {task}, set(flows), self._index.requiring.get(task, ()))
        relevant = self._relevant(possible)
        return Scope(relevant, frozenset(read for flow in relevant for read in flow.reads) - self._index.derived)

    def _slice(self, task: str, profiles: frozenset[Profile]) -> Slice:
        return self._slices(self._relevant(self._live(self.scope(task).flows, profiles)))

    def _of_flows(self, flows: frozenset[Flow]) -> Slice:
        shapes = defaultdict(set)
        for flow in flows:
            for signature, shape in flow.patterns:
                shapes[signature].add(shape)
        return Slice(
            tuple(sorted(flows, key=lambda flow: flow.order)),
            frozenset(read for flow in flows for read in flow.reads),
            frozenset(head for flow in flows for head in flow.heads) & self._index.outputs,
            any(flow.decides for flow in flows),
            {signature: frozenset(found) for signature, found in shapes.items() if "" not in found},
        )

    def _relevant(self, live: set[Flow]) -> frozenset[Flow]:
        deriving = defaultdict(list)
        for flow in live:
            for head in flow.heads:
                deriving[head].append(flow)
        queue = [flow for flow in live if flow.is_root]
        for flow in queue:
            for read in flow.reads:
                if read in deriving:
                    queue += deriving.pop(read)
        return frozenset(queue)

    def _live(self, scope: frozenset[Flow], profiles: Iterable[Profile]) -> set[Flow]:
        watching, watched_bits = self._index.watching, self._index.watched_bits
        slots: dict[int, int] = defaultdict(int)
        live: set[Flow] = set()
        blocked: dict[int, list[Flow]] = defaultdict(list)
        fed: dict[int, list[Flow]] = defaultdict(list)
        queue = {flow: None for flow in self._index.unconditional if flow in scope}

        def fill(slot: int, bits: int) -> None:
            fresh = bits & ~slots[slot] & watched_bits.get(slot, 0)
            slots[slot] |= bits
            while fresh:
                bit = fresh & -fresh
                fresh ^= bit
                for flow in watching[slot][bit]:
                    if flow in scope:
                        queue[flow] = None
            for flow in (*blocked.pop(slot, ()), *fed.get(slot, ())):
                queue[flow] = None

        for profile in profiles:
            for slot, bits in profile:
                fill(slot, bits)
        while queue:
            batch = list(queue)
            queue.clear()
            for flow in batch:
                if flow not in live:
                    for slot, bits in flow.needs:
                        if slots[slot] & bits != bits:
                            blocked[slot].append(flow)
                            break
                    else:
                        live.add(flow)
                        for source in flow.sources:
                            fed[source].append(flow)
                if flow in live:
                    for slot, bits, binders in flow.gives:
                        for binder in binders:
                            common = -1
                            for source in binder:
                                common &= slots[source]
                            bits |= common
                        if bits | slots[slot] != slots[slot]:
                            fill(slot, bits)
        return live


@stored
def step_index() -> FlowIndex:
    book = rulebook()
    return FlowIndex(book.step_rules, book.stages, book.marked("output"), book.marked("task"))


@stored
def card_index() -> FlowIndex:
    """Its outputs are what the step rules read and can't derive themselves."""
    book = rulebook()
    derived = {head.signature for rule in book.card_rules for head in rule.heads}
    derived -= {head.signature for rule in book.step_rules for head in rule.heads}
    read = frozenset(atom.signature for rule in book.step_rules for atom in rule.reads)
    return FlowIndex(book.card_rules, dict.fromkeys(book.card_rules, "early"), read & derived, frozenset())


@cache
def step_slicer() -> Slicer:
    return Slicer(step_index())


@cache
def card_slicer() -> Slicer:
    return Slicer(card_index())
