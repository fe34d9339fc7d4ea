"""Runs one scenario's search, and keeps what it finds."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from judgecall.scenario.model import Scenario
from judgecall.search.frontiers import DepthFirst, Frontier
from judgecall.search.outcome import Outcome
from judgecall.search.pins import Pins
from judgecall.search.tree import Narrowing, Node, Search, Stop
from judgecall.solver.engine import Engine, Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.naming import Namer
from judgecall.solver.position import Facts
from judgecall.solver.render import fixed_facts, starting_position


@dataclass
class Solving:
    scenario: Scenario
    limits: Limits
    settings: Settings = field(default_factory=Settings)
    frontier: Frontier = field(default_factory=DepthFirst)
    explaining: bool = False
    """Whether the account of each line also says why things didn't happen."""
    outcomes: dict[int, Outcome] = field(default_factory=dict)
    """The first line of play found for each distinct outcome."""
    cut_short: str = ""
    """Which limit stopped the search, if one did."""
    finished: bool = False

    def __post_init__(self) -> None:
        engine = Engine(self.fixed_facts(), self.settings, self.limits)
        self.search = Search(engine, Node(starting_position(self.scenario)), self.frontier, self.narrowing())
        self.final_positions: list[Outcome] = []

    def fixed_facts(self) -> Facts:
        return fixed_facts(self.scenario, self.explaining)

    def narrowing(self) -> Narrowing | None:
        return Pins(self.scenario, self.namer) if self.scenario.pins else None

    def namer(self, node: Node) -> Namer:
        namer = Namer(self.scenario, self.search.engine.fixed)
        for earlier in node.line():
            namer.learn(earlier.position, earlier.task)
        return namer

    def endings(self) -> Iterator[Outcome]:
        """Every final position, as it is found. Several may be one outcome and yet differ in what claims can ask."""
        try:
            for node in self.search.endings():
                outcome = Outcome(node)
                self.outcomes.setdefault(outcome.key, outcome)
                yield outcome
            self.finished = True
        except LimitReached as limit:
            self.cut_short = str(limit)

    def run(self) -> "Solving":
        self.final_positions = list(self.endings())
        return self

    @property
    def complete(self) -> bool:
        return self.finished and not self.search.doubts

    @property
    def unsupported(self) -> list[Stop]:
        return [stop for stop in self.search.doubts if stop.kind == "unsupported"]
