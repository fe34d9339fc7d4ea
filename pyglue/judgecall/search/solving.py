"""Runs one scenario's search, and keeps what it finds."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter

from judgecall.scenario.model import Scenario
from judgecall.search.frontiers import DepthFirst, Frontier
from judgecall.search.outcome import DESCRIPTION, Outcome
from judgecall.search.pins import Pins
from judgecall.search.tree import Narrowing, Node, Search, Stop
from judgecall.solver.engine import Engine, Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.naming import Glossary, Namer
from judgecall.solver.position import Facts
from judgecall.solver.render import fixed_facts, starting_position
from judgecall.solver.symmetry import merge_key


def taught(namer: Namer, nodes: Iterable[Node]) -> Namer:
    """The namer, once it has learned the objects of these positions."""
    for node in nodes:
        namer.learn(node.position, node.task)
    return namer


@dataclass
class Solving:
    scenario: Scenario
    limits: Limits
    settings: Settings = field(default_factory=Settings)
    frontier: Frontier = field(default_factory=DepthFirst)
    explaining: bool = False
    """Whether the account of each line also says why things didn't happen."""
    unfolding: bool = False
    """Whether each outcome is a single position, with no open part."""
    sought: tuple[str, ...] = ()
    """The names that will be looked for among hidden cards, besides those in claims."""
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    """The first line of play found for each distinct outcome."""
    cut_short: str = ""
    """Which limit stopped the search, if one did."""
    finished: bool = False

    def __post_init__(self) -> None:
        engine = Engine(self.fixed_facts(), self.settings, self.limits)
        self.start = Node(starting_position(self.scenario, self.settings.late))
        self.pins = Pins(self.scenario, self.namer, self.settings.late) if self.scenario.pins else None
        self.search = Search(engine, self.start, self.frontier, self.narrowing())
        self.final_positions: list[Outcome] = []
        self._first_namers: dict[Node, Namer] = {}

    def fixed_facts(self) -> Facts:
        return fixed_facts(self.scenario, self.explaining, self.sought)

    def narrowing(self) -> Narrowing | None:
        return self.pins

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.scenario, self.search.engine.fixed)

    def namer(self, node: Node) -> Namer:
        line = node.line()
        # Setting up names nearly every object, and all lines begin with it.
        set_up = line[min(1, len(line) - 1)]
        if set_up not in self._first_namers:
            self._first_namers[set_up] = taught(Namer(self.glossary), set_up.line())
        return taught(self._first_namers[set_up].fork(), line[2:])

    def endings(self) -> Iterator[Outcome]:
        """Every final position, as it is found. Several may be one outcome and yet differ in what claims can ask."""
        with self.within_limits():
            folded = map(Outcome, self._ending_nodes())
            for outcome in self.unfolded(folded) if self.unfolding else folded:
                self.outcomes.setdefault(outcome.key, outcome)
                yield outcome
            self.finished = True

    def _ending_nodes(self) -> Iterator[Node]:
        """If a pin leaves no line of play, it may have been meant for a choice among equal things."""
        while True:
            any_found = False
            for node in self.search.endings():
                any_found = True
                yield node
            if any_found or self.search.doubts or not (self.pins and self.pins.relax()):
                return
            self.search = Search(self.search.engine, self.start, self.frontier, self.narrowing())

    @contextmanager
    def within_limits(self) -> Iterator[None]:
        """Work that reaches a limit is given up, and leaves the search incomplete."""
        try:
            yield
        except LimitReached as limit:
            self.cut_short, self.finished = str(limit), False

    def unfolded(
        self, outcomes: Iterable[Outcome], task_for: Callable[[Outcome], str | None] = attrgetter("left_open")
    ) -> Iterator[Outcome]:
        """Their parts that need no task: by default, single positions. Some may repeat. May raise LimitReached."""
        seen = set[int]()
        for outcome in outcomes:
            pending = [outcome]
            while pending:
                part = pending.pop()
                if task := task_for(part):
                    pending += self.split(part, task, seen, self.search.doubts)[::-1]
                else:
                    yield part

    def split(self, outcome: Outcome, task: str, seen: set[int], doubts: list[Stop]) -> list[Outcome]:
        """What the outcome becomes by each way to do the task, but for positions that were `seen` before."""
        ending = outcome.node
        position = ending.position.without(*DESCRIPTION).doing(task, "describing")
        search = Search(self.search.engine, Node(position, parent=ending, depth=ending.depth + 1))
        fresh = {merge_key(node.position): node for node in search.endings()}
        doubts += search.doubts
        parts = [Outcome(node) for key, node in fresh.items() if key not in seen]
        seen.update(fresh)
        return parts

    def run(self) -> "Solving":
        self.final_positions = list(self.endings())
        return self

    @property
    def complete(self) -> bool:
        return self.finished and not self.search.doubts

    @property
    def unsupported(self) -> list[Stop]:
        return [stop for stop in self.search.doubts if stop.kind == "unsupported"]
