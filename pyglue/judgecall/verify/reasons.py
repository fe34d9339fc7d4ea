"""Why a claim is true or false in one final position."""

from judgecall.scenario.model import Claim
from judgecall.search.account import account
from judgecall.search.illegality import objections
from judgecall.search.outcome import GAME, Outcome
from judgecall.search.solving import Solving
from judgecall.search.tree import Search
from judgecall.solver.limits import LimitReached
from judgecall.solver.vocabulary import Task
from judgecall.verify.claims import Judge


def explain(solving: Solving, outcome: Outcome, claim: Claim) -> list[str]:
    """Sentences that each cite a rule. There are none where the steps of the outcome say it all."""
    try:
        if claim.kind in ("can", "cannot"):
            return _why_cannot(solving, outcome, claim.question)
        if claim.kind == "triggered":
            return _why_triggered(solving, outcome, claim)
        if any(test.key == "could_produce" for test in claim.tests):
            return _why_could_produce(solving, outcome, claim)
    except LimitReached:
        return []
    return [sentence for part in claim.parts for sentence in explain(solving, outcome, part)]


def _going_on(solving: Solving, outcome: Outcome, task: str) -> Search:
    return Search(solving.engine, outcome.node.doing(task))


def _why_cannot(solving: Solving, outcome: Outcome, question: int) -> list[str]:
    if question in outcome.things[GAME].values("able"):
        return []
    search = _going_on(solving, outcome, Task.TRYING_CLAIMED_ACTION(question))
    if next(search.endings(), None) or not search.dropped:
        return ["the game is over (rule 104.1)"]
    return [objections(solving, search.dropped).in_words(solving)]


def _why_triggered(solving: Solving, outcome: Outcome, claim: Claim) -> list[str]:
    history = account(solving, outcome.node)
    about = [entry for entry in history if entry.rule and entry.rule.startswith("603") and claim.name in entry.text]
    if about or outcome.things[GAME].counts("fired").get(claim.name):
        return list(dict.fromkeys(f"{entry.text} (rule {entry.rule})" for entry in about))
    namer = solving.namer(outcome.node)
    patterns = [
        pattern for thing in outcome.objects if claim.name in thing.names for pattern in thing.values("waits_for")
    ]
    if not patterns:
        return [
            f"{claim.name} has no triggered ability now, and none of its triggered earlier (rule 603.1)"
        ] * solving.explaining
    return [
        f"it triggers only when {namer.say(pattern)}, and that didn't happen where it was working (rule 603.2)"
        for pattern in patterns
    ]


def _why_could_produce(solving: Solving, outcome: Outcome, claim: Claim) -> list[str]:
    sentences = []
    for thing in Judge(solving.scenario, outcome).identified(claim)[:3]:
        name = " // ".join(thing.names[:1])
        sources = thing.values("mana_source")
        sentences += [f"{name} has no ability that adds mana (rule 106.7)"] * (solving.explaining and not sources)
        for source in sources:
            for node in _going_on(solving, outcome, Task.RESOLVING_ON_TRIAL(source)).endings():
                steps = [entry for entry in account(solving, node, since=outcome.node.depth + 1) if entry.rule]
                sentences.append(
                    f"if the ability of {name} resolved now: "
                    + "; ".join(f"{step.text} (rule {step.rule})" for step in steps)
                )
    return list(dict.fromkeys(sentences))
