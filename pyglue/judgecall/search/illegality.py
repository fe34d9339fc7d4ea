"""Every rule that forbids an action. A search stops at the first, so the action is tried again with each waived."""

from dataclasses import dataclass

from judgecall.search.account import reasons, why_incomplete
from judgecall.search.nodes import Node, Stop
from judgecall.search.solving import Solving
from judgecall.solver.limits import LimitReached
from judgecall.solver.symmetry import merge_key
from judgecall.solver.vocabulary import Fact, Mark, marked
from judgecall.terms import parse

_STEPS_FOR_A_MESSAGE = 300


@dataclass
class Objections:
    stops: list[Stop]
    """The first is where the furthest line of play ended. Each of the others adds a rule."""
    gap: str = ""
    """The verdict `limit` or `unsupported`, if there could be more."""

    @property
    def rules(self) -> frozenset[str]:
        return _rules(tuple(self.stops))

    @property
    def action_number(self) -> int:
        return _action_number(self.stops[0])

    def in_words(self, solving: Solving) -> str:
        return "; ".join(reasons(solving, stop) for stop in self.stops)


def _rules(stops: tuple[Stop, ...]) -> frozenset[str]:
    return frozenset(_rule_of(reason) for stop in stops for reason in stop.reasons) - {""}


def _rule_of(reason: str) -> str:
    return str(parse(reason).args[0])


def _action_number(stop: Stop) -> int:
    """The action that was being taken, or waited for, when this line stopped."""
    return next((fact.args[0] for fact in stop.began.terms(Fact.NEXT_ACTION) if isinstance(fact.args[0], int)), 0)


def objections(solving: Solving, dropped: list[Stop], most_steps: int | None = _STEPS_FOR_A_MESSAGE) -> Objections:
    """To the action that the furthest of these lines failed at."""
    furthest = max(dropped, key=lambda stop: (_action_number(stop), stop.node.depth))
    found = Objections([furthest])
    retrial = _Retrial(solving, most_steps)
    try:
        for attempt in (stop for stop in dropped if _action_number(stop) == _action_number(furthest)):
            for stop in retrial.fewest_stops(attempt):
                if new := tuple(reason for reason in stop.reasons if _rule_of(reason) not in {"", *found.rules}):
                    found.stops.append(Stop(stop.node, new))
    except LimitReached:
        found.gap = "limit"
    found.gap = found.gap or "unsupported" * retrial.has_doubts
    return found


class _Retrial:
    def __init__(self, solving: Solving, most_steps: int | None) -> None:
        self._engine = solving.engine
        self._steps_left = most_steps
        self.has_doubts = False

    def fewest_stops(self, attempt: Stop) -> list[Stop]:
        """Those of each way to take the action, unless another way breaks only some of the same rules."""
        start = next(node for node in attempt.node.line() if node.position is attempt.began)
        if start.to_do not in marked(Mark.ACTION):
            return []
        pending: list[tuple[Node, tuple[Stop, ...]]] = [(start.doing(start.position.agenda[0]), ())]
        ways: dict[frozenset[str], tuple[Stop, ...]] = {}
        seen = set()
        while pending:
            node, stops = pending.pop()
            broken = _rules(stops)
            if any(known <= broken for known in ways):
                continue
            if not node.position.agenda:
                ways = {known: ways[known] for known in ways if not broken < known} | {broken: stops}
            elif (key := (merge_key(node.position), broken)) not in seen:
                seen.add(key)
                pending += self._onward(node, stops)[::-1]
        return [stop for stops in ways.values() for stop in stops]

    def _onward(self, node: Node, stops: tuple[Stop, ...]) -> list[tuple[Node, tuple[Stop, ...]]]:
        if self._steps_left is not None:
            if not self._steps_left:
                raise LimitReached
            self._steps_left -= 1
        onward = []
        for move in self._engine.moves(node.position):
            child = node.after(move.step, move.target or node.position.doing())
            stop = Stop(child, move.step.stops)
            if move.target or stop.is_doubt:
                self.has_doubts |= not move.target
                onward.append((child, stops))
                continue
            if node.to_do in marked(Mark.WAIVABLE) and not move.step.probes:
                child = node.after(*move.step.taken_from(node.position))
            onward.append((child, (*stops, stop)))
        return onward


def why_illegal(solving: Solving, found: Objections | None = None) -> str:
    """Names the action that the furthest line of play failed at, and the rules."""
    found = found or objections(solving, solving.search.dropped)
    number = found.action_number
    if not 0 < number <= len(solving.scenario.actions):
        return found.in_words(solving)
    action = solving.scenario.actions[number - 1]
    return f"action {number} ({action.summary}, line {action.line}) is illegal: {found.in_words(solving)}"


def standing(solving: Solving) -> tuple[str, str]:
    """The verdict of `solve`, and its reason."""
    if not solving.complete:
        return why_incomplete(solving)
    return ("solved", "") if solving.outcomes else ("illegal", why_illegal(solving))
