"""Where real cards come from: the shipped pack, with the user's updated data over it, or an Oracle file."""

import os
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

from judgecall.cards.card import Card
from judgecall.cards.oracle_cards import CardRecord, OracleCards, is_tournament_card
from judgecall.cards.pack import Pack
from judgecall.data.sources import Data
from judgecall.data.store import Store, installed_store

ORACLE_VARIABLE = "JUDGECALL_ORACLE"


class _Updated:
    """Facts that another version compiled are never used: the stored text is compiled again as it is needed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._shipped = Pack()
        self._compiled = Pack(store.archive) if store.is_current else None

    def find(self, name: str) -> Card | None:
        newer = self._compiled.find(name) if self._compiled else None
        if not self._compiled and (record := self._store.record(name)):
            from judgecall.cards.compiler import compile_card

            newer = compile_card(record)
        return _better(name, newer, self._shipped.find(name))

    def cards(self) -> Iterator[Card]:
        found = {card.name: card for card in self._shipped.cards()}
        for card in (self._compiled or OracleCards(self._store.texts.entries())).cards():
            found[card.name] = _better(card.name, card, found.get(card.name)) or card
        return iter(found.values())

    def names(self) -> list[str]:
        return [*self._shipped.names(), *OracleCards(self._store.texts.entries()).names()]


def _better(name: str, newer: Card | None, shipped: Card | None) -> Card | None:
    return max(filter(None, (newer, shipped)), key=lambda card: card.precedence(name), default=None)


def stored_record(card: Card) -> CardRecord | None:
    """The user's text of this very card, and not of another that has or shares its name."""
    store = installed_store()
    record = store.record(card.name) if store else None
    return (
        record if record and (record["name"], is_tournament_card(record)) == (card.name, card.in_tournaments) else None
    )


def newly_unsupported(names: Iterable[str], old: Store | None, new: Store) -> Iterator[Card]:
    """Those of these cards that were supported with the old data, and aren't with the new."""
    before, after = _Updated(old) if old else Pack(), _Updated(new)
    for name in sorted(names):
        if (card := after.find(name)) and not card.supported and (was := before.find(name)) and was.supported:
            yield card


def oracle_file(path: Path) -> OracleCards:
    data = Data()
    data.read(path)
    return OracleCards(record for record in data.cards.values() if not record.get("reversible"))


@cache
def catalog() -> Pack | _Updated | OracleCards:
    if path := os.environ.get(ORACLE_VARIABLE):
        return oracle_file(Path(path))
    store = installed_store()
    return _Updated(store) if store else Pack()
