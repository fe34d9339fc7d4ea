"""Answers the engine's requests, from a cache or by a call to clingo."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from judgecall.rulebook.slicing import Slice
from judgecall.solver.clingo_call import MAX_MODELS, RulebookError, call
from judgecall.solver.step import Step, model_of, steps_of
from judgecall.solver.vocabulary import Output, Word

_CACHED_CALLS = 20_000


class Request(NamedTuple):
    part: Slice
    task: str
    groups: tuple[frozenset[str], ...]
    """The facts that the rules read, grouped by predicate."""


_known: OrderedDict[Request, list[Step]] = OrderedDict()


class Caller:
    def __init__(self, audit: bool) -> None:
        self._audit = audit
        # What another scenario has left in the cache wasn't audited.
        self._known = OrderedDict() if audit else _known

    def ask(self, request: Request) -> list[Step]:
        return self._cached(request, self._steps) if request.part.flows else [Step()]

    def only_model(self, request: Request) -> frozenset[str]:
        """The atoms of a call that has no choice and is no step."""
        return self._cached(request, _model_as_step)[0].added

    def _cached(self, request: Request, solve: Callable[[Request], list[Step]]) -> list[Step]:
        steps = self._known.pop(request, None) or solve(request)
        self._known[request] = steps
        if len(self._known) > _CACHED_CALLS:
            self._known.popitem(last=False)
        return steps

    def _steps(self, request: Request) -> list[Step]:
        answer = call(request.part, request.groups, self._audit)
        steps = steps_of(list(map(model_of, answer.models)))
        if len(answer.models) > MAX_MODELS:
            return [*steps, Step(stops=(Output.INCOMPLETE(Word.OPTIONS_PAST.term(MAX_MODELS)),))]
        if not answer.models and not answer.reasons:
            raise RulebookError(f"{request.task} has neither a next step nor a reason")
        return steps or [Step(stops=tuple(answer.reasons))]


def _model_as_step(request: Request) -> list[Step]:
    models = call(request.part, request.groups).models
    if len(models) != 1:
        raise RulebookError("the cards part must have one model")
    return [Step(added=frozenset(models[0]))]
