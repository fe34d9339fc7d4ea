"""Answers the engine's requests: from a cache, or by one clingo call for all that need the same rules."""

from collections import Counter, OrderedDict, defaultdict
from collections.abc import Generator, Sequence
from typing import NamedTuple, TypeVar, cast

from judgecall.rulebook.slicing import Slice
from judgecall.solver.clingo_call import MAX_MODELS, RulebookError, call, call_for_worlds
from judgecall.solver.position import anatomy
from judgecall.solver.step import Step, decode

_CACHED_CALLS = 20_000
_SMALLEST_BATCH = 3
_T = TypeVar("_T")


class Request(NamedTuple):
    part: Slice
    task: str
    groups: frozenset[frozenset[str]]
    """The facts that the rules read, grouped by predicate."""


Work = Generator[Request, list[Step], _T]
"""A computation that pauses whenever it needs clingo."""

_known: OrderedDict[Request, list[Step]] = OrderedDict()


class Caller:
    def __init__(self, batching: bool, audit: bool) -> None:
        self.statistics: Counter[str] = Counter()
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
        results: dict[int, _T] = {}
        replies: dict[int, list[Step] | None] = dict.fromkeys(range(len(works)))
        while replies:
            requests = {}
            for place, reply in replies.items():
                try:
                    requests[place] = works[place].send(cast("list[Step]", reply))
                except StopIteration as finished:
                    results[place] = finished.value
            answers = self._answer(list(dict.fromkeys(requests.values())))
            replies = {place: answers[request] for place, request in requests.items()}
        return [results[place] for place in range(len(works))]

    def _answer(self, requests: list[Request]) -> dict[Request, list[Step]]:
        by_part = defaultdict(list)
        for request in requests:
            by_part[request.part].append(request)
        answers = {}
        for part, alike in by_part.items():
            batch = None
            if self._batching and len(alike) >= _SMALLEST_BATCH:
                self.statistics.update(calls=1, rules=len(part.flows))
                batch = call_for_worlds(
                    part,
                    [{anatomy(next(iter(group))).signature: group for group in request.groups} for request in alike],
                )
            for request, models in zip(alike, batch or [[]] * len(alike), strict=True):
                # A world with no model is solved again alone, which gives its reason.
                answers[request] = self._known[request] = _steps(models) if models else self._alone(request)
        while len(self._known) > _CACHED_CALLS:
            self._known.popitem(last=False)
        return answers

    def _alone(self, request: Request) -> list[Step]:
        self.statistics.update(calls=1, rules=len(request.part.flows))
        answer = call(request.part, list(request.groups), self._audit)
        if len(answer.models) > MAX_MODELS:
            return [*_steps(answer.models), Step(stops=(f"incomplete(options_past({MAX_MODELS}))",))]
        if not answer.models and not answer.refusals:
            raise RulebookError(f"{request.task} has neither a next step nor a reason")
        return _steps(answer.models) or [
            Step(stops=tuple("illegal" + why.removeprefix("refusal") for why in answer.refusals))
        ]


def _steps(models: list[list[str]]) -> list[Step]:
    return sorted(map(decode, models), key=lambda step: (step.notes, step.added, step.tasks, step.removed))
