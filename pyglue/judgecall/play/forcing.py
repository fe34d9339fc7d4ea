"""Finds a way to the goal that no response, block, choice or chance can spoil."""

from collections.abc import Generator, Iterator
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from judgecall.play.goals import Goal
from judgecall.play.tree import Tree, action_under_way, costs_an_action, is_action, is_final, suppositions
from judgecall.search.nodes import Node
from judgecall.solver.vocabulary import Fact, Output, Word
from judgecall.terms import Term, parse

MOST_REPLIES = 30
"""An opponent who can take more actions than this in one line leaves the question open."""


class _Result(Enum):
    WON = "won"
    LOST = "lost"
    ILLEGAL = "illegal"
    """Every way on from here breaks a rule, so nobody can choose it."""


class _Fork(NamedTuple):
    options: list[tuple[Node, int, int]]
    """Each with the actions that it takes of the player, and of the opponents."""
    own: bool | None
    """Whether the player chooses. None if it isn't one side's choice."""
    doubtful: bool


_Question = tuple[Node, int, int]
"""A position, the actions that the player has left, and those that the opponents have taken."""


class Forcing:
    def __init__(self, tree: Tree, seat: Term) -> None:
        teams = {fact.term(0): fact.term(1) for fact in map(parse, tree.engine.fixed[Fact.TEAM])}
        self._side = {player for player, team in teams.items() if team == teams[seat]}
        self._tree, self._goal = tree, Goal(tree, self._side)
        self._results: dict[int, dict[int, _Result]] = {}
        self._open: set[tuple[int, int]] = set()
        self._repeats = 0
        self._fork = lru_cache(maxsize=1 << 16)(self._fork_at)
        self.ruled_out = 0
        """No way has fewer actions than this, in its longest line."""
        self.end: Node | None = None
        """Of the line in which the opponents do least."""

    def run(self) -> None:
        """May raise LimitReached."""
        while self.ruled_out <= self._tree.solving.bound.depth:
            if self._result((self._tree.root, self.ruled_out, 0)) is _Result.WON:
                self.end = self._main_line((self._tree.root, self.ruled_out, 0))[-1][0]
                return
            self.ruled_out += 1

    def answers(self) -> Iterator[tuple[Node, Node]]:
        """For each action with which an opponent could leave the main line, the end of a line that still works."""
        for node, left, replies in self._main_line((self._tree.root, self.ruled_out, 0))[:-1]:
            for child, _, theirs in self._fork(node).options:
                if theirs and self._result((child, left, replies)) is _Result.WON:
                    yield child, self._main_line((child, left, replies))[-1][0]

    def _main_line(self, start: _Question) -> list[_Question]:
        line, visited = [start], set()
        while not self._goal.met_at(line[-1][0]):
            node, left, replies = line[-1]
            visited.add((node.key, left))
            onward = ((child, left - own, replies) for child, own, _ in self._fork(node).options if own <= left)
            fresh = (each for each in onward if not each[0].key or (each[0].key, each[1]) not in visited)
            line.append(next(each for each in fresh if self._result(each) is _Result.WON))
        return line

    def _result(self, question: _Question) -> _Result:
        """Lines are longer than Python's own stack allows, so this keeps one."""
        stack = [self._weighing(*question)]
        answer: _Result | None = None
        while stack:
            try:
                stack.append(self._weighing(*stack[-1].send(answer)))  # type: ignore[arg-type]
                answer = None
            except StopIteration as finished:
                stack.pop()
                answer = finished.value
        assert answer
        return answer

    def _weighing(self, node: Node, left: int, replies: int) -> Generator[_Question, _Result, _Result]:
        key = node.key
        if key is None:
            return (yield from self._choosing(node, left, replies))
        known = self._results.setdefault(key, {})
        for allowed, result in known.items():
            if allowed == left or (result is _Result.WON) == (allowed < left):
                return result
        if (key, left) in self._open:
            self._repeats += 1
            return self._doubted(node, Word.POSITION_REPEATS.term())
        repeats = self._repeats
        self._open.add((key, left))
        result = yield from self._choosing(node, left, replies)
        self._open.remove((key, left))
        # A loss that rests on a repetition holds only for the line that repeated.
        if result is _Result.WON or repeats == self._repeats:
            known[left] = result
        return result

    def _choosing(self, node: Node, left: int, replies: int) -> Generator[_Question, _Result, _Result]:
        if self._goal.met_at(node):
            return _Result.WON
        if is_final(node):
            if suppositions(node):
                self._tree.doubt_supposition(node)
            return _Result.LOST
        if replies > MOST_REPLIES:
            return self._doubted(node, Word.REPLIES_PAST.term(MOST_REPLIES))
        fork = self._fork(node)
        results = {_Result.LOST} if fork.doubtful else set()
        decisive = None if fork.own is None else _Result.WON if fork.own else _Result.LOST
        for child, own, theirs in fork.options:
            if decisive in results:
                break
            results.add((yield child, left - own, replies + theirs) if own <= left else _Result.LOST)
        results.discard(_Result.ILLEGAL)
        if len(results) < 2:
            return next(iter(results), _Result.ILLEGAL)
        return decisive or self._doubted(node, Word.SHARED_CHOICE.term())

    def _doubted(self, node: Node, why: Term) -> _Result:
        self._tree.doubt(node, Output.INCOMPLETE(why))
        return _Result.LOST

    def _fork_at(self, node: Node) -> _Fork:
        doubts = len(self._tree.doubts)
        children = self._tree.children(node)
        options = []
        for child in children:
            counts, own = costs_an_action(child, children), is_action(child) and self._is_own(child.step.choices[0])
            options.append((child, int(counts and own), int(counts and not own)))
        # The player acts as early as they can, and the opponents as late.
        options.sort(key=lambda option: option[2] - option[1])
        return _Fork(options, self._chooser(node, children), len(self._tree.doubts) > doubts)

    def _is_own(self, choice: Term) -> bool:
        return choice.term(0) in self._side

    def _chooser(self, node: Node, children: list[Node]) -> bool | None:
        made = [set(child.step.choices) for child in children]
        telling = set.union(*made) - set.intersection(*made) if made else set()
        if not telling and (action := action_under_way(node)):
            telling = set(action.step.choices)
        sides = set(map(self._is_own, telling))
        return sides.pop() if len(sides) == 1 else None
