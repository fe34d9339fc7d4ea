"""Settles open choices as the scenario's `choose` says."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from judgecall.cards.card import name_key
from judgecall.scenario.model import Scenario
from judgecall.search.nodes import Node
from judgecall.solver.engine import Move
from judgecall.solver.naming import Namer
from judgecall.solver.step import Step
from judgecall.solver.vocabulary import Given, Output, Task, Word
from judgecall.terms import Term

_ANSWERS = {"yes": Word.ACCEPTS, "true": Word.ACCEPTS, "no": Word.DECLINES, "false": Word.DECLINES}


class Pins:
    """Each pin, in order, settles the first open choice in which some options have its words and others don't."""

    def __init__(self, scenario: Scenario, namer_for: Callable[[Node], Namer], late: bool) -> None:
        self._late = late
        self._pins = scenario.pins
        self._namer_for = namer_for
        self._stuck_at: int | None = None
        self.forced: set[int] = set()
        """The pins that a choice uses up even if all its options have their words."""

    def __call__(self, node: Node, moves: list[Move]) -> list[Move]:
        # How many are used up is a fact of the position, so that lines merge only if they agree on it.
        used = len(node.position.facts.get("pin_used/1", ()))
        if used == len(self._pins):
            return moves
        pin = self._pins[used]
        if node.to_do == Task.OBSERVING:
            self._stuck_at = max(used, self._stuck_at or 0)
            return [Move(Step(stops=(Output.ILLEGAL("", Word.NEVER_CHOSEN.term(", ".join(pin))),)), None)]
        may_be_forced = used in self.forced
        if len(moves) < 2 and not (may_be_forced and any(move.step.choices for move in moves)):
            return moves
        namer = self._namer_for(node)
        matching = [move for move in moves if offers(node, move, pin, namer)]
        if not matching or (len(matching) == len(moves) and not may_be_forced):
            return moves
        facts = [f"pin_used({used})", *[Given.DECIDING_LATE()] * (self._late and used + 1 == len(self._pins))]
        return [replace(move, target=move.target and move.target.given(facts)) for move in matching]

    def relax(self) -> bool:
        """Lets a choice among equal things use up the pin that the search got stuck at. False if it already may."""
        if self._stuck_at is None or self._stuck_at in self.forced:
            return False
        self.forced.add(self._stuck_at)
        return True


def offers(node: Node, move: Move, pin: list[str], namer: Namer) -> bool:
    """Words that the pin repeats must be chosen that often."""
    task, choices = node.position.agenda[0], move.step.choices
    if choices and move.target and move.target.next_identity > node.position.next_identity:
        # A card that comes off a pile is a new object, and each move numbers those afresh.
        namer = namer.fork()
        namer.learn(move.target, task)
    return all(
        sum(_has_words(choice, words, namer, task) for choice in choices) >= times
        for words, times in Counter(pin).items()
    )


def _has_words(choice: Term, words: str, namer: Namer, task: str) -> bool:
    if answer := _ANSWERS.get(words.lower()):
        return choice.term(1).signature == answer
    wanted = re.compile(rf"(?<!\w){re.escape(name_key(words))}(?!\w)")
    who, text = namer.say(choice.args[0]), namer.say(choice.args[1], task)
    return bool(wanted.search(name_key(text)) or wanted.fullmatch(name_key(f"{who} chooses {text}")))
