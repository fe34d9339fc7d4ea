"""Where real cards come from: the shipped pack, or an Oracle file that is compiled as it is read."""

import gzip
import json
import os
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from judgecall.cards.card import Card, name_key
from judgecall.cards.compiler import compile_card
from judgecall.cards.pack import Pack

ORACLE_VARIABLE = "JUDGECALL_ORACLE"
_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}


class Catalog(Protocol):
    def find(self, name: str) -> Card | None: ...

    def cards(self) -> Iterator[Card]: ...

    @property
    def names(self) -> Callable[[], list[str]]: ...


class OracleFile:
    """Scryfall's Oracle cards as gzipped JSON Lines. For building the pack, and for working on the grammar."""

    def __init__(self, path: Path) -> None:
        with gzip.open(path, "rt", encoding="utf-8") as lines:
            self.records: list[dict[str, Any]] = [
                r for r in map(json.loads, lines) if r.get("layout") not in _NOT_CARDS
            ]
        self.records.sort(key=lambda record: "vintage" not in record.get("legalities", {}))
        self._by_name: dict[str, dict[str, Any]] = {}
        self._names = []
        for whole in (True, False):
            for record in self.records:
                for name in [record["name"]] if whole else [face["name"] for face in record.get("card_faces", ())]:
                    key = name.lower() if name.isascii() else name_key(name)
                    held = self._by_name.setdefault(key, record)
                    if "vintage" in record.get("legalities", {}) and "vintage" not in held.get("legalities", {}):
                        self._by_name[key] = record
                    self._names.append(name)
        self.find = cache(self._compile)

    def record(self, name: str) -> dict[str, Any] | None:
        return self._by_name.get(name_key(name))

    def _compile(self, name: str) -> Card | None:
        record = self.record(name)
        return compile_card(record) if record else None

    def cards(self) -> Iterator[Card]:
        from concurrent.futures import ProcessPoolExecutor

        with ProcessPoolExecutor() as pool:
            yield from pool.map(compile_card, self.records, chunksize=500)

    def names(self) -> list[str]:
        return self._names


@cache
def catalog() -> Catalog:
    path = os.environ.get(ORACLE_VARIABLE)
    return OracleFile(Path(path)) if path else Pack()
