"""Follows every line of play from a position, merging lines that meet."""

from collections import defaultdict
from collections.abc import Iterator

from judgecall.graphs import reachable
from judgecall.search.frontiers import DepthFirst, Frontier
from judgecall.search.nodes import Attempt, Narrowing, Node, Stop, expand
from judgecall.solver.engine import Engine
from judgecall.solver.symmetry import Numbering
from judgecall.solver.vocabulary import Mark, Task, marked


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
        self._failed: list[Attempt] = []
        self._action_tasks = marked(Mark.ACTION)
        self._numbering = Numbering()
        self._landmarks: dict[int, Node] = {}
        self._onward: dict[int | None, set[int]] = defaultdict(set)
        self._exits: set[int | None] = set()

    @property
    def dropped(self) -> list[Stop]:
        """The branches in which the scenario's next action was impossible."""
        return [attempt.failure for attempt in self._failed if attempt.failure and not attempt.survived]

    def endings(self) -> Iterator[Node]:
        """The final positions. May raise LimitReached."""
        yield from self._explore(self._start)
        for node in self._endless_loops():
            yield from self._explore(node.doing(Task.LOOPING()))

    def _explore(self, root: Node) -> Iterator[Node]:
        self._frontier.add([root])
        while node := self._frontier.take():
            if node.position.agenda:
                self._frontier.add(self._onward_from(node))
            else:
                self._leaves_by(node)
                yield node

    def _onward_from(self, node: Node) -> list[Node]:
        """Its children, but for those that meet an earlier line."""
        children, stops = expand(self.engine, node, self._narrow, self._numbering.of)
        attempt = node.attempt
        if node.to_do in self._action_tasks:
            if attempt:
                attempt.survived = True
            attempt = Attempt(node.position)
        for stop in stops:
            stop.node.attempt, stop.node.landmark = attempt or Attempt(node.position), node.landmark
            self._note(stop, stop.node.attempt)
        fresh = []
        for child in children:
            child.attempt, child.landmark = attempt, child.key or node.landmark
            if child.key:
                self._onward[node.landmark].add(child.key)
                first = self._landmarks.setdefault(child.key, child)
                if first is not child:
                    if attempt and first.attempt is not attempt:
                        attempt.survived = True
                    continue
            fresh.append(child)
        return fresh

    def _leaves_by(self, node: Node) -> None:
        self._exits.add(node.landmark)
        if node.attempt:
            node.attempt.survived = True

    def _note(self, stop: Stop, attempt: Attempt) -> None:
        if stop.is_doubt:
            self._leaves_by(stop.node)
            self.doubts.append(stop)
            return
        if attempt.failure is None:
            self._failed.append(attempt)
        if attempt.failure is None or attempt.failure.node.depth < stop.node.depth:
            attempt.failure = stop

    def _endless_loops(self) -> list[Node]:
        """One position from each cycle that no line of play leaves."""
        backward = defaultdict(list)
        for source, targets in self._onward.items():
            for target in targets:
                backward[target].append(source)
        escapes = reachable(self._exits | {None}, backward)
        between_actions = marked(Mark.BETWEEN_ACTIONS)
        trapped = [key for key, node in self._landmarks.items() if key not in escapes and node.to_do in between_actions]
        found: dict[frozenset[int], Node] = {}
        for key in trapped:
            if not any(key in cycle for cycle in found):
                ahead = reachable(self._onward[key], self._onward)
                if key in ahead and ahead.intersection(trapped) <= reachable({key}, backward):
                    found[frozenset(ahead)] = self._landmarks[key]
        return list(found.values())
