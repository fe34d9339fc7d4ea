"""Walks directed graphs."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

_T = TypeVar("_T")


def reachable(start: Iterable[_T], edges: Mapping[Any, Iterable[_T]]) -> set[_T]:
    """`start`, and all that a chain of edges leads to from it."""
    reached = set(start)
    queue = list(reached)
    for node in queue:
        for other in edges.get(node, ()):
            if other not in reached:
                reached.add(other)
                queue.append(other)
    return reached
