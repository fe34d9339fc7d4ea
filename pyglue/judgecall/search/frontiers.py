"""The orders in which a search takes the positions that it has yet to go on from. No order leaves one out."""

from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from judgecall.search.nodes import Node
from judgecall.solver.vocabulary import Mark, marked

_FIRST_PATIENCE = 1_000
_LINES_BETWEEN_OLDEST = 100
_MANY_CHOICES = 100


class DepthFirst:
    def __init__(self) -> None:
        self._pending: list[Node] = []

    def add(self, children: list[Node]) -> None:
        self._pending += reversed(children)

    def take(self) -> Node | None:
        return self._pending.pop() if self._pending else None


class Guided:
    """Looks for a witness: one line at a time, each a small departure from the line that has come closest."""

    def __init__(self) -> None:
        self.closeness = 0
        """How near the latest ending is to what is wanted. Whoever judges the endings sets it."""
        self._departures = 0
        self._patience = _FIRST_PATIENCE
        """The depth at which a line is put aside, as it may be an endless loop."""
        self._next: Node | None = None
        self._passed_over: list[Node] = []
        self._waiting: dict[int, tuple[Node, int, int]] = {}
        self._best_first: list[tuple[bool, int, int, int]] = []
        self._numbers = count()
        self._lines = count(1)

    def add(self, children: list[Node]) -> None:
        # A witness mostly shows that something can happen, so the choice that does most goes first. But among very
        # many, the full ones are the bulk, and each is less likely to be the one.
        if len(children) > 1:
            children = sorted(children, key=_activity, reverse=len(children) < _MANY_CHOICES)
            self._passed_over += children[:0:-1]
        self._next = children[0] if children else None

    def take(self) -> Node | None:
        node, self._next = self._next, None
        if node and node.depth <= self._patience:
            self._departures += not node.position.agenda
            return node
        # The latest departures are the cheapest to try, but the way out of a loop is best taken early.
        self._put_aside(self._passed_over[::-1] if node else self._passed_over, self._departures)
        self._passed_over = []
        if node:
            self._patience *= 2
            self._put_aside([node], self._departures + 1)
        if not self._waiting:
            return None
        # The oldest gets a turn now and then, as there may be no end to the better ones.
        number = next(iter(self._waiting)) if next(self._lines) % _LINES_BETWEEN_OLDEST == 0 else None
        while number not in self._waiting:
            number = -heappop(self._best_first)[-1]
        assert number is not None
        node, self.closeness, self._departures = self._waiting.pop(number)
        return node

    def _put_aside(self, nodes: list[Node], departures: int) -> None:
        for node, number in zip(nodes, self._numbers, strict=False):
            is_incidental = node.done in marked(Mark.INCIDENTAL)
            self._waiting[number] = node, self.closeness, departures
            heappush(self._best_first, (is_incidental, -self.closeness, departures, -number))


Frontier: TypeAlias = DepthFirst | Guided


def _activity(node: Node) -> int:
    return len(node.step.tasks) + len(node.step.added)
