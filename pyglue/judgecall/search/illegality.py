"""Every rule that forbids an action. A search stops at the first, so the action is tried again with each waived."""

from dataclasses import dataclass

from judgecall.datalog.symbols import signature_of
from judgecall.rulebook.book import rulebook
from judgecall.search.account import reasons
from judgecall.search.solving import Solving
from judgecall.search.tree import Node, Stop
from judgecall.solver.limits import LimitReached
from judgecall.solver.symmetry import merge_key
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
    return next((fact.args[0] for fact in stop.began.terms("next_action/1") if isinstance(fact.args[0], int)), 0)


def objections(solving: Solving, dropped: list[Stop], most_steps: int | None = _STEPS_FOR_A_MESSAGE) -> Objections:
    """To the action that the furthest of these lines failed at."""
    furthest = max(dropped, key=lambda stop: (_action_number(stop), stop.node.depth))
    found = Objections([furthest])
    retrial = _Retrial(solving, most_steps)
    try:
        for attempt in (stop for stop in dropped if _action_number(stop) == _action_number(furthest)):
            for stop in retrial.fewest_stops(attempt):
                if new := tuple(reason for reason in stop.reasons if _rule_of(reason) not in {"", *found.rules}):
                    found.stops.append(Stop(stop.node, new, stop.began))
    except LimitReached:
        found.gap = "limit"
    found.gap = found.gap or "unsupported" * retrial.has_doubts
    return found


class _Retrial:
    def __init__(self, solving: Solving, most_steps: int | None) -> None:
        self._engine = solving.search.engine
        self._steps_left = most_steps
        self.has_doubts = False

    def fewest_stops(self, attempt: Stop) -> list[Stop]:
        """Those of each way to take the action, unless another way breaks only some of the same rules."""
        task = attempt.began.agenda[0]
        if signature_of(task) not in rulebook().marked("action"):
            return []
        start = next(node for node in reversed(attempt.node.line()) if node.position is attempt.began)
        pending: list[tuple[Node, tuple[Stop, ...]]] = [(start.doing(task), ())]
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
                pending += self._onward(node, stops, attempt)[::-1]
        return [stop for stops in ways.values() for stop in stops]

    def _onward(self, node: Node, stops: tuple[Stop, ...], attempt: Stop) -> list[tuple[Node, tuple[Stop, ...]]]:
        if self._steps_left is not None:
            if not self._steps_left:
                raise LimitReached
            self._steps_left -= 1
        is_waivable = signature_of(node.position.agenda[0]) in rulebook().marked("waivable")
        onward = []
        for move in self._engine.moves(node.position):
            if move.target:
                onward.append((Node(move.target, move.step, node, node.depth + 1), stops))
                continue
            stop, step, target = Stop(node, move.step.stops, attempt.began), move.step, node.position.doing()
            if stop.kind != "illegal":
                self.has_doubts = True
            elif is_waivable and not step.probes:
                step, target = step.taken_from(node.position)
            onward.append(
                (Node(target, step, node, node.depth + 1), (*stops, stop) if stop.kind == "illegal" else stops)
            )
        return onward


def why_illegal(solving: Solving, found: Objections | None = None) -> str:
    """Names the action that the furthest line of play failed at, and the rules."""
    found = found or objections(solving, solving.search.dropped)
    number = found.action_number
    if not 0 < number <= len(solving.scenario.actions):
        return found.in_words(solving)
    action = solving.scenario.actions[number - 1]
    return f"action {number} ({action.summary}, line {action.line}) is illegal: {found.in_words(solving)}"
