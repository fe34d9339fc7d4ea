"""A compiled program: routines of Python, and the predicates whose deltas trigger each.

Every derived predicate has a *level*, which is higher than the levels of what it depends on. So has every place where a
rule has to wait for a predicate to be complete: the rows there are the values that its variables have so far.
"""

import marshal
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.util import MAGIC_NUMBER
from types import CodeType, FunctionType
from typing import NamedTuple, TypeAlias

from judgecall.datalog import symbols
from judgecall.datalog.symbols import Symbol

START = ":-start"
"""Triggers the rules that have to run and have no trigger atom."""
VIOLATED = 0
"""The level that a constraint derives."""
REFUSAL = "refusal/2"
"""The output that says why there is no answer set."""
UNSUPPORTED = "unsupported/1"
AWAITS = "awaits/1"
"""The output that makes the rest of a step void, so nothing more is worked out once it is known."""
PARAMETERS = "rows, run, done, given, note, out, watch"

Routine: TypeAlias = Callable[..., None]


class Triggered(NamedTuple):
    """The numbers of the routines that run on a delta."""

    always: list[int]
    by_functor: dict[int, dict[Symbol, int]]
    """By the place of an argument, and the functor there."""


class OnDemand(NamedTuple):
    """The rules for a predicate that need no task. They run when it is first read."""

    routine: int
    sources: dict[str, None]
    """All that they could read, directly or not, of what is given."""
    levels: frozenset[int]
    """And of what a task can lead to."""


class SCC(NamedTuple):
    """Mutually recursive predicates. At the level before theirs wait the rules that read one of them."""

    levels: range
    triggered: dict[int, Triggered]
    """What their deltas trigger within the SCC."""
    tallies: set[int]
    """The routines that wait for a round, which is their first value."""


@dataclass
class Program:
    levels: dict[str, int] = field(default_factory=dict)
    outputs: dict[int, str] = field(default_factory=dict)
    triggered: dict[int | str, Triggered] = field(default_factory=dict)
    """By level, or by the name of a given predicate."""
    on_demand: dict[int, OnDemand] = field(default_factory=dict)
    sccs: dict[int, SCC] = field(default_factory=dict)
    """By each of their levels."""
    choices: set[int] = field(default_factory=set)
    """The levels that hold the options for the predicate at the next one."""
    choices_behind_refusals: set[int] = field(default_factory=set)
    sorted_by: dict[str, int] = field(default_factory=dict)
    """For a given predicate, the argument by whose functor its facts are split into sources."""
    by_subject: frozenset[str] = frozenset()
    """The given predicates whose facts are also split by their first argument."""
    sources: bytes = b""
    """Of the routines. They are compressed, as only another Python reads them."""
    bytecodes: list[bytes] = field(default_factory=list)
    python: bytes = b""
    """The mark of the Python that the bytecodes are for."""

    def compile(self, sources: list[str]) -> None:
        self.python, self.sources = MAGIC_NUMBER, zlib.compress("\0".join(sources).encode())
        self.bytecodes = [marshal.dumps(_code(source)) for source in sources]


class Routines(dict[int, Routine]):
    """Loads each routine when it is first run."""

    def __init__(self, program: Program) -> None:
        self._program = program
        self._sources = [] if program.python == MAGIC_NUMBER else zlib.decompress(program.sources).decode().split("\0")

    def __missing__(self, number: int) -> Routine:
        code = _code(self._sources[number]) if self._sources else marshal.loads(self._program.bytecodes[number])
        routine = self[number] = FunctionType(code, vars(symbols), argdefs=(None,))
        return routine


def _code(source: str) -> CodeType:
    module = compile(f"def routine({PARAMETERS}):\n{source}", "<rules>", "exec")
    code = next(constant for constant in module.co_consts if isinstance(constant, CodeType))
    # Names that are one object are found without comparing them.
    return code.replace(co_consts=tuple(sys.intern(each) if isinstance(each, str) else each for each in code.co_consts))
