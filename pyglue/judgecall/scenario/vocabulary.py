"""The words of the scenario format, and the rulebook's terms for them."""

import re
from collections import Counter
from collections.abc import Collection, Mapping

from judgecall.oracle.lexicon import counter_names, keyword_names
from judgecall.scenario import fields
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.terms import Term, Value, make

FORMATS = {"constructed": "constructed", "commander": "commander", "two-headed giant": "two_headed_giant"}
STEPS = {
    "untap": "untap_step",
    "upkeep": "upkeep",
    "draw": "draw_step",
    "main1": "main1",
    "beginning of combat": "beginning_of_combat",
    "declare attackers": "declare_attackers",
    "declare blockers": "declare_blockers",
    "first strike damage": "first_strike_damage",
    "combat damage": "combat_damage",
    "end of combat": "end_of_combat",
    "main2": "main2",
    "end": "end_step",
    "cleanup": "cleanup",
}
STEP_SPELLINGS = {name + ending: step for name, step in STEPS.items() for ending in ("", " step", " phase")} | {
    "main 1": "main1",
    "main 2": "main2",
    "precombat main": "main1",
    "postcombat main": "main2",
}
ZONES = ("battlefield", "hand", "graveyard", "exile", "command", "library")
COLORS = {"white": "w", "blue": "u", "black": "b", "red": "r", "green": "g"}
MANA_TYPES = {**COLORS, "colorless": "c"}
_MANA_LETTERS = {spelling: letter for letter in MANA_TYPES.values() for spelling in (letter, f"{{{letter}}}")}


def mana(node: Node, what: str) -> Counter[str]:
    """A pool such as "{R}{W}" or RW."""
    text = "".join(fields.text(node, what).lower().split())
    if not re.fullmatch(r"(\{[wubrgc]\}|[wubrgc])*", text):
        raise InvalidScenario(node.line, f'{what} must be made of W, U, B, R, G and C, as in "{{R}}{{W}}" or RW')
    return Counter(letter for letter in text if letter.isalpha())


def mana_types(node: Node, what: str, colors_only: bool = False) -> frozenset[str]:
    options = {
        word: letter for word, letter in (_MANA_LETTERS | MANA_TYPES).items() if letter != "c" or not colors_only
    }
    described = "W, U, B, R or G" if colors_only else "W, U, B, R, G or C"
    return frozenset(fields.choice(item, what, options, described) for item in fields.items(node, what))


def mana_text(counts: Mapping[str, int]) -> str:
    return "".join(f"{{{letter.upper()}}}" * counts.get(letter, 0) for letter in MANA_TYPES.values())


def counter_kind(name: str, custom_kinds: Collection[str] = ()) -> Value:
    text = re.sub(r" counters?$", "", " ".join(name.lower().replace("−", "-").replace("–", "-").split()))
    if sizes := re.fullmatch(r"([+-][0-9]{1,2}) ?/? ?([+-][0-9]{1,2})", text):
        return make("pt", int(sizes[1]), int(sizes[2]))
    known = counter_names().union(custom_kinds)
    if (kind := re.sub("[-_]", " ", text)) in known:
        return kind
    hint = fields.suggestion(kind, sorted(known)) or " Write a kind as cards do, such as +1/+1 or charge."
    raise ValueError(f"{fields.shown(name)} isn't a kind of counter that judgecall knows.{hint}")


def counter_name(kind: Value) -> str:
    if not isinstance(kind, Term):
        return str(kind)
    power, toughness = kind.number(0), kind.number(1)
    sign = "-" if min(power, toughness) < 0 else "+"
    return "/".join(f"{size:+}" if size else f"{sign}0" for size in (power, toughness))


def keyword_suggestion(words: str) -> str:
    return fields.suggestion(words, sorted(name.replace("_", " ") for name in keyword_names()))


def step(node: Node) -> str:
    return fields.choice(node, "the step", STEP_SPELLINGS, "one of: " + ", ".join(STEPS))
