"""Writes an action of open play as a scenario would."""

from collections.abc import Iterable, Sequence
from typing import Any

from judgecall.play.tree import DECLARATIONS, chosen, declared, option_taken
from judgecall.scenario.model import Scenario
from judgecall.search.nodes import Node
from judgecall.solver.engine import Engine
from judgecall.solver.naming import face_names
from judgecall.solver.position import Position
from judgecall.solver.vocabulary import Fact, Task, Word
from judgecall.terms import Term, Value, parse, subterms

Action = dict[str, Any]
Names = dict[Value, str]
_COUNTED_COSTS = {Word.PAYS_TIMES, Word.SPLICES}


class ActionWriter:
    def __init__(self, engine: Engine, scenario: Scenario) -> None:
        self._engine = engine
        self._players = list(scenario.seats)
        self.faces = face_names(engine.fixed.get(Fact.FACE_HAS, ()))

    def names(self, position: Position) -> Names:
        """What each thing is called."""
        reports = map(parse, self._engine.moves(position.doing(Task.NAMING()))[0].step.reports)
        return {report.args[0]: str(report.args[1]) for report in reports}

    def _names_before(self, node: Node) -> Names:
        return self.names((node.parent or node).position)

    def player(self, choice: Term) -> str:
        return self._players[choice.term(0).number(0) - 1]

    def begun(self, node: Node) -> Action:
        """The action that begins at `node`, with all its choices open."""
        choice = option_taken(node)
        if choice is None:
            moves = self._engine.moves((node.parent or node).position)
            others = {choice.term(1).args[-1] for move in moves for choice in move.step.choices}
            kind, names = DECLARATIONS[node.done], self._names_before(node)
            return {kind: [self.entry(kind, choice.args, others, names) for choice in declared(node)]}
        return self.for_option(self.player(choice), choice.term(1), self._names_before(node))

    def for_option(self, player: str, option: Term, names: Names) -> Action:
        by = {"by": player}
        if option.signature == Word.TO_TAKE:
            return {"special": option.args[0], "card": option.args[1], **by}
        if option.signature != Word.TO_ACTIVATE:
            return {option.name.removeprefix("to_"): self.faces.get(option.args[1]), **by}
        origin = option.term(2)
        line = {"line": origin.args[0]} if origin.name == "line" else {}
        return {"activate": names.get(option.args[0]), **by, **line}

    def announced(self, nodes: Sequence[Node]) -> Action:
        """The action that these steps take, from its first choice to its payment."""
        action = self.begun(nodes[0])
        if not action.keys() & {"cast", "activate"}:
            return action
        # Past the pricing, choices are those of the mana abilities that pay.
        paying = next((place for place, node in enumerate(nodes) if node.done == Task.PRICING), len(nodes))
        made = [choice for node in nodes[1:paying] for choice in chosen(node)]
        return action | announcement(made, self._names_before(nodes[0]))

    def entry(self, kind: str, pair: Sequence[Value], others: Iterable[Value], names: Names) -> Any:
        """One creature of an attack or block. `others` is all that could be attacked or blocked."""
        card, other = map(names.get, pair)
        if kind == "block":
            return {"card": card, "blocks": other}
        only_players = all(thing.name != "id" for each in others for thing in subterms(each))
        return card if only_players and len(self._players) == 2 else {"card": card, "defender": other}


def announcement(choices: Sequence[Term], names: Names) -> Action:
    """The keys of an action that make these choices."""
    action, kinds = Action(), {choice.signature for choice in choices}

    def named(kind: Word) -> list[Value]:
        return [choice.args[0] for choice in choices if choice.signature == kind]

    if kinds & {Word.USES_COST, Word.SKIPS_COST} and not kinds & _COUNTED_COSTS:
        action["with"] = named(Word.USES_COST)
    if Word.TAKES_MODE in kinds and Word.TAKES_MODE_AGAIN not in kinds:
        action["modes"] = named(Word.TAKES_MODE)
    if Word.TAKES_X in kinds:
        action["x"] = named(Word.TAKES_X)[0]
    targets = list(map(names.get, named(Word.AIMS_AT)))
    if targets and all(targets):
        action["targets"] = targets
    return action


def awaited_moment(scenario: Scenario) -> Action:
    """The `respond` key of an action that takes the place of the scenario's `pause`."""
    respond = scenario.actions[-1].respond if scenario.actions and scenario.actions[-1].kind == "pause" else None
    if respond is None:
        return {}
    if not respond.args:
        return {"respond": True}
    return {"respond": respond.args[0] if respond.name == "to" else {respond.name.removeprefix("to_"): respond.args[0]}}


def entry_text(entry: Any) -> str:
    """One creature of an attack or block, in a few words."""
    return " -> ".join(map(str, entry.values())) if isinstance(entry, dict) else str(entry)


def summary(action: Action) -> str:
    """The action in a few words."""
    kind, name = next(iter(action.items()))
    if kind == "special":
        return f"{name} {action['card']}"
    if kind in ("attack", "block"):
        return f"{kind} with {'; '.join(map(entry_text, name))}" if name else kind
    return f"{kind} {name or 'a nameless object'}" + (f" (line {action['line']})" if "line" in action else "")
