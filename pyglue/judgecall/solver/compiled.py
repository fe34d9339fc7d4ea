"""The compiled evaluator, which costs a small part of a call to clingo. It hands on the steps that need a search."""

from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from itertools import filterfalse
from typing import NamedTuple

from judgecall.datalog.compiled import programs
from judgecall.datalog.memory import Memory
from judgecall.datalog.program import AWAITS, REFUSAL
from judgecall.datalog.running import Read, Runner
from judgecall.datalog.symbols import built, signature_of
from judgecall.datalog.tables import TWINS, UNKNOWN, Group, flagged, give, sources_of, toggle, toggle_by_subject
from judgecall.rulebook.slicing import tasks_that_lead_to_new_rules
from judgecall.solver.evaluator import Derive, Evaluator
from judgecall.solver.position import NO_FACTS, Facts, Position, View
from judgecall.solver.staging import Stage
from judgecall.solver.step import Step, steps_of
from judgecall.solver.symmetry import twins
from judgecall.solver.vocabulary import Mark, Output, Task, marked

_REMEMBERED_STEPS = 5_000
_REMEMBERED_VIEWS = 1_000


class _Evaluated(NamedTuple):
    steps: list[Step]
    """Empty if the step is for clingo."""
    read: Read
    """The sources that they follow from."""


class _Viewed(NamedTuple):
    view: View
    read: Read
    """The sources that the steps which derived it looked at."""
    predicates: frozenset[str]
    """Those that the sources are part of."""


@dataclass
class _Viewing:
    """What the steps that derive one view have looked at."""

    read: Read = field(default_factory=dict)
    is_reusable: bool = True


class _LatestView(NamedTuple):
    view: View
    predicates: tuple[str, ...]
    """All that it was derived or staged from."""
    groups: tuple[Group | None, ...]


_DEPENDS_ON_TWINS = _Evaluated([], {})
_steps = Memory[_Evaluated](_REMEMBERED_STEPS)
_views = Memory[_Viewed](_REMEMBERED_VIEWS)


@cache
def runners() -> list[Runner]:
    return list(map(Runner, programs()))


def compiled_cards(facts: Facts) -> Facts:
    """What the `cards` part derives. Empty if that is for clingo."""
    return {
        signature: frozenset([built[signature, *row] for row in rows])
        for model in runners()[0].answer_sets(flagged(facts), facts, {}) or ()
        for signature, rows in model.items()
    }


@lru_cache(maxsize=1 << 12)
def _predicate_of(source: str) -> str:
    return source.partition(" ")[0]


@lru_cache(maxsize=1 << 12)
def _is_of_the_view(source: str) -> bool:
    return _predicate_of(source) in marked(Mark.VIEW)


@lru_cache(maxsize=1 << 8)
def _view_inputs(read: frozenset[str], admitting: frozenset[str]) -> tuple[str, ...]:
    return tuple(read | admitting | marked(Mark.DESCRIBES) | marked(Mark.VIEW))


class Compiled:
    """Keeps one table of the given facts, and changes it from each position to the next."""

    def __init__(self, fixed: Facts, with_twins: bool, fallback: Evaluator) -> None:
        self._fallback = fallback
        self._admitting = marked(Mark.STAGES)
        if Task.LAYERING in tasks_that_lead_to_new_rules():
            # Staging relies on how the shipped rules find their objects, so under others every object is admitted.
            self._admitting |= marked(Mark.DESCRIBES)
        self._viewing: _Viewing | None = None
        self._latest: _LatestView | None = None
        self._runner = runners()[1]
        self._with_twins = with_twins
        self._given: dict[str, Group] = flagged({TWINS: UNKNOWN} if with_twins else {})
        self._view_predicates = tuple(sorted(marked(Mark.VIEW)))
        self._shown: Facts = {}
        self._facts: Facts = {}
        self._view: Facts = {}
        self._show(fixed, {})
        self._shown = {}

    def steps(self, position: Position, view: Facts | None) -> list[Step]:
        steps, read = self._evaluated(position, view)
        if viewing := self._viewing:
            viewing.read.update(read)
            viewing.is_reusable &= bool(steps) and not steps[0].makes_identities
        return steps or self._fallback.steps(position, view)

    def view(self, position: Position, derive: Derive) -> View:
        """Remembered, or derived without the objects that it has no use for."""
        # Half of all steps change nothing that the latest view rests on.
        if (latest := self._latest) and tuple(map(position.facts.get, latest.predicates)) == latest.groups:
            return latest.view
        while True:
            stage = Stage(position.facts, self._admitting)
            if not (viewed := self._viewed(Position(stage.facts, (), position.next_identity), derive)):
                return derive(position)
            view, loose_ends = viewed.view, stage.loose_ends(viewed.predicates)
            needed = {predicate for predicate, fact in loose_ends if self._was_read(fact, viewed.read)}
            if not needed:
                view = view if view.stops or view.awaited else View(stage.restored(view.facts), view.notes)
                predicates = _view_inputs(viewed.predicates, self._admitting)
                self._latest = _LatestView(view, predicates, tuple(map(position.facts.get, predicates)))
                return view
            self._admitting |= needed

    def _viewed(self, position: Position, derive: Derive) -> _Viewed | None:
        """None if it isn't known what the view was derived from, as when clingo had a part in it."""
        # A position has facts of the view's predicates too, as last known information. They are the key.
        key = tuple(map(position.facts.get, self._view_predicates))
        self._show(position.facts, None)
        if viewed := _views.recall(key, self._given):
            return viewed
        self._viewing = viewing = _Viewing()
        try:
            view = derive(position)
        finally:
            self._viewing = None
        if not viewing.is_reusable:
            return None
        viewed = _Viewed(view, viewing.read, frozenset(map(_predicate_of, viewing.read)))
        self._show(position.facts, None)
        _views.keep(key, self._given, filterfalse(_is_of_the_view, viewed.read), viewed)
        return viewed

    def _was_read(self, fact: str, read: Read) -> bool:
        return not read.keys().isdisjoint(sources_of(fact, self._runner.program.sorted_by.get(signature_of(fact))))

    def _evaluated(self, position: Position, view: Facts | None) -> _Evaluated:
        self._show(position.facts, view)
        given, task = self._given, position.agenda[0]
        evaluated = _steps.recall(task, given)
        if evaluated is _DEPENDS_ON_TWINS:
            self._find_twins(position)
            evaluated = _steps.recall(task, given)
        if evaluated is None:
            read: Read = {}
            signature = signature_of(task)
            give(given, signature, frozenset([task]))
            question = given, (signature,), read, partial(self._find_twins, position)
            models = self._runner.answer_sets(*question)
            if models == [] and (why := self._runner.refusals(*question)):
                models = [why if AWAITS in why else {Output.ILLEGAL: why[REFUSAL]}]
            give(given, signature, NO_FACTS)
            evaluated = _Evaluated(steps_of(models or ()), read)
            _steps.keep(task, given, read, evaluated)
            if self._with_twins and TWINS in read:
                given[TWINS] = UNKNOWN
                _steps.keep(task, given, read, _DEPENDS_ON_TWINS)
        if self._with_twins:
            given[TWINS] = UNKNOWN
        return evaluated

    def _find_twins(self, position: Position) -> Group:
        found = self._given[TWINS] = twins(position)
        return found

    def _show(self, facts: Facts, view: Facts | None) -> None:
        """With no `view`, its predicates stay as they are, as the next view will be much the same."""
        if facts is self._facts and (view is None or view is self._view):
            return
        if view is None:
            view = {name: self._shown[name] for name in self._view_predicates if name in self._shown}
        self._facts, self._view = facts, view
        old, new = self._shown, {**facts, **view}
        self._shown = new
        given, sorted_by, by_subject = self._given, self._runner.program.sorted_by, self._runner.program.by_subject
        for predicate in dict(old.items() ^ new.items()):
            group = new.get(predicate, NO_FACTS)
            is_split = predicate in sorted_by or predicate in by_subject
            changes = group ^ old.get(predicate, NO_FACTS) if is_split else NO_FACTS
            if predicate in sorted_by:
                toggle(given, changes, sorted_by[predicate])
            if predicate in by_subject:
                toggle_by_subject(given, predicate, changes)
            give(given, predicate, group)
