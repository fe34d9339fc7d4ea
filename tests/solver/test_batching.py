"""Each request that shares a call gets the models that it would get alone."""

import random
from collections import defaultdict
from pathlib import Path

import pytest
from judgecall.scenario.files import documents_in
from judgecall.solver.batching import solve_together
from judgecall.solver.calls import Caller
from judgecall.solver.clingo_call import call
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.families import check_document

RULES = Path(__file__).parents[1] / "rules"


@pytest.fixture
def requests_of(monkeypatch):
    def gather(documents):
        by_kind, ask = defaultdict(dict), Caller.ask

        def noting(caller, request):
            if request.part.flows:
                by_kind[caller._kind(request)][request] = None
            return ask(caller, request)

        monkeypatch.setattr(Caller, "ask", noting)
        for document in documents:
            check_document(document, Limits(), Settings(deducing=False))
        return [list(requests) for requests in by_kind.values()]

    return gather


def assert_same(requests):
    for request, models in zip(requests, solve_together(requests), strict=True):
        assert sorted(map(sorted, models)) == sorted(map(sorted, call(request.part, request.groups).models)), (
            request.task
        )


def test_requests_from_unrelated_scenarios(requests_of):
    chance = random.Random(1)
    for requests in requests_of(chance.sample(list(documents_in([RULES])), 12)):
        if len(requests) > 1:
            assert_same(chance.sample(requests, min(len(requests), 24)))


def test_a_choice_that_comes_before_another_request_s_counting(requests_of, document_of):
    def is_counting(request):
        return any(flow.stage == "tally" for flow in request.part.flows)

    def chooses_early(request):
        return any(flow.stage == "early" and flow.text[0] != ":" and flow.decides for flow in request.part.flows)

    search = next(
        doc for doc in documents_in([RULES / "zones" / "searching.yaml"]) if "only by searching it" in doc.title
    )
    count = document_of(
        "players: {Alice: {battlefield: [Forest, 2 Memnite], library: [Ornithopter]}, Bob: {}}\n"
        "actions: [cast: Beseech the Queen]"
    )
    deciding = [request for kind in requests_of([search, count]) for request in kind if request.part.decides]
    early = [request for request in deciding if chooses_early(request)]
    counting = [request for request in deciding if is_counting(request)]
    assert early and counting
    assert_same(list(dict.fromkeys(early + counting)))
