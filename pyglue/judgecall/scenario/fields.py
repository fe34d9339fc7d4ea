"""Reads typed values out of a document, with errors that give the line and a suggestion."""

import re
import sys
from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from judgecall.printable import one_line
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.terms import MAX_NUMBER

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_T = TypeVar("_T")


def suggestion(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the closest of `known`, or nothing."""
    from rapidfuzz import fuzz, process, utils

    options = list(known)
    opening = wrong.casefold()
    close = [
        name for name in options if len(opening) > 3 and name.casefold().startswith((opening + ",", opening + " "))
    ][:3]
    matches = process.extract(
        wrong[:200], options, scorer=fuzz.ratio, processor=utils.default_process, limit=3, score_cutoff=65
    )
    close += [name for name, score, _ in matches if score >= matches[0][1] - 5]
    return " Did you mean " + " or ".join(f'"{name}"' for name in list(dict.fromkeys(close))[:3]) + "?" if close else ""


def shown(text: str) -> str:
    """A user's text, short and on one line, for a message."""
    return '"' + one_line(text[:80]) + '"'


def pairs(node: Node | None, what: str) -> dict[str, tuple[Node, Node]]:
    """The key and value nodes of a mapping, by key. YAML's `<<` brings in another mapping's."""
    if node is None or node.is_blank:
        return {}
    if not node.is_mapping:
        raise InvalidScenario(node.line, f"{what} must be a mapping of keys to values")
    merged: dict[str, tuple[Node, Node]] = {}
    found: dict[str, tuple[Node, Node]] = {}
    for key, value in node.entries:
        name = text(key, f"a key of {what}")
        if name == "<<":
            for source in reversed(items(value, "<<")):
                merged |= pairs(source, what)
        elif name in found:
            raise InvalidScenario(
                key.line, f"{shown(name)} is given twice in {what}; the first is on line {found[name][0].line}"
            )
        else:
            found[name] = (key, value)
    return merged | found


def mapping(node: Node | None, what: str, keys: Collection[str], flags: Collection[str] = ()) -> dict[str, Node]:
    """The values by key. A key with no value counts as left out, but one of `flags` would be meant as true."""
    found = pairs(node, what)
    for name, (key, value) in found.items():
        if name not in keys:
            hint = suggestion(name, keys) or f" It can have: {', '.join(keys)}."
            if value.is_blank and not name.islower():
                hint = " If it is the rest of a name that has a comma, put the whole name in quotes."
                if all(other.is_blank for _, other in found.values()):
                    hint = " A list goes in [ ], not { }."
            raise InvalidScenario(key.line, f"{what} has no key {shown(name)}.{hint}")
        if value.is_blank and name in flags:
            raise InvalidScenario(key.line, f"{name} needs a value after a colon")
    return {name: value for name, (_, value) in found.items() if not value.is_blank}


def items(node: Node | None, what: str) -> list[Node]:
    """The items of a list. One item may be written without the list."""
    if node is None or node.is_blank:
        return []
    if empty := next((entry for entry in node.items or () if entry.is_blank), None):
        raise InvalidScenario(empty.line, f"{what} has an empty item")
    return [node] if node.items is None else node.items


def text(node: Node, what: str) -> str:
    if isinstance(node.value, str):
        if "\0" in node.value:
            raise InvalidScenario(node.line, f"{what} has a NUL character; remove it")
        return node.value.strip()
    hint = ' Quote it, as in "{G}": YAML reads bare braces and colons as a mapping.' if node.is_mapping else ""
    raise InvalidScenario(node.line, f"{what} must be text.{hint}")


def number(node: Node, what: str, least: int = 0, most: int = MAX_NUMBER) -> int:
    digits = text(node, what).replace("−", "-").removesuffix(".0")
    if not re.fullmatch(r"[+-]?[0-9]+", digits):
        raise InvalidScenario(node.line, f"{what} must be a whole number, not {shown(digits)}")
    if len(digits) > 12 or not least <= int(digits) <= most:
        raise InvalidScenario(node.line, f"{what} must be from {least:,} to {most:,}")
    return int(digits)


def span(node: Node, what: str) -> range:
    """A number, or a range such as 2..4, 2.. or ..4."""
    low, dots, high = text(node, what).partition("..")
    least = number(Node(node.line, low), what, -MAX_NUMBER) if low or not dots else -sys.maxsize
    most = number(Node(node.line, high), what, -MAX_NUMBER) if high else sys.maxsize if dots else least
    if dots and not (low or high):
        raise InvalidScenario(node.line, f"the range for {what} needs a number at one end or both")
    if least > most:
        raise InvalidScenario(node.line, f"the range for {what} must start at its lower end")
    return range(least, most + 1)


def flag(node: Node | None, what: str) -> bool:
    return node is not None and choice(node, what, _FLAGS, "true or false")


def is_flag(node: Node) -> bool:
    return isinstance(node.value, str) and node.value.lower() in ("true", "false")


def choice(node: Node, what: str, options: Mapping[str, _T], described: str = "") -> _T:
    word = text(node, what)
    key = " ".join(word.lower().replace("_", " ").split())
    if key not in options:
        allowed = described or "one of: " + ", ".join(options)
        raise InvalidScenario(
            node.line, f"{what} can't be {shown(word)}.{suggestion(key, options)} It must be {allowed}."
        )
    return options[key]
