"""Gives one scenario its verdict."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace
from itertools import filterfalse
from string import ascii_lowercase

from judgecall.cards.card import UnreadLine
from judgecall.scenario.model import Expectation, Scenario
from judgecall.search.account import account, why_incomplete
from judgecall.search.assumptions import assuming, assumptions
from judgecall.search.frontiers import DepthFirst, Guided
from judgecall.search.illegality import objections, why_illegal
from judgecall.search.outcome import Outcome
from judgecall.search.solving import Solving
from judgecall.search.unread import stating, unread_reasons
from judgecall.solver.engine import Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.verify.absences import absence
from judgecall.verify.cases import case_where, cases
from judgecall.verify.claims import Judge, Undecidable
from judgecall.verify.reasons import explain

AS_EXPECTED = "it is unsupported, as expected"
_LONGEST_CHOICES = 300


@dataclass(frozen=True)
class Verdict:
    verdict: str
    message: str = ""
    counterexample: list[str] = field(default_factory=list)
    """The choices and steps that lead to the outcome that the message is about."""
    unread: list[UnreadLine] = field(default_factory=list)
    """The lines that made it unsupported."""
    ignored: list[UnreadLine] = field(default_factory=list)
    """The lines that it was played without."""
    assumptions: list[str] = field(default_factory=list)
    """What it takes for granted, in words. The message has them too."""


def check(scenario: Scenario, limits: Limits, settings: Settings | None = None) -> Verdict:
    verdict = bare_verdict(scenario, limits, settings)
    return replace(verdict, message=assuming(stating(verdict.message, scenario.ignored), verdict.assumptions))


def bare_verdict(scenario: Scenario, limits: Limits, settings: Settings | None) -> Verdict:
    """Its message doesn't yet say which lines were ignored, or what is assumed."""
    only_witnesses = bool(scenario.expectations) and all(entry.kind == "sometimes" for entry in scenario.expectations)
    explaining = any(entry.kind == "cites" for entry in scenario.expectations)
    counting = any(entry.kind == "outcomes" for entry in scenario.expectations)
    frontier = Guided() if only_witnesses else DepthFirst()
    try:
        solving = Solving(scenario, limits, settings or Settings(), frontier, explaining, counting)
        verdict = _verdict(solving)
        if verdict.verdict == "holds" and scenario.questions and (problem := absence(solving, scenario.questions)):
            verdict = Verdict("unchecked", problem)
        verdict = replace(verdict, assumptions=assumptions(solving, verdict.verdict))
    except LimitReached as limit:
        verdict = Verdict("limit", str(limit))
    if scenario.refusals and verdict.verdict != "limit":
        verdict = _as_refusal(verdict, scenario.refusals)
    return replace(verdict, ignored=list(scenario.ignored))


def _as_refusal(found: Verdict, refusals: tuple[Expectation, ...]) -> Verdict:
    for wanted in refusals:
        # 603.2 is neither 603.2c nor 603.21.
        if found.verdict != "unsupported" or not re.search(rf"(?<!\w){re.escape(wanted.words)}(?!\w)", found.message):
            instead = ": ".join(filter(None, [found.verdict, found.message]))
            return Verdict("fails", f"line {wanted.line}: expected {wanted.written}, but the verdict is {instead}")
    return replace(found, verdict="holds", message=f"{AS_EXPECTED}: {found.message}")


def _verdict(solving: Solving) -> Verdict:
    expectations = solving.scenario.expectations
    closest: dict[int, tuple[int, Outcome | None]] = {
        place: (-1, None) for place, expectation in enumerate(expectations) if expectation.kind == "sometimes"
    }
    """For each `sometimes` that has no witness yet, the outcome in which most of its claims may be true."""
    undecided: dict[int, str] = {}
    for outcome in solving.endings():
        judge = Judge(solving.scenario, outcome)
        true_in_all = 0
        for place, expectation in enumerate(expectations):
            true = sum(map(judge.may_hold, expectation.claims))
            true_in_all += true
            if place in closest and true > closest[place][0]:
                closest[place] = (true, outcome)
            try:
                if expectation.kind != "sometimes":
                    if refutation := _refutation(solving, expectation, outcome):
                        return _failure(solving, expectation, refutation)
                elif place in closest and case_where(solving, outcome, expectation.claims, True):
                    del closest[place]
                    undecided.pop(place, None)
            except Undecidable as problem:
                undecided.setdefault(place, str(problem))
        if isinstance(solving.frontier, Guided):
            if not closest:
                return Verdict("holds")
            solving.frontier.closeness = true_in_all
    if undecided and not unread_reasons(solving):
        return Verdict("unsupported", undecided[min(undecided)])
    if not solving.complete:
        return Verdict(*why_incomplete(solving), unread=list(unread_reasons(solving).values()))
    if not solving.outcomes:
        return _without_outcomes(solving)
    for place, expectation in enumerate(expectations):
        if place in closest or (expectation.kind == "outcomes" and len(solving.outcomes) not in expectation.count):
            return _failure(solving, expectation, closest.get(place, (0, None))[1])
    if uncited := _uncited(solving):
        if overrun := solving.engine.deadline.overrun:
            # An account that is written late leaves the layers out.
            return Verdict("limit", overrun)
        if solving.settings.late:
            return _cited_in_full_view(solving, uncited)
        message = f"line {uncited[0].line}: expected {uncited[0].written}, but no account of an outcome has that rule"
        return Verdict("fails", message, list(map(str, account(solving, next(iter(solving.outcomes.values())).node))))
    if not expectations:
        return Verdict("unchecked", "it can be played, but has no `expect`")
    dropped = len(solving.search.dropped)
    return Verdict(
        "holds", f"{dropped} branch{'es' * (dropped > 1)} dropped, as a later action was impossible" * bool(dropped)
    )


def _refutation(solving: Solving, expectation: Expectation, outcome: Outcome) -> Outcome | None:
    """The outcome, or a part of it, if that shows the expectation to be false."""
    if expectation.kind in ("always", "never"):
        return case_where(solving, outcome, expectation.claims, expectation.kind == "never")
    too_many = expectation.kind == "outcomes" and len(solving.outcomes) >= expectation.count.stop
    return outcome if too_many or expectation.kind == "illegal" else None


def _names_one_of(expectation: Expectation, rules: Collection[str]) -> bool:
    return any(expectation.rule in (rule, rule[:3], rule.rstrip(ascii_lowercase)) for rule in rules)


def _uncited(solving: Solving) -> list[Expectation]:
    wanted = [expectation for expectation in solving.scenario.expectations if expectation.kind == "cites"]
    for outcome in solving.outcomes.values():
        if wanted:
            rules = [entry.rule for entry in account(solving, outcome.node) if entry.rule]
            wanted = [expectation for expectation in wanted if not _names_one_of(expectation, rules)]
    return wanted


def _cited_in_full_view(solving: Solving, uncited: list[Expectation]) -> Verdict:
    """An account leaves out what happens within an open part, so the rest of the time goes to a search with none."""
    limits = replace(solving.limits, seconds=solving.engine.deadline.seconds_left)
    scenario = replace(solving.scenario, expectations=uncited)
    verdict = _verdict(Solving(scenario, limits, replace(solving.settings, late=False), explaining=True))
    overrun = solving.engine.deadline.overrun
    return Verdict("limit", overrun) if overrun and verdict.verdict == "limit" else verdict


def _without_outcomes(solving: Solving) -> Verdict:
    found, expectations = objections(solving, solving.search.dropped), solving.scenario.expectations
    if not (found.rules and expectations and all(expectation.kind == "illegal" for expectation in expectations)):
        return Verdict("illegal", why_illegal(solving, found))
    if problem := absence(solving, solving.scenario.actions[found.action_number - 1 : found.action_number]):
        return Verdict("unchecked", problem)
    wanted = [expectation for expectation in expectations if expectation.rule]
    if found.gap and not all(_names_one_of(expectation, found.rules) for expectation in wanted):
        found = objections(solving, solving.search.dropped, most_steps=None)
    message = why_illegal(solving, found)
    for expectation in wanted:
        if not _names_one_of(expectation, found.rules):
            if found.gap:
                return Verdict(found.gap, f"{message}. It can't be told whether rule {expectation.rule} forbids it too")
            return Verdict("fails", f"line {expectation.line}: expected {expectation.written}, but {message}")
    return Verdict("holds", message)


def _failure(solving: Solving, expectation: Expectation, outcome: Outcome | None) -> Verdict:
    where = f"line {expectation.line}"
    if expectation.kind == "outcomes" or outcome is None:
        found = f"{'' if solving.complete else 'at least '}{len(solving.outcomes)}"
        return Verdict("fails", f"{where}: expected {expectation.written}, but found {found}")
    if expectation.kind == "sometimes":
        outcome = next(cases(solving, outcome, expectation.claims))[0]
    history = [entry for entry in account(solving, outcome.node) if entry.kind != "assumption"]
    choices = "; ".join(entry.clause for entry in history if entry.chooser)
    how = f". It comes about when {choices}" if 0 < len(choices) < _LONGEST_CHOICES else ""
    return Verdict("fails", f"{where}: {_problem(solving, expectation, outcome)}{how}", list(map(str, history)))


def _problem(solving: Solving, expectation: Expectation, outcome: Outcome) -> str:
    if expectation.kind == "illegal":
        return "expected it to be illegal, but it can be played"
    if expectation.kind == "never":
        return f"expected {expectation.written}, but an outcome has just that"
    judge = Judge(solving.scenario, outcome)
    subject = "an outcome" if expectation.kind == "always" else "no outcome matches, and the closest"
    problems = []
    for claim in filterfalse(judge.may_hold, expectation.claims):
        problem = f"expected {expectation.kind} {claim.written}, but {subject} has {judge.found(claim)}"
        problems.append(": ".join([problem, *explain(solving, outcome, claim)[:2]]))
    return "; ".join(problems)
