"""Splits an outcome that has open parts, only as far as some claims read them."""

from collections.abc import Iterator, Sequence

from judgecall.scenario.model import Claim
from judgecall.search.account import reasons
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.search.tree import Stop
from judgecall.verify.claims import Judge, Undecidable, Unsettled


def cases(solving: Solving, outcome: Outcome, claims: Sequence[Claim]) -> Iterator[tuple[Outcome, bool]]:
    """Parts that together are the outcome, each with whether the claims are all true throughout it.

    Raises Undecidable after the last of them if some part couldn't be judged. May raise LimitReached.
    """
    doubts: list[Stop] = []
    problem = None
    pending, seen = [outcome], set[int]()
    while pending:
        part = pending.pop()
        try:
            yield part, Judge(solving.scenario, part).holds_all(claims)
        except Unsettled as unsettled:
            pending += solving.split(part, unsettled.task, seen, doubts)[::-1]
        except Undecidable as undecidable:
            problem = undecidable
    if problem or doubts:
        raise problem or Undecidable(reasons(solving, doubts[0]))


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
