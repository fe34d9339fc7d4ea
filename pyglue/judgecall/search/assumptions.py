"""What an answer takes for granted about the rules, and about cards that the scenario doesn't give in full."""

from typing import Any

from judgecall.own_rules import proviso
from judgecall.search.solving import Solving
from judgecall.solver.naming import Namer
from judgecall.terms import parse

_NO_ANSWER = ("unsupported", "limit")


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
