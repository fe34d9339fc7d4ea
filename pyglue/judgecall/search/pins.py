"""Settles open choices as the scenario's `choose` says."""

import re
from collections.abc import Callable
from dataclasses import replace

from judgecall.cards.card import name_key
from judgecall.scenario.model import Scenario
from judgecall.search.tree import Node
from judgecall.solver.engine import Move
from judgecall.solver.naming import Namer
from judgecall.solver.position import Position, changed
from judgecall.solver.step import Step
from judgecall.terms import Term, make, parse

_ANSWERS = {"yes": "accepts", "true": "accepts", "no": "declines", "false": "declines"}
_LAST_TASK = "observing"


class Pins:
    """Each pin, in order, settles the first open choice in which some options have its words and others don't."""

    def __init__(self, scenario: Scenario, namer_for: Callable[[Node], Namer], late: bool) -> None:
        self._late = late
        self._pins = scenario.pins
        self._namer_for = namer_for

    def __call__(self, node: Node, moves: list[Move]) -> list[Move]:
        # How many are used up is a fact of the position, so that lines merge only if they agree on it.
        used = len(node.position.facts.get("pin_used/1", ()))
        if used == len(self._pins):
            return moves
        pin = self._pins[used]
        if node.position.agenda[0] == _LAST_TASK:
            return [Move(Step(stops=(str(make("illegal", "", make("never_chosen", ", ".join(pin)))),)), None)]
        if len(moves) < 2:
            return moves
        namer = self._namer_for(node)
        matching = [move for move in moves if all(offers(move, words, namer, node.position.agenda[0]) for words in pin)]
        if not 0 < len(matching) < len(moves):
            return moves
        facts = [f"pin_used({used})", *["deciding_late"] * (self._late and used + 1 == len(self._pins))]
        return [replace(move, target=move.target and _marked(move.target, facts)) for move in matching]


def offers(move: Move, words: str, namer: Namer, task: str) -> bool:
    choices: list[Term] = [parse(note) for note in move.step.notes if note.startswith("chose(")]
    if answer := _ANSWERS.get(words.lower()):
        return any(choice.term(1).name == answer for choice in choices)
    wanted = re.compile(rf"(?<!\w){re.escape(name_key(words))}(?!\w)")
    texts = ((namer.say(choice.args[0]), namer.say(choice.args[1], task)) for choice in choices)
    return any(
        wanted.search(name_key(text)) or wanted.fullmatch(name_key(f"{who} chooses {text}")) for who, text in texts
    )


def _marked(position: Position, facts: list[str]) -> Position:
    return Position(changed(position.facts, facts), position.agenda, position.next_identity)
