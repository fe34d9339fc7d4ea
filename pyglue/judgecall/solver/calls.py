"""Answers the engine's requests: from a cache, or by one clingo call for all that have the same task."""

from collections import OrderedDict, defaultdict
from collections.abc import Generator, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from judgecall.solver.batching import Models, Request
from judgecall.solver.clingo_call import MAX_MODELS, RulebookError, call
from judgecall.solver.company import solve_in_company
from judgecall.solver.step import Step, model_of, steps_of

_CACHED_CALLS = 20_000
_T = TypeVar("_T")


Work = Generator[Request, list[Step], _T]
"""A computation that pauses whenever it needs clingo."""

_known: OrderedDict[Request, list[Step]] = OrderedDict()


class Caller:
    def __init__(self, batching: bool, audit: bool, variant: Hashable) -> None:
        """Calls are shared only with the same `variant` of the rulebook."""
        self._variant = variant
        self._batching = batching
        self._audit = audit
        # What another scenario has left in the cache was neither audited nor solved alone.
        self._known = _known if batching and not audit else OrderedDict()

    def ask(self, request: Request) -> Work[list[Step]]:
        if not request.part.flows:
            return [Step()]
        steps = self._known.get(request)
        if steps is None:
            return (yield request)
        self._known.move_to_end(request)
        return steps

    def run(self, works: Sequence[Work[_T]]) -> list[_T]:
        """Runs these side by side, so that their requests can be answered together."""
        results: list[Any] = [None] * len(works)
        replies: Iterable[tuple[int, Any]] = enumerate(results.copy())
        while True:
            requests = {}
            for place, reply in replies:
                try:
                    requests[place] = works[place].send(reply)
                except StopIteration as finished:
                    results[place] = finished.value
            if not requests:
                return results
            answers = self._answer(list(dict.fromkeys(requests.values())))
            replies = [(place, answers[request]) for place, request in requests.items()]

    def _answer(self, requests: list[Request]) -> dict[Request, list[Step]]:
        by_kind = defaultdict(list)
        for request in requests:
            by_kind[self._kind(request)].append(request)
        answers = {}
        for kind, alike in by_kind.items():
            for request, models in zip(alike, self._together(kind, alike), strict=True):
                answers[request] = self._known[request] = _steps(models) if models else self._alone(request)
        while len(self._known) > _CACHED_CALLS:
            self._known.popitem(last=False)
        return answers

    def only_model(self, request: Request) -> frozenset[str]:
        """The atoms of a call that has no choice and is no step."""
        if (known := self._known.get(request)) is None:
            models = self._together(self._kind(request), [request])[0]
            models = models or call(request.part, request.groups).models
            if len(models) != 1:
                raise RulebookError("the cards part must have one model")
            known = self._known[request] = [Step(added=frozenset(models[0]))]
        return known[0].added

    def _kind(self, request: Request) -> Hashable:
        """Requests of one kind can share a call."""
        return request.task.partition("(")[0], request.part.decides, self._variant

    def _together(self, kind: Hashable, requests: list[Request]) -> list[Models]:
        return solve_in_company(kind, requests) if self._batching else [[] for _ in requests]

    def _alone(self, request: Request) -> list[Step]:
        answer = call(request.part, request.groups, self._audit)
        if len(answer.models) > MAX_MODELS:
            return [*_steps(answer.models), Step(stops=(f"incomplete(options_past({MAX_MODELS}))",))]
        if not answer.models and not answer.refusals:
            raise RulebookError(f"{request.task} has neither a next step nor a reason")
        return _steps(answer.models) or [
            Step(stops=tuple("illegal" + why.removeprefix("refusal") for why in answer.refusals))
        ]


def _steps(models: Models) -> list[Step]:
    return steps_of(map(model_of, models))
