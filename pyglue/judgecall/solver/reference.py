"""The reference evaluator, clingo. It is given only the rules that can matter, and only the facts that they read."""

from collections.abc import Sequence
from functools import cache, lru_cache, partial
from typing import NamedTuple, Protocol

from judgecall.datalog.symbols import signature_of
from judgecall.datalog.tables import TWINS
from judgecall.errors import RulebookError
from judgecall.rulebook.slicing import NO_TASK, Profile, Slice, card_slicer, step_slicer
from judgecall.solver.evaluator import Derive
from judgecall.solver.position import Facts, Position, View, anatomy, grouped, narrowed
from judgecall.solver.step import Step, in_order, model_of, steps_of
from judgecall.solver.symmetry import twin, twins
from judgecall.solver.vocabulary import Output, Word

_SOME_TWINS = frozenset([twin(1, 2)])


class Instrument(Protocol):
    """Stands between the engine and clingo, to watch the rules or to change them."""

    def rules(self, part: Slice) -> Slice:
        """What to run in place of `part`."""

    def atoms(self, atoms: Sequence[str]) -> tuple[str, ...]:
        """These results of a call, without any that the instrument added."""


class Request(NamedTuple):
    part: Slice
    task: str
    groups: tuple[frozenset[str], ...]
    """The facts that the rules read, grouped by predicate."""


@lru_cache(maxsize=20_000)
def _steps_for(request: Request, audit: bool) -> list[Step]:
    from judgecall.solver.clingo_call import MAX_MODELS, call

    if not request.part.flows:
        return [Step()]
    answer = call(request.part, request.groups, audit)
    steps = steps_of(list(map(model_of, answer.models)))
    if len(answer.models) > MAX_MODELS:
        return [*steps, Step(stops=(Output.INCOMPLETE(Word.OPTIONS_PAST.term(MAX_MODELS)),))]
    if not answer.models and not answer.reasons:
        raise RulebookError(f"{request.task} has neither a next step nor a reason. A constraint needs a `refusal`")
    return steps or [Step(stops=tuple(answer.reasons))]


@lru_cache(maxsize=1 << 8)
def _only_model(request: Request) -> list[str]:
    """The atoms of a call that has no choice and is no step."""
    from judgecall.solver.clingo_call import call

    models = call(request.part, request.groups).models
    if len(models) != 1:
        raise RulebookError("the cards part must have one model")
    return sorted(models[0])


def solved_cards(facts: Facts, instrument: Instrument | None) -> Facts:
    """What the `cards` part derives."""
    slicer = card_slicer()
    part = slicer.slice(NO_TASK, tuple(map(slicer.profile, facts.values())))
    part = instrument.rules(part) if instrument else part
    atoms = _only_model(Request(part, NO_TASK, tuple(facts[name] for name in sorted(part.reads & facts.keys()))))
    return grouped(instrument.atoms(atoms) if instrument else atoms)


class Reference:
    def __init__(
        self, fixed: Facts, instrument: Instrument | None, slicing: bool, with_twins: bool, audit: bool
    ) -> None:
        self._audit = audit
        self._instrument = instrument
        self._slicing = slicing
        self._with_twins = with_twins
        self._fixed_profile = cache(partial(_profile_of_fixed, fixed))
        self._fixed_groups = cache(partial(_read_by, facts=fixed))

    def steps(self, position: Position, view: Facts | None) -> list[Step]:
        request = self.request(position, view)
        if instrument := self._instrument:
            steps = _steps_for(request._replace(part=instrument.rules(request.part)), self._audit)
            return in_order([step._replace(notes=instrument.atoms(step.notes)) for step in steps])
        return _steps_for(request, self._audit)

    def view(self, position: Position, derive: Derive) -> View:
        return derive(position)

    def request(self, position: Position, view: Facts | None) -> Request:
        """The rules and facts that clingo is given for this step."""
        slicer, task = step_slicer(), position.agenda[0]
        signature = signature_of(task)
        facts = {**position.facts, signature: _alone(task), **(view or {})}
        if self._slicing:
            groups = [facts[name] for name in sorted(slicer.scope(signature).inputs.intersection(facts))]
            part = slicer.slice(signature, (self._fixed_profile(signature), *map(_profile, groups)))
        else:
            part = slicer.everything()
        groups = _read_by(part, facts) + self._fixed_groups(part)
        if TWINS in part.reads and self._with_twins and (interchangeable := twins(position)):
            groups.append(interchangeable)
        return Request(part, task, tuple(groups))


@lru_cache(maxsize=1 << 14)
def _alone(task: str) -> frozenset[str]:
    return frozenset([task])


@lru_cache(maxsize=1 << 13)
def _profile(group: frozenset[str]) -> Profile:
    return step_slicer().profile(frozenset([anatomy(fact).blank for fact in group]))


def _profile_of_fixed(fixed: Facts, task: str) -> Profile:
    inputs = step_slicer().scope(task).inputs
    groups = [group for name, group in fixed.items() if name in inputs] + [_SOME_TWINS] * (TWINS in inputs)
    return tuple(sorted([slot for group in groups for slot in _profile(group)]))


def _read_by(part: Slice, facts: Facts) -> list[frozenset[str]]:
    shapes = part.shapes
    names = sorted(part.reads.intersection(facts))
    groups = [narrowed(facts[name], shapes[name]) if name in shapes else facts[name] for name in names]
    return list(filter(None, groups))
