"""Finds a line to the goal where every choice may go the player's way."""

from collections.abc import Generator
from dataclasses import replace

from judgecall.play.goals import Goal
from judgecall.play.loops import MOST_ROUNDS
from judgecall.play.rounds import Loop, LoopFinder, decision
from judgecall.play.solving import has_begun
from judgecall.play.tree import Tree, Walk, actions_to, is_over, option_taken, step_of
from judgecall.search.nodes import Node
from judgecall.solver.vocabulary import Given, Task, Word
from judgecall.terms import Term

_LOOP_WEIGHT = 0.25
"""Work on loops counts for less, so it gets more turns than the search of every line."""
_PAST_COMBAT = (Task.BEGINNING(Word.MAIN2.term()), Task.BEGINNING(Word.END_STEP.term()))
_Effort = Generator[None, None, Node | None]
"""A search that pauses often, and returns the end of its line."""


class Cooperation:
    """Searches every line in order of length. Alongside, it looks for loops and repeats them past the depth."""

    def __init__(self, tree: Tree, seat: Term) -> None:
        self._tree, self._seat, self._goal = tree, seat, Goal(tree)
        self._depth = tree.solving.bound.depth
        self._walk = Walk(tree, tree.root, self._depth)
        self._work: dict[_Effort, float] = {}
        self.finder = LoopFinder(tree)
        self.end: Node | None = None
        self.loop: Loop | None = None
        """The loop that the line repeats."""

    @property
    def ruled_out(self) -> int:
        """No line has fewer actions than this."""
        return self._walk.spent

    def run(self) -> None:
        """May raise LimitReached, and `end` may be set even so."""
        every_line = self._meeting_goal(self._walk)
        self._work = {every_line: 0, self._looking_for_loops(): 0}
        while self._work:
            effort, before = min(self._work, key=self._work.__getitem__), self._tree.engine.positions
            try:
                next(effort)
                self._work[effort] += (self._tree.engine.positions - before) * (
                    1 if effort is every_line else _LOOP_WEIGHT
                )
            except StopIteration as finished:
                del self._work[effort]
                if finished.value:
                    self.end, self.loop = finished.value, None if effort is every_line else self.loop
                    if effort is every_line or actions_to(finished.value) > self._depth:
                        return
                    self._work = {every_line: 0}

    def _meeting_goal(self, walk: Walk) -> _Effort:
        for node in walk:
            if self._goal.met_at(node):
                return node
            yield
        return None

    def _is_own(self, node: Node) -> bool:
        return (choice := option_taken(node)) is None or choice.term(0) == self._seat

    def _looking_for_loops(self) -> _Effort:
        def keep(node: Node) -> bool:
            return self._is_own(node) and not (node.done == Task.ENDING_STEP and has_begun(node))

        walk = Walk(self._tree, self._tree.root, self._depth, keep)
        for node in walk:
            if loop := self.finder.closed_at(node):
                walk.prune(node)
                if node in loop.boundaries and loop.change and loop.actions:
                    self._work[self._repeating(loop)] = min(self._work.values())
            yield
        return None

    def _repeating(self, loop: Loop) -> _Effort:
        """Tries to finish after 1, 2, 4... rounds, and then narrows that down."""
        too_few, rounds = 0, 0
        end = None
        while not end and rounds < MOST_ROUNDS:
            went_round = rounds < loop.rounds or self.finder.go_round(loop)
            rounds += went_round
            if (reached := loop.boundaries[rounds] if went_round else loop.last) and self._goal.met_at(reached):
                self.loop = loop
                return reached
            if not went_round:
                end = yield from self._finishing(loop, rounds)
                break
            if rounds.bit_count() == 1 and not (end := (yield from self._finishing(loop, rounds))):
                too_few = rounds
            yield
        while end and rounds - too_few > 1:
            middle = (rounds + too_few) // 2
            if sooner := (yield from self._finishing(loop, middle)):
                end, rounds = sooner, middle
            else:
                too_few = middle
        self.loop = loop if end else self.loop
        return end

    def _finishing(self, loop: Loop, rounds: int) -> _Effort:
        """One more action: another kind in the same step, or an attack with everything."""
        start, repeated = loop.boundaries[rounds], set(map(decision, loop.actions))

        def keep(node: Node) -> bool:
            if step_of(node) != step_of(start) and not is_over(node):
                return not option_taken(node) and node.position.agenda[0] not in _PAST_COMBAT
            return self._is_own(node) and decision(node) not in repeated

        all_in = replace(start, position=start.position.given([Given.ALL_IN()]), key=None)
        return self._meeting_goal(Walk(self._tree, all_in, 1, keep))
