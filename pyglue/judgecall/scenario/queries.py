"""Finds the supported cards that fit a query, by the terms that they compile to."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from judgecall.cards.card import Card, name_key
from judgecall.cards.oracle_cards import OracleCards, is_tournament_card
from judgecall.cards.pack import Pack
from judgecall.data.catalog import catalog
from judgecall.data.store import installed_store
from judgecall.rulebook.book import rulebook, subtype_lists
from judgecall.scenario import fields
from judgecall.scenario.documents import InvalidScenario, Node
from judgecall.terms import parse, subterms

QUERY_KEYS = ("is", "is_not", "has", "replaces", "uses", "top")
_Test = Callable[[Card], bool]


def cards_matching(node: Node) -> list[str]:
    """Their names, the most played first."""
    given = fields.mapping(node, "a query", QUERY_KEYS)
    most = fields.number(given.pop("top"), "top", 1) if "top" in given else None
    tests = [_test(key, item) for key, value in given.items() for item in fields.items(value, key)]

    fitting = (card.name for card in _by_popularity() if card.supported and all(test(card) for test in tests))
    if not (names := list(islice(fitting, most))):
        raise InvalidScenario(node.line, f"no supported card fits the query {node}")
    return names


def _by_popularity() -> Iterable[Card]:
    cards = catalog()
    if not isinstance(cards, OracleCards):
        return _packed()
    # An Oracle file is compiled only as far as the query reads.
    records = sorted(
        filter(is_tournament_card, cards.records), key=lambda record: record.get("edhrec_rank") or math.inf
    )
    return filter(None, (cards.find(record["name"]) for record in records))


@cache
def _packed() -> list[Card]:
    store = installed_store()
    packs = [Pack(), *([Pack(store.archive)] if store and store.is_current else [])]
    cards = {card.name: card for pack in packs for card in pack.cards() if card.in_tournaments}
    return sorted(cards.values(), key=lambda card: (card.popularity or math.inf, card.name))


def _test(key: str, node: Node) -> _Test:
    words = name_key(fields.text(node, key))
    name = re.sub(r"[ -]", "_", words)
    subtypes = {name_key(subtype): subtype for subtype in subtype_lists()} if key in ("is", "is_not") else {}
    known = {declaration.shape.name.replace("_", " ") for declaration in rulebook().terms.values()}
    if words not in subtypes and name.replace("_", " ") not in known:
        hint = fields.suggestion(words, [*known, *subtypes.values()])
        raise InvalidScenario(node.line, f"{key} can't be {fields.shown(words)}.{hint}")
    if subtypes:
        spellings = {f"type({name})", f"supertype({name})", f'subtype("{subtypes.get(words)}")'}
        return lambda card: spellings.isdisjoint(card.faces[0].characteristics) == (key == "is_not")
    return lambda card: any(name in text and name in _names_in(text, key) for _, text in card.faces[0].abilities)


def _names_in(text: str, key: str) -> Iterator[str]:
    ability = parse(text)
    if key == "has":
        return iter([ability.term(0).name] if ability.name == "keyword" else [])
    parts = [term.args[0] for term in subterms(ability) if term.name == "replaces"] if key == "replaces" else [ability]
    return (term.name for part in parts for term in subterms(part))
