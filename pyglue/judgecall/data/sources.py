"""Reads the files that Scryfall, MTGJSON and Wizards publish."""

import gzip
import json
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from judgecall.cards.oracle_cards import CardRecord, is_tournament_card
from judgecall.errors import DataError
from judgecall.rulebook.edition import edition_of, split_rules

_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}
_FACE_KEYS = {
    "mana_cost": "manaCost",
    "type_line": "type",
    "oracle_text": "text",
    "power": "power",
    "toughness": "toughness",
    "loyalty": "loyalty",
    "defense": "defense",
    "colors": "colors",
    "color_indicator": "colorIndicator",
}
"""Scryfall's keys, with MTGJSON's."""
_CARD_KEYS = ("name", "layout", "oracle_id", "edhrec_rank", *_FACE_KEYS)
_FEWEST_RULES = 1000


@dataclass
class Data:
    cards: dict[str, CardRecord] = field(default_factory=dict)
    rulings: dict[str, list[list[str]]] = field(default_factory=lambda: defaultdict(list))
    """Dates and texts, by the card's name or Oracle id."""
    rules: str | None = None

    def add_card(self, record: CardRecord) -> None:
        """A playtest card that shares a real card's name never displaces it."""
        if is_tournament_card(record) or not is_tournament_card(self.cards.get(record["name"], {})):
            self.cards[record["name"]] = record

    def read(self, path: Path) -> None:
        """Adds what the file has: Scryfall's cards or rulings, MTGJSON's cards, or the Comprehensive Rules."""
        try:
            with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as file:
                text = file.read()
            if not text.lstrip().startswith(("{", "[")):
                return self._add_rules(text)
            entries = _entries(text)
            for entry in entries:
                self._add(entry)
        except (OSError, EOFError, ValueError, RecursionError, zlib.error) as error:
            raise DataError(f"{path.name} can't be read: {error}") from None
        except (KeyError, TypeError, AttributeError):
            raise DataError(f"{path.name} isn't a file of Scryfall's cards or rulings, or of MTGJSON's cards") from None

    def _add_rules(self, text: str) -> None:
        if not edition_of(text) or len(split_rules(text)) < _FEWEST_RULES or "Glossary" not in text[len(text) // 2 :]:
            raise ValueError("it is neither JSON nor the whole of the Comprehensive Rules")
        self.rules = text

    def _add(self, entry: dict[str, Any]) -> None:
        if "comment" in entry:
            self.rulings[entry.get("name") or entry["oracle_id"]].append([entry["published_at"], entry["comment"]])
        elif "meta" in entry:
            self._add_mtgjson(entry["data"])
        elif entry["layout"] not in _NOT_CARDS:
            self.add_card(_from_scryfall(entry))

    def _add_mtgjson(self, data: dict[str, Any]) -> None:
        """AtomicCards, one set, or AllPrintings."""
        groups = [data] if "cards" in data else data.values()
        faces: dict[tuple[str, bool], dict[str, dict[str, Any]]] = defaultdict(dict)
        for group in groups:
            for face in group if isinstance(group, list) else group["cards"]:
                whole_name = face["faceName"] if face["layout"] == "meld" else face["name"]
                faces[whole_name, "vintage" in face.get("legalities", {})][face.get("side", "a")] = face
        for (name, _), sides in faces.items():
            ordered = [sides[side] for side in sorted(sides)]
            if ordered[0]["layout"] not in _NOT_CARDS:
                self.add_card(_from_scryfall(_from_mtgjson(name, ordered)))
                if rulings := ordered[0].get("rulings"):
                    self.rulings[name] = [[ruling["date"], ruling["text"]] for ruling in rulings]


def _entries(text: str) -> Iterable[dict[str, Any]]:
    first, end = json.JSONDecoder().raw_decode(text := text.strip())
    if end == len(text):
        return first if isinstance(first, list) else [first]
    return (json.loads(line) for line in text.split("\n") if line.strip())


def _from_scryfall(card: dict[str, Any]) -> CardRecord:
    faces = card.get("card_faces", ())
    if card["layout"] == "reversible_card" and len({face["name"] for face in faces}) == 1:
        # The same card on both sides.
        card, faces = {**card, "layout": "normal", **faces[0]}, ()
    record = {key: card[key] for key in _CARD_KEYS if key in card}
    if card.get("legalities", {}).get("vintage", "not_legal") != "not_legal":
        record["legalities"] = {"vintage": card["legalities"]["vintage"]}
    if faces:
        record["card_faces"] = [{key: face[key] for key in ("name", *_FACE_KEYS) if key in face} for face in faces]
    return record | {"name": card["name"]}


def _from_mtgjson(name: str, sides: list[dict[str, Any]]) -> dict[str, Any]:
    first = sides[0]
    faces = [
        {
            "name": side.get("faceName", name),
            **{ours: side[theirs] for ours, theirs in _FACE_KEYS.items() if theirs in side},
        }
        for side in sides
    ]
    for face in faces:
        # MTGJSON puts loyalty costs in brackets.
        face["oracle_text"] = re.sub(r"\[([+−-]?(?:\d+|X))\]:", r"\1:", face.get("oracle_text", ""))
    # A file may hold one face of a card without the other, whose text is then unknown.
    known = {face["name"]: face for face in faces}
    faces = [known.get(part, {"name": part}) for part in name.split(" // ")]
    card = {
        "layout": "split" if first["layout"] == "aftermath" else first["layout"],
        "legalities": {form: status.lower().replace(" ", "_") for form, status in first.get("legalities", {}).items()},
        "oracle_id": first.get("identifiers", {}).get("scryfallOracleId"),
        "edhrec_rank": first.get("edhrecRank"),
    }
    return card | ({"name": name, "card_faces": faces} if len(faces) > 1 else faces[0])
