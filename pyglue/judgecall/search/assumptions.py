"""What an answer takes for granted about the rules, and about cards that the scenario doesn't give in full."""

from pathlib import Path
from typing import Any

from judgecall.search.solving import Solving
from judgecall.solver.naming import Namer
from judgecall.stored import in_force
from judgecall.terms import parse

_NO_ANSWER = ("unsupported", "limit")


def proviso() -> list[str]:
    """What an answer must say of a user's own rules, if there are any."""
    return [f"the rules are changed by {', '.join(Path(file).name for file in files)}"] if (files := in_force()) else []


def assumptions(solving: Solving, verdict: str) -> list[str]:
    if verdict in _NO_ANSWER:
        return proviso()
    found = proviso()
    found += [f"{line} isn't understood, and does nothing here" for line in solving.scenario.custom_unread]
    return found + [Namer(solving.glossary).say(parse(note).args[0]) for note in sorted(solving.engine.assumed)]


def assuming(message: str, assumed: list[str]) -> str:
    statement = "Assumed: " + "; ".join(assumed)
    return ". ".join(filter(None, [message.removesuffix("."), statement])) if assumed else message


def with_assumptions(record: dict[str, Any], solving: Solving) -> dict[str, Any]:
    return record | {"message": assuming(record["message"], assumptions(solving, record["verdict"]))}
