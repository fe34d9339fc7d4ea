"""Finds the rules that can fire on a set of facts and bear on the result. clingo's cost is per rule, fired or not."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, lru_cache

from judgecall.graphs import reachable
from judgecall.rulebook.book import dependencies, rulebook
from judgecall.rulebook.flows import Flow, FlowIndex
from judgecall.rulebook.rules import Rule
from judgecall.rulebook.scopes import Outline, outlines, relevant
from judgecall.stored import stored_by_rules
from judgecall.terms import Term, parse

NO_TASK = ""
Profile = tuple[tuple[int, int], ...]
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
    unconditional: list[Flow]
    watching_bits: Callable[[int, int], list[Flow]]
    """Its rules that watch one of these bits of this slot."""


class Slicer:
    def __init__(self, index: FlowIndex, by_task: dict[str, Outline]) -> None:
        self._index = index
        self._outlines = by_task
        self._fact_profile = lru_cache(maxsize=1 << 16)(lambda fact: tuple(index.spelled(parse(fact)).items()))
        self._slices = lru_cache(maxsize=1 << 12)(self._of_flows)
        self.profile = lru_cache(maxsize=1 << 13)(self._profile)
        self.scope = cache(self._scope)
        self.slice = lru_cache(maxsize=1 << 15)(self._slice)

    def everything(self) -> Slice:
        return self._slices(frozenset(self._index.flows))

    def _profile(self, facts: frozenset[str]) -> Profile:
        slots: dict[int, int] = {}
        for fact in facts:
            for slot, bits in self._fact_profile(fact):
                slots[slot] = slots.get(slot, 0) | bits
        return tuple(sorted(slots.items()))

    def _scope(self, task: str) -> Scope:
        orders, inputs = self._outlines[task if task in self._outlines else NO_TASK]
        flows = frozenset(map(self._index.flows.__getitem__, orders))

        @cache
        def watching_bits(slot: int, bits: int) -> list[Flow]:
            watchers = (group for bit, group in self._index.watching[slot].items() if bit & bits)
            return [flow for group in watchers for flow in group if flow in flows]

        return Scope(
            flows, frozenset(inputs), [flow for flow in self._index.unconditional if flow in flows], watching_bits
        )

    def _slice(self, task: str, profiles: tuple[Profile, ...]) -> Slice:
        return self._slices(relevant(self._live(self.scope(task), profiles)))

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

    def _live(self, scope: Scope, profiles: Iterable[Profile]) -> set[Flow]:
        watched_bits, watching_bits = self._index.watched_bits, scope.watching_bits
        slots: dict[int, int] = defaultdict(int)
        live: set[Flow] = set()
        blocked: dict[int, list[Flow]] = defaultdict(list)
        fed: dict[int, list[Flow]] = defaultdict(list)
        queue = list(scope.unconditional)

        for profile in profiles:
            for slot, bits in profile:
                slots[slot] |= bits
        for slot, bits in slots.items():
            if fresh := bits & watched_bits.get(slot, 0):
                queue += watching_bits(slot, fresh)
        while queue:
            batch, queue = dict.fromkeys(queue), []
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
                    if flow not in live:
                        continue
                for slot, bits, binders in flow.gives:
                    for binder in binders:
                        common = -1
                        for source in binder:
                            common &= slots[source]
                        bits |= common
                    before = slots[slot]
                    if (bits := bits | before) != before:
                        slots[slot] = bits
                        if fresh := (bits ^ before) & watched_bits.get(slot, 0):
                            queue += watching_bits(slot, fresh)
                        queue += blocked.pop(slot, ())
                        queue += fed.get(slot, ())
        return live


@cache
def _new_and_recursive() -> set[Rule]:
    """A user's rule may close a cycle through `not`, which can rule out models whatever reads its head."""
    reads, _ = dependencies(rulebook().rules)
    upstream = {rule: reachable((atom.signature for atom in rule.reads), reads) for rule in rulebook().new_rules}
    return {rule for rule in upstream if any(head.signature in upstream[rule] for head in rule.heads)}


@stored_by_rules
def step_index() -> FlowIndex:
    book = rulebook()
    return FlowIndex(book.step_rules, book.stages, book.marked("output"), book.marked("task"), _new_and_recursive())


@stored_by_rules
def card_index() -> tuple[FlowIndex, dict[str, Outline]]:
    book = rulebook()
    index = FlowIndex(book.card_rules, {}, book.card_outputs, frozenset(), _new_and_recursive())
    return index, outlines(index, [NO_TASK])


@stored_by_rules
def step_outlines() -> dict[str, Outline]:
    return outlines(step_index(), [NO_TASK, *step_index().tasks])


@stored_by_rules
def tasks_that_read_the_view() -> frozenset[str]:
    view = rulebook().marked("view")
    return frozenset(task for task, outline in step_outlines().items() if not view.isdisjoint(outline.inputs))


@stored_by_rules
def tasks_that_lead_to_new_rules() -> frozenset[str]:
    """A user's rule could fire in one of these, or in a task that it puts on the agenda."""
    book, new, causes = rulebook(), set(rulebook().new_rules), defaultdict(set)
    for task, outline in step_outlines().items():
        for rule in map(book.step_rules.__getitem__, outline.orders if new else ()):
            carried = (head.args[-1] for head in rule.heads if head.name in ("then", "probe_all", "probe_any"))
            for effect in [rule] if rule in new else (term.signature for term in carried if isinstance(term, Term)):
                causes[effect].add(task)
    return frozenset(reachable((task for rule in new for task in causes[rule]), causes))


@cache
def step_slicer() -> Slicer:
    return Slicer(step_index(), step_outlines())


@cache
def card_slicer() -> Slicer:
    return Slicer(*card_index())
