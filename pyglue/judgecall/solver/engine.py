"""The step function: from a position to every position that can follow it."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.handlers import is_dispatched
from judgecall.rulebook.slicing import Slice, Slicer
from judgecall.solver.clingo_call import MAX_MODELS, RulebookError, call
from judgecall.solver.limits import Limits
from judgecall.solver.position import NO_FACTS, Facts, Position, anatomy, changed, grouped
from judgecall.solver.step import Step, decode
from judgecall.solver.symmetry import merge_key, twins
from judgecall.terms import parse

_VIEW_TASK = "layering"
_TWINS = "twin/2"


class LimitReached(Exception):
    pass


@dataclass(frozen=True)
class Settings:
    """The reductions, which tests switch off to show that they change no outcome."""

    slicing: bool = True
    twins: bool = True
    merging: bool = True
    audit: bool = False
    """Raise if a call with no choice in it doesn't ground to facts."""


@dataclass(frozen=True, slots=True)
class Move:
    step: Step
    target: Position | None
    """None if the step leads nowhere."""


@cache
def _step_slicer() -> Slicer:
    book = rulebook()
    return Slicer(book.step_rules, book.marked("output"), book.marked("task"))


@cache
def _card_slicer() -> Slicer:
    book = rulebook()
    derived = {head.signature for rule in book.card_rules for head in rule.heads}
    derived -= {head.signature for rule in book.step_rules for head in rule.heads}
    return Slicer(
        book.card_rules, frozenset(atom.signature for rule in book.step_rules for atom in rule.reads) & derived
    )


@cache
def _whole_book() -> Slice:
    book = rulebook()
    reads = frozenset(atom.signature for rule in book.step_rules for atom in rule.reads)
    return Slice(tuple(book.step_rules), reads, book.marked("output"))


def expand_cards(facts: Facts) -> Facts:
    """`facts`, and what the `cards` part of the rulebook derives from them."""
    slicer = _card_slicer()
    part = slicer.slice("", tuple(slicer.profile(facts[signature]) for signature in sorted(facts)))
    (model,) = call(part, (fact for signature in part.reads for fact in facts.get(signature, ()))).models
    return changed(facts, map(str, model))


class Engine:
    def __init__(self, fixed: Facts, settings: Settings, limits: Limits) -> None:
        self.fixed = expand_cards(fixed)
        self.settings = settings
        self._limits = limits
        self._deadline = time.monotonic() + limits.seconds
        self.statistics: Counter[str] = Counter()
        self._slicer = _step_slicer()
        self._view_predicates = rulebook().marked("view")
        self._checkpoints = rulebook().marked("checkpoint")
        self._dispatching = rulebook().marked("dispatch")
        self._solve = lru_cache(maxsize=1 << 12)(self._call)
        self._last_view: tuple[Facts, Facts] | None = None

    def moves(self, position: Position, in_view: bool = False) -> list[Move]:
        """Every way to do the first task on the agenda."""
        self.statistics["positions"] += 1
        if time.monotonic() > self._deadline:
            raise LimitReached(self._limits.out_of_time)
        if self.statistics["positions"] > self._limits.positions:
            raise LimitReached(f"the search passed its limit of {self._limits.positions:,} positions")
        task = position.agenda[0]
        signature = anatomy(task).signature
        if signature in self._dispatching and not is_dispatched(parse(task)):
            return [Move(Step(stops=(f"unsupported(no_rule_for({parse(task).args[-1]}))",)), None)]
        facts = {**position.facts, signature: frozenset([task])}
        if not in_view and not self._view_predicates.isdisjoint(self._inputs(signature)):
            view = self.view(position)
            if doubts := view.get("view_stop/1"):
                return [Move(Step(stops=tuple(str(parse(doubt).args[0]) for doubt in doubts)), None)]
            if "view_question/1" in view:
                question = parse(min(view["view_question/1"])).term(0)
                return self.moves(position.doing(str(question), *position.agenda))
            facts.update(view)
        return [
            move for step in self._steps(position, signature, facts) for move in self._take(position, step, in_view)
        ]

    def view(self, position: Position) -> Facts:
        """What the layer system derives for `position`. It is a run of tasks like any other, on a scratch copy."""
        if self._last_view and self._last_view[0] is position.facts:
            return self._last_view[1]
        scratch = position.doing(_VIEW_TASK)
        while scratch.agenda:
            move, *others = self.moves(scratch, in_view=True)
            if others:
                raise RulebookError(f"{scratch.agenda[0]} has more than one result")
            if move.target is None:
                return grouped(f"view_stop({stop})" for stop in move.step.stops)
            scratch = move.target
        view = {signature: facts for signature, facts in scratch.facts.items() if signature in self._view_predicates}
        self._last_view = (position.facts, view)
        return view

    def probe(self, position: Position, in_view: bool = False) -> Iterator[Step]:
        """The steps that report something or give up, on any line of play from `position`."""
        seen = set()
        pending = [position]
        while pending:
            moves = self.moves(pending.pop(), in_view)
            for move in reversed(moves):
                if move.step.reports or move.target is None:
                    yield move.step
                if move.target and move.target.agenda:
                    if key := self.key(move.target, branched=len(moves) > 1):
                        if key in seen:
                            continue
                        seen.add(key)
                    pending.append(move.target)

    def key(self, position: Position, branched: bool) -> bytes | None:
        """A key for merging, where lines of play are likely enough to meet for it to be worth computing."""
        likely = branched or not position.agenda or anatomy(position.agenda[0]).signature in self._checkpoints
        return merge_key(position) if likely and self.settings.merging else None

    def _inputs(self, task: str) -> Iterable[str]:
        return self._slicer.scope(task)[1]

    def _steps(self, position: Position, task: str, facts: dict[str, frozenset[str]]) -> list[Step]:
        slicer = self._slicer
        inputs = self._inputs(task)
        if _TWINS in inputs and self.settings.twins:
            facts[_TWINS] = twins(position)
        groups = [(name, source[name]) for name in inputs for source in (self.fixed, facts) if source.get(name)]
        if self.settings.slicing:
            part = slicer.slice(task, tuple([slicer.profile(group) for _, group in groups]))
        else:
            part, groups = _whole_book(), [*self.fixed.items(), *facts.items()]
        return self._solve(part, position.agenda[0], tuple([group for name, group in groups if name in part.reads]))

    def _call(self, part: Slice, task: str, groups: tuple[frozenset[str], ...]) -> list[Step]:
        if not part.rules:
            return [Step()]
        answer = call(part, NO_FACTS.union(*groups), self.settings.audit)
        self.statistics.update(calls=1, rules=answer.rules_used)
        if answer.undecided:
            raise RulebookError(f"{task} leaves {answer.undecided} atoms undecided")
        if not answer.models and not answer.refusals:
            raise RulebookError(f"{task} has neither a next step nor a reason")
        steps = sorted(map(decode, answer.models[:MAX_MODELS]), key=lambda step: (step.notes, step.added, step.tasks))
        if len(answer.models) > MAX_MODELS:
            steps.append(Step(stops=(f"incomplete(options_past({MAX_MODELS}))",)))
        return steps or [Step(stops=tuple("illegal" + str(why).removeprefix("refusal") for why in answer.refusals))]

    def _take(self, position: Position, step: Step, in_view: bool) -> Iterator[Move]:
        if step.stops:
            yield Move(step, None)
            return
        target, step = step.taken_from(position)
        findings: list[str] = []
        for probe in map(parse, step.probes):
            reports, doubts = self.findings(target.doing(str(probe.args[0])), probe.name == "probe_any", in_view)
            if doubts:
                yield Move(replace(step, stops=doubts), None)
                return
            findings += reports
        if findings:
            target = replace(target, facts=changed(target.facts, findings))
        yield Move(step, target if in_view else target.swept())

    def findings(self, position: Position, first: bool, in_view: bool = False) -> tuple[list[str], tuple[str, ...]]:
        """What lines of play from `position` report, and why that may not be all."""
        reports: list[str] = []
        doubts: tuple[str, ...] = ()
        for step in self.probe(position, in_view):
            if not step.stops:
                reports += step.reports
                if first:
                    return reports, ()
            elif not step.stops[0].startswith("illegal"):
                doubts = step.stops
        return reports, doubts


def prepare() -> None:
    """Reads and indexes the rulebook now, rather than in the first scenario."""
    _step_slicer()
    _card_slicer()
    rulebook().stages  # noqa: B018
