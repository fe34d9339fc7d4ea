"""A rules checker for Magic: The Gathering."""

from typing import TYPE_CHECKING

from judgecall.errors import Ambiguous, IllegalAction, InvalidInput, JudgecallError, SearchLimit, Unsupported

if TYPE_CHECKING:
    from judgecall.api import Answer, FoldedObject, FoldedOutcome, Game, GameObject, Outcome
    from judgecall.solver.limits import Limits

__all__ = [
    "Ambiguous",
    "Answer",
    "FoldedObject",
    "FoldedOutcome",
    "Game",
    "GameObject",
    "IllegalAction",
    "InvalidInput",
    "JudgecallError",
    "Limits",
    "Outcome",
    "SearchLimit",
    "Unsupported",
]


def __getattr__(name: str) -> object:
    # The API loads the solver, which `judgecall --help` has no use for.
    if name not in __all__:
        raise AttributeError(name)
    from judgecall import api

    return getattr(api, name)
