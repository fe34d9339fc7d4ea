"""The pack: every card's compiled facts in one zip, in shards that are read only when a name needs them."""

import io
import json
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from judgecall.cards.card import Card, Face, name_key

SHIPPED_PACK = Path(__file__).with_name("pack.zip")
_SHARDS = 256


def _shard(folder: str, key: str) -> str:
    return f"{folder}/{zlib.crc32(key.encode(errors='replace')) % _SHARDS:03}.txt"


def write_member(archive: zipfile.ZipFile, name: str, text: str) -> None:
    # A bare ZipInfo has a fixed date, so the same cards give the same bytes.
    archive.writestr(zipfile.ZipInfo(name), text, zipfile.ZIP_DEFLATED, 9)


def write_table(archive: zipfile.ZipFile, folder: str, entries: Mapping[str, object]) -> None:
    """A shard has one line for each name: its key, a tab, and its entry as JSON."""
    shards: dict[str, list[str]] = defaultdict(list)
    for key in sorted(entries):
        shards[_shard(folder, key)].append(f"\n{key}\t{json.dumps(entries[key], separators=(',', ':'))}")
    for shard, lines in sorted(shards.items()):
        write_member(archive, shard, "".join(lines) + "\n")


class Table:
    def __init__(self, archive: zipfile.ZipFile, folder: str) -> None:
        self._folder = folder
        self._shards = {name for name in archive.namelist() if name.startswith(f"{folder}/")}
        self._lines = cache(lambda shard: archive.read(shard).decode() if shard in self._shards else "")

    def get(self, name: str) -> Any:
        key = name_key(name)
        _, found, rest = self._lines(_shard(self._folder, key)).partition(f"\n{key}\t")
        return json.loads(rest[: rest.index("\n")]) if found else None

    def entries(self) -> Iterator[Any]:
        """Each entry once, however many names it has."""
        lines = (line for shard in sorted(self._shards) for line in self._lines(shard).split("\n") if line)
        return map(json.loads, dict.fromkeys(line.partition("\t")[2] for line in lines))


def write_cards(archive: zipfile.ZipFile, cards: Iterable[Card]) -> None:
    entries = [(name, card) for card in cards for name in (card.name, *(face.name for face in card.faces))]
    entries.sort(key=lambda entry: entry[1].precedence(entry[0]), reverse=True)
    write_table(archive, "cards", {name_key(name): astuple(card) for name, card in reversed(entries)})


class Pack:
    def __init__(self, archive: zipfile.ZipFile | None = None) -> None:
        # In memory, since forked workers would share an open file's position.
        self._table = Table(archive or zipfile.ZipFile(io.BytesIO(SHIPPED_PACK.read_bytes())), "cards")
        self.find = lru_cache(maxsize=1 << 10)(self._find)

    def _find(self, name: str) -> Card | None:
        entry = self._table.get(name)
        return _card(entry) if entry else None

    def cards(self) -> Iterator[Card]:
        return map(_card, self._table.entries())

    def names(self) -> list[str]:
        return [name for entry in self._table.entries() for name in (entry[0], *(face[0] for face in entry[2]))]


def _card(entry: list[Any]) -> Card:
    name, layout, faces, *rest = entry
    return Card(name, layout, tuple(Face(*map(_frozen, face)) for face in faces), *rest)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
