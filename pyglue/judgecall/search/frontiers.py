"""The orders in which a search takes the positions that it has yet to go on from. No order leaves one out."""

from heapq import heappop, heappush
from itertools import count
from typing import TypeAlias

from judgecall.datalog.symbols import signature_of
from judgecall.search.nodes import Node
from judgecall.solver.position import anatomy
from judgecall.solver.vocabulary import Fact, Mark, Output, marked

_FIRST_PATIENCE = 1_000
_LINES_BETWEEN_OLDEST = 100
_MANY_CHOICES = 100
_FIRST_STINT = 600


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
        self._departures = self._steps = 0
        self._patience = _FIRST_PATIENCE
        """The depth at which a line is put aside, as it may be an endless loop."""
        self._may_loop = False
        """Whether the line being followed has shown a sign of a loop."""
        self._next: Node | None = None
        self._passed_over: list[Node] = []
        self._waiting: dict[int, tuple[Node, int, int]] = {}
        self._best_first: list[tuple[bool, int, int, int]] = []
        self._numbers = count()
        self._lines = count(1)

    @property
    def _prefers_short_chains(self) -> bool:
        """Either kind could use up all the time, so short and long ones take turns, in stints that double."""
        return (self._steps // _FIRST_STINT).bit_length() % 2 == 0

    def add(self, children: list[Node]) -> None:
        self._steps += 1
        # A witness mostly shows that something can happen, so the choice that does most goes first. But among very
        # many, the full ones are the bulk, and each is less likely to be the one.
        if len(children) > 1:
            children = sorted(children, key=_activity, reverse=len(children) < _MANY_CHOICES)
            if self._prefers_short_chains and _comes_up_again(children[0]):
                children.reverse()
                self._may_loop = True
            self._passed_over += children[:0:-1]
        self._next = children[0] if children else None

    def take(self) -> Node | None:
        node, self._next = self._next, None
        if node and node.depth <= self._patience:
            self._departures += not node.position.agenda
            return node
        # The latest departures are the cheapest to try, but the way out of a loop is best taken early.
        self._put_aside(self._passed_over[::-1] if node or self._may_loop else self._passed_over, self._departures)
        self._passed_over, self._may_loop = [], False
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


def _comes_up_again(node: Node) -> bool:
    """Whether a choice like the one that led here was made this turn, before what this one is for came to exist."""
    choice, newest = _choice(node), max(anatomy(node.task).identities, default=0)
    turn = node.position.facts.get(Fact.TURN)
    return bool(choice and newest) and any(
        earlier.position.facts.get(Fact.TURN) == turn and _choice(earlier) == choice
        for earlier in node.line()
        if earlier.step.notes and earlier.position.next_identity <= newest
    )


def _choice(node: Node) -> list[str]:
    """What was chosen on the way to the node, leaving out which objects."""
    return [anatomy(note).blank for note in node.step.notes if signature_of(note) == Output.CHOSE]
