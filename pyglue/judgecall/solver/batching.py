"""Answers several requests with one call to clingo, in which each is a numbered world.

The call has every rule that any of them needs. A rule outside a request's own slice either can't fire in its world, or
derives only what no rule that fires there reads, so each world's result is what it would be alone.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import clingo

from judgecall.deduction.symbols import signature_of
from judgecall.rulebook import worlds
from judgecall.rulebook.slicing import Slice
from judgecall.solver.clingo_call import MAX_MODELS, Functions, RulebookError, grounded, models_of, program, written
from judgecall.solver.position import NO_FACTS, Facts

Models: TypeAlias = list[list[str]]
_SMALLEST_BATCH = 2


class Request(NamedTuple):
    part: Slice
    task: str
    groups: tuple[frozenset[str], ...]
    """The facts that the rules read, grouped by predicate."""


def solve_together(requests: Sequence[Request]) -> list[Models]:
    """The models of each. All must have choices, or none. One that gets no model has to be solved alone."""
    found: list[Models] = [[] for _ in requests]
    if len(requests) < _SMALLEST_BATCH:
        return found
    part = _union(frozenset([request.part for request in requests]))
    try:
        models = _solved(part, [{_signature(group): group for group in request.groups} for request in requests])
    except RulebookError:
        return found
    if len(models) > (MAX_MODELS if part.decides else 1):
        return found
    if models and not part.decides:
        return [[atoms] for atoms in worlds.by_world(models[0], len(requests))]
    for world, atoms in map(worlds.in_focus, models):
        found[world].append(atoms)
    return found


@lru_cache(maxsize=1 << 6)
def _union(parts: frozenset[Slice]) -> Slice:
    flows = {flow.text: flow for part in parts for flow in part.flows}
    return Slice(
        tuple(sorted(flows.values(), key=lambda flow: flow.order)),
        frozenset().union(*(part.reads for part in parts)),
        frozenset().union(*(part.outputs for part in parts)),
        any(part.decides for part in parts),
        {},
    )


@lru_cache(maxsize=1 << 14)
def _signature(group: frozenset[str]) -> str:
    return signature_of(next(iter(group)))


_symbol = lru_cache(maxsize=1 << 16)(clingo.parse_term)


class _WorldFacts(Functions):
    """clingo takes a fact as a symbol in a third of the time that it takes to parse it."""

    def __init__(self, count: int) -> None:
        self.own: list[list[str]] = [[] for _ in range(count)]

    def facts(self, world: clingo.Symbol) -> list[clingo.Symbol]:
        return list(map(_symbol, self.own[world.number]))


def _solved(part: Slice, inputs: list[Facts]) -> Models:
    every_world = f"0..{len(inputs) - 1}"
    given = _WorldFacts(len(inputs))
    text = [worlds.preamble(every_world, part.decides)]
    differing = set()
    for name in {name for facts in inputs for name in facts}:
        groups = [facts.get(name, NO_FACTS) for facts in inputs]
        if len(distinct := set(groups)) == 1:
            text.append(written(groups[0]))
            continue
        differing.add(name)
        # Within one scenario, most facts of a predicate that differs are still the same everywhere.
        shared = frozenset.intersection(*distinct)
        text += [worlds.input_rule(name), *(worlds.in_world(fact, every_world) + "." for fact in shared)]
        for own, group in zip(given.own, groups, strict=True):
            own += group - shared if shared else group
    varying = worlds.varying_predicates(part, frozenset(differing))
    return models_of(grounded("".join(text), *program(part, varying), given))
