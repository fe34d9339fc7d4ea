"""Yes, no or "it depends" for each claim of a scenario, and how the layers made an object what it is."""

from collections import Counter
from functools import lru_cache
from typing import Any

from judgecall.scenario.model import Claim
from judgecall.search.account import account, layer_of, layer_trace
from judgecall.search.outcome import Outcome, Thing
from judgecall.search.solving import Solving
from judgecall.solver.limits import LimitReached
from judgecall.solver.position import NO_FACTS
from judgecall.solver.vocabulary import Fact
from judgecall.terms import Term, Value, make, parse
from judgecall.verify.cases import cases
from judgecall.verify.claims import Judge, Undecidable
from judgecall.verify.reasons import explain

_CREATURE = Term("creature")
_MOST_CLAUSES = 4


def answers(solving: Solving) -> list[dict[str, Any]]:
    claims = {claim.written: claim for claim in solving.scenario.stated_claims}
    found = {written: _answer(solving, claim) for written, claim in claims.items() if solving.final_positions}
    return [{"claim": written, "answer": answer, "because": because} for written, (answer, because) in found.items()]


def _answer(solving: Solving, claim: Claim) -> tuple[str, list[str]]:
    found: dict[bool, Outcome] = {}
    problem = ""
    for outcome in solving.final_positions:
        try:
            for part, truth in cases(solving, outcome, [claim]):
                if found.setdefault(truth, part) is part and len(found) == 2:
                    return "it depends", [
                        _case(solving, found[held], found[not held], claim, held) for held in (True, False)
                    ]
        except (Undecidable, LimitReached) as obstacle:
            problem = problem or str(obstacle)
    if problem or not solving.complete:
        return "unknown", [problem or "the search wasn't complete"]
    ((truth, outcome),) = found.items()
    says_it_all = truth or claim.kind in ("can", "cannot") or claim.written == f"{{triggered: {claim.name}}}"
    instead = [] if says_it_all else [Judge(solving.scenario, outcome).found(claim)]
    return "yes" if truth else "no", instead + explain(solving, outcome, claim)


def _case(solving: Solving, outcome: Outcome, other: Outcome, claim: Claim, truth: bool) -> str:
    own, others = (Counter(account(solving, each.node)) for each in (outcome, other))
    choices = Counter({entry: count for entry, count in own.items() if entry.chooser})
    clauses = [
        entry.clause + f" ({times} times)" * (times > 1) for entry, times in (choices - others or choices).items()
    ]
    when = ", ".join(clauses[:_MOST_CLAUSES]) or "nothing else is chosen"
    when += ", and so on" * (len(clauses) > _MOST_CLAUSES)
    if not any(entry.chooser for entry in (own - others) + (others - own)):
        # The same choices were made, so the difference is in how an open part falls.
        steps = [entry.text for entry in own if entry.kind == "step" and entry not in others]
        when = steps[0] if steps else "what is left open goes another way"
    return ": ".join([f"{'yes' if truth else 'no'}, if {when}", *explain(solving, outcome, claim)[:1]])


@lru_cache(maxsize=1)
def _creature_types(listed: frozenset[str]) -> set[Value]:
    return {fact.args[0] for fact in map(parse, listed) if fact.args[1] == _CREATURE}


def with_every_creature_type(solving: Solving, outcome: Outcome) -> set[Value]:
    """The rulebook gives these only the creature types that the scenario could tell apart."""
    kinds = _creature_types(solving.engine.fixed.get(Fact.SUBTYPE_OF, NO_FACTS))
    full = {thing.identity for thing in outcome.objects if kinds and kinds <= set(thing.values("subtype"))}
    notes = layer_trace(solving, outcome.node)[0] if full else []
    change = make("all_subtypes", _CREATURE)
    return {note.args[0] for note in notes if note.args[4] == change and note.args[0] in full}


def layer_accounts(solving: Solving, outcome: Outcome, wanted: list[Thing]) -> dict[Term, dict[str, Any]]:
    """For each of these objects, the effects on it in the order that they apply."""
    if not wanted:
        return {}
    notes, waits = layer_trace(solving, outcome.node)
    namer = solving.namer(outcome.node)
    dependencies = list(dict.fromkeys(f"{namer.say(note.args[1])} (rule {note.args[0]})" for note in waits))
    accounts = {}
    for thing in wanted:
        effects = [
            {
                **dict(zip(("layer", "rule"), layer_of(note), strict=True)),
                "timestamp": note.number(2) or None,
                "source": namer.say(note.args[3]),
                "change": namer.say(note.args[4]),
            }
            for note in notes
            if note.args[0] == thing.identity
        ]
        accounts[thing.identity] = {
            "object": namer.say(thing.identity),
            "effects": effects,
            "dependencies": dependencies,
        }
    return accounts
