"""Recognises a sequence that leads back to where it began, and plays it again."""

from dataclasses import dataclass
from itertools import islice

from judgecall.datalog.symbols import signature_of
from judgecall.play.ledger import Change, change_between, could_recur
from judgecall.play.tree import Tree, gives_priority, is_action, is_over, option_taken, stack_size
from judgecall.search.nodes import Node
from judgecall.solver.position import anatomy
from judgecall.solver.vocabulary import Fact, Output, Task

CONFIRMING_ROUNDS = 3
_LOOK_BACK = 1_000
"""The most steps in one round."""
_UNCHANGED = (Fact.NEXT_ACTION, Fact.HAS_PRIORITY)


@dataclass
class Loop:
    change: Change
    steps: list[Node]
    """The first round."""
    boundaries: list[Node]
    """Where the first round began, and where each ended."""
    last: Node | None = None
    """Where the game ended, if it did so in the round after those."""

    @property
    def rounds(self) -> int:
        return len(self.boundaries) - 1

    @property
    def actions(self) -> list[Node]:
        return list(filter(is_action, self.steps))

    @property
    def signature(self) -> tuple[Change, tuple[tuple[str, ...], ...]]:
        """Equal for one loop wherever it is entered."""
        return self.change, tuple(sorted(map(decision, self.actions)))


def decision(node: Node) -> tuple[str, ...]:
    """What was decided in the step that led here, whichever objects it was about. Empty if nothing was."""
    chosen = tuple(sorted(anatomy(note).blank for note in node.step.notes if signature_of(note) == Output.CHOSE))
    return ("pass",) if node.done == Task.OFFERING and not option_taken(node) else chosen


class LoopFinder:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._players = list(tree.solving.scenario.seats)
        self.found: dict[object, Loop] = {}

    def closed_at(self, node: Node) -> Loop | None:
        """A loop whose round ends here. It is a new one if `node` is among its boundaries."""
        if not gives_priority(node):
            return None
        steps = [node]
        for earlier in islice(reversed(node.line()[:-1]), _LOOK_BACK):
            if earlier.to_do in (Task.ENDING_STEP, Task.OPENING):
                break
            change = self._change(earlier, node)
            if change is not None and could_recur(change):
                loop = Loop(change, steps[::-1], [earlier, node])
                if loop.signature in self.found or self._confirmed(loop):
                    return self.found.setdefault(loop.signature, loop)
            steps.append(earlier)
        return None

    def go_round(self, loop: Loop) -> bool:
        """Makes the same decisions once more. True if that has the same result."""
        wanted = [step for step in loop.steps if decision(step)]
        start = loop.boundaries[-1]
        pending = [] if loop.last else [(start, 0)]
        for _ in range(5 * len(loop.steps) + 100):
            if not pending:
                break
            node, done = pending.pop()
            if is_over(node):
                loop.last = node
                break
            if done == len(wanted) and node is not start and self._change(start, node) == loop.change:
                loop.boundaries.append(node)
                return True
            children = self._tree.children(node)
            pending += [(child, done) for child in children if not decision(child)]
            if done < len(wanted):
                alike = [child for child in children if decision(child) == decision(wanted[done])]
                alike.sort(key=lambda child: len(set(child.step.notes) & set(wanted[done].step.notes)))
                pending += [(child, done + 1) for child in alike]
        return False

    def _confirmed(self, loop: Loop) -> bool:
        while loop.rounds < CONFIRMING_ROUNDS and self.go_round(loop):
            pass
        return loop.rounds >= CONFIRMING_ROUNDS - bool(loop.last)

    def _change(self, before: Node, after: Node) -> Change | None:
        """None unless both are like moments of the game."""
        if not (gives_priority(before) and gives_priority(after) and stack_size(before) == stack_size(after)):
            return None
        if any(before.position.facts.get(name) != after.position.facts.get(name) for name in _UNCHANGED):
            return None
        earlier, later = self._tree.outcomes(before), self._tree.outcomes(after)
        return change_between(earlier[0], later[0], self._players) if len(earlier) == len(later) == 1 else None
