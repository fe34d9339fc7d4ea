"""Entries and actions as they are typed on a command line. Each may also be a YAML mapping, as in a file."""

import re

from judgecall.scenario.documents import InvalidScenario, Node, compose, well_formed

_ACTION = re.compile(
    r"(?:([^:]+):\s*)?(respond\s+)?(cast|activate|play|attack|block|advance|pause)\b\s*(?:with |to )?(.*)",
    re.IGNORECASE,
)


def mapping(text: str) -> object:
    """A YAML mapping as plain data."""
    node = well_formed(next(compose(text), Node(1)))
    if not node.is_mapping:
        raise InvalidScenario(1, f"{text} isn't a mapping such as {{card: NAME}}")
    return node.plain()


def entry(text: str) -> object:
    return mapping(text) if text.lstrip().startswith("{") else text


def action(text: str) -> object:
    """`Bob: respond cast CARD -> Alice`. Several targets, attackers or blockers have semicolons between them."""
    if text.lstrip().startswith("{"):
        return mapping(text)
    match = _ACTION.fullmatch(text.strip())
    if not match:
        raise InvalidScenario(
            1, f'"{text}" isn\'t an action. Write it as in "cast CARD -> Bob", "Bob: activate CARD" or "advance end"'
        )
    by, respond, kind, rest = match.groups()
    kind = kind.lower()
    details: dict[str, object] = {"by": by, "respond": bool(respond)}
    if kind in ("attack", "block"):
        pairs = ([part.strip() for part in item.split("->", 1)] for item in rest.split(";"))
        keys = ("card", "defender" if kind == "attack" else "blocks")
        subject: object = [dict(zip(keys, pair, strict=False)) for pair in pairs]
    else:
        name, arrow, targets = rest.partition("->")
        subject = name.strip() or kind == "pause"
        details["targets"] = arrow and [target.strip() for target in targets.split(";")]
    return {kind: subject, **{key: value for key, value in details.items() if value}}
