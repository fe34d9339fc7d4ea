"""The step function: from a position to every position that can follow it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache, partial
from typing import Protocol

from judgecall.rulebook.book import rulebook
from judgecall.rulebook.handlers import is_dispatched
from judgecall.rulebook.slicing import NO_TASK, Profile, Slice, card_slicer, step_slicer
from judgecall.solver.batching import Request
from judgecall.solver.calls import Caller, Work
from judgecall.solver.clingo_call import RulebookError
from judgecall.solver.company import own_time
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.position import Facts, Position, anatomy, changed, grouped, narrowed
from judgecall.solver.step import Step
from judgecall.solver.symmetry import merge_key, twins
from judgecall.terms import parse

_VIEW_TASK = "layering"
_TWINS = "twin/2"
_SOME_TWINS = frozenset(["twin(id(1),id(2))"])


class Instrument(Protocol):
    """Stands between the engine and clingo, to watch the rules or to change them."""

    @property
    def variant(self) -> Hashable:
        """Equal for instruments whose rules can be mixed in one call."""

    def rules(self, part: Slice) -> Slice:
        """What to run in place of `part`."""

    def atoms(self, atoms: Sequence[str]) -> tuple[str, ...]:
        """These results of a call, without any that the instrument added."""


@dataclass(frozen=True)
class Settings:
    """The reductions, which tests switch off to show that they change no outcome."""

    slicing: bool = True
    twins: bool = True
    merging: bool = True
    batching: bool = True
    commuting: bool = True
    audit: bool = False
    """Raise if a call with no choice in it doesn't ground to facts."""
    instrument: Instrument | None = None


@dataclass(frozen=True, slots=True)
class Move:
    step: Step
    target: Position | None
    """None if the step leads nowhere."""


def prepare() -> None:
    """Loads the rulebook's index now, rather than in the first scenario."""
    step_slicer()
    card_slicer()


@lru_cache(maxsize=1 << 14)
def _alone(task: str) -> frozenset[str]:
    return frozenset([task])


@lru_cache(maxsize=1 << 13)
def _profile(group: frozenset[str]) -> Profile:
    return step_slicer().profile(frozenset([anatomy(fact).blank for fact in group]))


def _profile_of_fixed(fixed: Facts, task: str) -> Profile:
    inputs = step_slicer().scope(task).inputs
    groups = [group for name, group in fixed.items() if name in inputs] + [_SOME_TWINS] * (_TWINS in inputs)
    return tuple(sorted([slot for group in groups for slot in _profile(group)]))


def _read_by(part: Slice, facts: Facts) -> list[frozenset[str]]:
    shapes = part.shapes
    names = sorted(part.reads.intersection(facts))
    groups = [narrowed(facts[name], shapes[name]) if name in shapes else facts[name] for name in names]
    return list(filter(None, groups))


class Engine:
    def __init__(self, fixed: Facts, settings: Settings, limits: Limits) -> None:
        self._deadline = own_time() + limits.seconds
        self.settings = settings
        self.caller = Caller(
            settings.batching, settings.audit, settings.instrument.variant if settings.instrument else None
        )
        self.fixed = self._with_cards(changed(fixed, ("one_order_will_do",) * settings.commuting))
        self.positions = 0
        self._limits = limits
        self._slicer = step_slicer()
        self._marked = rulebook().marked
        self._fixed_profile = cache(partial(_profile_of_fixed, self.fixed))
        self._fixed_groups = cache(partial(_read_by, facts=self.fixed))

    @property
    def is_late(self) -> bool:
        return own_time() > self._deadline

    def moves(self, position: Position) -> list[Move]:
        """Every way to do the first task on the agenda."""
        return self.moves_from([position])[0]

    def moves_from(self, positions: Sequence[Position]) -> list[list[Move]]:
        return self.caller.run([self._moves(position) for position in positions])

    def layer_notes(self, position: Position) -> list[str]:
        """What the layer system does in this position, in order."""
        notes: list[str] = []
        scratch: Position | None = Position(
            changed(position.facts, ("tracing",)), (_VIEW_TASK,), position.next_identity
        )
        while scratch and scratch.agenda:
            ((move,),) = self.caller.run([self._moves(scratch, in_view=True)])
            notes += move.step.notes
            scratch = move.target
        return notes

    def key(self, position: Position, branched: bool) -> bytes | None:
        """A key for merging, where lines of play are likely enough to meet for it to be worth computing."""
        likely = branched or not position.agenda or anatomy(position.agenda[0]).signature in self._marked("checkpoint")
        return merge_key(position) if likely and self.settings.merging else None

    def _with_cards(self, facts: Facts) -> Facts:
        """`facts`, and what the `cards` part of the rulebook derives from them."""
        slicer, instrument = card_slicer(), self.settings.instrument
        part = slicer.slice(NO_TASK, tuple(map(slicer.profile, facts.values())))
        part = instrument.rules(part) if instrument else part
        atoms = self.caller.only_model(
            Request(part, NO_TASK, tuple(facts[name] for name in sorted(part.reads & facts.keys())))
        )
        return changed(facts, instrument.atoms(atoms) if instrument else atoms)

    def _moves(self, position: Position, in_view: bool = False) -> Work[list[Move]]:
        self._count_position(in_view)
        task = position.agenda[0]
        signature = anatomy(task).signature
        if signature in self._marked("dispatch") and not is_dispatched(parse(task)):
            return [Move(Step(stops=(f"unsupported(no_rule_for({parse(task).args[-1]}))",)), None)]
        facts = {**position.facts, signature: _alone(task)}
        if not in_view and not self._marked("view").isdisjoint(self._slicer.scope(signature).inputs):
            view = yield from self._view(position)
            if doubts := view.get("view_stop/1"):
                return [Move(Step(stops=tuple(str(parse(doubt).args[0]) for doubt in doubts)), None)]
            if "view_question/1" in view:
                question = parse(min(view["view_question/1"])).term(0)
                return (yield from self._moves(position.doing(str(question), *position.agenda)))
            facts.update(view)
        request = self._request(position, signature, facts)
        if instrument := self.settings.instrument:
            steps = yield from self.caller.ask(request._replace(part=instrument.rules(request.part)))
            steps = list(dict.fromkeys(replace(step, notes=instrument.atoms(step.notes)) for step in steps))
        else:
            steps = yield from self.caller.ask(request)
        moves = []
        for step in steps:
            moves.append((yield from self._take(position, step, in_view)))
        return moves

    def _count_position(self, in_view: bool) -> None:
        self.positions += not in_view
        if self.is_late:
            raise LimitReached(self._limits.out_of_time)
        if self.positions > self._limits.positions:
            raise LimitReached(f"the search passed its limit of {self._limits.positions:,} positions")

    def _view(self, position: Position) -> Work[Facts]:
        """What the layer system derives for `position`. It is a run of tasks like any other, on a scratch copy."""
        if position.known_view:
            return position.known_view[0]
        scratch = position.doing(_VIEW_TASK)
        while scratch.agenda:
            move, *others = yield from self._moves(scratch, in_view=True)
            if others:
                raise RulebookError(f"{scratch.agenda[0]} has more than one result")
            if move.target is None:
                return grouped(f"view_stop({stop})" for stop in move.step.stops)
            scratch = move.target
        view = {signature: scratch.facts[signature] for signature in self._marked("view") if signature in scratch.facts}
        position.known_view.append(view)
        return view

    def _request(self, position: Position, task: str, facts: dict[str, frozenset[str]]) -> Request:
        slicer = self._slicer
        if self.settings.slicing:
            groups = [facts[name] for name in sorted(slicer.scope(task).inputs.intersection(facts))]
            part = slicer.slice(task, (self._fixed_profile(task), *map(_profile, groups)))
        else:
            part = slicer.everything()
        groups = _read_by(part, facts) + self._fixed_groups(part)
        if _TWINS in part.reads and self.settings.twins and (interchangeable := twins(position)):
            groups.append(interchangeable)
        return Request(part, position.agenda[0], tuple(groups))

    def _take(self, position: Position, step: Step, in_view: bool) -> Work[Move]:
        if step.stops:
            return Move(step, None)
        target, step = step.taken_from(position)
        findings: list[str] = []
        for probe in map(parse, step.probes):
            reports, doubts = yield from self._probe(
                target.doing(str(probe.args[0])), probe.name == "probe_any", in_view
            )
            if doubts:
                return Move(replace(step, stops=doubts), None)
            findings += reports
        if findings:
            target = Position(changed(target.facts, tuple(findings)), target.agenda, target.next_identity)
        return Move(step, target if in_view else target.swept())

    def _probe(self, start: Position, first: bool, in_view: bool) -> Work[tuple[list[str], tuple[str, ...]]]:
        """What lines of play from `start` report, or only the first to report, and why that may not be all."""
        reports: list[str] = []
        doubts: tuple[str, ...] = ()
        seen = set()
        pending = [start]
        while pending:
            moves = yield from self._moves(pending.pop(), in_view)
            for move in reversed(moves):
                if move.target is None:
                    doubts = doubts if move.step.stops[0].startswith("illegal") else move.step.stops
                    continue
                reports += move.step.reports
                if reports and first:
                    return reports, ()
                key = self.key(move.target, branched=len(moves) > 1) if move.target.agenda else None
                if move.target.agenda and key not in seen:
                    pending.append(move.target)
                    seen.update([key] if key else [])
        return reports, doubts
