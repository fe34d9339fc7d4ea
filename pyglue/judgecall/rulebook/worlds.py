"""Rewrites rules for one position into rules for many, each a numbered world.

Only the predicates that differ between the worlds get a world argument, so what they share is worked out once. Where
there are choices, each model is about one world, its focus; otherwise the models would multiply.
"""

from collections.abc import Collection
from functools import lru_cache

from judgecall.rulebook.flows import Flow
from judgecall.rulebook.slicing import Slice
from judgecall.rulebook.syntax import Group, Item, is_atom, split, statements

PREFIX = "in_world_"
_WORLD = "TheWorld"


@lru_cache(maxsize=1 << 10)
def varying_predicates(part: Slice, differing: frozenset[str]) -> frozenset[str]:
    varying = set(differing)
    rest = list(part.flows)
    while reached := [flow for flow in rest if flow.decides or not varying.isdisjoint(flow.reads)]:
        varying.update(head for flow in reached for head in flow.heads)
        rest = [flow for flow in rest if flow not in reached]
    return frozenset(varying)


def rule_text(flow: Flow, varying: frozenset[str]) -> str:
    own = varying.intersection((*flow.heads, *flow.reads))
    return _rewritten(flow.text, own, flow.decides) if own or flow.decides else flow.text


def in_world(fact: str, world: int | str) -> str:
    name, bracket, rest = fact.partition("(")
    return f"{PREFIX}{name}({world},{rest}" if bracket else f"{PREFIX}{name}({world})"


def output_rule(signature: str, varying: Collection[str], guard: str) -> str:
    """Derives `output(World, Atom)` for each atom of this predicate."""
    name, _, arity = signature.partition("/")
    arguments = [f"A{number}" for number in range(int(arity))]
    atom = f"{name}({','.join(arguments)})" if arguments else name
    body = f"{PREFIX}{name}({','.join([_WORLD, *arguments])})" if signature in varying else atom
    return f"output({_WORLD},{atom}):-{body};{guard}({_WORLD})."


@lru_cache(maxsize=1 << 14)
def _rewritten(text: str, varying: frozenset[str], decides: bool) -> str:
    ((_, items),) = statements(text)
    head, *body = split(items, ":-")
    guard = f"{'the_focus' if decides else 'a_world'}({_WORLD})"
    return f"{_literals(head, varying)}:-{';'.join([guard, *(_literals(part, varying) for part in body)])}."


def _literals(items: list[Item], varying: frozenset[str]) -> str:
    """A run of literals, with whatever separates them."""
    text, start = "", 0
    for end, item in enumerate([*items, ""]):
        if item in (";", ",", ":", "not", ""):
            text += _literal(items[start:end], varying) + ("not " if item == "not" else str(item))
            start = end + 1
    return text


def _literal(items: list[Item], varying: frozenset[str]) -> str:
    if items and is_atom(items):
        pools = split(items[1].items, ";") if isinstance(items[-1], Group) and isinstance(items[1], Group) else [[]]
        if f"{items[0]}/{len(split(pools[0], ',')) if pools[0] else 0}" in varying:
            return f"{PREFIX}{items[0]}({';'.join(_WORLD + (',' + _plain(pool) if pool else '') for pool in pools)})"
    pieces = []
    for place, item in enumerate(items):
        if isinstance(item, Group) and item.bracket == "{":
            of_terms = place > 0 and str(items[place - 1]).startswith("#")
            pieces.append(
                "{" + ";".join(_element(element, of_terms, varying) for element in split(item.items, ";")) + "}"
            )
        else:
            pieces.append(str(item))
    return "".join(pieces)


def _element(items: list[Item], of_terms: bool, varying: frozenset[str]) -> str:
    left, *condition = split(items, ":")
    return ":".join(
        [_plain(left) if of_terms else _literals(left, varying), *(_literals(part, varying) for part in condition)]
    )


def _plain(items: list[Item]) -> str:
    return "".join(map(str, items))
