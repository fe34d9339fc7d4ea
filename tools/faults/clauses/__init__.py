"""Looks for a board on which each clause of a card matters. One that never does is misread, or has a faulty rule."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from judgecall.cards.catalog import catalog
from judgecall.terms import Term, make, rewrite

from faults.clauses.directing import scenario_for
from faults.clauses.listing import Ability, Clause, abilities_of, clauses_of
from faults.clauses.watching import Watcher
from faults.leads import Finding

_TRIES = 6
"""How many boards in a row may show nothing new."""


def findings(name: str) -> Iterator[Finding]:
    for ability in abilities_of(catalog().find(name)):
        clauses = clauses_of(ability.text)
        unseen = unseen_clauses(ability, clauses)
        subject = f"line {ability.line} of {ability.face.name}"
        if clauses:
            detail = "\n".join(str(clause) for clause in clauses if clause in unseen)
            yield Finding(subject, "not every clause seen" if unseen else "every clause matters", detail)


def unseen_clauses(ability: Ability, clauses: list[Clause]) -> set[Clause]:
    closed = [clause for clause in clauses if clause.kind == "gate" and not clause.truth]
    unseen = _left_after_trying(ability, [clause for clause in clauses if clause not in closed], {})
    for gate in closed:
        # A gate that is shut leaves no trace, so it is turned round.
        def turned(term: Term, gate: Clause = gate) -> Term:
            is_gate = term.name in ("where", "only_if", "only_while") and gate.term in term.args
            return Term(
                term.name,
                tuple(make("untrue", gate.term) if is_gate and part == gate.term else part for part in term.args),
            )

        opposite = replace(gate, term=make("untrue", gate.term), truth=True, place=rewrite(gate.place, turned))
        if _left_after_trying(ability.reworded(rewrite(ability.text, turned)), [opposite], {opposite.term: True}):
            unseen.add(gate)
    return unseen


def _left_after_trying(ability: Ability, clauses: list[Clause], wishes: dict[Term, bool]) -> set[Clause]:
    dice, unseen = Random(str(ability.text)), set(clauses)
    fruitless = 0
    while unseen and fruitless < _TRIES:
        wanted = {clause.term: clause.truth for clause in reversed(clauses) if clause in unseen and clause.is_condition}
        before = len(unseen)
        Watcher(scenario_for(ability, wanted | wishes, dice, is_busy=fruitless % 2 == 1), unseen).play(dice)
        fruitless = fruitless + 1 if len(unseen) == before else 0
    return unseen
