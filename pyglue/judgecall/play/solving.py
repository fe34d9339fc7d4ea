"""A search that goes on where the scenario's next action would be taken."""

from dataclasses import dataclass, field, replace
from itertools import product

from judgecall.play.bounds import Bound
from judgecall.scenario.actions import SPECIAL_ACTIONS
from judgecall.scenario.model import Action
from judgecall.search.nodes import Narrowing, Node
from judgecall.search.solving import Solving
from judgecall.solver.engine import Move
from judgecall.solver.position import Facts
from judgecall.solver.render import rendered_facts
from judgecall.solver.step import Step
from judgecall.solver.vocabulary import Fact, Task


def has_begun(node: Node) -> bool:
    return Fact.OPEN_PLAY_BEGUN in node.position.facts


@dataclass
class OpenSolving(Solving):
    bound: Bound = field(default_factory=Bound)
    counting: bool = True
    """Whether the rulebook holds the players to the bound's depth. If not, the caller counts."""
    listing: bool = False
    """Whether it only takes the scenario's actions, as `solve` does, with the facts that a list of moves needs."""

    def __post_init__(self) -> None:
        actions = self.scenario.actions
        if not actions or actions[-1].kind != "pause":
            self.scenario = replace(self.scenario, actions=[*actions, Action("pause", self.scenario.line, "go on")])
        self.bound = self.bound.suited_to(self.scenario)
        if not self.listing:
            # Triggers that commute may no longer do so once a player can act between them, and a choice that is
            # made late could be made with hindsight.
            self.settings = replace(self.settings, commuting=False, late=False)
        super().__post_init__()

    def fixed_facts(self) -> Facts:
        names = sorted({face.name for card in self.scenario.cards for face in card.faces})
        more = rendered_facts(
            "open_play",
            bound=self.bound,
            allowed=self.bound.depth if self.counting else None,
            listing=self.listing,
            searching=not (self.listing or self.counting),
            special_actions=list(product(SPECIAL_ACTIONS, names, self.scenario.seats.values())),
        )
        facts = super().fixed_facts()
        return {**facts, **{name: group | facts.get(name, group) for name, group in more.items()}}

    def narrowing(self) -> Narrowing:
        pins = super().narrowing()

        def opening_up(node: Node, moves: list[Move]) -> list[Move]:
            moves = pins(node, moves) if pins else moves
            if node.to_do == Task.OBSERVING and not has_begun(node) and all(move.target for move in moves):
                return [Move(Step(), node.position.doing(Task.DESCRIBING() if self.listing else Task.OPENING()))]
            return moves

        return opening_up
