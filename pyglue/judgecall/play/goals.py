"""The claims that a line has to make true."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from judgecall.errors import InvalidInput
from judgecall.play.tree import Tree, is_at_rest, is_over, suppositions
from judgecall.scenario.model import Claim, Test
from judgecall.search.nodes import Node
from judgecall.search.outcome import Outcome
from judgecall.solver.vocabulary import Output
from judgecall.terms import Term
from judgecall.verify.cases import cases
from judgecall.verify.claims import Undecidable


def listed(value: Any) -> list[Any]:
    """A scenario may give one item in place of a list."""
    return list(value) if isinstance(value, list | tuple) else [value] * bool(value)


def with_goal(data: Mapping[str, Any], goal: Sequence[Any]) -> dict[str, Any]:
    """The scenario, expecting only the goal. That defaults to its first `always` or `sometimes`."""
    stated = (item[key] for item in listed(data.get("expect")) for key in ("always", "sometimes") if key in item)
    claims = list(goal) or listed(next(stated, None))
    if not claims:
        raise InvalidInput("there is no goal: give one, or put claims under `always` or `sometimes` in `expect`")
    return {**data, "actions": listed(data.get("actions")), "expect": [{"sometimes": claims}]}


def winner_wanted(claims: Sequence[Claim]) -> str | None:
    return next((claim.name for claim in claims if claim.kind == "player" and Test("won", True) in claim.tests), None)


class Goal:
    def __init__(self, tree: Tree, side: Collection[Term] = ()) -> None:
        """`side` is the players who are to force it."""
        self._tree, self._side = tree, side
        self._claims = tree.solving.scenario.expectations[0].claims
        self._ends_game = winner_wanted(self._claims) is not None

    def met_at(self, node: Node) -> bool:
        """Whatever the libraries that are left out hold. Where that is in question, it leaves a doubt."""
        if not (is_over(node) if self._ends_game else is_at_rest(node)):
            return False
        try:
            return any(map(self._is_met, self._grouped(node)))
        except Undecidable as problem:
            self._tree.doubt(node, Output.UNSUPPORTED(str(problem)))
            return False

    def _grouped(self, node: Node) -> list[list[Outcome]]:
        """The goal has to hold throughout one of these groups."""
        outcomes = self._tree.outcomes(node)
        return [outcomes] * bool(outcomes) if self._tree.solving.bound.forced else [[each] for each in outcomes]

    def _is_met(self, outcomes: list[Outcome]) -> bool:
        solving, forced = self._tree.solving, self._tree.solving.bound.forced
        parts = [(part.node, held) for outcome in outcomes for part, held in cases(solving, outcome, self._claims)]
        if all(held for _, held in parts):
            witnesses = [outcome.node for outcome in outcomes]
        else:
            witnesses = [part for part, held in parts if held and (not forced or suppositions(part))]
            if forced and witnesses:
                self._tree.doubt_supposition(witnesses[0])
                return False
        # A forced line has met every chance, and every search by an opponent.
        lucky = [
            witness
            for witness in witnesses
            if any(not forced or fact.args[1] in self._side for fact in suppositions(witness))
        ]
        met = bool(witnesses) and not lucky if forced else len(lucky) < len(witnesses)
        if lucky and not met:
            self._tree.doubt_supposition(lucky[0])
        return met
