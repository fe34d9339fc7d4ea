"""The pack: every card's compiled facts in one zip, in shards that are read only when a name needs them."""

import io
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
    return f"{zlib.crc32(key.encode(errors='replace')) % _SHARDS:03}.txt"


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
    """A shard has one line for each name: its key, a tab, and the card as JSON."""
    shards: dict[str, str] = defaultdict(str)
    for key, card in sorted(by_name(cards).items()):
        shards[_shard(key)] += f"\n{key}\t{json.dumps(astuple(card), separators=(',', ':'))}"
    with zipfile.ZipFile(path, "w") as archive:
        for shard, lines in sorted(shards.items()):
            # A bare ZipInfo has a fixed date, so the same cards give the same bytes.
            archive.writestr(zipfile.ZipInfo(shard), lines + "\n", zipfile.ZIP_DEFLATED, 9)


class Pack:
    def __init__(self, path: Path = SHIPPED_PACK) -> None:
        # In memory, since forked workers would share an open file's position.
        self._archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))
        self._shards = set(self._archive.namelist())
        self._lines = cache(lambda shard: self._archive.read(shard).decode() if shard in self._shards else "")
        self.names = cache(self._names)

    def find(self, name: str) -> Card | None:
        key = name_key(name)
        _, found, rest = self._lines(_shard(key)).partition(f"\n{key}\t")
        return _card(json.loads(rest[: rest.index("\n")])) if found else None

    def cards(self) -> Iterator[Card]:
        lines = (line for shard in sorted(self._shards) for line in self._lines(shard).split("\n") if line)
        return (_card(json.loads(entry)) for entry in dict.fromkeys(line.partition("\t")[2] for line in lines))

    def _names(self) -> list[str]:
        return [name for card in self.cards() for name in names_of(card)]


def _card(entry: list[Any]) -> Card:
    name, layout, faces, *rest = entry
    return Card(name, layout, tuple(Face(*map(_frozen, face)) for face in faces), *rest)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
