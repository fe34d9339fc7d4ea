"""Where real cards come from: the shipped pack, with the user's updated data over it, or an Oracle file."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Protocol

from judgecall.cards.card import Card
from judgecall.cards.compiler import compile_card
from judgecall.cards.oracle_cards import OracleCards
from judgecall.cards.pack import Pack
from judgecall.data.sources import Data
from judgecall.data.store import Store, installed_store

ORACLE_VARIABLE = "JUDGECALL_ORACLE"


class Catalog(Protocol):
    def find(self, name: str) -> Card | None: ...

    def cards(self) -> Iterator[Card]: ...

    def names(self) -> list[str]: ...


class _Updated:
    """Facts that another version compiled are never used: the stored text is compiled again as it is needed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._shipped = Pack()
        self._compiled = Pack(store.archive) if store.is_current else None

    def find(self, name: str) -> Card | None:
        record = None if self._compiled else self._store.record(name)
        newer = self._compiled.find(name) if self._compiled else compile_card(record) if record else None
        return _better(newer, self._shipped.find(name))

    def cards(self) -> Iterator[Card]:
        found = {card.name: card for card in self._shipped.cards()}
        for card in (self._compiled or OracleCards(self._store.texts.entries())).cards():
            found[card.name] = _better(card, found.get(card.name)) or card
        return iter(found.values())

    def names(self) -> list[str]:
        return [*self._shipped.names(), *OracleCards(self._store.texts.entries()).names()]


def _better(newer: Card | None, shipped: Card | None) -> Card | None:
    return shipped if newer is None or (shipped and shipped.in_tournaments and not newer.in_tournaments) else newer


def oracle_file(path: Path) -> OracleCards:
    data = Data()
    data.read(path)
    return OracleCards(data.cards.values())


@cache
def catalog() -> Catalog:
    if path := os.environ.get(ORACLE_VARIABLE):
        return oracle_file(Path(path))
    store = installed_store()
    return _Updated(store) if store else Pack()
