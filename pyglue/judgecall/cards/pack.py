"""The pack: every card's compiled facts in one zip, in shards that are read only when a name needs them."""

import json
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from functools import cache
from pathlib import Path
from typing import Any

from judgecall.cards.card import Card, Face, name_key

SHIPPED_PACK = Path(__file__).with_name("pack.zip")
_SHARDS = 256


def _shard(key: str) -> str:
    return f"{zlib.crc32(key.encode(errors='replace')) % _SHARDS:03}.json"


def names_of(card: Card) -> list[str]:
    return list(dict.fromkeys([card.name, *(face.name for face in card.faces)]))


def by_name(cards: Iterable[Card]) -> dict[str, Card]:
    """Where names collide, a tournament card wins, and then a card whose whole name it is."""
    table: dict[str, Card] = {}
    entries = [(name, card) for card in cards for name in names_of(card)]
    for name, card in sorted(entries, key=lambda entry: (not entry[1].in_tournaments, entry[0] != entry[1].name)):
        table.setdefault(name_key(name), card)
    return table


def write_pack(cards: Iterable[Card], path: Path) -> None:
    shards: dict[str, dict[str, Any]] = defaultdict(dict)
    for key, card in sorted(by_name(cards).items()):
        shards[_shard(key)][key] = astuple(card)
    with zipfile.ZipFile(path, "w") as archive:
        for shard, entries in sorted(shards.items()):
            # A bare ZipInfo has a fixed date, so the same cards give the same bytes.
            archive.writestr(
                zipfile.ZipInfo(shard), json.dumps(entries, separators=(",", ":")), zipfile.ZIP_DEFLATED, 9
            )


class Pack:
    def __init__(self, path: Path = SHIPPED_PACK) -> None:
        self._path = path
        self._entries = cache(self._read_shard)

    def _read_shard(self, shard: str) -> dict[str, Any]:
        with zipfile.ZipFile(self._path) as archive:
            entries: dict[str, Any] = json.loads(archive.read(shard)) if shard in archive.namelist() else {}
        return entries

    def find(self, name: str) -> Card | None:
        key = name_key(name)
        entry = self._entries(_shard(key)).get(key)
        return _card(entry) if entry else None

    def cards(self) -> Iterator[Card]:
        entries = (entry for number in range(_SHARDS) for entry in self._entries(f"{number:03}.json").values())
        return map(_card, {entry[0]: entry for entry in entries}.values())

    def names(self) -> list[str]:
        return [name for card in self.cards() for name in names_of(card)]


def _card(entry: list[Any]) -> Card:
    name, layout, faces, *rest = entry
    return Card(name, layout, tuple(Face(*map(_frozen, face)) for face in faces), *rest)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
