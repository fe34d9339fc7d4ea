"""Reads a scenario's actions."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TypeVar

from judgecall.cards.card import name_key
from judgecall.oracle.lexicon import keyword_key, keyword_names
from judgecall.rulebook.book import cost_words
from judgecall.scenario import fields, vocabulary
from judgecall.scenario.board import refuse_split_names
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.model import Action
from judgecall.scenario.names import Names
from judgecall.terms import Term, make

_T = TypeVar("_T")
MAX_TURN = 1_000
_ANNOUNCED = ("by", "targets", "x", "modes", "pay", "respond")
SPECIAL_ACTIONS = ("turn face up", "foretell", "suspend", "plot", "unlock")
FURTHER_KEYS = {
    "cast": (*_ANNOUNCED, "with"),
    "activate": (*_ANNOUNCED, "line", "ability"),
    "play": ("by",),
    "special": ("card", "by", "x", "pay", "respond", "with"),
    "attack": ("by",),
    "block": ("by",),
    "advance": (),
    "pause": (),
}


def read_action(node: Node, names: Names, listed: Collection[str]) -> Action:
    """`listed` has the full names of the cards that are on the board."""
    keys = fields.pairs(node, "an action")
    kinds = [key for key in keys if key in FURTHER_KEYS]
    if len(kinds) != 1:
        hint = (
            "Start each action with its own dash."
            if kinds
            else fields.suggestion(next(iter(keys), ""), FURTHER_KEYS).strip()
        )
        raise InvalidScenario(node.line, f"an action needs exactly one of: {', '.join(FURTHER_KEYS)}. {hint}".strip())
    (kind,) = kinds
    given = fields.mapping(node, f"the action {kind}", (kind, *FURTHER_KEYS[kind]), flags=("respond", "pay"))
    if kind not in given:
        raise InvalidScenario(node.line, f"{kind} needs a value")
    if kind == "advance":
        return _advance(given[kind])
    if kind in ("attack", "block"):
        by = names.player(given["by"], "by") if "by" in given else None
        return replace(_declaration(kind, given[kind], names), by=by)
    if kind == "pause":
        return Action(kind, node.line, kind, respond=_respond(given[kind], names))
    if kind == "special":
        return _special(given, names)
    action = _announcement(kind, given, names)
    found = names.find_card(action.name) if kind != "activate" and name_key(action.name) not in names.labels else None
    if found and found[0].name not in listed and action.name not in names.faces_of(listed):
        return replace(action, conjures=names.load_card(action.name, node.line)[0], free=True)
    return action


def _special(given: dict[str, Node], names: Names) -> Action:
    special = fields.choice(given["special"], "special", {name: name for name in SPECIAL_ACTIONS})
    if "card" not in given:
        raise InvalidScenario(given["special"].line, "a special action needs the key card")
    action = _announcement("card", given, names)
    if special != "turn face up" and set(action.costs or ()) - {special}:
        raise InvalidScenario(given["with"].line, f"there is only one cost to {special}, so leave out with")
    return replace(action, kind="special", special=special, summary=f"{special} {action.name}")


def _advance(node: Node) -> Action:
    given = fields.mapping(node, "advance", ("turn", "step")) if node.is_mapping else {"step": node}
    if "step" not in given:
        raise InvalidScenario(node.line, "advance needs a step")
    step = vocabulary.step(given["step"])
    turn = fields.number(given["turn"], "the turn", 1, MAX_TURN) if "turn" in given else None
    return Action("advance", node.line, f"advance to {fields.text(given['step'], 'step')}", step=step, turn=turn)


def _declaration(kind: str, node: Node, names: Names) -> Action:
    other_key = "defender" if kind == "attack" else "blocks"
    nodes = fields.items(node, kind)
    refuse_split_names(nodes, names)
    pairs: list[tuple[str, str | None]] = []
    for item in nodes:
        given = fields.mapping(item, f"an item of {kind}", ("card", other_key)) if item.is_mapping else {"card": item}
        if "card" not in given:
            raise InvalidScenario(item.line, f"an item of {kind} needs the key card")
        other = names.thing(given[other_key], other_key) if other_key in given else None
        pairs.append((names.thing(given["card"], "card"), other))
    return Action(kind, node.line, f"{kind} with {', '.join(name for name, _ in pairs) or 'nothing'}", pairs=pairs)


def _announcement(kind: str, given: dict[str, Node], names: Names) -> Action:
    def each(key: str, read: Callable[[Node], _T]) -> list[_T] | None:
        return list(map(read, fields.items(given[key], key))) if key in given else None

    name = names.thing(given[kind], kind)
    refuse_split_names(fields.items(given.get("targets"), "targets"), names)
    action = Action(
        kind,
        given[kind].line,
        f"{kind} {name}",
        name,
        by=names.player(given["by"], "by") if "by" in given else None,
        respond=_respond(given["respond"], names) if "respond" in given else None,
        targets=each("targets", lambda item: names.thing(item, "a target")),
        x=fields.number(given["x"], "x") if "x" in given else None,
        modes=each("modes", lambda item: fields.number(item, "a mode", 1, 20)),
        costs=each("with", lambda item: _known_word(item, "a cost")),
        free="pay" in given and fields.choice(given["pay"], "pay", {"free": True}),
        ability_line=fields.number(given["line"], "line", 1, 50) if "line" in given else None,
    )
    if "ability" not in given:
        return action
    from judgecall.oracle.reading import read_phrase

    ability = fields.text(given["ability"], "ability")
    if cost := read_phrase("activation_cost", "+" + ability if ability.isdigit() and ability != "0" else ability):
        return replace(action, ability_cost=cost)
    return replace(action, ability_keyword=keyword_key(_known_word(given["ability"], "an ability's cost or keyword")))


def _known_word(node: Node, what: str) -> str:
    """A keyword, or another name that the rulebook has for a cost. A typo would only make the action illegal."""
    word = name_key(fields.text(node, what))
    if keyword_key(word) in keyword_names() or word in cost_words() or word in SPECIAL_ACTIONS:
        return word
    hint = vocabulary.keyword_suggestion(word)
    raise InvalidScenario(node.line, f"{fields.shown(word)} isn't {what} that judgecall knows.{hint}")


def _respond(node: Node, names: Names) -> Term | None:
    if fields.is_flag(node):
        return Term("now") if fields.flag(node, "respond") else None
    if not node.is_mapping:
        return make("to", names.thing(node, "respond"))
    given = fields.mapping(node, "respond", ("trigger", "after"))
    if given.keys() == {"after"}:
        return make("after", fields.number(given["after"], "after", 1))
    if given.keys() != {"trigger"}:
        raise InvalidScenario(node.line, "respond needs true, a name, {trigger: Name} or {after: Number}")
    return make("to_trigger", names.thing(given["trigger"], "trigger"))
