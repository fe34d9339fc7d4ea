"""Answers the engine's requests, from a cache or by a call to clingo."""

from functools import lru_cache
from typing import NamedTuple

from judgecall.rulebook.slicing import Slice
from judgecall.solver.clingo_call import MAX_MODELS, RulebookError, call
from judgecall.solver.step import Step, model_of, steps_of
from judgecall.solver.vocabulary import Output, Word


class Request(NamedTuple):
    part: Slice
    task: str
    groups: tuple[frozenset[str], ...]
    """The facts that the rules read, grouped by predicate."""


@lru_cache(maxsize=20_000)
def steps_for(request: Request, audit: bool) -> list[Step]:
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
def only_model(request: Request) -> list[str]:
    """The atoms of a call that has no choice and is no step."""
    models = call(request.part, request.groups).models
    if len(models) != 1:
        raise RulebookError("the cards part must have one model")
    return sorted(models[0])
