"""Rewrites rules for one position into rules for many, each a numbered world.

Only the predicates that differ between the worlds get a world argument, so what they share is worked out once. Where
there are choices, each model is about one world, its focus; otherwise the models would multiply.
"""

from functools import cache, lru_cache

from judgecall.rulebook.flows import Flow
from judgecall.rulebook.slicing import Slice
from judgecall.rulebook.syntax import Group, Item, is_atom, split, statements

PREFIX = "in_world_"
_WORLD = "TheWorld"


@lru_cache(maxsize=1 << 6)
def varying_predicates(part: Slice, differing: frozenset[str]) -> frozenset[str]:
    varying = set(differing)
    rest = set(part.flows)
    while reached := [flow for flow in rest if flow.decides or not varying.isdisjoint(flow.reads)]:
        varying.update([head for flow in reached for head in flow.heads])
        rest.difference_update(reached)
    return frozenset(varying)


def rule_text(flow: Flow, varying: frozenset[str]) -> str:
    own = varying.intersection((*flow.heads, *flow.reads))
    return _rewritten(flow.text, own, flow.decides) if own or flow.decides else flow.text


def in_world(fact: str, world: str) -> str:
    name, bracket, rest = fact.partition("(")
    return f"{PREFIX}{name}({world},{rest}" if bracket else f"{PREFIX}{name}({world})"


def preamble(numbers: str, decides: bool) -> str:
    """Names the worlds, takes the facts of each from the function @facts, and chooses the focus before any stage."""
    focus = "{the_focus(W):a_world(W)}=1." * decides
    return f"a_world({numbers}).the_given(W,@facts(W)):-a_world(W).{focus}"


@cache
def input_rule(signature: str) -> str:
    atom = _any_atom(signature)
    return f"{in_world(atom, _WORLD)}:-the_given({_WORLD},{atom})."


def shows(part: Slice, varying: frozenset[str]) -> str:
    """Shows each output that varies with its world. Where there are choices, shows the focus and only its outputs."""
    texts = ["#show the_focus/1."] * part.decides
    for signature in sorted(part.outputs):
        name, _, arity = signature.partition("/")
        if signature not in varying:
            texts.append(f"#show {signature}.")
        elif part.decides:
            atom = _any_atom(signature)
            texts.append(f"#show {atom}:{in_world(atom, _WORLD)},the_focus({_WORLD}).")
        else:
            texts.append(f"#show {PREFIX}{name}/{int(arity) + 1}.")
    return "".join(texts)


def by_world(model: list[str], count: int) -> list[list[str]]:
    """Each world's atoms, from the model of a call that has no choice."""
    found: list[list[str]] = [[] for _ in range(count)]
    for atom in model:
        if atom.startswith(PREFIX):
            name, _, inside = atom[len(PREFIX) :].partition("(")
            world, _, rest = inside.partition(",")
            found[int(world if rest else world[:-1])].append(f"{name}({rest}" if rest else name)
        else:
            for atoms in found:
                atoms.append(atom)
    return found


def in_focus(model: list[str]) -> tuple[int, list[str]]:
    """The world that a model is about, and its atoms."""
    focus = next(atom for atom in model if atom.startswith("the_focus("))
    return int(focus[len("the_focus(") : -1]), [atom for atom in model if atom is not focus]


def _any_atom(signature: str) -> str:
    name, _, arity = signature.partition("/")
    return f"{name}({','.join(f'A{number}' for number in range(int(arity)))})" if int(arity) else name


@lru_cache(maxsize=1 << 16)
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
