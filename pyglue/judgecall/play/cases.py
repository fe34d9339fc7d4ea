"""Tries a move in a position that has open parts, splitting it only as far as the move reads them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from judgecall.play.actions import ActionWriter, Names
from judgecall.play.ways import Move, Way
from judgecall.search.account import worded
from judgecall.search.nodes import Node, Stop, closeness, expand
from judgecall.search.solving import Solving, taught
from judgecall.solver.engine import Awaiting
from judgecall.solver.naming import Namer
from judgecall.solver.symmetry import Numbering
from judgecall.solver.vocabulary import Fact

DEPENDS = "it depends on what is left open"
ANY_WAY = ""
"""Stands for the key of a way that isn't known yet."""


@dataclass
class Findings:
    """What came of trying a move in one case."""

    case: "Case"
    ways: dict[str, Way] = field(default_factory=dict)
    """By key. Each is legal throughout the case."""
    waiting: dict[str, str] = field(default_factory=dict)
    """The keys of ways that read an open part, each with the task that narrows it."""
    refusals: list[Stop] = field(default_factory=list)
    doubts: list[Stop] = field(default_factory=list)
    obstacles: list[Move] = field(default_factory=list)
    """The creatures that can't attack or block."""

    def lacks(self, key: str) -> bool:
        return key not in self.ways and key not in self.waiting

    def children(self, node: Node, key: str = ANY_WAY) -> list[Node]:
        """The steps from it that are legal so far, on the way with this key."""
        try:
            children, stops = expand(self.case.solving.engine, node, first_own=self.case.first_own)
        except Awaiting as awaiting:
            self.waiting.setdefault(key, awaiting.task)
            return []
        for stop in stops:
            (self.doubts if stop.is_doubt else self.refusals).append(stop)
        return children

    def complete(self, way: Way, start: Node, is_done: Callable[[Node], bool]) -> None:
        """Adds the way if any line from `start` gets to its end. How it is paid for makes no difference."""
        waited = way.key in self.waiting
        self._search(way, start, is_done)
        if self.case.is_whole and not waited and way.key in self.waiting and way.key not in self.ways:
            # What can't be paid for even with hindsight needs no splitting.
            hindsight = Findings(self.case)
            hindsight._search(way, replace(start, position=start.position.without(Fact.MADE_BEFORE_CLAIM)), is_done)
            if not (hindsight.ways or hindsight.waiting or hindsight.doubts):
                del self.waiting[way.key]
                self.refusals += hindsight.refusals

    def _search(self, way: Way, start: Node, is_done: Callable[[Node], bool]) -> None:
        key, doubts = way.key, len(self.doubts)
        pending, seen, has_failed = [(start, False)], Numbering(), False
        while pending and key not in self.ways:
            node, branched = pending.pop()
            if is_done(node):
                self.ways[key] = way
                del self.doubts[doubts:]
                return
            # Most ways get there at the first try, and need no keys.
            may_merge = has_failed and self.case.solving.engine.may_merge(node.position, branched)
            if not may_merge or seen.is_new(node.position):
                children = self.children(node, key)
                has_failed |= not children or node.depth > start.depth + 100
                pending += [(child, len(children) > 1) for child in reversed(children)]


class Case:
    """A position in which moves are tried, or one of the parts that it is split into."""

    def __init__(self, solving: Solving, writer: ActionWriter, node: Node, whole: "Case | None" = None) -> None:
        self.solving, self.writer, self.node, self._whole = solving, writer, node, whole
        self.is_whole = whole is None
        self.first_own = node.position.next_identity
        self._parts: dict[str, list[Case]] = {}

    @cached_property
    def names(self) -> Names:
        position, whole = self.node.position, self._whole
        if whole and whole.node.position.facts.get(Fact.CARD) == position.facts.get(Fact.CARD):
            return whole.names
        return self.writer.names(position)

    @cached_property
    def namer(self) -> Namer:
        return self._whole.namer_at(self.node) if self._whole else self.solving.namer(self.node)

    def namer_at(self, node: Node) -> Namer:
        return taught(self.namer.fork(), node.line()[self.node.depth + 1 :])

    def because(self, stop: Stop) -> str:
        return worded(self.namer_at(stop.node), stop.reasons)

    def parts(self, task: str) -> list["Case"]:
        if task not in self._parts:
            endings = self.solving.endings_from(self.node.doing(task))
            self._parts[task] = [Case(self.solving, self.writer, node, self) for node in endings]
        return self._parts[task]

    def tried(self, attempt: Callable[[Findings], None]) -> list[Findings]:
        """In cases that together are this one."""
        pending, settled = [self], list[Findings]()
        while pending:
            found = Findings(pending.pop())
            attempt(found)
            if task := _needed(found, settled):
                pending += found.case.parts(task)
            else:
                settled.append(found)
                self.solving.search.doubts += found.doubts
        return settled


def _needed(found: Findings, settled: Sequence[Findings]) -> str | None:
    """A task that could change the answer. Nothing can, for what is known to be legal in only some cases."""
    sometimes_none = any(not (other.ways or other.waiting) for other in settled)
    for key, task in found.waiting.items():
        if key not in found.ways:
            varies = any(key in other.ways for other in settled) and any(other.lacks(key) for other in settled)
            if not (varies and (found.ways or sometimes_none)):
                return task
    return None


def judged(move: Move, cases: Sequence[Findings]) -> Move:
    """The move with its standing over all the cases."""
    ways = {key: way for found in cases for key, way in found.ways.items()}
    move.ways = [
        way if all(key in found.ways for found in cases) else replace(way, certain=False) for key, way in ways.items()
    ]
    move.depends = not all(way.certain for way in move.ways)
    if ways:
        move.legal, move.because = (True, "") if all(found.ways for found in cases) else (None, DEPENDS)
    elif doubts := [(found, stop) for found in cases for stop in found.doubts]:
        move.legal, move.because = None, doubts[0][0].case.because(doubts[0][1])
    elif refusals := [(found.case, stop) for found in cases for stop in found.refusals]:
        case, stop = max(refusals, key=lambda refusal: closeness((refusal[1], refusal[0].node)))
        move.because = case.because(stop)
    return move
