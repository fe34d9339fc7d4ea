"""Finds the rules that can fire on a set of facts and bear on the result.

clingo's cost is per rule, fired or not. A *slot* is a predicate or one of its arguments, and holds a bit set of the
function names and strings that may occur there. Bits flow from facts through rules; a rule is live once every slot
that its body requires has the bits its patterns spell out.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from judgecall.rulebook.syntax import Rule
from judgecall.terms import Term, Value, parse, subterms

Profile = tuple[tuple[int, int], ...]
"""Slots with their bits."""

_PRESENT = 1


@dataclass(slots=True, eq=False)
class _Flow:
    rule: Rule
    order: int
    needs: list[tuple[int, int]]
    gives: list[tuple[int, int, list[list[int]]]]
    """For each slot of the head: the bits it spells, and for each variable in it the slots that bind that variable."""
    sources: set[int]
    heads: set[str]
    reads: set[str]


@dataclass(frozen=True, eq=False)
class Slice:
    rules: tuple[Rule, ...]
    reads: frozenset[str]
    outputs: frozenset[str]


class Slicer:
    def __init__(self, rules: list[Rule], outputs: frozenset[str], tasks: frozenset[str] = frozenset()) -> None:
        self._outputs = outputs
        self._tasks = tasks
        self._slots: dict[tuple[str, int], int] = {}
        self._bits: dict[str, int] = {}
        for rule in rules:
            for atom in rule.requires:
                for _, token in self._tokens(atom):
                    self._bits.setdefault(token, 2 << len(self._bits))
        self._flows = [self._flow(rule, order) for order, rule in enumerate(rules)]
        self._derived = {head for flow in self._flows for head in flow.heads}
        self._deriving: dict[str, list[_Flow]] = defaultdict(list)
        for flow in self._flows:
            for head in flow.heads:
                self._deriving[head].append(flow)
        self._fact_profile = lru_cache(maxsize=1 << 16)(self._read_fact)
        self.profile = lru_cache(maxsize=1 << 13)(self._profile)
        self.scope = lru_cache(maxsize=None)(self._scope)
        self.slice = lru_cache(maxsize=1 << 12)(self._slice)

    def _slot(self, predicate: str, argument: int) -> int:
        return self._slots.setdefault((predicate, argument), len(self._slots))

    def _tokens(self, atom: Term) -> Iterator[tuple[int, str]]:
        is_task = atom.signature in self._tasks
        for index, argument in enumerate(atom.args):
            for token in _names(argument):
                yield index, token
            # A task is always a fact, so its outermost names are known exactly.
            if is_task and isinstance(argument, Term) and not argument.is_variable:
                yield index, "^" + argument.signature

    def _spelled(self, atom: Term) -> dict[int, int]:
        spelled = {self._slot(atom.signature, -1): _PRESENT}
        for index, token in self._tokens(atom):
            if token in self._bits:
                slot = self._slot(atom.signature, index)
                spelled[slot] = spelled.get(slot, 0) | self._bits[token]
        return spelled

    def _occurrences(self, atoms: list[Term]) -> dict[str, list[int]]:
        slots = defaultdict(list)
        for atom in atoms:
            for index, argument in enumerate(atom.args):
                for variable in _variables(argument):
                    slots[variable].append(self._slot(atom.signature, index))
        return slots

    def _flow(self, rule: Rule, order: int) -> _Flow:
        bound = self._occurrences(rule.requires)
        anywhere = self._occurrences([*rule.requires, *rule.consults])
        compared = {variable for term in rule.compares for variable in _variables(term)}
        compared_bits = sum({self._bits.get(token, 0) for term in rule.compares for token in _names(term)})
        gives = []
        for head in rule.heads:
            spelled = self._spelled(head)
            gives.append((self._slot(head.signature, -1), _PRESENT, list[list[int]]()))
            for index, argument in enumerate(head.args):
                slot = self._slot(head.signature, index)
                bits, binders = spelled.get(slot, 0), []
                for variable in _variables(argument):
                    if variable in bound:
                        binders.append(bound[variable])
                    else:
                        linked = compared if variable in compared else {variable}
                        bits |= compared_bits if variable in compared else 0
                        binders += [[source] for name in linked for source in anywhere.get(name, ())]
                if bits or binders:
                    gives.append((slot, bits, binders))
        required = sorted(rule.requires, key=lambda atom: atom.signature not in self._tasks)
        needs = [need for atom in required for need in reversed(self._spelled(atom).items())]
        sources = {source for _, _, binders in gives for binder in binders for source in binder}
        heads = {head.signature for head in rule.heads}
        return _Flow(rule, order, needs, gives, sources, heads, {atom.signature for atom in rule.reads})

    def _read_fact(self, fact: str) -> Profile:
        return tuple(self._spelled(parse(fact)).items())

    def _profile(self, facts: frozenset[str]) -> Profile:
        slots: dict[int, int] = {}
        for fact in facts:
            for slot, bits in self._fact_profile(fact):
                slots[slot] = slots.get(slot, 0) | bits
        return tuple(sorted(slots.items()))

    def _scope(self, task: str) -> tuple[list[_Flow], tuple[str, ...]]:
        """The rules that could matter to `task` in any position, and the predicates they read."""
        waiting = defaultdict(list)
        possible = set()
        unavailable = (self._tasks | self._derived) - {task}
        queue = list(self._flows)
        for flow in queue:
            missing = next((atom.signature for atom in flow.rule.requires if atom.signature in unavailable), None)
            if missing:
                waiting[missing].append(flow)
            else:
                possible.add(flow)
                if not unavailable.isdisjoint(flow.heads):
                    unavailable -= flow.heads
                    queue += [waiter for head in flow.heads for waiter in waiting.pop(head, ())]
        flows = self._relevant(possible)
        return flows, tuple(sorted({read for flow in flows for read in flow.reads} - self._derived))

    def _slice(self, task: str, profiles: tuple[Profile, ...]) -> Slice:
        slots: dict[int, int] = defaultdict(int)
        for profile in profiles:
            for slot, bits in profile:
                slots[slot] |= bits
        flows = self._relevant(_propagate(self.scope(task)[0], slots))
        return Slice(
            tuple(flow.rule for flow in flows),
            frozenset(read for flow in flows for read in flow.reads),
            frozenset(head for flow in flows for head in flow.heads) & self._outputs,
        )

    def _relevant(self, live: set[_Flow]) -> list[_Flow]:
        kept = {flow for flow in live if flow.rule.decides or not self._outputs.isdisjoint(flow.heads)}
        queue = list(kept)
        visited = set()
        for flow in queue:
            for read in flow.reads:
                if read not in visited:
                    visited.add(read)
                    fresh = live.intersection(self._deriving.get(read, ())) - kept
                    kept |= fresh
                    queue += fresh
        return sorted(kept, key=lambda flow: flow.order)


def _propagate(flows: Iterable[_Flow], slots: dict[int, int]) -> set[_Flow]:
    live: set[_Flow] = set()
    blocked: dict[int, list[_Flow]] = defaultdict(list)
    fed: dict[int, list[_Flow]] = defaultdict(list)
    queue = dict.fromkeys(flows)
    while queue:
        batch, queue = queue, {}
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
                if bits & ~slots[slot]:
                    slots[slot] |= bits
                    queue.update(dict.fromkeys(blocked.pop(slot, ())))
                    queue.update(dict.fromkeys(fed.get(slot, ())))
    return live


def _names(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield '"' + value
    elif isinstance(value, Term) and not value.is_variable:
        if value.name[:1].isalpha():
            yield value.signature
        for argument in value.args:
            yield from _names(argument)


def _variables(value: Value) -> set[str]:
    return {term.name for term in subterms(value) if term.name[:1].isupper()}
