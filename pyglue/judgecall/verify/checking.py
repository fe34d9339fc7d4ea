"""Gives one scenario its verdict."""

from dataclasses import dataclass, field
from string import ascii_lowercase

from judgecall.scenario.model import Expectation, Scenario
from judgecall.search.account import account, cited_rules, furthest, why_illegal, why_incomplete
from judgecall.search.frontiers import DepthFirst, Guided
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.solver.engine import Settings
from judgecall.solver.limits import Limits
from judgecall.verify.claims import Judge, Undecidable
from judgecall.verify.reasons import explain

_LONGEST_CHOICES = 300


@dataclass(frozen=True)
class Verdict:
    verdict: str
    message: str = ""
    counterexample: list[str] = field(default_factory=list)
    """The choices and steps that lead to the outcome that the message is about."""


def check(scenario: Scenario, limits: Limits, settings: Settings | None = None) -> Verdict:
    only_witnesses = bool(scenario.expectations) and all(entry.kind == "sometimes" for entry in scenario.expectations)
    explaining = any(entry.kind == "cites" for entry in scenario.expectations)
    solving = Solving(
        scenario, limits, settings or Settings(), Guided() if only_witnesses else DepthFirst(), explaining
    )
    try:
        return _verdict(solving)
    except Undecidable as problem:
        return Verdict("unsupported", str(problem))


def _verdict(solving: Solving) -> Verdict:
    expectations = solving.scenario.expectations
    closest: dict[int, tuple[int, Outcome | None]] = {
        place: (-1, None) for place, expectation in enumerate(expectations) if expectation.kind == "sometimes"
    }
    """For each `sometimes` that has no witness yet, the outcome in which most of its claims are true."""
    for outcome in solving.endings():
        judge = Judge(solving.scenario, outcome)
        true_in_all = 0
        for place, expectation in enumerate(expectations):
            true = sum(map(judge.holds, expectation.claims))
            true_in_all += true
            if _is_refuted(expectation, true == len(expectation.claims), len(solving.outcomes)):
                return _failure(solving, expectation, outcome)
            if place in closest and true > closest[place][0]:
                closest[place] = (true, outcome)
                if true == len(expectation.claims):
                    del closest[place]
        if isinstance(solving.frontier, Guided):
            if not closest:
                return Verdict("holds")
            solving.frontier.closeness = true_in_all
    if not solving.complete:
        return Verdict(*why_incomplete(solving))
    if not solving.outcomes:
        return _without_outcomes(solving)
    for place, expectation in enumerate(expectations):
        if place in closest or (expectation.kind == "outcomes" and len(solving.outcomes) not in expectation.count):
            return _failure(solving, expectation, closest.get(place, (0, None))[1])
    if uncited := _uncited(solving):
        if overrun := solving.search.engine.deadline.overrun:
            # An account that is written late leaves the layers out.
            return Verdict("limit", overrun)
        message = f"line {uncited.line}: expected {uncited.written}, but no account of an outcome has that rule"
        return Verdict("fails", message, list(map(str, account(solving, next(iter(solving.outcomes.values())).node))))
    dropped = len(solving.search.dropped)
    return Verdict(
        "holds", f"{dropped} branch{'es' * (dropped > 1)} dropped, as a later action was impossible" * bool(dropped)
    )


def _is_refuted(expectation: Expectation, matches: bool, outcomes_so_far: int) -> bool:
    if expectation.kind == "outcomes":
        return outcomes_so_far >= expectation.count.stop
    return expectation.kind in ("illegal", "never" if matches else "always")


def _names_one_of(expectation: Expectation, rules: list[str]) -> bool:
    return any(expectation.rule in (rule, rule[:3], rule.rstrip(ascii_lowercase)) for rule in rules)


def _uncited(solving: Solving) -> Expectation | None:
    wanted = [expectation for expectation in solving.scenario.expectations if expectation.kind == "cites"]
    for outcome in solving.outcomes.values():
        if wanted:
            rules = [entry.rule for entry in account(solving, outcome.node) if entry.rule]
            wanted = [expectation for expectation in wanted if not _names_one_of(expectation, rules)]
    return wanted[0] if wanted else None


def _without_outcomes(solving: Solving) -> Verdict:
    message, expectations = why_illegal(solving), solving.scenario.expectations
    rules = [rule for rule in cited_rules(furthest(solving.search.dropped)) if rule]
    if not (rules and expectations and all(expectation.kind == "illegal" for expectation in expectations)):
        return Verdict("illegal", message)
    for expectation in expectations:
        if expectation.rule and not _names_one_of(expectation, rules):
            return Verdict("fails", f"line {expectation.line}: expected {expectation.written}, but {message}")
    return Verdict("holds", message)


def _failure(solving: Solving, expectation: Expectation, outcome: Outcome | None) -> Verdict:
    where = f"line {expectation.line}"
    if expectation.kind == "outcomes" or outcome is None:
        found = f"{'' if solving.complete else 'at least '}{len(solving.outcomes)}"
        return Verdict("fails", f"{where}: expected {expectation.written}, but found {found}")
    history = [entry for entry in account(solving, outcome.node) if entry.kind != "assumption"]
    choices = "; ".join(f"{entry.chooser} chooses {entry.text}" for entry in history if entry.chooser)
    how = f". It comes about when {choices}" if 0 < len(choices) < _LONGEST_CHOICES else ""
    return Verdict("fails", f"{where}: {_problem(solving, expectation, outcome)}{how}", list(map(str, history)))


def _problem(solving: Solving, expectation: Expectation, outcome: Outcome) -> str:
    if expectation.kind == "illegal":
        return "expected it to be illegal, but it can be played"
    if expectation.kind == "never":
        return f"expected {expectation.written}, but an outcome has just that"
    judge = Judge(solving.scenario, outcome)
    subject = "an outcome" if expectation.kind == "always" else "no outcome matches, and the closest"
    return "; ".join(
        ": ".join(
            [
                f"expected {expectation.kind} {claim.written}, but {subject} has {judge.found(claim)}",
                *explain(solving, outcome, claim)[:2],
            ]
        )
        for claim in expectation.claims
        if not judge.holds(claim)
    )
