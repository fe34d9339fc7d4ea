"""Runs one scenario's search, and keeps what it finds."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from operator import attrgetter
from typing import TypeVar

from judgecall.rulebook.book import shortcuts_are_safe
from judgecall.scenario.model import Scenario
from judgecall.search.frontiers import DepthFirst, Frontier
from judgecall.search.nodes import Narrowing, Node, Stop
from judgecall.search.outcome import DESCRIPTION, Outcome
from judgecall.search.pins import Pins
from judgecall.search.tree import Search
from judgecall.solver.engine import Awaiting, Engine, Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.naming import Glossary, Namer
from judgecall.solver.position import Facts
from judgecall.solver.render import fixed_facts, starting_position
from judgecall.solver.step import Step
from judgecall.solver.symmetry import merge_key
from judgecall.solver.vocabulary import Output, Task
from judgecall.stored import in_force

_T = TypeVar("_T")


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
    """Which limit cut the search short, if one did."""
    finished: bool = False

    def __post_init__(self) -> None:
        if in_force() and not shortcuts_are_safe():
            self.settings = self.settings.without_shortcuts()
        self.engine = Engine(self.fixed_facts(), self.settings, self.limits)
        self.start = Node(starting_position(self.scenario, self.settings.late))
        self.pins = Pins(self.scenario, self.namer, self.settings.late) if self.scenario.pins else None
        self.search = Search(self.engine, self.start, self.frontier, self.narrowing())
        self.final_positions: list[Outcome] = []
        self._first_namers: dict[Node, Namer] = {}

    def fixed_facts(self) -> Facts:
        return fixed_facts(self.scenario, self.explaining, self.sought)

    def narrowing(self) -> Narrowing | None:
        return self.pins

    @cached_property
    def glossary(self) -> Glossary:
        return Glossary(self.scenario, self.engine.fixed)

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
            self.search = Search(self.engine, self.start, self.frontier, self.narrowing())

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

        def read(outcome: Outcome) -> None:
            if task := task_for(outcome):
                raise Awaiting(task)

        return (part for part, _ in self.parts(outcomes, read))

    def parts(
        self, outcomes: Iterable[Outcome], read: Callable[[Outcome], _T], doubts: list[Stop] | None = None
    ) -> Iterator[tuple[Outcome, _T]]:
        """Splits the outcomes for as long as `read` raises Awaiting, and gives each part with what it read there."""
        seen = set[int]()
        for outcome in outcomes:
            pending = [outcome]
            while pending:
                part = pending.pop()
                try:
                    found = read(part)
                except Awaiting as awaiting:
                    position = part.node.position.without(*DESCRIPTION).doing(awaiting.task, Task.DESCRIBING())
                    endings = self.endings_from(part.node.after(Step(), position), doubts)
                    fresh = {merge_key(node.position): node for node in endings}
                    pending += [Outcome(node) for key, node in fresh.items() if key not in seen][::-1]
                    seen.update(fresh)
                else:
                    yield part, found

    def endings_from(self, start: Node, doubts: list[Stop] | None = None) -> list[Node]:
        """Of a search on the side. Its doubts join `doubts`, which by default are this search's own."""
        search = Search(self.engine, start)
        endings = list(search.endings())
        (self.search.doubts if doubts is None else doubts).extend(search.doubts)
        return endings

    def run(self) -> "Solving":
        self.final_positions = list(self.endings())
        return self

    @property
    def complete(self) -> bool:
        return self.finished and not self.search.doubts

    @property
    def unsupported(self) -> list[Stop]:
        return [stop for stop in self.search.doubts if stop.kind == Output.UNSUPPORTED]
