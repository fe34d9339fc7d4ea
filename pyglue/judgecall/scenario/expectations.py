"""Reads what a scenario expects."""

import re
from collections.abc import Callable, Collection
from typing import Literal

from judgecall.cards.card import name_key
from judgecall.oracle.reading import read_phrase
from judgecall.rulebook.book import rulebook, subtype_lists
from judgecall.scenario import fields, vocabulary
from judgecall.scenario.actions import read_action
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.model import Action, Claim, Expectation, Test
from judgecall.scenario.names import Names
from judgecall.terms import Term, make

_KINDS: dict[str, Literal["always", "sometimes", "never"]] = {
    "always": "always",
    "sometimes": "sometimes",
    "never": "never",
}
_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
_SUPERTYPES = ("basic", "legendary", "snow", "world")


class ExpectationReader:
    def __init__(self, names: Names, listed: Collection[str]) -> None:
        self.questions: list[Action] = []
        self._names = names
        self._listed = listed
        self._player_keys: dict[str, Callable[[Node, str], object]] = {
            "life": lambda node, key: fields.number(node, key, -fields.MAX_NUMBER),
            "mana": vocabulary.mana,
            "counters": vocabulary.counters,
            "won": fields.flag,
            "lost": fields.flag,
        }
        self._object_keys: dict[str, Callable[[Node, str], object]] = {
            "card": names.thing,
            "zone": lambda node, key: fields.choice(node, key, {zone: zone for zone in (*vocabulary.ZONES, "stack")}),
            "of": names.player,
            "pt": _size,
            "tapped": fields.flag,
            "token": fields.flag,
            "damage": fields.number,
            "counters": vocabulary.counters,
            "attached_to": names.thing,
            "colors": lambda node, key: vocabulary.mana_types(node, key, colors_only=True),
            "is": self._types,
            "is_not": self._types,
            "has": _keywords,
            "lacks": _keywords,
            "could_produce": vocabulary.mana_types,
        }

    def read(self, node: Node) -> Expectation:
        given = fields.mapping(node, "an expectation", (*_KINDS, "outcomes"))
        if len(given) != 1:
            raise InvalidScenario(
                node.line,
                "an expectation needs exactly one of always, sometimes, never and outcomes; start each with its own dash",
            )
        ((kind, value),) = given.items()
        if kind == "outcomes":
            return Expectation("outcomes", node.line, count=fields.number(value, kind))
        claims = tuple(map(self._claim, fields.items(value, kind)))
        if not claims:
            raise InvalidScenario(node.line, f"{kind} needs at least one claim")
        return Expectation(_KINDS[kind], node.line, claims)

    def _claim(self, node: Node) -> Claim:
        keys, written = fields.pairs(node, "a claim"), str(node)
        if blank := next((key for key, (_, value) in keys.items() if value.is_blank and key.islower()), None):
            raise InvalidScenario(node.line, f'{fields.shown(blank)} needs a value in a claim; write "" or [] for none')
        for kind in ("can", "cannot"):
            if kind in keys:
                self.questions.append(
                    read_action(fields.mapping(node, f"a {kind} claim", (kind,))[kind], self._names, self._listed)
                )
                if self.questions[-1].kind == "advance":
                    raise InvalidScenario(node.line, f"{kind} can't ask about advance")
                return Claim(kind, written, question=len(self.questions))
        if "player" in keys:
            given = fields.mapping(node, "a claim about a player", ("player", *self._player_keys))
            if len(given) == 1:
                raise InvalidScenario(node.line, f"a claim about a player needs one of: {', '.join(self._player_keys)}")
            return Claim(
                "player", written, self._names.player(given["player"], "player"), _tests(given, self._player_keys)
            )
        allowed = ("triggered", "count") if "triggered" in keys else (*self._object_keys, "count")
        given = fields.mapping(node, "a claim", allowed)
        if not given:
            raise InvalidScenario(node.line, "a claim can't be empty")
        count = fields.number(given["count"], "count") if "count" in given else None
        if "triggered" in given:
            return Claim("triggered", written, self._names.thing(given["triggered"], "triggered"), count=count)
        return Claim(
            "objects",
            written,
            tests=_tests({"zone": Node(node.line, "battlefield"), **given}, self._object_keys),
            count=count,
        )

    def _types(self, node: Node, key: str) -> frozenset[Term]:
        options = {name_key(subtype): make("subtype", subtype) for subtype in subtype_lists()}
        options |= {word: make("type", Term(word)) for word in _TYPES} | {
            word: make("supertype", Term(word)) for word in _SUPERTYPES
        }
        found = frozenset(
            fields.choice(
                Node(item.line, name_key(fields.text(item, key))), key, options, "a type, subtype or supertype"
            )
            for item in fields.items(node, key)
        )
        self._names.subtypes |= {str(term.args[0]) for term in found if term.name == "subtype"}
        return found


def _tests(given: dict[str, Node], readers: dict[str, Callable[[Node, str], object]]) -> tuple[Test, ...]:
    return tuple(Test(key, reader(given[key], key), str(given[key])) for key, reader in readers.items() if key in given)


def _size(node: Node, key: str) -> tuple[int, int]:
    sizes = re.fullmatch(r"(-?[0-9]{1,7})\s*/\s*(-?[0-9]{1,7})", fields.text(node, key).replace("−", "-"))
    if not sizes:
        raise InvalidScenario(node.line, "pt must be a power and a toughness, as in 2/3")
    return int(sizes[1]), int(sizes[2])


def _keywords(node: Node, key: str) -> frozenset[Term]:
    """Each keyword's term. A bare `ward` or `protection` stands for any."""
    found = set()
    known = {
        declaration.shape.name for declaration in rulebook().terms.values() if declaration.file.startswith("keywords/")
    }
    for item in fields.items(node, key):
        words = fields.text(item, key)
        bare = name_key(words).replace(" ", "_")
        keyword = (
            read_phrase("keyword", words)
            or read_phrase("keyword", words.title())
            or (Term(bare) if bare in known else None)
        )
        if keyword is None:
            hint = fields.suggestion(words, (name.replace("_", " ") for name in known))
            raise InvalidScenario(item.line, f"{fields.shown(words)} isn't a keyword that judgecall knows.{hint}")
        found.add(keyword)
    return frozenset(found)
