"""Indexes rules by what they need and what they can derive, for slicing.

A *slot* is a predicate or one of its arguments. It holds a bit set of the function names and strings that may occur
there. Bits flow from facts through rules; a rule is live once its body's slots have the bits that its patterns spell.
"""

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

from judgecall.rulebook.rules import Atom, Function, Rule, Variable, nested, operations, terms_of, variables
from judgecall.terms import Term, Value

PRESENT = 1
"""The bit that a predicate's own slot has once the predicate has any atom."""


@dataclass(slots=True, eq=False)
class Flow:
    """One rule, as slicing and solving see it."""

    order: int
    text: str
    stage: str
    decides: bool
    is_root: bool
    """It bears on the result whatever reads it."""
    heads: tuple[str, ...]
    requires: tuple[str, ...]
    reads: tuple[str, ...]
    patterns: tuple[tuple[str, str], ...]
    """Each given predicate that it reads, with the shape of the atom, or "" if any atom fits."""
    needs: tuple[tuple[int, int], ...]
    gives: tuple[tuple[int, int, tuple[tuple[int, ...], ...]], ...]
    """For each slot of the head: the bits it spells, and for each variable in it the slots that bind that variable."""
    sources: tuple[int, ...]


class FlowIndex:
    def __init__(
        self,
        rules: list[Rule],
        stages: Mapping[Rule, str],
        outputs: frozenset[str],
        tasks: frozenset[str],
        roots: Container[Rule],
    ) -> None:
        self._roots = roots
        self.outputs = outputs
        self.tasks = tasks
        self._slots: dict[tuple[str, int], int] = {}
        self._bits: dict[str, int] = {}
        for rule in rules:
            for atom in rule.requires:
                for _, token in self._tokens(atom):
                    self._bits.setdefault(token, 2 << len(self._bits))
        self._read = {atom.signature for rule in rules for atom in rule.reads}
        self.derived = frozenset(head.signature for rule in rules for head in rule.heads)
        self.flows = [self._flow(rule, order, stages.get(rule, "early")) for order, rule in enumerate(rules)]
        self.requiring: dict[str, list[Flow]] = defaultdict(list)
        self.watching: dict[int, dict[int, list[Flow]]] = defaultdict(dict)
        """Each rule under one bit of one slot that it can't do without."""
        for flow in self.flows:
            for predicate in flow.requires:
                self.requiring[predicate].append(flow)
            if flow.needs:
                slot, bits = flow.needs[0]
                self.watching[slot].setdefault(1 << (bits.bit_length() - 1), []).append(flow)
        self.watched_bits = {slot: sum(watchers) for slot, watchers in self.watching.items()}
        self.unconditional = [flow for flow in self.flows if not flow.needs]

    def spelled(self, atom: Term) -> dict[int, int]:
        """The bits that this atom has in each of its slots."""
        spelled = {self._slot(atom.signature, -1): PRESENT}
        for index, token in self._tokens(atom):
            if token in self._bits:
                slot = self._slot(atom.signature, index)
                spelled[slot] = spelled.get(slot, 0) | self._bits[token]
        return spelled

    def _slot(self, predicate: str, argument: int) -> int:
        return self._slots.setdefault((predicate, argument), len(self._slots))

    def _tokens(self, atom: Term) -> Iterator[tuple[int, str]]:
        is_task = atom.signature in self.tasks
        for index, argument in enumerate(atom.args):
            for token in _names(argument):
                yield index, token
            # A task is always a fact, so its outermost names are known exactly.
            if is_task and isinstance(argument, Term) and not argument.is_variable:
                yield index, "^" + argument.signature

    def _occurrences(self, atoms: list[Term]) -> dict[Variable, list[int]]:
        slots = defaultdict(list)
        for atom in atoms:
            for index, argument in enumerate(atom.args):
                for variable in _matched(argument):
                    slots[variable].append(self._slot(atom.signature, index))
        return slots

    def _flow(self, rule: Rule, order: int, stage: str) -> Flow:
        gives = tuple(self._gives(rule))
        # The needs that are least often met come first.
        required = sorted(
            rule.requires,
            key=lambda atom: (
                atom.signature not in self.tasks,
                atom.signature not in self.derived,
                len(self.spelled(atom)) == 1,
            ),
        )
        heads = _signatures(rule.heads)
        return Flow(
            order,
            rule.text,
            stage,
            rule.decides,
            rule.decides or rule in self._roots or not self.outputs.isdisjoint(heads),
            heads,
            _signatures(rule.requires),
            _signatures(rule.reads),
            tuple({(atom.signature, _shape(atom)) for atom in rule.reads if atom.signature not in self.derived}),
            tuple(need for atom in required for need in reversed(self.spelled(atom).items())),
            gives,
            tuple({source for _, _, binders in gives for binder in binders for source in binder}),
        )

    def _gives(self, rule: Rule) -> Iterator[tuple[int, int, tuple[tuple[int, ...], ...]]]:
        bound = self._occurrences(rule.requires)
        anywhere = self._occurrences(rule.reads)
        # Comparisons and aggregates can pass values on to the head.
        sides = list(terms_of(literal for literal in nested(rule.literals) if not isinstance(literal, Atom)))
        compared = set(variables(*sides))
        compared_bits = sum({self._bits.get(token, 0) for side in sides for token in _names(side)}) | _made(*sides)
        for head in rule.heads:
            if head.signature not in self._read:
                continue
            spelled = self.spelled(head)
            yield self._slot(head.signature, -1), PRESENT, ()
            for index, argument in enumerate(head.args):
                slot = self._slot(head.signature, index)
                bits, binders = spelled.get(slot, 0) | _made(argument), []
                for variable in set(variables(argument)):
                    if variable in bound:
                        binders.append(tuple(bound[variable]))
                    else:
                        linked = compared if variable in compared else {variable}
                        bits |= compared_bits if variable in compared else 0
                        binders += [(source,) for name in linked for source in anywhere.get(name, ())]
                if bits or binders:
                    yield slot, bits, tuple(binders)


def _signatures(atoms: list[Term]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(atom.signature for atom in atoms))


def _shape(atom: Term) -> str:
    shape = _blanked(atom)
    return "" if all(argument == Term("_") for argument in shape.args) else str(shape)


def _blanked(term: Term) -> Term:
    parts = (_blanked(part) if isinstance(part, Term) else part for part in term.args)
    return Term("_") if term.is_variable else Term(term.name, tuple(parts))


def _names(value: Value) -> Iterator[str]:
    if isinstance(value, str):
        yield '"' + value
    elif isinstance(value, Term) and not value.is_variable:
        if value.name[:1].isalpha():
            yield value.signature
        for argument in value.args:
            yield from _names(argument)


def _matched(value: Value) -> set[Variable]:
    """The variables that take a part of what fits this pattern."""
    if isinstance(value, Function):
        return set().union(*map(_matched, value.args))
    return {value} if isinstance(value, Variable) else set()


def _made(*values: Value) -> int:
    """The bits that @functions may add to those of their variables: all, unless they only take a variable apart."""
    calls = (call for call in operations(*values) if call.name[0] == "@")
    return -any(call.name != "@parts" or not isinstance(call.args[0], Variable) for call in calls)
