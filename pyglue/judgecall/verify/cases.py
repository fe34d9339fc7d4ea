"""Splits an outcome that has open parts, only as far as some claims read them."""

from collections.abc import Iterator, Sequence

from judgecall.scenario.model import Claim
from judgecall.search.account import reasons
from judgecall.search.nodes import Stop
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.verify.claims import Judge, Undecidable


def cases(solving: Solving, outcome: Outcome, claims: Sequence[Claim]) -> Iterator[tuple[Outcome, bool]]:
    """Parts that together are the outcome, each with whether the claims are all true throughout it.

    Raises Undecidable after the last of them if some part couldn't be judged. May raise LimitReached.
    """
    doubts: list[Stop] = []
    problems: list[Undecidable] = []

    def judged(part: Outcome) -> bool | None:
        try:
            return Judge(solving.scenario, part).holds_all(claims)
        except Undecidable as problem:
            problems.append(problem)
            return None

    yield from ((part, held) for part, held in solving.parts([outcome], judged, doubts) if held is not None)
    if problems or doubts:
        raise problems[-1] if problems else Undecidable(reasons(solving, doubts[0]))


def case_where(solving: Solving, outcome: Outcome, claims: Sequence[Claim], truth: bool) -> Outcome | None:
    """A part of the outcome in which it is true, or false, that the claims all hold."""
    # To be false, one claim is enough, and reading each alone keeps independent choices from multiplying.
    groups = [claims] if truth else [[claim] for claim in claims]
    problem = None
    for group in groups:
        try:
            if found := next((part for part, held in cases(solving, outcome, group) if held == truth), None):
                return found
        except Undecidable as undecidable:
            problem = undecidable
    if problem:
        raise problem
    return None
