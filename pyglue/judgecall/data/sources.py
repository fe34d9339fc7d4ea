"""Reads the files that Scryfall, MTGJSON and Wizards publish."""

import io
import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, BinaryIO

from judgecall.cards.oracle_cards import CardRecord, is_tournament_card
from judgecall.data.entries import BadJson, Entry, entries
from judgecall.data.records import BadField, MtgjsonCards, from_scryfall
from judgecall.errors import DataError
from judgecall.rulebook.edition import edition_of, split_rules

_FEWEST_RULES = 1000
_MOST_RULES_BYTES = 20_000_000
_RULES_ENCODINGS = ["utf_8", "cp1252", "utf_16"]
_PEEKED_BYTES = 1 << 12


class RulesError(DataError):
    """The rules can't be had, which is no reason to go without the cards."""


@dataclass
class Data:
    cards: dict[str, CardRecord] = field(default_factory=dict)
    rulings: dict[str, list[list[str]]] = field(default_factory=lambda: defaultdict(list))
    """Dates and texts, by the card's name or Oracle id."""
    rules: str | None = None
    unfinished_lists: list[str] = field(default_factory=list)
    """The files that are a page of a Scryfall list, and not its last."""

    def add_card(self, record: CardRecord) -> None:
        """Neither a playtest card that shares a real card's name nor a reversible printing displaces it."""
        if _standing(record) >= _standing(self.cards.get(record["name"], record)):
            self.cards[record["name"]] = record

    def read(self, path: Path) -> None:
        """Adds what the file has: Scryfall's cards or rulings, MTGJSON's cards, or the Comprehensive Rules.

        RulesError is raised only after the rest of an archive has been added.
        """
        from judgecall.data.unpacking import DAMAGE, unpacked

        faces, problems = MtgjsonCards(), []
        try:
            for name, file in unpacked(path):
                try:
                    self._read_one(name, file, faces)
                except RulesError as error:
                    problems.append(error)
        except DAMAGE as error:
            kind = RulesError if ".txt" in path.suffixes else DataError
            raise kind(f"{path.name} can't be read: {error}") from None
        for record, rulings in faces.records():
            self.add_card(record)
            if rulings and self.cards[record["name"]] is record:
                self.rulings[record["name"]] = rulings
        if problems:
            raise problems[0]

    def _read_one(self, name: str, file: BinaryIO, faces: MtgjsonCards) -> None:
        buffered = io.BufferedReader(file, _PEEKED_BYTES)  # type: ignore[type-var]
        opening = buffered.peek(_PEEKED_BYTES)
        encoding = json.detect_encoding(opening)
        if not opening.decode(encoding, "replace").lstrip().startswith(("{", "[")):
            self.rules = _rules_text(name, buffered.read(_MOST_RULES_BYTES))
            return
        try:
            for entry in entries(io.TextIOWrapper(buffered, encoding)):
                self._add(name, entry, faces)
        except BadJson as error:
            raise DataError("{}:{}: this is cut short, or isn't JSON ({})".format(name, *error.args)) from None
        except UnicodeError:
            raise DataError(f"{name} isn't UTF-8; save it as UTF-8, or download it again") from None

    def _add(self, name: str, entry: Entry, faces: MtgjsonCards) -> None:
        try:
            if entry.is_mtgjson:
                faces.add(entry.value)
            else:
                self._add_scryfall(name, entry.value)
        except BadField as error:
            raise DataError(f"{name}:{entry.line}: {error}") from None
        except (KeyError, TypeError, AttributeError):
            raise DataError(f"{name}:{entry.line}: this isn't a card of Scryfall's or MTGJSON's, or a ruling") from None

    def _add_scryfall(self, name: str, entry: dict[str, Any]) -> None:
        if entry.get("object") == "error":
            raise BadField(f"this is an error from Scryfall: {entry.get('details')}")
        if entry.get("object") == "list":
            self.unfinished_lists += [name] * bool(entry.get("has_more"))
        elif "comment" in entry:
            known = self.rulings[entry.get("name") or entry["oracle_id"]]
            if (ruling := [str(entry["published_at"]), str(entry["comment"])]) not in known:
                known.append(ruling)
        elif record := from_scryfall(entry):
            self.add_card(record)


def _standing(record: CardRecord) -> tuple[bool, bool]:
    return is_tournament_card(record), not record.get("reversible")


def _rules_text(name: str, content: bytes) -> str:
    from charset_normalizer import from_bytes

    text = str(from_bytes(content, cp_isolation=_RULES_ENCODINGS, threshold=1).best() or "").replace("\xa0", " ")
    if not edition_of(text) or len(split_rules(text)) < _FEWEST_RULES or "Glossary" not in text[len(text) // 2 :]:
        raise RulesError(
            f"{name} is neither JSON nor the whole of the Comprehensive Rules as text. "
            "If it is compressed, its name must end in .gz, .bz2, .xz or .zip"
        )
    return "\n".join(text.splitlines())
