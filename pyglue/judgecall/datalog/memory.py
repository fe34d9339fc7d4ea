"""Remembers results by the facts that were looked at to get them, so any position that agrees on those has them."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import filterfalse
from typing import Generic, TypeVar

from judgecall.datalog.tables import Given, Group

_T = TypeVar("_T")


@dataclass(slots=True)
class _Node(Generic[_T]):
    """A node of a radix tree. Once its sources have its groups, it has the result, or else one more source decides."""

    sources: tuple[str, ...]
    groups: tuple[Group | None, ...]
    result: _T | None
    deciding: str = ""
    branches: "dict[Group | None, _Node[_T]] | None" = None


class Memory(Generic[_T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._kept = 0
        self._roots: dict[Hashable, _Node[_T]] = {}

    def recall(self, question: Hashable, given: Given) -> _T | None:
        node = self._roots.get(question)
        group_of = given.get
        while node and tuple(map(group_of, node.sources)) == node.groups:
            if node.branches is None:
                return node.result
            node = node.branches.get(given.get(node.deciding))
        return None

    def keep(self, question: Hashable, given: Given, read: Iterable[str], result: _T) -> None:
        """`result` must follow from the sources in `read` alone."""
        if self._kept >= self._size:
            self._kept = 0
            self._roots.clear()
        self._kept += 1
        node = self._roots.get(question)
        if not node:
            self._roots[question] = _leaf(tuple(read), given, result)
            return
        tested: set[str] = set()
        while node:
            _split_where_different(node, given)
            if node.branches is None:
                return
            tested.update(node.sources, (node.deciding,))
            branches, group = node.branches, given.get(node.deciding)
            node = branches.get(group)
        branches[group] = _leaf(tuple(filterfalse(tested.__contains__, read)), given, result)


def _leaf(sources: tuple[str, ...], given: Given, result: _T) -> _Node[_T]:
    return _Node(sources, tuple(map(given.get, sources)), result)


def _split_where_different(node: _Node[_T], given: Given) -> None:
    sources, groups = node.sources, node.groups
    if tuple(map(given.get, sources)) == groups:
        return
    place = next(place for place, source in enumerate(sources) if given.get(source) != groups[place])
    rest = _Node(sources[place + 1 :], groups[place + 1 :], node.result, node.deciding, node.branches)
    node.sources, node.groups, node.result = sources[:place], groups[:place], None
    node.deciding, node.branches = sources[place], {groups[place]: rest}
