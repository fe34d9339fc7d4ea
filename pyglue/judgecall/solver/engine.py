"""The step function: from a position to every position that can follow it."""

from dataclasses import dataclass, replace
from typing import Literal

from judgecall.datalog.symbols import parts, signature_of, term_of
from judgecall.errors import RulebookError
from judgecall.rulebook.handlers import is_dispatched
from judgecall.rulebook.slicing import tasks_that_read_the_view
from judgecall.solver.compiled import Compiled, compiled_cards, runners
from judgecall.solver.evaluator import Audit, Evaluator, agreed
from judgecall.solver.limits import Deadline, LimitReached, Limits
from judgecall.solver.position import Facts, Position, View, anatomy, changed
from judgecall.solver.reference import Instrument, Reference, solved_cards
from judgecall.solver.step import Step
from judgecall.solver.symmetry import Numbering
from judgecall.solver.vocabulary import Fact, Given, Mark, Output, Task, Word, marked
from judgecall.terms import Term

_PRESSING = Fact.PRESSING
_NO_VIEW: Facts = {}


@dataclass(frozen=True)
class Settings:
    """The reductions, which tests switch off to show that they change no outcome."""

    solver: Literal["compiled", "clingo"] = "compiled"
    """What takes the steps. The compiled evaluator leaves to clingo those that it declines."""
    slicing: bool = True
    twins: bool = True
    merging: bool = True
    commuting: bool = True
    late: bool = True
    """Leave choices open until something reads them."""
    passing_over: bool = True
    """Pass over the steps of a turn, and the activations of mana abilities, that no loaded card would notice."""
    audit: bool = False
    """Have clingo take every step too. Raise if it disagrees, or if a call with no choice doesn't ground to facts."""
    instrument: Instrument | None = None

    def without_shortcuts(self) -> "Settings":
        """Without the reductions that rest on what the shipped rules read and do, which a user's rules may not."""
        return replace(self, commuting=False, late=False, passing_over=False)


@dataclass(slots=True)
class Move:
    step: Step
    target: Position | None
    """None if the step leads nowhere."""


class Awaiting(Exception):
    """A step or a claim read a choice that is open, which this task narrows."""

    def __init__(self, task: str) -> None:
        self.task = task


def prepare(solver: str = "compiled") -> None:
    """Loads the rulebook now, rather than in the first scenario."""
    tasks_that_read_the_view()
    if solver == "compiled":
        runners()


def _evaluators(given: Facts, settings: Settings) -> tuple[Facts, Reference, Evaluator]:
    """The facts with those that the `cards` part derives from them, clingo, and the evaluator that takes the steps."""
    instrument = settings.instrument
    is_compiled = settings.solver == "compiled" and not instrument
    cards = (is_compiled and compiled_cards(given)) or solved_cards(given, instrument)
    fixed = {**given, **cards}
    reference = Reference(fixed, instrument, settings.slicing, settings.twins, settings.audit)
    if not is_compiled:
        return fixed, reference, reference
    compiled = Compiled(fixed, settings.twins, fallback=reference)
    if not settings.audit:
        return fixed, reference, compiled
    agreed("the cards", cards, solved_cards(given, instrument))
    return fixed, reference, Audit(compiled, reference)


class Engine:
    def __init__(self, given: Facts, settings: Settings, limits: Limits) -> None:
        self.settings, self._limits = settings, limits
        self.renew_limits()
        self.assumed: set[str] = set()
        """The assumptions marked `overall` that any step or probe has rested on."""
        given = changed(given, [Given.ONE_ORDER_WILL_DO()] * settings.commuting)
        given = changed(given, [Given.ANYTHING_MAY_BE_WATCHED()] * (not settings.passing_over))
        self.fixed, self.reference, self.evaluator = _evaluators(given, settings)
        self._overall = frozenset(Output.ASSUMED(Term(word.partition("/")[0])) for word in marked(Mark.OVERALL))
        self._dispatching, self._checkpoints = marked(Mark.DISPATCH), marked(Mark.CHECKPOINT)
        self._concluding, self._viewers = marked(Mark.CONCLUDING), tasks_that_read_the_view()

    def renew_limits(self) -> None:
        self.deadline, self.positions = Deadline(self._limits), 0

    def count_position(self, count: int = 1) -> None:
        self.positions += count
        if overrun := self.deadline.overrun:
            raise LimitReached(overrun)
        if self.positions > self._limits.positions:
            raise LimitReached(f"the search passed its limit of {self._limits.positions:,} positions")

    def may_merge(self, position: Position, branched: bool) -> bool:
        """Whether lines of play are likely enough to meet here for it to be worth finding out."""
        likely = branched or not position.agenda or signature_of(position.agenda[0]) in self._checkpoints
        return likely and self.settings.merging

    def moves(self, position: Position, first_own: int = 0, in_view: bool = False) -> list[Move]:
        """Every way to do the first task on the agenda, or to settle an open choice that it reads.

        Within a probe, the identities below `first_own` are the real position's. An open choice among those is to be
        settled there, so this raises Awaiting. The steps that derive a view settle no choice at all.
        """
        while True:
            try:
                return self._moves(position, in_view)
            except Awaiting as awaiting:
                task = awaiting.task
                is_outside = all(identity < first_own for identity in anatomy(task).identities or [0])
                if in_view or (is_outside and signature_of(task) in marked(Mark.SETTLES)):
                    raise
                if task == position.agenda[0]:
                    raise RulebookError(f"{task} awaits itself") from None
                position = position.doing(task, *position.agenda)

    def _moves(self, position: Position, in_view: bool) -> list[Move]:
        self.count_position(not in_view)
        task = position.agenda[0]
        signature = signature_of(task)
        if _PRESSING in position.facts and not in_view and signature not in marked(Mark.TOLERANT):
            raise Awaiting(parts[min(position.facts[_PRESSING])][2])
        if signature in self._dispatching and not is_dispatched(term_of(task)):
            return [Move(Step(stops=(Output.UNSUPPORTED(Word.NO_RULE_FOR.term(term_of(task).args[-1])),)), None)]
        if signature not in self._viewers:
            steps = self.evaluator.steps(position, None)
        elif in_view:
            steps = self.evaluator.steps(position, _NO_VIEW)
        else:
            view = position.known.view = position.known.view or self.evaluator.view(position, self._derived_view)
            if view.stops or view.awaited:
                steps = [Step(stops=view.stops, awaited=view.awaited)]
            else:
                steps = self.evaluator.steps(position, view.facts)
        if steps[0].awaited:
            raise Awaiting(steps[0].awaited)
        moves = []
        for step in steps:
            if step.notes:
                self.assumed |= self._overall.intersection(step.notes)
            move = Move(step, None) if step.stops else Move(*step.taken_from(position))
            if move.target and step.probes:
                move = self._probed(move.step, move.target, position.next_identity, in_view)
            if move.target and not in_view and signature not in self._concluding:
                move.target = move.target.swept()
            moves.append(move)
        return moves

    def layer_notes(self, position: Position) -> tuple[str, ...]:
        """What the layer system does in this position, in order."""
        known = position.known
        if known.layer_notes is None:
            known.layer_notes = self.evaluator.view(position.given([Given.TRACING()]), self._derived_view).notes
        return known.layer_notes

    def _derived_view(self, position: Position) -> View:
        """It is a run of tasks like any other, on a scratch copy."""
        scratch, notes = position.doing(Task.LAYERING()), tuple[str, ...]()
        while scratch.agenda:
            try:
                move, *others = self._moves(scratch, in_view=True)
            except Awaiting as awaiting:
                return View({}, notes, awaited=awaiting.task)
            if others:
                raise RulebookError(f"{scratch.agenda[0]} has more than one result")
            notes += move.step.notes
            if move.target is None:
                return View({}, notes, move.step.stops)
            scratch = move.target
        return View({name: scratch.facts[name] for name in marked(Mark.VIEW) if name in scratch.facts}, notes)

    def _probed(self, step: Step, target: Position, first_own: int, in_view: bool) -> Move:
        findings: list[str] = []
        for kind, task in map(parts.__getitem__, step.probes):
            reports, doubts = self._probe(target.doing(task), kind == Output.PROBE_ANY, first_own, in_view)
            if doubts:
                return Move(step._replace(stops=doubts), None)
            findings += reports
        return Move(step, target.given(findings) if findings else target)

    def _probe(self, start: Position, first: bool, first_own: int, in_view: bool) -> tuple[list[str], tuple[str, ...]]:
        """What lines of play from `start` report, or only the first to report, and why that may not be all."""
        reports: list[str] = []
        doubts: list[str] = []
        pending, seen = [start], Numbering()
        while pending:
            moves = self.moves(pending.pop(), first_own, in_view)
            for move in reversed(moves):
                if move.target is None:
                    doubts += [stop for stop in move.step.stops if signature_of(stop) != Output.ILLEGAL]
                    continue
                reports += move.step.reports
                if reports and first:
                    return reports, ()
                if move.target.agenda and (not self.may_merge(move.target, len(moves) > 1) or seen.is_new(move.target)):
                    pending.append(move.target)
        return reports, tuple(dict.fromkeys(doubts))
