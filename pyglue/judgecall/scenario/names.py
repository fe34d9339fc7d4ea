"""What each name in one scenario stands for: a player, an id, a card or a token."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from judgecall.cards.card import Card, Face, name_key
from judgecall.cards.spellings import find_face
from judgecall.data.catalog import catalog
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario import fields, vocabulary
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.terms import Term, Value, parse, subterms, unchain

CUSTOM_KEYS = (
    "name",
    "mana_cost",
    "type_line",
    "oracle_text",
    "power",
    "toughness",
    "loyalty",
    "defense",
    "color_indicator",
    "oracle_wording",
)
_MAX_CUSTOM_TEXT = 5_000
_Count = TypeVar("_Count")


class Names:
    def __init__(self) -> None:
        self.players: dict[str, str] = {}
        self.labels: dict[str, str] = {}
        self.cards: dict[str, Card] = {}
        """The cards that take part in the game, by full name."""
        self.subtypes: set[str] = set()
        self._counter_kinds: set[str] = set()
        """Those that custom cards speak of."""
        self._custom: dict[str, Card] = {}
        self._token_names: dict[str, str] = {}

    def define_player(self, node: Node) -> str:
        return self._define(self.players, node, "a player's name")

    def define_label(self, node: Node) -> str:
        """Several entries may share an id."""
        return self.labels.get(name_key(fields.text(node, "an id"))) or self._define(self.labels, node, "an id")

    def _define(self, table: dict[str, str], node: Node, what: str) -> str:
        name = fields.text(node, what)
        if not name:
            raise InvalidScenario(node.line, f"{what} can't be empty")
        if name_key(name) in self.players:
            raise InvalidScenario(node.line, f"{fields.shown(name)} is already a player's name")
        return table.setdefault(name_key(name), name)

    def define_card(self, node: Node) -> Card:
        given = fields.mapping(node, "a custom card", CUSTOM_KEYS, flags=("oracle_wording",))
        oracle_wording = fields.flag(given.pop("oracle_wording", None), "oracle_wording")
        for key in ("name", "type_line"):
            if key not in given or not fields.text(given[key], key):
                raise InvalidScenario(node.line, f"a custom card needs a {key}")
        record: dict[str, object] = {
            key: fields.text(value, key) for key, value in given.items() if key != "color_indicator"
        }
        if sum(len(str(value)) for value in record.values()) > _MAX_CUSTOM_TEXT:
            raise InvalidScenario(node.line, f"a custom card can have at most {_MAX_CUSTOM_TEXT:,} characters")
        if "color_indicator" in given:
            record["color_indicator"] = sorted(
                vocabulary.mana_types(given["color_indicator"], "color_indicator", colors_only=True)
            )
        words = re.findall(r"(?<![\w/+−-])([^\W\d][\w-]*) counters?\b", str(record.get("oracle_text", "")).lower())
        self._counter_kinds |= {word.replace("-", " ") for word in words}
        from judgecall.cards.compiler import compile_card

        card = compile_card(record, oracle_wording)
        if problem := dict(card.faces[0].blockers).get(0):
            raise InvalidScenario(node.line, f"the custom card {fields.shown(card.name)} can't be read {problem}")
        if self._custom.setdefault(name_key(card.name), card) is not card:
            raise InvalidScenario(node.line, f"there are two custom cards called {fields.shown(card.name)}")
        return card

    @property
    def custom_cards(self) -> list[Card]:
        """Those that take part in the game."""
        return [card for card in self._custom.values() if self.cards.get(card.name) is card]

    def card_called(self, name: str) -> Card | None:
        """By its printed name."""
        return self._custom.get(name_key(name)) or catalog().find(name)

    def find_card(self, name: str) -> tuple[Card, int] | None:
        """The card with this name in any spelling, and the number of the face that has it."""
        return find_face(name, self.card_called)

    def faces_of(self, card_names: Collection[str]) -> set[str]:
        """A face can share its name with another whole card."""
        return {face.name for name in card_names for face in self.cards[name].faces}

    def known_card(self, name: str, line: int) -> tuple[Card, int]:
        found = self.find_card(name)
        if found is None:
            raise self._unknown(name, line, "no card is called")
        return found

    def load_card(self, name: str, line: int) -> tuple[Card, int]:
        found = self.known_card(name, line)
        self.cards[found[0].name] = found[0]
        return found

    def load_if_a_card(self, name: str, line: int) -> None:
        """An unknown card can turn out to be only a card that is loaded."""
        if name_key(name) not in self.labels and name not in self.faces_of(self.cards) and self.find_card(name):
            self.load_card(name, line)

    def player(self, node: Node, what: str) -> str:
        name = fields.text(node, what)
        if name_key(name) not in self.players:
            hint = (
                fields.suggestion(name, self.players.values())
                or f" The players are {', '.join(self.players.values())}."
            )
            raise InvalidScenario(node.line, f"no player is called {fields.shown(name)}.{hint}")
        return self.players[name_key(name)]

    def counters(self, node: Node | None, read_count: Callable[[Node, str], _Count]) -> dict[Value, _Count]:
        found: dict[Value, _Count] = {}
        for name, (key, count) in fields.pairs(node, "counters").items():
            try:
                kind = vocabulary.counter_kind(name, self._counter_kinds)
            except ValueError as error:
                raise InvalidScenario(key.line, str(error)) from None
            if kind in found:
                raise InvalidScenario(key.line, f"{fields.shown(name)} is given twice in counters")
            found[kind] = read_count(count, f"the number of {name} counters")
        return found

    def thing(self, node: Node, what: str) -> str:
        """The name of a player, id, card, face or token."""
        name = fields.text(node, what)
        if local := self.players.get(name_key(name)) or self.labels.get(name_key(name)):
            return local
        if found := self.find_card(name):
            return found[0].faces[found[1] - 1].name
        if token := self.token_name(name) or self._token_names.get(name_key(name)) or self._created_name(name):
            return token
        raise self._unknown(name, node.line, "nothing is called")

    def object_name(self, node: Node, what: str) -> str:
        """The name of anything but a player."""
        if name_key(name := self.thing(node, what)) in self.players:
            raise InvalidScenario(node.line, f"{what} needs a card, a token or an id, and {name} is a player")
        return name

    def _created_name(self, name: str) -> str | None:
        """A name that a loaded card gives to a token."""
        texts = (
            text for card in self.cards.values() for face in card.faces for _, text in face.abilities if "name(" in text
        )
        given = (str(term.args[0]) for text in texts for term in subterms(parse(text)) if term.signature == "name/1")
        return next((spelled for spelled in given if name_key(spelled) == name_key(name)), None)

    def token_name(self, name: str) -> str | None:
        *words, last = re.findall(r"time lord|\S+", name_key(name)) or [""]
        known = {name_key(subtype): subtype for subtype in subtype_lists()}
        if last != "token" or not words or not all(word in known for word in words):
            return None
        return " ".join([*(known[word] for word in words), "Token"])

    def describe_token(self, words: str, line: int) -> tuple[Card, Term] | None:
        """A token as a card would describe it, such as "Treasure Token" or "1/1 white Soldier creature token"."""
        if "token" not in words.lower().split():
            return None
        from judgecall.oracle.reading import read_phrase

        description = read_phrase("token", words) or read_phrase("token", words.title())
        if description is None:
            example = '"2/2 black Zombie creature token with deathtouch"'
            raise InvalidScenario(
                line, f"{fields.shown(words)} doesn't say what the token is. Describe it as in {example}"
            )
        parts = [part for argument in (0, 1) for part in unchain("and", description.term(argument))]
        named = [str(part.args[0]) for part in parts if part.name == "name"]
        name = " ".join(named or [*(str(part.args[0]) for part in parts if part.name == "subtype"), "Token"])
        self._token_names[name_key(name)] = name
        return Card(name, "normal", (Face(name, (), (), (), ()),)), description

    def _unknown(self, name: str, line: int, opening: str) -> InvalidScenario:
        local = [*self.players.values(), *self.labels.values(), *(card.name for card in self._custom.values())]
        known = [*local, *catalog().names(), *(f"{subtype} Token" for subtype in subtype_lists())]
        hint = fields.suggestion(name, known)
        if f'"{name.casefold()},' in hint.casefold():
            hint += " Inside [ ] or { }, a name with a comma needs quotes."
        return InvalidScenario(line, f"{opening} {fields.shown(name)}.{hint}")
