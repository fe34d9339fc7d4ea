"""Lines of play, and the one way to go on from any point of them."""

from collections.abc import Callable
from dataclasses import dataclass

from judgecall.datalog.symbols import signature_of
from judgecall.solver.engine import Engine, Move
from judgecall.solver.position import Position
from judgecall.solver.step import Step
from judgecall.solver.vocabulary import Mark, Output, Word, marked

MAX_STEPS = 20_000
"""The longest line of play that is followed."""
_TOO_LONG = (Output.INCOMPLETE(Word.STEPS_PAST.term(MAX_STEPS)),)
_NO_STEP = Step()


@dataclass(eq=False)
class Attempt:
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
    key: int | None = None
    """Equal where lines of play meet. None where that wasn't worth finding out."""
    attempt: Attempt | None = None
    landmark: int | None = None
    """The nearest key on this line."""

    @property
    def task(self) -> str:
        """The task whose step led here."""
        return self.parent.position.agenda[0] if self.parent and self.parent.position.agenda else ""

    @property
    def done(self) -> str:
        """The signature of that task."""
        return self.parent.to_do if self.parent else ""

    @property
    def to_do(self) -> str:
        """The signature of the next task."""
        return signature_of(self.position.agenda[0]) if self.position.agenda else ""

    def after(self, step: Step, position: Position) -> "Node":
        return Node(position, step, self, self.depth + 1)

    def doing(self, task: str) -> "Node":
        """The same position, with only this left to do."""
        return self.after(_NO_STEP, self.position.doing(task))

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

    @property
    def kind(self) -> str:
        return signature_of(self.reasons[0])

    @property
    def is_doubt(self) -> bool:
        """Whether the line was cut short, and not illegal."""
        return self.kind != Output.ILLEGAL

    @property
    def began(self) -> Position:
        """Where the action that it was part of began."""
        return self.node.attempt.began if self.node.attempt else self.node.position


def closeness(attempt: tuple[Stop, Node]) -> tuple[int, int]:
    """The line that got furthest from its start, with the least against it, says best what stands in the way."""
    stop, start = attempt
    return stop.node.depth - start.depth, -len(stop.reasons)


Narrowing = Callable[[Node, list[Move]], list[Move]]
"""Keeps some of the moves from a node."""


def expand(
    engine: Engine,
    node: Node,
    narrow: Narrowing | None = None,
    key: Callable[[Position], int] | None = None,
    first_own: int = 0,
) -> tuple[list[Node], list[Stop]]:
    """The lines that go on from the node, and those that stop at its next step. `first_own` is as in `Engine.moves`."""
    moves = engine.moves(node.position, first_own)
    moves = narrow(node, moves) if narrow else moves
    children, stops = [], []
    for move in moves:
        child = Node(move.target or node.position, move.step, node, node.depth + 1)
        if move.target is None or child.depth > MAX_STEPS:
            stops.append(Stop(child, move.step.stops or _TOO_LONG))
            continue
        if key and engine.may_merge(move.target, len(moves) > 1) and node.to_do not in marked(Mark.CONCLUDING):
            child.key = key(move.target)
        children.append(child)
    return children, stops
