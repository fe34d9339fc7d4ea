"""Follows every line of play from a position, merging lines that meet."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from judgecall.datalog.symbols import signature_of
from judgecall.graphs import reachable
from judgecall.rulebook.book import rulebook
from judgecall.search.frontiers import DepthFirst, Frontier
from judgecall.solver.engine import Engine, Move
from judgecall.solver.position import Position
from judgecall.solver.step import Step
from judgecall.solver.symmetry import Numbering

MAX_STEPS = 20_000
"""The longest line of play that is followed."""
_NO_STEP = Step()


@dataclass(eq=False)
class _Attempt:
    """One try at going on with the scenario from one position."""

    began: Position
    survived: bool = False
    failure: "Stop | None" = None


@dataclass(eq=False, slots=True)
class Node:
    position: Position
    step: Step = _NO_STEP
    parent: "Node | None" = None
    depth: int = 0
    attempt: _Attempt | None = None
    landmark: int | None = None
    """The number of the nearest position on this line that has one."""

    @property
    def task(self) -> str:
        """The task whose step led here."""
        return self.parent.position.agenda[0] if self.parent and self.parent.position.agenda else ""

    def doing(self, task: str) -> "Node":
        """The same position, with only this left to do."""
        return Node(self.position.doing(task), _NO_STEP, self, self.depth + 1)

    def line(self) -> list["Node"]:
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


@dataclass(frozen=True)
class Stop:
    """Where a line ended without an outcome, and the `illegal`, `unsupported` or `incomplete` atoms that say why."""

    node: Node
    reasons: tuple[str, ...]
    began: Position
    """Where the action that it was part of began."""

    @property
    def kind(self) -> str:
        return self.reasons[0].partition("(")[0]


Narrowing = Callable[[Node, list[Move]], list[Move]]
"""Keeps some of the moves from a node."""


class Search:
    def __init__(
        self, engine: Engine, start: Node, frontier: Frontier | None = None, narrow: Narrowing | None = None
    ) -> None:
        self._frontier = frontier or DepthFirst()
        self._narrow = narrow
        self.engine = engine
        self.doubts: list[Stop] = []
        """Lines that were cut short. While there are any, the outcomes found may not be all."""
        self._start = start
        self._failed: list[_Attempt] = []
        self._action_tasks = rulebook().marked("action")
        self._concluding = rulebook().marked("concluding")
        self._numbering = Numbering()
        self._landmarks: dict[int, Node] = {}
        self._onward: dict[int | None, set[int]] = defaultdict(set)
        self._exits: set[int | None] = set()

    @property
    def dropped(self) -> list[Stop]:
        """The branches in which the scenario's next action was impossible."""
        return [attempt.failure for attempt in self._failed if attempt.failure and not attempt.survived]

    def endings(self) -> Iterator[Node]:
        """The positions in which the game stops. May raise LimitReached."""
        yield from self._explore(self._start)
        for node in self._endless_loops():
            yield from self._explore(node.doing("looping"))

    def _explore(self, root: Node) -> Iterator[Node]:
        self._frontier.add([root])
        while node := self._frontier.take():
            if not node.position.agenda:
                self._leaves_by(node)
                yield node
            elif node.depth > MAX_STEPS:
                self._stop(node, node.attempt, (f"incomplete(steps_past({MAX_STEPS}))",))
            else:
                self._frontier.add(self._children(node, self.engine.moves(node.position)))

    def _children(self, node: Node, moves: list[Move]) -> list[Node]:
        attempt = node.attempt
        signature = signature_of(node.position.agenda[0])
        if signature in self._action_tasks:
            if attempt:
                attempt.survived = True
            attempt = _Attempt(node.position)
        moves = self._narrow(node, moves) if self._narrow else moves
        children = []
        for move in moves:
            if move.target is None:
                self._stop(node, attempt, move.step.stops)
                continue
            may_merge = signature not in self._concluding and self.engine.may_merge(move.target, len(moves) > 1)
            key = self._numbering.of(move.target) if may_merge else None
            child = Node(move.target, move.step, node, node.depth + 1, attempt, key or node.landmark)
            if key:
                self._onward[node.landmark].add(key)
                first = self._landmarks.setdefault(key, child)
                if first is not child:
                    if attempt and first.attempt is not attempt:
                        attempt.survived = True
                    continue
            children.append(child)
        return children

    def _leaves_by(self, node: Node) -> None:
        self._exits.add(node.landmark)
        if node.attempt:
            node.attempt.survived = True

    def _stop(self, node: Node, attempt: _Attempt | None, reasons: tuple[str, ...]) -> None:
        attempt = attempt or _Attempt(node.position)
        stop = Stop(node, reasons, attempt.began)
        if stop.kind != "illegal":
            self._leaves_by(node)
            self.doubts.append(stop)
            attempt.survived = True
            return
        if attempt.failure is None:
            self._failed.append(attempt)
        if attempt.failure is None or attempt.failure.node.depth < node.depth:
            attempt.failure = stop

    def _endless_loops(self) -> list[Node]:
        """One position from each cycle that no line of play leaves."""
        backward = defaultdict(list)
        for source, targets in self._onward.items():
            for target in targets:
                backward[target].append(source)
        escapes = reachable(self._exits | {None}, backward)
        trapped = {key: set(self._onward.get(key, ())) for key in self._landmarks if key not in escapes}
        found: dict[frozenset[int | None], Node] = {}
        for key in trapped:
            node = self._landmarks[key]
            if node.position.agenda[:1] == ("priority",) and not any(key in cycle for cycle in found):
                ahead = reachable(set(trapped[key]), self._onward)
                lasting = {
                    other for other in ahead if other and self._landmarks[other].position.agenda[:1] == ("priority",)
                }
                if key in ahead and lasting <= reachable({key}, backward):
                    found[frozenset(ahead)] = node
        return list(found.values())
