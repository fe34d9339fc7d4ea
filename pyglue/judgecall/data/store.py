"""The user's data: one zip, which an update replaces whole or not at all. docs/data.md gives its format."""

import io
import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path

from judgecall.cards.card import REVERSIBLE, Card
from judgecall.cards.oracle_cards import CardRecord, OracleCards
from judgecall.cards.pack import Pack, Table, write_cards, write_member, write_table
from judgecall.data.sources import Data
from judgecall.errors import DataError
from judgecall.stored import fingerprint, replacing

FOLDER_VARIABLE = "JUDGECALL_DATA"
FORMAT_VERSION = 1


def store_path() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get(FOLDER_VARIABLE) or user_data_path("judgecall", appauthor=False)) / "data.zip"


def _damaged(path: Path) -> DataError:
    return DataError(f"{path} is damaged. Delete it, and run `judgecall data update` again")


class _Archive(zipfile.ZipFile):
    """Damage inside a member shows only when it is read."""

    def __init__(self, path: Path) -> None:
        # In memory, since forked workers would share an open file's position.
        super().__init__(io.BytesIO(path.read_bytes()))
        self._path = path

    def read(self, name: str | zipfile.ZipInfo, pwd: bytes | None = None) -> bytes:
        try:
            return super().read(name, pwd)
        except (zipfile.BadZipFile, zlib.error, EOFError):
            raise _damaged(self._path) from None


class Store:
    def __init__(self, path: Path) -> None:
        try:
            self.archive = _Archive(path)
            about = json.loads(self.archive.read("about.json"))
            version, self.is_current = about["version"], about["compiled_by"] == fingerprint().hex()
        except (OSError, zipfile.BadZipFile, KeyError, ValueError, TypeError):
            raise _damaged(path) from None
        if version != FORMAT_VERSION:
            raise DataError(
                f"{path} was written by a newer judgecall. Upgrade, or set {FOLDER_VARIABLE} to another folder"
            )
        self.texts = Table(self.archive, "texts")

    def record(self, name: str) -> CardRecord | None:
        """The card's Oracle text, with its `rulings` as dates and texts."""
        record: CardRecord | None = self.texts.get(name)
        return record

    @cached_property
    def rules(self) -> str | None:
        return self.archive.read("rules.txt").decode() if "rules.txt" in self.archive.namelist() else None


@cache
def installed_store() -> Store | None:
    return Store(store_path()) if store_path().exists() else None


def update_store(new: Data, progress: Callable[[Iterable[Card], int], Iterable[Card]]) -> Data:
    """Adds `new` to what is stored, and returns the whole."""
    path, old = store_path(), installed_store()
    whole = Data(rules=new.rules or (old.rules if old else None))
    for record in old.texts.entries() if old else ():
        whole.add_card(record)
    for name, record in new.cards.items():
        whole.add_card(record | {"rulings": whole.cards.get(name, {}).get("rulings", [])})
    _drop_misleading_printings(whole)
    for name, record in whole.cards.items():
        record["rulings"] = (
            new.rulings.get(record.get("oracle_id") or name) or new.rulings.get(name) or record["rulings"]
        )
    if new.rulings and not whole.cards:
        raise DataError("rulings need the cards that they are about; give a file of cards too")
    cards = OracleCards(whole.cards.values())
    with replacing(path) as draft, zipfile.ZipFile(draft, "w") as archive:
        write_member(archive, "about.json", json.dumps({"version": FORMAT_VERSION, "compiled_by": fingerprint().hex()}))
        write_table(archive, "texts", cards.by_key)
        write_cards(archive, progress(cards.cards(), len(cards.records)))
        if whole.rules:
            write_member(archive, "rules.txt", whole.rules)
    installed_store.cache_clear()
    return whole


def _drop_misleading_printings(data: Data) -> None:
    """A reversible printing may not show its card's layout or other face. It stays only if it changes no known card."""
    from judgecall.cards.compiler import compile_card

    shipped = Pack()
    real = OracleCards(record for record in data.cards.values() if not _is_reversible(record))
    for record in list(filter(_is_reversible, data.cards.values())):
        known, card = real.find(record["name"]) or shipped.find(record["name"]), compile_card(record)
        if card.layout == REVERSIBLE or (known and (known.layout, known.faces) != (card.layout, card.faces)):
            del data.cards[record["name"]]


def _is_reversible(record: CardRecord) -> bool:
    return bool(record.get("reversible")) or record["layout"] == REVERSIBLE
