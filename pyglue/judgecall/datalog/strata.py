"""Orders predicates so that each comes after those that it depends on."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from graphlib import TopologicalSorter
from heapq import heappop, heappush

from judgecall.graphs import reachable


def strata(reads: Mapping[str, set[str]], urgent: Iterable[str], chosen: Collection[str]) -> list[list[str]]:
    """The SCCs of the dependency graph, in order.

    What is `chosen` goes as late as it can, so that its branches share the most. What is `urgent` goes early.
    """
    early = reachable(urgent, reads)
    group_of = {predicate: group for group in _components(reads) for predicate in group}
    sorter = TopologicalSorter(
        {group: {group_of[read] for head in group for read in reads[head]} - {group} for group in group_of.values()}
    )
    sorter.prepare()
    ready: list[tuple[bool, bool, str]] = []
    ordered = []
    while sorter.is_active():
        for first in map(min, sorter.get_ready()):
            heappush(ready, (first in chosen, first not in early, first))
        group = group_of[heappop(ready)[-1]]
        ordered.append(sorted(group))
        sorter.done(group)
    return ordered


def _components(reads: Mapping[str, set[str]]) -> Iterator[frozenset[str]]:
    """Strongly connected components, by Gabow's path-based search."""
    place: dict[str, int] = {}
    path: list[str] = []
    starts: list[int] = []

    def visit(predicate: str) -> Iterator[frozenset[str]]:
        place[predicate] = len(path)
        starts.append(len(path))
        path.append(predicate)
        for read in reads[predicate]:
            if read not in place:
                yield from visit(read)
            while starts[-1] > place[read]:
                starts.pop()
        if starts[-1] == place[predicate]:
            group = frozenset(path[starts[-1] :])
            del path[starts.pop() :]
            place.update(dict.fromkeys(group, len(reads)))
            yield group

    for predicate in reads:
        if predicate not in place:
            yield from visit(predicate)
