"""Cards in Scryfall's form, compiled as they are asked for."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from judgecall.cards.card import Card, name_key, precedence

CardRecord = dict[str, Any]
_SMALL_SET = 500


def is_tournament_card(record: CardRecord) -> bool:
    return "vintage" in record.get("legalities", {})


def _precedence(name: str, record: CardRecord) -> tuple[bool, bool, bool]:
    return precedence(name, record["name"], record.get("layout", ""), is_tournament_card(record))


class OracleCards:
    def __init__(self, records: Iterable[CardRecord]) -> None:
        from judgecall.cards.compiler import compile_card

        self.records = list(records)
        named = [(face["name"], record) for record in self.records for face in (record, *record.get("card_faces", ()))]
        named.sort(key=lambda entry: _precedence(*entry), reverse=True)
        self._names = [name for name, _ in named]
        self.by_key = {name_key(name): record for name, record in reversed(named)}
        self._compiled = cache(lambda key: compile_card(self.by_key[key]))

    def record(self, name: str) -> CardRecord | None:
        return self.by_key.get(name_key(name))

    def find(self, name: str) -> Card | None:
        return self._compiled(name_key(name)) if self.record(name) else None

    def cards(self) -> Iterator[Card]:
        from concurrent.futures import ProcessPoolExecutor

        from judgecall.cards.compiler import compile_card

        yield from map(compile_card, self.records[:_SMALL_SET])
        if self.records[_SMALL_SET:]:
            with ProcessPoolExecutor() as pool:
                yield from pool.map(compile_card, self.records[_SMALL_SET:], chunksize=_SMALL_SET)

    def names(self) -> list[str]:
        return self._names
