"""The step function: from a position to every position that can follow it."""

from dataclasses import dataclass, field
from typing import Literal

from judgecall.datalog.running import Read
from judgecall.datalog.symbols import parts, signature_of, term_of
from judgecall.rulebook.book import rulebook
from judgecall.rulebook.handlers import is_dispatched
from judgecall.rulebook.slicing import tasks_that_read_the_view
from judgecall.solver.calls import Caller
from judgecall.solver.clingo_call import RulebookError
from judgecall.solver.deducing import Deducer, Viewed, can_deduce, deduced_cards
from judgecall.solver.limits import Deadline, LimitReached, Limits
from judgecall.solver.position import Facts, Position, anatomy, changed, grouped
from judgecall.solver.requests import Instrument, Requester, solved_cards
from judgecall.solver.staging import Stage
from judgecall.solver.step import Step
from judgecall.solver.symmetry import Numbering, merge_key

PLAIN_LIBRARY = "assumed(plain_library)"
_VIEW_TASK = "layering"
_PRESSING = "pressing/2"
_NO_VIEW: Facts = {}
_UNFINISHED = {"view_stop/1", "view_awaits/1"}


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
    audit: bool = False
    """Have clingo take every step too. Raise if it disagrees, or if a call with no choice doesn't ground to facts."""
    instrument: Instrument | None = None


@dataclass(slots=True)
class Move:
    step: Step
    target: Position | None
    """None if the step leads nowhere."""


@dataclass
class _Viewing:
    """What the steps that derive one view have looked at."""

    read: Read = field(default_factory=dict)
    is_reusable: bool = True


class Awaiting(Exception):
    """A step, its view or one of its probes read a choice that is open."""

    def __init__(self, task: str) -> None:
        self.task = task


def prepare() -> None:
    """Loads the rulebook now, rather than in the first scenario."""
    tasks_that_read_the_view()
    can_deduce()


class Engine:
    def __init__(self, fixed: Facts, settings: Settings, limits: Limits) -> None:
        self.deadline = Deadline(limits)
        self._limits = limits
        self.settings = settings
        self.positions = 0
        self.used_unknown_cards = False
        """Whether any step or probe has rested on what a library that is left out is taken to hold."""
        instrument = settings.instrument
        self._caller = Caller(settings.audit)
        deduces = settings.solver == "compiled" and not instrument and can_deduce()
        self.fixed = self._with_cards(changed(fixed, ("one_order_will_do",) * settings.commuting), deduces)
        self._deducer = Deducer(self.fixed, settings.twins) if deduces else None
        self._requester = Requester(self.fixed, self._caller, instrument, settings.slicing, settings.twins)
        self._dispatching, self._checkpoints, self._view_predicates = map(
            rulebook().marked, ("dispatch", "checkpoint", "view")
        )
        self._concluding = rulebook().marked("concluding")
        self._admitting = rulebook().marked("stages")
        self._viewers = tasks_that_read_the_view()

    def moves(self, position: Position) -> list[Move]:
        """Every way to do the first task on the agenda, or to settle an open choice that it reads."""
        return self._settling_first(position, probed_from=0)

    def moves_supposing(self, position: Position, first_own: int) -> list[Move]:
        """As in a probe. Raises Awaiting if they read an open choice whose identity is below `first_own`."""
        return self._settling_first(position, first_own)

    def layer_notes(self, position: Position) -> list[str]:
        """What the layer system does in this position, in order."""
        if position.known.layer_notes is None:
            position.known.layer_notes = self._traced(position)
        return position.known.layer_notes

    def _traced(self, position: Position) -> list[str]:
        notes: list[str] = []
        is_staged = self._deducer and self._staged_view(position, self._deducer) is not None
        facts = Stage(position.facts, self._admitting).facts if is_staged else position.facts
        scratch: Position | None = Position(changed(facts, ("tracing",)), (_VIEW_TASK,), position.next_identity)
        while scratch and scratch.agenda:
            (move,) = self._moves(scratch, _Viewing())
            notes += move.step.notes
            scratch = move.target
        return notes

    def may_merge(self, position: Position, branched: bool) -> bool:
        """Whether lines of play are likely enough to meet here for it to be worth finding out."""
        likely = branched or not position.agenda or signature_of(position.agenda[0]) in self._checkpoints
        return likely and self.settings.merging

    def key(self, position: Position, branched: bool) -> int | None:
        return merge_key(position) if self.may_merge(position, branched) else None

    def _with_cards(self, facts: Facts, deduces: bool) -> Facts:
        """`facts`, and what the `cards` part of the rulebook derives from them."""
        derived = deduced_cards(facts) if deduces else {}
        if not derived or self.settings.audit:
            solved = solved_cards(facts, self._caller, self.settings.instrument)
            if derived and derived != solved:
                raise RulebookError(f"deduction and clingo disagree on the cards: {derived.items() ^ solved.items()}")
            derived = solved
        return {**facts, **derived}

    def _settling_first(self, position: Position, probed_from: int, viewing: _Viewing | None = None) -> list[Move]:
        """Within a probe, the identities below `probed_from` are the real position's, and are settled there."""
        while True:
            try:
                return self._moves(position, viewing)
            except Awaiting as awaiting:
                task = awaiting.task
                is_outside = all(identity < probed_from for identity in anatomy(task).identities or [0])
                if viewing or (is_outside and signature_of(task) in rulebook().marked("settles")):
                    raise
                if task == position.agenda[0]:
                    raise RulebookError(f"{task} awaits itself") from None
                position = position.doing(task, *position.agenda)

    def _moves(self, position: Position, viewing: _Viewing | None = None) -> list[Move]:
        self.count_position(viewing)
        task = position.agenda[0]
        signature = signature_of(task)
        if _PRESSING in position.facts and not viewing and signature not in rulebook().marked("tolerant"):
            raise Awaiting(parts[min(position.facts[_PRESSING])][2])
        if signature in self._dispatching and not is_dispatched(term_of(task)):
            return [Move(Step(stops=(f"unsupported(no_rule_for({term_of(task).args[-1]}))",)), None)]
        view = _NO_VIEW if signature in self._viewers else None
        if not viewing and signature in self._viewers:
            view = position.known.view or self._view(position)
            if "view_stop/1" in view:
                return [Move(Step(stops=tuple(str(term_of(doubt).args[0]) for doubt in view["view_stop/1"])), None)]
            if "view_awaits/1" in view:
                raise Awaiting(parts[min(view["view_awaits/1"])][1])
        steps, read = self._deducer.deduce(position, signature, view) if self._deducer else ([], {})
        if viewing:
            viewing.read.update(read)
            viewing.is_reusable &= bool(steps) and not steps[0].makes_identities
        if not steps or self.settings.audit:
            solved = self._requester.solve(position, view or _NO_VIEW)
            if steps and steps != solved:
                raise RulebookError(f"deduction and clingo disagree on {task}: {steps} against {solved}")
            steps = solved
        if steps[0].awaited:
            raise Awaiting(steps[0].awaited)
        moves = []
        for step in steps:
            self.used_unknown_cards |= PLAIN_LIBRARY in step.notes
            move = Move(step, None) if step.stops else Move(*step.taken_from(position))
            if move.target and step.probes:
                move = self._probed(move.step, move.target, position.next_identity, viewing)
            if move.target and not viewing and signature not in self._concluding:
                move.target = move.target.swept()
            moves.append(move)
        return moves

    def count_position(self, viewing: _Viewing | None = None) -> None:
        self.positions += not viewing
        if overrun := self.deadline.overrun:
            raise LimitReached(overrun)
        if self.positions > self._limits.positions:
            raise LimitReached(f"the search passed its limit of {self._limits.positions:,} positions")

    def _view(self, position: Position) -> Facts:
        """What the layer system derives for `position`. It is a run of tasks like any other, on a scratch copy."""
        view = self._staged_view(position, self._deducer) if self._deducer else None
        if view is None or self.settings.audit:
            staged, view = view, self._derived_view(position.doing(_VIEW_TASK), _Viewing())
            if staged not in (None, view):
                raise RulebookError("a remembered view differs from the one derived")
        position.known.view = view
        return view

    def _staged_view(self, position: Position, deducer: Deducer) -> Facts | None:
        """The view, remembered or derived without the objects that it has no use for. None if clingo had a part."""
        while True:
            stage = Stage(position.facts, self._admitting)
            scratch = Position(stage.facts, (_VIEW_TASK,), position.next_identity)
            if not (viewed := deducer.known_view(scratch)):
                viewing = _Viewing()
                view = self._derived_view(scratch, viewing)
                if not viewing.is_reusable:
                    return None
                viewed = Viewed(view, viewing.read, frozenset(source.partition(" ")[0] for source in viewing.read))
                deducer.keep_view(scratch, viewed)
            loose_ends = stage.loose_ends(viewed.predicates)
            needed = {predicate for predicate, fact in loose_ends if deducer.was_read(fact, viewed.read)}
            if not needed:
                return viewed.view if viewed.view.keys() & _UNFINISHED else stage.restored(viewed.view)
            self._admitting |= needed

    def _derived_view(self, scratch: Position, viewing: _Viewing) -> Facts:
        while scratch.agenda:
            try:
                move, *others = self._moves(scratch, viewing)
            except Awaiting as awaiting:
                return grouped([f"view_awaits({awaiting.task})"])
            if others:
                raise RulebookError(f"{scratch.agenda[0]} has more than one result")
            if move.target is None:
                return grouped(f"view_stop({stop})" for stop in move.step.stops)
            scratch = move.target
        return {name: scratch.facts[name] for name in self._view_predicates if name in scratch.facts}

    def _probed(self, step: Step, target: Position, probed_from: int, viewing: _Viewing | None) -> Move:
        findings: list[str] = []
        for probe in map(term_of, step.probes):
            start = target.doing(str(probe.args[0]))
            reports, doubts = self._probe(start, probe.name == "probe_any", probed_from, viewing)
            if doubts:
                return Move(step._replace(stops=doubts), None)
            findings += reports
        if findings:
            target = Position(changed(target.facts, findings), target.agenda, target.next_identity)
        return Move(step, target)

    def _probe(
        self, start: Position, first: bool, probed_from: int, viewing: _Viewing | None
    ) -> tuple[list[str], tuple[str, ...]]:
        """What lines of play from `start` report, or only the first to report, and why that may not be all."""
        reports: list[str] = []
        doubts: tuple[str, ...] = ()
        numbering, seen = Numbering(), set()
        pending = [start]
        while pending:
            moves = self._settling_first(pending.pop(), probed_from, viewing)
            for move in reversed(moves):
                if move.target is None:
                    fresh = (stop for stop in move.step.stops if not stop.startswith("illegal") and stop not in doubts)
                    doubts = (*doubts, *fresh)
                    continue
                reports += move.step.reports
                if reports and first:
                    return reports, ()
                if not move.target.agenda:
                    continue
                number = numbering.of(move.target) if self.may_merge(move.target, len(moves) > 1) else None
                if number not in seen:
                    pending.append(move.target)
                    seen.update([number] if number else [])
        return reports, doubts
