"""Writes an action of open play as a scenario would."""

from collections.abc import Sequence
from typing import Any

from judgecall.play.tree import DECLARATIONS, Tree, choices_in, declared, option_taken
from judgecall.scenario.model import Scenario
from judgecall.search.tree import Node
from judgecall.terms import Term, Value, parse, subterms

Action = dict[str, Any]
_COUNTED_COSTS = {"pays_times", "splices"}


class ActionWriter:
    def __init__(self, tree: Tree) -> None:
        self._engine = tree.engine
        self._players = [player.name for player in tree.solving.scenario.players]
        faces = (parse(fact) for fact in sorted(tree.engine.fixed.get("face_has/2", ())) if ",name(" in fact)
        self._faces = {fact.args[0]: str(fact.term(1).args[0]) for fact in faces if fact.term(1).name == "name"}

    def names(self, node: Node) -> dict[Value, str]:
        """What each thing is called just before the step that led to `node`."""
        position = (node.parent or node).position.doing("naming")
        reports = map(parse, self._engine.moves(position)[0].step.reports)
        return {report.args[0]: str(report.args[1]) for report in reports}

    def player(self, choice: Term) -> str:
        return self._players[choice.term(0).number(0) - 1]

    def begun(self, node: Node) -> Action:
        """The action that begins at `node`, with all its choices open."""
        choice = option_taken(node)
        if choice is None:
            return self._declaration(node)
        option, by = choice.term(1), {"by": self.player(choice)}
        if option.name == "to_take":
            return {"special": option.args[0], "card": option.args[1], **by}
        if option.name != "to_activate":
            return {option.name.removeprefix("to_"): self._faces.get(option.args[1]), **by}
        origin = option.term(2)
        line = {"line": origin.args[0]} if origin.name == "line" else {}
        return {"activate": self.names(node).get(option.args[0]), **by, **line}

    def announced(self, nodes: Sequence[Node]) -> Action:
        """The action that these steps take, from its first choice to its payment."""
        action = self.begun(nodes[0])
        if not action.keys() & {"cast", "activate"}:
            return action
        # Past the pricing, choices are those of the mana abilities that pay.
        paying = next((place for place, node in enumerate(nodes) if node.task.startswith("pricing(")), len(nodes))
        made = [(node, choice.term(1)) for node in nodes[1:paying] for choice in choices_in(node)]
        kinds = {choice.name for _, choice in made}

        def chosen(kind: str) -> list[Value]:
            return [choice.args[0] for _, choice in made if choice.name == kind]

        if kinds & {"uses_cost", "skips_cost"} and not kinds & _COUNTED_COSTS:
            action["with"] = chosen("uses_cost")
        if "takes_mode" in kinds and "takes_mode_again" not in kinds:
            action["modes"] = chosen("takes_mode")
        if "takes_x" in kinds:
            action["x"] = chosen("takes_x")[0]
        targets = [self.names(node).get(choice.args[0]) for node, choice in made if choice.name == "aims_at"]
        if targets and all(targets):
            action["targets"] = targets
        return action

    def _declaration(self, node: Node) -> Action:
        kind, names = DECLARATIONS[node.task], self.names(node)
        key = "defender" if kind == "attack" else "blocks"
        pairs = [[names.get(thing) for thing in choice.args] for choice in declared(node)]
        plain = kind == "attack" and len(self._players) == 2 and self._only_players_to_attack(node)
        return {kind: [card if plain else {"card": card, key: other} for card, other in pairs]}

    def _only_players_to_attack(self, node: Node) -> bool:
        moves = self._engine.moves((node.parent or node).position)
        notes = {note for move in moves for note in move.step.notes if note.startswith("chose(")}
        return not any(thing.name == "id" for note in notes for thing in subterms(parse(note).term(1).args[-1]))


def awaited_moment(scenario: Scenario) -> Action:
    """The `respond` key of an action that takes the place of the scenario's `pause`."""
    respond = scenario.actions[-1].respond if scenario.actions and scenario.actions[-1].kind == "pause" else None
    if respond is None:
        return {}
    if not respond.args:
        return {"respond": True}
    return {"respond": respond.args[0] if respond.name == "to" else {respond.name.removeprefix("to_"): respond.args[0]}}


def summary(action: Action) -> str:
    """The action in a few words."""
    kind, name = next(iter(action.items()))
    if kind == "special":
        return f"{name} {action['card']}"
    if kind in ("attack", "block"):
        each = [item if not isinstance(item, dict) else " -> ".join(map(str, item.values())) for item in name]
        return f"{kind} with {'; '.join(map(str, each))}" if each else kind
    return f"{kind} {name or 'a nameless object'}" + (f" (line {action['line']})" if "line" in action else "")
