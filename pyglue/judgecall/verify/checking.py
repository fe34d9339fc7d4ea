"""Gives one scenario its verdict."""

from dataclasses import dataclass, field

from judgecall.report.account import account, why_illegal, why_incomplete
from judgecall.report.solution import steps_text
from judgecall.scenario.model import Expectation, Scenario
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.claims import Judge


@dataclass(frozen=True)
class Verdict:
    verdict: str
    message: str = ""
    counterexample: list[str] = field(default_factory=list)
    """The choices and steps that lead to the outcome that the message is about."""


def check(scenario: Scenario, limits: Limits, settings: Settings | None = None) -> Verdict:
    unwitnessed: dict[int, tuple[int, Outcome | None]] = {
        place: (-1, None) for place, expectation in enumerate(scenario.expectations) if expectation.kind == "sometimes"
    }
    only_witnesses = bool(unwitnessed) and len(unwitnessed) == len(scenario.expectations)
    solving = Solving(scenario, limits, settings or Settings(), exhaustive=not only_witnesses)
    for outcome in solving.endings():
        judge = Judge(scenario, outcome)
        for place, expectation in enumerate(scenario.expectations):
            true = sum(map(judge.holds, expectation.claims))
            if _is_refuted(expectation, true == len(expectation.claims), len(solving.outcomes)):
                return _failure(solving, expectation, outcome)
            if place in unwitnessed and true > unwitnessed[place][0]:
                unwitnessed[place] = (true, outcome)
                if true == len(expectation.claims):
                    del unwitnessed[place]
        if only_witnesses and not unwitnessed:
            return Verdict("holds")
    if not solving.complete:
        return Verdict(*why_incomplete(solving))
    if not solving.outcomes:
        return Verdict("illegal", why_illegal(solving))
    for place, expectation in enumerate(scenario.expectations):
        if place in unwitnessed:
            return _failure(solving, expectation, unwitnessed[place][1])
        if expectation.kind == "outcomes" and expectation.count != len(solving.outcomes):
            return _failure(solving, expectation, None)
    dropped = len(solving.search.dropped)
    return Verdict(
        "holds", f"{dropped} branch{'es' * (dropped > 1)} dropped, as a later action was impossible" if dropped else ""
    )


def _is_refuted(expectation: Expectation, matches: bool, outcomes_so_far: int) -> bool:
    if expectation.kind == "outcomes":
        return outcomes_so_far > expectation.count
    return expectation.kind == ("never" if matches else "always")


def _failure(solving: Solving, expectation: Expectation, outcome: Outcome | None) -> Verdict:
    where = f"line {expectation.line}"
    if expectation.kind == "outcomes" or outcome is None:
        found = f"{'' if solving.complete else 'at least '}{len(solving.outcomes)}"
        return Verdict("fails", f"{where}: expected outcomes: {expectation.count}, but found {found}")
    judge = Judge(solving.scenario, outcome)
    history = account(solving, outcome.node)
    if expectation.kind == "never":
        problem = (
            f"expected never {', '.join(claim.written for claim in expectation.claims)}, but an outcome has just that"
        )
    else:
        wrong = [claim for claim in expectation.claims if not judge.holds(claim)]
        subject = "an outcome" if expectation.kind == "always" else "no outcome matches, and the closest"
        problem = "; ".join(
            f"expected {expectation.kind} {claim.written}, but {subject} has {judge.found(claim)}" for claim in wrong
        )
    choices = "; ".join(f"{entry.chooser} chooses {entry.text}" for entry in history if entry.chooser)
    steps = steps_text([vars(entry) for entry in history if entry.rule or entry.chooser])
    return Verdict(
        "fails", f"{where}: {problem}" + (f". It comes about when {choices}" if 0 < len(choices) < 300 else ""), steps
    )
