"""Finds the actions that are illegal only because they name something that the scenario never has."""

from collections.abc import Iterable, Iterator

from judgecall.scenario import fields
from judgecall.scenario.model import Action
from judgecall.search.solving import Solving


def absence(solving: Solving, actions: Iterable[Action]) -> str:
    """A sentence on the first such name, or nothing."""
    glossary = solving.glossary
    labels = (entry.label for player in solving.scenario.players for entry in player.entries)
    known = {*glossary.players, *labels, *glossary.faces.values(), *glossary.made_faces.values()}
    for action in actions:
        if name := next((name for name in _names_in(action) if name and name not in known), None):
            hint = fields.suggestion(name, filter(None, known))
            return (
                f"line {action.line}: nothing in this scenario is ever called {fields.shown(name)}, so the action "
                f"({action.summary}) is illegal whatever the rules say.{hint}"
            )
    return ""


def _names_in(action: Action) -> Iterator[str | None]:
    yield action.name
    yield from action.targets or ()
    yield from (name for pair in action.pairs for name in pair)
    yield from (name for name in (action.respond.args if action.respond else ()) if isinstance(name, str))
