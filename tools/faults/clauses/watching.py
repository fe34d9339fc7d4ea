"""Plays a scenario for a while, and notes the clauses that are seen to matter."""

from collections import defaultdict
from contextlib import suppress
from random import Random

from judgecall.datalog.symbols import parts, signature_of
from judgecall.scenario.model import Scenario
from judgecall.search.nodes import Node
from judgecall.search.tree import Search
from judgecall.solver.engine import Engine, Move, Settings
from judgecall.solver.limits import LimitReached, Limits
from judgecall.solver.position import Position
from judgecall.solver.render import fixed_facts, starting_position
from judgecall.solver.step import Step
from judgecall.terms import Term, make

from faults.clauses.listing import Clause
from faults.clauses.stage import TESTED

_LIMITS = Limits(positions=400, seconds=5)
_BOOKKEEPING = ("bound(", "gathering(")
_SHOWING = ("look_at", "reveal")
_ONLY_NOTE = {
    *("pick", "let", "note", "choose", "separate", "vote", "vote_among"),
    *("roll_die", "flip_coins", "flip_until_lost", "new_targets", "change_target"),
}
"""Instructions whose effect is on later ones."""


class _Wandering:
    """Follows one line to its end, mostly by the choices that do most, and then goes back to any choice."""

    def __init__(self, dice: Random, unseen: set[Clause]) -> None:
        self._dice, self._unseen = dice, unseen
        self._next: Node | None = None
        self._choices: list[list[Node]] = []

    def add(self, children: list[Node]) -> None:
        children = self._dice.sample(children, len(children))
        children.sort(key=lambda node: min(len(node.step.tasks) + len(node.step.added), 4))
        self._next = children.pop() if children else None
        if children:
            self._choices.append(children)

    def take(self) -> Node | None:
        node, self._next = self._next, None
        if not node and self._choices:
            others = self._dice.choice(self._choices)
            node = others.pop(self._dice.choice((0, -1)))
            self._choices = list(filter(None, self._choices))
        return node if self._unseen else None


class Watcher:
    def __init__(self, scenario: Scenario, unseen: set[Clause]) -> None:
        """Takes each clause out of `unseen` as it is seen."""
        self._unseen = unseen
        self._engine = Engine(fixed_facts(scenario), Settings(late=False, commuting=False), _LIMITS)
        self._start = Node(starting_position(scenario))
        self._by_instruction: dict[str, list[Clause]] = defaultdict(list)
        for clause in unseen:
            self._by_instruction[str(clause.place or clause.term)].append(clause)
        self._under_way: dict[Node | None, list[tuple[Clause, int]]] = {None: []}
        """The instructions that a node's task is part of, each with the length of the agenda behind it."""

    def play(self, dice: Random) -> Search:
        search = Search(self._engine, self._start, _Wandering(dice, self._unseen), self._watch)
        with suppress(LimitReached):
            for _ in search.endings():
                pass
        return search

    def _watch(self, node: Node, moves: list[Move]) -> list[Move]:
        agenda = node.position.agenda
        under_way = [each for each in self._under_way.get(node.parent, []) if len(agenda) > each[1]]
        steps = [move.step for move in moves if move.target]
        if signature_of(agenda[0]) == "following/2":
            _, context, instruction = parts[agenda[0]]
            self._note_targets(node.position, context, instruction)
            for clause in self._by_instruction.get(instruction, ()):
                if clause.kind == "instruction" and clause.term.name in _SHOWING:
                    if True in self._truths(node.position, context, make("exists", clause.term.args[1])):
                        self._unseen.discard(clause)
                elif clause.kind == "instruction":
                    under_way.append((clause, len(agenda) - 1))
                elif clause.kind == "gate" or any(_is_true(clause, step) == clause.truth for step in steps):
                    self._unseen.discard(clause)
        elif agenda[0] == "priority":
            self._test_states(node.position)
        self._under_way[node] = under_way
        self._unseen -= {clause for clause, _ in under_way if any(_has_effect(clause, step) for step in steps)}
        return moves

    def _note_targets(self, position: Position, context: str, instruction: str) -> None:
        for clause in [each for each in self._unseen if each.kind == "target" and str(each.term) in instruction]:
            bound = map(parts.__getitem__, position.facts.get("bound/3", ()))
            if any(role == f"target({clause.term.args[0]})" and home in context for _, home, role, _ in bound):
                self._unseen.discard(clause)

    def _test_states(self, position: Position) -> None:
        labels = map(parts.__getitem__, position.facts.get("label/2", ()))
        present = {parts[fact][1] for fact in position.facts.get("zone/2", ())}
        for card in [card for _, card, label in labels if label == f'"{TESTED}"' and card in present]:
            for clause in [each for each in self._unseen if each.kind in ("state", "reach")]:
                if clause.truth in self._truths(position, f"on({card},test,test)", clause.term):
                    self._unseen.discard(clause)

    def _truths(self, position: Position, context: str, condition: Term) -> set[bool]:
        """Asks the rulebook, on the side."""
        question = f"following({context},if({condition},nothing))"
        return {bool(move.step.tasks) for move in self._engine.moves(position.doing(question)) if move.target}


def _is_true(clause: Clause, step: Step) -> bool:
    assert clause.place
    return any(parts[task][-1] == str(clause.place.args[1]) for task in step.tasks)


def _has_effect(clause: Clause, step: Step) -> bool:
    if clause.term.name in _ONLY_NOTE:
        return any(not (clause.term.name == "let" and fact.endswith(",0)")) for fact in step.added)
    amounts = [parts[fact][-1] for fact in step.added if fact.startswith("remembers(") and ",fixed(" in fact]
    if amounts and set(amounts) == {"0"} and "boost(" in str(clause.term):
        return False
    changes = (*step.added, *step.removed)
    return any(not fact.startswith(_BOOKKEEPING) for fact in changes) or any(
        note.startswith("did(") for note in step.notes
    )
