"""The tree of open play, for searches that choose their own way through it."""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from judgecall.play.bounds import Bound
from judgecall.play.solving import OpenSolving, has_begun
from judgecall.scenario.model import Scenario
from judgecall.search.account import why_incomplete
from judgecall.search.illegality import why_illegal
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.search.tree import MAX_STEPS, Node, Search, Stop
from judgecall.solver.engine import Engine, Settings
from judgecall.solver.limits import Limits
from judgecall.solver.position import Position
from judgecall.terms import Term, parse

_OPTIONS = ("to_cast", "to_play", "to_activate", "to_take", "to_use")
DECLARATIONS = {"declaring_attackers": "attack", "declaring_blockers": "block"}


def choices_in(node: Node) -> list[Term]:
    """The `chose(Player, What)` atoms of the step that led here."""
    return [parse(note) for note in node.step.notes if note.startswith("chose(")]


def option_taken(node: Node) -> Term | None:
    """The choice with which a player who had priority began an action."""
    if not node.task.startswith("offering("):
        return None
    return next((choice for choice in choices_in(node) if choice.term(1).name in _OPTIONS), None)


def is_declaration(node: Node) -> bool:
    return node.task in DECLARATIONS and has_begun(node) and bool(declared(node))


def declared(node: Node) -> list[Term]:
    return [choice.term(1) for choice in choices_in(node) if choice.term(1).name in ("attacks", "blocks")]


def is_action(node: Node) -> bool:
    return bool(option_taken(node)) or is_declaration(node)


def actions_to(node: Node) -> int:
    return sum(map(is_action, node.line()))


def is_over(node: Node) -> bool:
    """Whether the game has ended."""
    return node.position.agenda[0] == "observing" and has_begun(node)


def is_stop(node: Node) -> bool:
    """Whether a player is about to get priority, with something new on the table."""
    return node.position.agenda[0] == "priority" and "all_passed/0" not in node.position.facts


def is_at_rest(node: Node) -> bool:
    """Whether a scenario could end here, so that a goal may be tested."""
    return is_over(node) or (is_stop(node) and has_begun(node) and "on_stack/2" not in node.position.facts)


def suppositions(node: Node) -> list[Term]:
    """A `supposed(Player, Chooser)` for each library that was left out, and that this line takes to hold some card."""
    return list(node.position.terms("supposed/2"))


def completes_action(node: Node) -> bool:
    return node.position.agenda == ("checking", "priority") and action_under_way(node) is not None


def action_under_way(node: Node) -> Node | None:
    """Where the action began whose announcement and payment `node` is part of."""
    earlier: Node | None = node
    while earlier and earlier.task != "priority":
        if option_taken(earlier):
            return earlier
        earlier = earlier.parent
    return None


def is_own_option(position: Position, player: Term, option: Term) -> bool:
    """Nobody needs to be told that they can't cast another player's card."""
    return option.name not in ("to_cast", "to_play") or f"owner({option.args[0]},{player})" in position.facts["owner/2"]


@dataclass(frozen=True)
class Refusal:
    action: Node
    stop: Stop

    @property
    def is_worth_telling(self) -> bool:
        (choice,) = choices_in(self.action)
        return is_own_option(self.action.position, choice.term(0), choice.term(1))

    @property
    def closeness(self) -> tuple[int, int]:
        """The attempt that got furthest, with the least against it, says best what stands in the way."""
        return self.stop.node.depth - self.action.depth, -len(self.stop.reasons)


class Tree:
    def __init__(self, scenario: Scenario, limits: Limits, bound: Bound, settings: Settings | None = None) -> None:
        self.solving = OpenSolving(scenario, limits, settings or Settings(), bound=bound, counting=False)
        if self.solving.pins:
            # Which pins stand for forced choices shows only in a search of the scenario's own actions.
            trial = Solving(self.solving.scenario, limits, self.solving.settings)
            next(trial.endings(), None)
            self.solving.pins.forced = trial.pins.forced if trial.pins else set()
        self.engine = self.solving.search.engine
        self.doubts = self.solving.search.doubts
        self.root = self.solving.start
        self.opened = False
        self.refusals: dict[Term, Refusal] = {}
        self.completed: dict[Term, Node] = {}
        """Like `refusals`, by the choice that begins the action."""
        self._narrow = self.solving.narrowing()
        self.outcomes = lru_cache(maxsize=1 << 11)(self._outcomes)

    def renew_limits(self) -> None:
        fresh = Engine(self.solving.fixed_facts(), self.solving.settings, self.solving.limits)
        fresh.used_unknown_cards = self.engine.used_unknown_cards
        self.engine = fresh
        self.solving.search.engine = self.engine

    def doubt_supposition(self, node: Node) -> None:
        """Notes that what came of this line turns on a library that the scenario leaves out."""
        player = min(suppositions(node), key=str).args[0]
        self.doubts.append(Stop(node, (f"unsupported(depends_on_unknown({player},identity))",), node.position))

    def children(self, node: Node) -> list[Node]:
        """The steps from it that are legal so far. A child's landmark is its own merge key, if it has one."""
        moves, children = self._narrow(node, self.engine.moves(node.position)), []
        for move in moves:
            key = self.engine.key(move.target, branched=len(moves) > 1) if move.target else None
            child = Node(move.target or node.position, move.step, node, node.depth + 1, landmark=key)
            if move.target is None or child.depth > MAX_STEPS:
                self._stopped(child, move.step.stops or (f"incomplete(steps_past({MAX_STEPS}))",))
                continue
            children.append(child)
            self.opened |= child.task == "opening"
            if completes_action(child) and (action := action_under_way(child)):
                self.completed.setdefault(choices_in(action)[0], action)
        return children

    def _stopped(self, node: Node, reasons: tuple[str, ...]) -> None:
        stop = Stop(node, reasons, node.position)
        if stop.kind != "illegal":
            self.doubts.append(stop)
        elif action := action_under_way(node):
            refusal = Refusal(action, stop)
            best = self.refusals.setdefault(choices_in(action)[0], refusal)
            self.refusals[choices_in(action)[0]] = max(best, refusal, key=lambda each: each.closeness)

    def _outcomes(self, node: Node) -> list[Outcome]:
        """What claims would see if play stopped here."""
        search = Search(self.engine, node.doing("closing"))
        outcomes = list(map(Outcome, search.endings()))
        self.doubts += search.doubts
        return [] if search.doubts else outcomes

    def why_unopened(self) -> tuple[str, str]:
        """The verdict and its reason, where no line of play got past the scenario's own actions."""
        return why_no_play(self.solving.run())


def why_no_play(solving: Solving) -> tuple[str, str]:
    if not solving.complete:
        return why_incomplete(solving)
    if solving.outcomes:
        return "illegal", "the scenario's own actions end the game in a draw (rule 104.4b)"
    return "illegal", why_illegal(solving)


def costs_an_action(child: Node, siblings: list[Node]) -> bool:
    """A declaration is free where the rules require one."""
    return bool(option_taken(child)) or (is_declaration(child) and not all(map(is_declaration, siblings)))


class Walk:
    """Breadth first by the number of actions, merging lines that meet."""

    def __init__(self, tree: Tree, start: Node, depth: int, keep: Callable[[Node], bool] = lambda _: True) -> None:
        self.spent = 0
        """Every line with fewer actions than this has been followed."""
        self._tree, self._start, self._depth, self._keep = tree, start, depth, keep
        self._seen: dict[int, Node] = {}
        self._pruned: Node | None = None

    def prune(self, node: Node) -> None:
        """Doesn't go on from the node that was just given."""
        self._pruned = node

    def __iter__(self) -> Iterator[Node]:
        """Every node that is reached, even one that is then merged with an earlier one."""
        later = [self._start]
        for self.spent in range(self._depth + 1):  # noqa: B020
            pending, later = deque(later), []
            while pending:
                node = pending.popleft()
                yield node
                if self._goes_on(node):
                    children = self._tree.children(node)
                    for child in filter(self._keep, children):
                        (later if costs_an_action(child, children) else pending).append(child)
        self.spent += 1

    def _goes_on(self, node: Node) -> bool:
        if node is self._pruned or is_over(node) or node.position.agenda[0] == "closing":
            return False
        first = self._seen.setdefault(node.landmark, node) if node.landmark else node
        return first is node or (not is_stop(node) and _has_come_round(first, node))


def _has_come_round(first: Node, again: Node) -> bool:
    """Such a line is followed to its next stop, which is where loops are recognised."""
    earlier, stopped = again, False
    while earlier.parent and earlier.depth > first.depth:
        earlier, stopped = earlier.parent, stopped or is_stop(earlier)
    return earlier is first and stopped
