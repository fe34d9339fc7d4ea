"""Looks for a board on which each clause of a card matters. One that never does is misread, or has a faulty rule."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from judgecall.data.catalog import catalog
from judgecall.terms import Term, make, rewrite

from faults.clauses.directing import scenario_for
from faults.clauses.listing import Ability, Clause, abilities_of, clauses_of
from faults.clauses.stage import Style
from faults.clauses.watching import Watcher
from faults.leads import Finding

_STYLES: tuple[Style, ...] = (
    "usual",
    "busy",
    "bare",
    "odd",
    "usual",
    "busy",
    "odd",
    "bare",
    "odd",
    "busy",
    "odd",
    "bare",
)
"""The boards that are tried in a row. If none of them shows anything new, the search ends."""


def findings(name: str) -> Iterator[Finding]:
    card = catalog().find(name)
    assert card, f"no card is named {name}"
    for ability in abilities_of(card):
        clauses = clauses_of(ability.text)
        unseen = unseen_clauses(ability, clauses)
        subject = f"line {ability.line} of {ability.face.name}"
        if clauses:
            detail = "\n".join(str(clause) for clause in clauses if clause in unseen)
            yield Finding(subject, "not every clause seen" if unseen else "every clause matters", detail)


def unseen_clauses(ability: Ability, clauses: list[Clause]) -> set[Clause]:
    closed = [clause for clause in clauses if clause.kind == "gate" and not clause.truth]
    unseen = _left_after_trying(ability, [clause for clause in clauses if clause not in closed], {})
    return unseen | {gate for gate in closed if not _can_be_shut(ability, gate)}


def _can_be_shut(ability: Ability, gate: Clause) -> bool:
    """A gate that is shut mostly leaves no trace, so it is turned round and has to be seen open."""
    negation = make("untrue", gate.term)

    def turned(term: Term) -> Term:
        if term.name not in ("where", "only_if", "only_while"):
            return term
        return make(term.name, *(negation if part == gate.term else part for part in term.args))

    opposite = replace(gate, term=negation, truth=True, place=gate.place and rewrite(gate.place, turned))
    if not _left_after_trying(ability.reworded(rewrite(ability.text, turned)), [opposite], {negation: True}):
        return True
    # An intervening "if" is tested again on resolution (603.4), where it can be seen to fail.
    is_intervening = gate.place is not None and gate.place.name == "only_if" and gate.place.args[0] == gate.term
    return is_intervening and not _left_after_trying(ability, [replace(gate, kind="branch")], {})


def _left_after_trying(ability: Ability, clauses: list[Clause], wishes: dict[Term, bool]) -> set[Clause]:
    dice, unseen = Random(str(ability.text)), set(clauses)
    fruitless = 0
    while unseen and fruitless < len(_STYLES):
        wanted = {clause.term: clause.truth for clause in reversed(clauses) if clause in unseen and clause.is_condition}
        if _STYLES[fruitless] == "odd" and wanted and dice.random() < 0.5:
            # One wish may stand in the way of another.
            del wanted[dice.choice(list(wanted))]
        before = len(unseen)
        Watcher(scenario_for(ability, wanted | wishes, dice, _STYLES[fruitless]), unseen).play(dice)
        fruitless = fruitless + 1 if len(unseen) == before else 0
    return unseen
