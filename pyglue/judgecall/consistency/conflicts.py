"""Finds the smallest sets of rulings that can't all be true of one situation, from clingo's cores."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib.resources import files

import clingo

from judgecall.consistency.encoding import Encoding
from judgecall.scenario.model import Scenario
from judgecall.solver.limits import Deadline, LimitReached, Limits

MAX_EXPECTATIONS = 500
"""About one situation. Grounding grows with the cube of their number, and can't be interrupted."""
_POLLING_SECONDS = 0.1
_NO_COPIES = clingo.Function("no_more_than_listed")


@dataclass(frozen=True)
class Conflict:
    rulings: tuple[int, ...]
    assumes_no_copies: bool
    """They could all be true if more objects had some card's name than the board lists."""


class Question:
    """What some rulings, each with its number, say of one situation. Its methods may raise LimitReached."""

    def __init__(self, rulings: Sequence[tuple[int, Scenario]], seconds: float) -> None:
        if sum(len(scenario.expectations) for _, scenario in rulings) > MAX_EXPECTATIONS:
            raise LimitReached(f"at most {MAX_EXPECTATIONS} expectations about one situation can be compared")
        # clingo solves in a thread of its own.
        self._deadline = Deadline(Limits(seconds), time.process_time)
        self._rulings = sorted({number for number, scenario in rulings if scenario.expectations})
        self._control = clingo.Control(["--warn=no-atom-undefined"])
        self._control.add(files(__package__).joinpath("conflicts.lp").read_text("utf-8") + Encoding(rulings).text())
        self._control.ground([("base", [])])

    def conflicts(self) -> Iterator[Conflict]:
        """Sets that share no ruling, from each of which none can be spared. The rulings left over are consistent."""
        remaining = {_about("asserted", number): number for number in self._rulings}
        for given in ([], [_NO_COPIES]):
            while (core := self._core([*remaining, *given])) is not None:
                needed = [atom for atom in core if atom in remaining]
                for atom in list(needed):
                    others = [other for other in needed if other != atom]
                    if self._core([*others, *given]) is not None:
                        needed = others
                yield Conflict(tuple(remaining.pop(atom) for atom in needed), bool(given))

    def could_be_false(self, ruling: int) -> bool:
        """Of some game in which the actions are legal, unless the ruling says that they aren't."""
        return self._core([_about("denied", ruling), clingo.Function("playable")]) is None

    def _core(self, atoms: list[clingo.Symbol]) -> list[clingo.Symbol] | None:
        """Some of these that can't be true together, or None if all can."""
        literals = {found.literal: atom for atom in atoms if (found := self._control.symbolic_atoms[atom])}
        with self._control.solve(assumptions=list(literals), async_=True) as handle:
            while not handle.wait(_POLLING_SECONDS):
                if overrun := self._deadline.overrun:
                    raise LimitReached(f"in comparing them, {overrun}")
            if handle.get().satisfiable:
                return None
            core = set(handle.core())
        return [atom for literal, atom in literals.items() if literal in core]


def _about(predicate: str, ruling: int) -> clingo.Symbol:
    return clingo.Function(predicate, [clingo.Number(ruling)])
