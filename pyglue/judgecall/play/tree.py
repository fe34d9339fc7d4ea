"""The tree of open play, for searches that choose their own way through it."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache

from judgecall.play.bounds import Bound
from judgecall.play.solving import OpenSolving, has_begun
from judgecall.scenario.model import Scenario
from judgecall.search.account import why_incomplete
from judgecall.search.illegality import why_illegal
from judgecall.search.nodes import Node, Stop, closeness, expand
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.solver.position import Position
from judgecall.solver.symmetry import merge_key
from judgecall.solver.vocabulary import Fact, Mark, Output, Task, Word, marked
from judgecall.terms import Term

DECLARATIONS: dict[str, str] = {Task.DECLARING_ATTACKERS: "attack", Task.DECLARING_BLOCKERS: "block"}
_AFTER_AN_ACTION = (Task.CHECKING(), Task.PRIORITY())


def chosen(node: Node) -> list[Term]:
    """What was chosen in the step that led here."""
    return [choice.term(1) for choice in node.step.choices]


def option_taken(node: Node) -> Term | None:
    """The choice with which a player who had priority began an action."""
    choices = node.step.choices if node.step.notes else ()
    return next((choice for choice in choices if choice.term(1).signature in marked(Mark.OPTION)), None)


def is_declaration(node: Node) -> bool:
    return node.done in DECLARATIONS and has_begun(node) and bool(declared(node))


def declared(node: Node) -> list[Term]:
    return [pair for pair in chosen(node) if pair.signature in (Word.ATTACKS, Word.BLOCKS)]


def is_action(node: Node) -> bool:
    return bool(option_taken(node)) or is_declaration(node)


def actions_to(node: Node) -> int:
    return sum(map(is_action, node.line()))


def is_over(node: Node) -> bool:
    """Whether the game has ended."""
    return node.to_do == Task.OBSERVING and has_begun(node)


def is_final(node: Node) -> bool:
    """Whether it has, or open play has reached its bound."""
    return node.to_do in marked(Mark.FINAL) and has_begun(node)


def gives_priority(node: Node) -> bool:
    """Whether a player is about to get priority, with something new on the table."""
    return node.to_do in marked(Mark.BETWEEN_ACTIONS) and Fact.ALL_PASSED not in node.position.facts


def stack_size(node: Node) -> int:
    return len(node.position.facts.get(Fact.ON_STACK, ()))


def step_of(node: Node) -> str:
    return str(node.position.terms(Fact.STEP)[0].args[0])


def is_at_rest(node: Node) -> bool:
    """Whether a scenario could end here, so that a goal may be tested."""
    return is_over(node) or (gives_priority(node) and has_begun(node) and not stack_size(node))


def suppositions(node: Node) -> list[Term]:
    """A `supposed(Player, Chooser)` for each library that was left out, and that this line takes to hold some card."""
    return node.position.terms(Fact.SUPPOSED)


def completes_action(node: Node) -> bool:
    return node.position.agenda == _AFTER_AN_ACTION


def action_under_way(node: Node) -> Node | None:
    """Where the action began whose announcement and payment `node` is part of."""
    earlier: Node | None = node
    while earlier and earlier.done not in marked(Mark.BETWEEN_ACTIONS):
        if option_taken(earlier):
            return earlier
        earlier = earlier.parent
    return None


def is_own_option(position: Position, player: Term, option: Term) -> bool:
    """Nobody needs to be told that they can't cast another player's card."""
    is_of_a_card = option.signature in (Word.TO_CAST, Word.TO_PLAY)
    return not is_of_a_card or Fact.OWNER(option.args[0], player) in position.facts[Fact.OWNER]


class Tree:
    def __init__(self, scenario: Scenario, limits: Limits, bound: Bound, settings: Settings | None = None) -> None:
        self.solving = OpenSolving(scenario, limits, settings or Settings(), bound=bound, counting=False)
        if self.solving.pins:
            # Which pins stand for forced choices shows only in a search of the scenario's own actions.
            trial = Solving(self.solving.scenario, limits, self.solving.settings)
            next(trial.endings(), None)
            self.solving.pins.forced = trial.pins.forced if trial.pins else set()
        self.engine = self.solving.engine
        self.doubts = self.solving.search.doubts
        self.root = self.solving.start
        self.opened = False
        self.refusals: dict[Term, tuple[Stop, Node]] = {}
        """By the choice that begins an action, the attempt at it that came closest, and where that began."""
        self.completed: dict[Term, Node] = {}
        self._narrow = self.solving.narrowing()
        self.outcomes = lru_cache(maxsize=1 << 11)(self._outcomes)

    def doubt(self, node: Node, reason: str) -> None:
        self.doubts.append(Stop(node, (reason,)))

    def doubt_supposition(self, node: Node) -> None:
        """Notes that what came of this line turns on a library that the scenario leaves out."""
        player = min(suppositions(node), key=str).args[0]
        self.doubt(node, Output.UNSUPPORTED(Word.DEPENDS_ON_UNKNOWN.term(player, Word.IDENTITY.term())))

    def children(self, node: Node) -> list[Node]:
        """The steps from it that are legal so far."""
        children, stops = expand(self.engine, node, self._narrow, merge_key)
        for stop in stops:
            if stop.is_doubt:
                self.doubts.append(stop)
            elif action := action_under_way(stop.node):
                best = self.refusals.setdefault(action.step.choices[0], (stop, action))
                self.refusals[action.step.choices[0]] = max(best, (stop, action), key=closeness)
        for child in children:
            self.opened |= child.done == Task.OPENING
            if completes_action(child) and (action := action_under_way(child)):
                self.completed.setdefault(action.step.choices[0], action)
        return children

    def _outcomes(self, node: Node) -> list[Outcome]:
        """What claims would see if play ended here."""
        doubts = len(self.doubts)
        endings = self.solving.endings_from(node.doing(Task.CLOSING()), self.doubts)
        return [] if len(self.doubts) > doubts else list(map(Outcome, endings))


def why_no_play(solving: Solving) -> tuple[str, str]:
    """The verdict and its reason, where no line of play got past the scenario's own actions."""
    if not solving.complete:
        return why_incomplete(solving)
    nodes = (node for outcome in solving.outcomes.values() for node in outcome.node.line())
    if draw := next((node for node in nodes if node.done == Task.LOOPING), None):
        (ruling,) = Output.DID.among(draw.step.notes)
        why = solving.namer(draw).say(ruling.args[1])
        return "illegal", f"the scenario's own actions end the game: {why} (rule {ruling.args[0]})"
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
        if node is self._pruned or is_final(node):
            return False
        first = self._seen.setdefault(node.key, node) if node.key else node
        return first is node or (not gives_priority(node) and _has_come_round(first, node))


def _has_come_round(first: Node, again: Node) -> bool:
    """Such a line is followed until a player gets priority, which is where loops are recognised."""
    earlier, had_priority = again, False
    while earlier.parent and earlier.depth > first.depth:
        earlier, had_priority = earlier.parent, had_priority or gives_priority(earlier)
    return earlier is first and had_priority
