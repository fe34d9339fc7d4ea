"""What the engine asks of whatever finds the answer sets, and the audit that holds one evaluator to another."""

from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from judgecall.errors import RulebookError
from judgecall.solver.position import Facts, Position, View
from judgecall.solver.step import Step

Derive = Callable[[Position], View]
"""Takes the steps of the layer system on a scratch copy of a position."""
_T = TypeVar("_T")


class Evaluator(Protocol):
    def steps(self, position: Position, view: Facts | None) -> list[Step]:
        """One for each answer set of the first task. `view` is None if the task reads none of its predicates."""

    def view(self, position: Position, derive: Derive) -> View:
        """What `derive` gives for the position. An evaluator may know that without calling it."""


class Audit(NamedTuple):
    """Puts everything to both evaluators."""

    compiled: Evaluator
    reference: Evaluator

    def steps(self, position: Position, view: Facts | None) -> list[Step]:
        return agreed(position.agenda[0], self.compiled.steps(position, view), self.reference.steps(position, view))

    def view(self, position: Position, derive: Derive) -> View:
        return agreed("the view", self.compiled.view(position, derive), self.reference.view(position, derive))


def agreed(subject: str, compiled: _T, reference: _T) -> _T:
    if compiled != reference:
        raise RulebookError(f"the compiled evaluator and clingo disagree on {subject}: {compiled} against {reference}")
    return reference
