"""The claims that a line has to make true."""

from collections.abc import Mapping, Sequence
from typing import Any

from judgecall.errors import InvalidInput
from judgecall.play.tree import Tree, is_at_rest, is_over
from judgecall.scenario.documents import from_data
from judgecall.scenario.files import Document
from judgecall.scenario.model import Claim, Scenario, Test, Unreadable
from judgecall.scenario.reader import read_scenario
from judgecall.search.tree import Node
from judgecall.verify.claims import Judge


def read_data(data: Mapping[str, Any]) -> Scenario | Unreadable:
    return read_scenario(Document("", from_data(data)))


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
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._claims = tree.solving.scenario.expectations[0].claims
        self._ends_game = winner_wanted(self._claims) is not None

    def met_at(self, node: Node) -> bool:
        if not (is_over(node) if self._ends_game else is_at_rest(node)):
            return False
        judges = [Judge(self._tree.solving.scenario, outcome) for outcome in self._tree.outcomes(node)]
        met = [all(map(judge.holds, self._claims)) for judge in judges]
        if self._tree.solving.bound.forced:
            return bool(met) and all(met)
        return any(met)
