"""Every action that each player could take next, and why they can't take the others."""

from collections import defaultdict
from dataclasses import asdict, dataclass, field
from typing import Any

from judgecall.play.actions import Action, ActionWriter, awaited_moment, summary
from judgecall.play.bounds import STEP_NAMES, Bound
from judgecall.play.solving import has_begun
from judgecall.play.tree import (
    DECLARATIONS,
    Tree,
    Walk,
    action_under_way,
    choices_in,
    completes_action,
    is_declaration,
    is_over,
    option_taken,
)
from judgecall.scenario.model import Scenario
from judgecall.search.account import account, reasons, why_incomplete
from judgecall.search.tree import Node
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.render import seats
from judgecall.terms import parse

_AFTER_BLOCKS = list(STEP_NAMES)[list(STEP_NAMES).index("declare_blockers") :]


@dataclass(frozen=True)
class Way:
    action: Action
    """With its targets, modes, X and costs."""
    choices: list[str]
    """Those and the rest, such as what pays, in words."""


@dataclass
class Move:
    player: str
    label: str
    action: Action
    """As a scenario writes it, with its choices open."""
    legal: bool | None = False
    """None if judgecall can't tell."""
    because: str = ""
    ways: list[Way] = field(default_factory=list)

    def add(self, way: Way) -> None:
        self.legal, self.because = True, ""
        self.ways += [way] * (way not in self.ways)


def no_moves(verdict: str, message: str) -> dict[str, Any]:
    return {"verdict": verdict, "message": message, "positions": []}


def moves_data(scenario: Scenario, limits: Limits) -> dict[str, Any]:
    """One position for each way in which the scenario's own actions can end."""
    tree = Tree(scenario, limits, Bound(until="cleanup", all_mana=True), listing=True)
    positions = []
    try:
        for start in _starts(tree):
            choices = [
                f"{entry.chooser} chooses {entry.text}" for entry in account(tree.solving, start) if entry.chooser
            ]
            moves = [] if is_over(start) else [*_with_priority(tree, start), *_declarations(tree, start)]
            positions.append({"choices": choices, "moves": list(map(asdict, moves))})
        if not tree.opened:
            return no_moves(*tree.why_unopened())
    except LimitReached as limit:
        return no_moves("limit", str(limit))
    return no_moves(*(why_incomplete(tree.solving) if tree.doubts else ("listed", ""))) | {"positions": positions}


def _starts(tree: Tree) -> list[Node]:
    walk, found = Walk(tree, tree.root, 0), dict[int | None, Node]()
    for node in walk:
        if has_begun(node):
            found.setdefault(tree.engine.key(node.position, branched=True), node)
            walk.prune(node)
    return list(found.values())


def _with_priority(tree: Tree, start: Node) -> list[Move]:
    writer, moves = ActionWriter(tree), dict[str, Move]()
    moment = awaited_moment(tree.solving.scenario) if "on_stack/2" in start.position.facts else {}

    def move_for(node: Node) -> Move:
        action = writer.begun(node)
        return moves.setdefault(str(action), Move(action["by"], summary(action), action | moment))

    tree.refusals.clear()
    earlier_doubts = len(tree.doubts)
    for seat in seats(tree.solving.scenario).values():
        offer = Node(start.position.doing(f"offering({seat},0)"), parent=start, depth=start.depth + 1)
        walk = Walk(tree, offer, 1, keep=lambda node: not _is_pass(node))
        for node in walk:
            if completes_action(node) and (action := action_under_way(node)):
                walk.prune(node)
                way = writer.announced(node.line()[action.depth :]) | moment
                move_for(action).add(Way(way, _choices(tree, node, action.depth + 1)))
            elif is_over(node):
                walk.prune(node)
    for refusal in tree.refusals.values():
        if refusal.is_worth_telling and not (move := move_for(refusal.action)).legal:
            move.because = reasons(tree.solving, refusal.stop)
    for doubt in tree.doubts[earlier_doubts:]:
        if (action := action_under_way(doubt.node)) and not (move := move_for(action)).legal:
            move.legal, move.because = None, reasons(tree.solving, doubt)
    players = list(seats(tree.solving.scenario))
    return sorted(moves.values(), key=lambda move: (players.index(move.player), move.label))


def _is_pass(node: Node) -> bool:
    return node.task.startswith("offering(") and not choices_in(node)


def _choices(tree: Tree, node: Node, since: int) -> list[str]:
    return [entry.text for entry in account(tree.solving, node, since) if entry.chooser]


def _declarations(tree: Tree, start: Node) -> list[Move]:
    """Those of this turn's next attack or block, if the stack is empty and everybody passes until then."""

    def is_in_time(node: Node) -> bool:
        return str(node.position.terms("step/1")[0].args[0]) not in _AFTER_BLOCKS

    if "on_stack/2" in start.position.facts or not is_in_time(start):
        return []
    writer, moves = ActionWriter(tree), dict[tuple[str, str], Move]()
    obstacles: dict[str, list[tuple[Node, str]]] = defaultdict(list)
    attacked = "attack_declared/0" in start.position.facts
    walk = Walk(tree, start, 1, keep=lambda node: not option_taken(node))
    for node in walk:
        if node.task in DECLARATIONS and node.depth > start.depth:
            kind = DECLARATIONS[node.task]
            walk.prune(node)
            if is_declaration(node):
                player = writer.player(choices_in(node)[0])
                moves.setdefault((player, kind), Move(player, kind, {kind: []})).add(Way(writer.begun(node), []))
            obstacles[kind] += [(node, note) for note in node.step.notes if note.startswith("missed(")]
        elif (not attacked and not is_in_time(node)) or node.position.agenda[0] == "beginning(end_of_combat)":
            walk.prune(node)
    refused = []
    for kind, found in obstacles.items():
        for note, node in {note: node for node, note in found}.items():
            rule, why = parse(note).args
            holder, creature, _ = parse(note).term(1).args
            say = tree.solving.namer(node).say
            action: Action = {kind: [writer.names(node).get(creature)]}
            refused.append(Move(say(holder), summary(action), action, because=f"{say(why)} (rule {rule})"))
    return [*moves.values(), *refused]
