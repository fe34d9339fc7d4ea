"""Reads what a scenario expects."""

import re
from collections.abc import Callable, Collection
from typing import Literal, cast

from judgecall.cards.card import name_key
from judgecall.oracle.lexicon import keyword_key, keyword_names
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario import fields, vocabulary
from judgecall.scenario.actions import read_action
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.scenario.model import ANY_COST, Action, Claim, Expectation, Test
from judgecall.scenario.names import Names
from judgecall.terms import Term, Value, make

EXPECTATION_KEYS = ("always", "sometimes", "never", "outcomes", "illegal", "cites", "unsupported")
_WRAPPERS: tuple[Literal["can", "cannot", "any", "all", "not"], ...] = ("can", "cannot", "any", "all", "not")
_Reader = Callable[[Node, str], object]
_RULE = r"[0-9]{3}(\.[0-9]+[a-z]{0,2})?"
_TYPES = ("artifact", "battle", "creature", "enchantment", "instant", "kindred", "land", "planeswalker", "sorcery")
_SUPERTYPES = ("basic", "legendary", "snow", "world")


class ExpectationReader:
    def __init__(self, names: Names, listed: Collection[str]) -> None:
        self.questions: list[Action] = []
        self._names = names
        self._listed = listed
        self.player_keys: dict[str, _Reader] = {
            "life": fields.span,
            "mana": vocabulary.mana,
            "counters": self._counters,
            **dict.fromkeys(("won", "lost"), fields.flag),
        }
        self.object_keys: dict[str, _Reader] = {
            "card": names.object_name,
            "attached_to": names.thing,
            "zone": lambda node, key: fields.choice(node, key, {zone: zone for zone in (*vocabulary.ZONES, "stack")}),
            "of": names.player,
            "pt": _size,
            **dict.fromkeys(("power", "toughness", "mana_value", "damage", "position"), fields.span),
            **dict.fromkeys(("tapped", "token", "attacking", "blocking", "face_down"), fields.flag),
            "counters": self._counters,
            "colors": lambda node, key: vocabulary.mana_types(node, key, colors_only=True),
            **dict.fromkeys(("is", "is_not"), self._types),
            **dict.fromkeys(("has", "lacks"), _keywords),
            "could_produce": vocabulary.mana_types,
        }

    def read(self, node: Node) -> Expectation:
        given = fields.mapping(node, "an expectation", EXPECTATION_KEYS)
        if len(given) != 1:
            keys = ", ".join(EXPECTATION_KEYS)
            raise InvalidScenario(
                node.line, f"an expectation needs exactly one of: {keys}. Start each with its own dash"
            )
        ((kind, value),) = given.items()
        if kind == "outcomes":
            return Expectation("outcomes", node.line, str(node), count=fields.span(value, kind))
        if kind == "illegal":
            rule = fields.text(value, kind)
            if not re.fullmatch(f"true|yes|{_RULE}", rule.lower()):
                raise InvalidScenario(value.line, "illegal must be true, or the number of a rule")
            return Expectation("illegal", node.line, str(node), rule=rule.lower() if rule[0].isdigit() else "")
        if kind == "unsupported":
            if fields.is_flag(value) or not (words := fields.text(value, kind)):
                raise InvalidScenario(value.line, "unsupported must give words of the reason, such as a rule's number")
            return Expectation("unsupported", node.line, str(node), words=words)
        if kind == "cites":
            rule = fields.text(value, kind).lower()
            if not re.fullmatch(_RULE, rule):
                raise InvalidScenario(value.line, "cites must be the number of one rule")
            return Expectation("cites", node.line, str(node), rule=rule)
        return Expectation(
            cast(Literal["always", "sometimes", "never"], kind), node.line, str(node), self._claims(value, kind)
        )

    def _claims(self, node: Node, what: str) -> tuple[Claim, ...]:
        claims = tuple(map(self._claim, fields.items(node, what)))
        if not claims:
            raise InvalidScenario(node.line, f"{what} needs at least one claim")
        return claims

    def _claim(self, node: Node) -> Claim:
        keys, written = fields.pairs(node, "a claim"), str(node)
        if blank := next((key for key, (_, value) in keys.items() if value.is_blank and key.islower()), None):
            raise InvalidScenario(node.line, f'{fields.shown(blank)} needs a value in a claim; write "" or [] for none')
        for kind in _WRAPPERS:
            if kind in keys:
                value = fields.mapping(node, f"a claim with {kind}", (kind,))[kind]
                if kind in ("can", "cannot"):
                    return Claim(kind, written, question=self._question(value))
                return Claim(kind, written, parts=self._claims(value, kind))
        if "player" in keys:
            given = fields.mapping(node, "a claim about a player", ("player", *self.player_keys))
            if len(given) == 1:
                raise InvalidScenario(node.line, f"a claim about a player needs one of: {', '.join(self.player_keys)}")
            return Claim(
                "player", written, self._names.player(given["player"], "player"), _tests(given, self.player_keys)
            )
        given = fields.mapping(
            node, "a claim", ("triggered", "count") if "triggered" in keys else (*self.object_keys, "count")
        )
        if not given:
            raise InvalidScenario(node.line, "a claim can't be empty")
        count = fields.span(given.get("count", Node(node.line, "1..")), "count")
        if "triggered" in given:
            return Claim("triggered", written, self._names.object_name(given["triggered"], "triggered"), count=count)
        zone = Node(node.line, "library" if "position" in given else "battlefield")
        tests = _tests({"zone": zone, **given}, self.object_keys)
        wanted = {test.key: test.wanted for test in tests}
        if "position" in wanted and wanted["zone"] != "library":
            raise InvalidScenario(node.line, "position is only for cards in a library")
        if "card" in wanted:
            is_nameless = wanted.get("face_down") and wanted["zone"] in ("battlefield", "stack")
            if is_nameless and wanted["card"] not in self._names.labels.values():
                raise InvalidScenario(
                    node.line, "a face-down permanent or spell has no name; leave out card, or give its entry an id"
                )
            self._names.load_if_a_card(wanted["card"], node.line)
        return Claim("objects", written, tests=tests, count=count)

    def _question(self, node: Node) -> int:
        action = read_action(node, self._names, self._listed)
        if action.kind in ("advance", "pause"):
            raise InvalidScenario(node.line, f"can and cannot don't ask about {action.kind}")
        self.questions.append(action)
        return len(self.questions)

    def _counters(self, node: Node, key: str) -> dict[Value, range]:
        if not (wanted := self._names.counters(node, fields.span)):
            raise InvalidScenario(node.line, f"{key} compares only the kinds that it names; write one, as in +1/+1: 0")
        return wanted

    def _types(self, node: Node, key: str) -> frozenset[Term]:
        options = {name_key(subtype): make("subtype", subtype) for subtype in subtype_lists()}
        options |= {word: make("type", Term(word)) for word in _TYPES} | {
            word: make("supertype", Term(word)) for word in _SUPERTYPES
        }
        found = frozenset(
            fields.choice(
                Node(item.line, name_key(fields.text(item, key))), key, options, "a type, subtype or supertype"
            )
            for item in _some(node, key)
        )
        self._names.subtypes |= {str(term.args[0]) for term in found if term.name == "subtype"}
        return found


def _tests(given: dict[str, Node], readers: dict[str, _Reader]) -> tuple[Test, ...]:
    return tuple(Test(key, reader(given[key], key)) for key, reader in readers.items() if key in given)


def _size(node: Node, key: str) -> tuple[int, int]:
    sizes = re.fullmatch(r"(-?[0-9]{1,7})\s*/\s*(-?[0-9]{1,7})", fields.text(node, key).replace("−", "-"))
    if not sizes:
        raise InvalidScenario(node.line, "pt must be a power and a toughness, as in 2/3")
    return int(sizes[1]), int(sizes[2])


def _some(node: Node, key: str) -> list[Node]:
    if not (found := fields.items(node, key)):
        raise InvalidScenario(node.line, f"{key} needs at least one item, or it would be true of everything")
    return found


def _keyword(node: Node, key: str) -> Term:
    """A bare `ward` or `protection` stands for any, and `swampcycling` for any cost."""
    from judgecall.oracle.reading import read_phrase

    words = fields.text(node, key)
    if keyword := read_phrase("keyword", words) or read_phrase("keyword", words.title()):
        return keyword
    if keyword_key(words) in keyword_names():
        return Term(keyword_key(words))
    if with_cost := read_phrase("keyword", f"{words} {{0}}"):
        return make(with_cost.name, *with_cost.args[:-1], ANY_COST)
    hint = vocabulary.keyword_suggestion(words)
    raise InvalidScenario(node.line, f"{fields.shown(words)} isn't a keyword that judgecall knows.{hint}")


def _keywords(node: Node, key: str) -> frozenset[Term]:
    return frozenset(_keyword(item, key) for item in _some(node, key))
