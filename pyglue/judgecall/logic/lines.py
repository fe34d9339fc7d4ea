"""One line of play as numbered steps, each with the steps that were taken inside it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from judgecall.errors import InvalidInput
from judgecall.search.account import reasons, why_incomplete
from judgecall.search.frontiers import DepthFirst
from judgecall.search.nodes import Node, Stop, expand
from judgecall.search.solving import Solving
from judgecall.search.tree import Search
from judgecall.solver.engine import Awaiting, Engine, Move, Settings
from judgecall.solver.evaluator import Derive
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.naming import Namer
from judgecall.solver.position import Facts, Position, View
from judgecall.solver.step import Step

ON_THE_LINE, VIEW, PROBE, PUT_OFF = "line", "view", "probe", "put off"


@dataclass
class Call:
    """One task, put to the rules in one position."""

    position: Position
    within: str
    view: Facts = field(default_factory=dict)
    steps: list[Step] = field(default_factory=list)
    """One for each answer set. Empty if the task was turned down before any rule was run."""
    moves: list[Move] = field(default_factory=list)
    inner: list["Call"] = field(default_factory=list)

    @property
    def task(self) -> str:
        return self.position.agenda[0]


class _Tracer(Engine):
    """Keeps each call. It stands in for its own evaluator, and derives in full each view that would be remembered."""

    def __init__(self, given: Facts, settings: Settings, limits: Limits) -> None:
        super().__init__(given, settings, limits)
        self._real, self.evaluator = self.evaluator, self
        self._open: list[Call] = []

    def traced(self, position: Position) -> Call:
        """The call that gives the position its moves. Attempts that had to wait for it count as inside it."""
        self._open = [Call(position, ON_THE_LINE)]
        self.moves(Position(position.facts, position.agenda, position.next_identity))
        *attempts, call = self._open[0].inner
        call.within, call.inner = ON_THE_LINE, [*attempts, *call.inner]
        return call

    def _moves(self, position: Position, in_view: bool) -> list[Move]:
        outer = self._open[-1]
        call = Call(position, PROBE if outer.steps else VIEW)
        self._open.append(call)
        try:
            call.moves = super()._moves(position, in_view)
        except Awaiting:
            call.within = PUT_OFF
            raise
        finally:
            self._open.pop()
            outer.inner += [call] if call.steps or call.moves else call.inner
        return call.moves

    def steps(self, position: Position, view: Facts | None) -> list[Step]:
        call = self._open[-1]
        call.view, call.steps = view or {}, self._real.steps(position, view)
        return call.steps

    def view(self, position: Position, derive: Derive) -> View:
        return derive(position)


@dataclass
class Numbered:
    number: str
    call: Call
    namer: Namer
    """It knows the objects of the step's own position."""
    followed: int | None = None
    """Which of its answer sets the line goes on with, from 1."""

    @cached_property
    def inner(self) -> list["Numbered"]:
        steps = []
        for place, call in enumerate(self.call.inner, 1):
            # Each probe numbers its new objects afresh.
            namer = self.namer.fork()
            namer.learn(call.position, self.call.task)
            steps.append(Numbered(f"{self.number}.{place}", call, namer))
        return steps


def _steps_to(end: Node) -> list[tuple[Node, Step]]:
    """Each with the node that it begins at."""
    return [(before, after.step) for before, after in pairwise(end.line()) if before.position.agenda]


class Line:
    """The first line of play that reaches an outcome, or else the one that gets furthest."""

    def __init__(self, solving: Solving, taking: Mapping[int, int]) -> None:
        """At each step in `taking`, it goes on with that answer set instead. May raise LimitReached."""
        self.scenario, self.taking = solving.scenario, dict(sorted(taking.items()))
        self._solving = solving
        self._tracer = _Tracer(solving.fixed_facts(), solving.settings, solving.limits)
        self.fixed, self.reference = self._tracer.fixed, self._tracer.reference
        self.verdict = self.why = ""
        """For a line that reaches no outcome."""
        self._follow()
        for number, answer in self.taking.items():
            self._take(number, answer)

    def __len__(self) -> int:
        return len(self._steps)

    def step(self, number: str) -> Numbered:
        """12.3 is the third step inside step 12."""
        first, *deeper = map(int, number.split("."))
        node = self._node(first)
        call = self._tracer.traced(node.position)
        taken = self._steps[first - 1][1]
        followed = next((place for place, move in enumerate(call.moves, 1) if move.step == taken), None)
        step = Numbered(str(first), call, self._solving.namer(node), followed)
        for place in deeper:
            if not 1 <= place <= len(step.inner):
                count = len(step.inner) or "none"
                raise InvalidInput(f"there is no step {number}: step {step.number} has {count} inside it")
            step = step.inner[place - 1]
        return step

    def usual_step(self) -> Numbered:
        """The first with a choice, or else the last."""
        moves = self._solving.engine.moves
        choices = (number for number in range(1, len(self)) if len(moves(self._node(number).position)) > 1)
        return self.step(str(next(choices, len(self))))

    def _node(self, number: int) -> Node:
        """Where this step begins."""
        if not 1 <= number <= len(self):
            raise InvalidInput(f"there is no step {number}: this line of play has steps 1 to {len(self)}")
        return self._steps[number - 1][0]

    def _follow(self) -> None:
        solving = self._solving
        ending = next(solving.endings(), None)
        if solving.cut_short:
            raise LimitReached(solving.cut_short)
        if ending:
            self._steps, self.verdict, self.why = _steps_to(ending.node), "", ""
        else:
            self._stop_at(max(solving.search.doubts or solving.search.dropped, key=lambda stop: stop.node.depth))

    def _stop_at(self, stop: Stop) -> None:
        solving, self._steps = self._solving, _steps_to(stop.node)
        solving.search.doubts[:] = [stop] * stop.is_doubt
        self.verdict, self.why = why_incomplete(solving) if stop.is_doubt else ("illegal", reasons(solving, stop))

    def _take(self, number: int, answer: int) -> None:
        solving = self._solving

        def only_that(node: Node, moves: list[Move]) -> list[Move]:
            if not 1 <= answer <= len(moves):
                raise InvalidInput(f"step {number} has no answer set {answer}: it has {len(moves)}")
            allowed = solving.pins(node, moves) if solving.pins else moves
            return [move for move in allowed if move.step == moves[answer - 1].step]

        children, stops = expand(solving.engine, self._node(number), only_that)
        if stops:
            self._stop_at(stops[0])
        elif children:
            solving.start, solving.frontier = children[0], DepthFirst()
            solving.search = Search(solving.engine, solving.start, solving.frontier, solving.narrowing())
            self._follow()
        else:
            raise InvalidInput(f"the scenario's `choose` rules out answer set {answer} of step {number}")
