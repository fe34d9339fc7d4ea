"""Takes steps by deduction, which costs a small part of a call to clingo. It declines those that need a real search."""

import os
from collections.abc import Hashable
from functools import cache, lru_cache, partial
from itertools import filterfalse
from typing import NamedTuple

from judgecall.datalog.memory import Memory
from judgecall.datalog.program import AWAITS, REFUSAL
from judgecall.datalog.running import Read, Runner
from judgecall.datalog.shipped import programs
from judgecall.datalog.symbols import built, signature_of
from judgecall.datalog.tables import TWINS, UNKNOWN, Group, flagged, give, sources_of, toggle, toggle_by_subject
from judgecall.rulebook.book import rulebook
from judgecall.solver.position import NO_FACTS, Facts, Position
from judgecall.solver.step import Step, steps_of
from judgecall.solver.symmetry import twins
from judgecall.stored import RULES_VARIABLE

_REMEMBERED_STEPS = 5_000
_REMEMBERED_VIEWS = 1_000


class Deduced(NamedTuple):
    steps: list[Step]
    """Empty if the step is for clingo."""
    read: Read
    """The sources that they follow from."""


class Viewed(NamedTuple):
    view: Facts
    read: Read
    """The sources that the steps which derived it looked at."""
    predicates: frozenset[str]
    """Those that the sources are part of."""


_DEPENDS_ON_TWINS = Deduced([], {})
_steps = Memory[Deduced](_REMEMBERED_STEPS)
_views = Memory[Viewed](_REMEMBERED_VIEWS)


@cache
def _runners() -> list[Runner]:
    # Rules that are changed for one process aren't worth the seconds that planning takes.
    return [] if os.environ.get(RULES_VARIABLE) else list(map(Runner, programs() or ()))


def can_deduce() -> bool:
    return bool(_runners())


def deduced_cards(facts: Facts) -> Facts:
    """What the `cards` part derives. Empty if that is for clingo."""
    return {
        signature: frozenset([built[signature, *row] for row in rows])
        for model in _runners()[0].answer_sets(flagged(facts), facts, {}) or ()
        for signature, rows in model.items()
    }


@lru_cache(maxsize=1 << 12)
def _is_of_the_view(source: str) -> bool:
    return source.partition(" ")[0] in rulebook().marked("view")


class Deducer:
    """Keeps one table of the given facts, and changes it from each position to the next."""

    def __init__(self, fixed: Facts, with_twins: bool) -> None:
        self._runner = _runners()[1]
        self._with_twins = with_twins
        self._given: dict[str, Group] = flagged({TWINS: UNKNOWN} if with_twins else {})
        self._view_predicates = tuple(sorted(rulebook().marked("view")))
        self._shown: Facts = {}
        self._facts: Facts = {}
        self._view: Facts = {}
        self._show(fixed, {})
        self._shown = {}

    def known_view(self, position: Position) -> Viewed | None:
        return _views.recall(self._view_question(position), self._given)

    def keep_view(self, position: Position, viewed: Viewed) -> None:
        _views.keep(self._view_question(position), self._given, filterfalse(_is_of_the_view, viewed.read), viewed)

    def was_read(self, fact: str, read: Read) -> bool:
        return not read.keys().isdisjoint(sources_of(fact, self._runner.program.sorted_by.get(signature_of(fact))))

    def _view_question(self, position: Position) -> Hashable:
        """Shows all but the view's predicates, of which a position has last known information, and returns those."""
        self._show(position.facts, None)
        return tuple(map(position.facts.get, self._view_predicates))

    def deduce(self, position: Position, signature: str, view: Facts | None) -> Deduced:
        """`view` is None if the task reads none of the view's predicates."""
        self._show(position.facts, view)
        given, task = self._given, position.agenda[0]
        deduced = _steps.recall(task, given)
        if deduced is _DEPENDS_ON_TWINS:
            self._find_twins(position)
            deduced = _steps.recall(task, given)
        if deduced is None:
            read: Read = {}
            give(given, signature, frozenset([task]))
            question = given, (signature,), read, partial(self._find_twins, position)
            models = self._runner.answer_sets(*question)
            if models == [] and (why := self._runner.refusals(*question)):
                models = [why if AWAITS in why else {"illegal/2": why[REFUSAL]}]
            give(given, signature, NO_FACTS)
            deduced = Deduced(steps_of(models or ()), read)
            _steps.keep(task, given, read, deduced)
            if self._with_twins and TWINS in read:
                given[TWINS] = UNKNOWN
                _steps.keep(task, given, read, _DEPENDS_ON_TWINS)
        if self._with_twins:
            given[TWINS] = UNKNOWN
        return deduced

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
