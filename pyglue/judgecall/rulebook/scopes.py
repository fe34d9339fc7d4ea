"""Finds the rules that could matter to one task, whatever the position."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from judgecall.rulebook.flows import Flow, FlowIndex


class Outline(NamedTuple):
    """A task's scope, in a form that is quick to load."""

    orders: "array[int]"
    inputs: tuple[str, ...]
    """The given predicates that those rules read."""


def outlines(index: FlowIndex, tasks: Iterable[str]) -> dict[str, Outline]:
    predicates, flows = _derivable(index, set(), set(), index.flows)
    found = {}
    for task in tasks:
        _, possible = _derivable(index, predicates | {task}, set(flows), index.requiring.get(task, ()))
        scope = relevant(possible)
        inputs = {read for flow in scope for read in flow.reads} - index.derived
        found[task] = Outline(array("I", [flow.order for flow in scope]), tuple(inputs))
    return found


def relevant(flows: set[Flow]) -> frozenset[Flow]:
    """Those that bear on the result."""
    deriving = defaultdict(list)
    for flow in flows:
        for head in flow.heads:
            deriving[head].append(flow)
    queue = [flow for flow in flows if flow.is_root]
    for flow in queue:
        for read in flow.reads:
            if read in deriving:
                queue += deriving.pop(read)
    return frozenset(queue)


def _derivable(
    index: FlowIndex, predicates: set[str], flows: set[Flow], candidates: Iterable[Flow]
) -> tuple[set[str], set[Flow]]:
    """Adds what can be derived, given `predicates` and any facts but tasks."""
    queue = list(candidates)
    for flow in queue:
        if flow not in flows and all(
            name in predicates or not (name in index.derived or name in index.tasks) for name in flow.requires
        ):
            flows.add(flow)
            for head in flow.heads:
                if head not in predicates:
                    predicates.add(head)
                    queue += index.requiring.get(head, ())
    return predicates, flows
