"""Turns a card of Scryfall's or MTGJSON's into the record that is stored and compiled."""

import re
from typing import Any

from judgecall.cards.card import REVERSIBLE
from judgecall.cards.oracle_cards import CardRecord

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
_NOT_CARDS = {"token", "double_faced_token", "emblem", "art_series"}
_NUMBER_KEYS = {"power", "toughness", "loyalty", "defense", "edhrec_rank"}
_COLORS = ("W", "U", "B", "R", "G", "C")


class BadField(Exception):
    pass


def from_scryfall(card: dict[str, Any]) -> CardRecord | None:
    """None for what is no card, or doesn't say enough of one."""
    faces = card.get("card_faces") or []
    is_reversible = card["layout"] == REVERSIBLE
    if is_reversible:
        # Where the sides differ, they are two cards, or the parts of one with their text mixed up.
        if len({face["name"] for face in faces}) != 1:
            return None
        card, faces = {**card, "layout": "normal", **faces[0]}, []
    if card["layout"] in _NOT_CARDS:
        return None
    record = _fields(card, _CARD_KEYS)
    if (legality := (card.get("legalities") or {}).get("vintage", "not_legal")) != "not_legal":
        record["legalities"] = {"vintage": legality}
    if faces:
        record["card_faces"] = [_fields(face, ("name", *_FACE_KEYS)) for face in faces]
    return record | ({"reversible": True} if is_reversible else {})


def _fields(source: dict[str, Any], keys: tuple[str, ...]) -> dict[str, Any]:
    found = {key: source[key] for key in keys if source.get(key) is not None}
    if "edhrec_rank" in found:
        # Tools for tables write it as 12.0 or "12". It only orders cards, so any other is left out.
        rank = str(found.pop("edhrec_rank")).removesuffix(".0")
        found |= {"edhrec_rank": int(rank)} if rank.isdecimal() else {}
    for key, value in found.items():
        if not _fits(key, value):
            raise BadField(f"the {key} of {found['name']} can't be {value!r:.40}")
    return found | {"name": found["name"]}


def _fits(key: str, value: object) -> bool:
    if key in ("colors", "color_indicator"):
        return isinstance(value, list) and all(letter in _COLORS for letter in value)
    return isinstance(value, (str, int) if key in _NUMBER_KEYS else str)


class MtgjsonCards:
    """MTGJSON lists each face of each printing apart. This keeps what is needed of the last one seen."""

    def __init__(self) -> None:
        self._sides: dict[tuple[str, bool, bool], dict[str, dict[str, Any]]] = {}

    def add(self, face: dict[str, Any]) -> None:
        name, layout = face["faceName"] if face["layout"] == "meld" else face["name"], face["layout"]
        legality = (face.get("legalities") or {}).get("vintage")
        side = {ours: face.get(theirs) for ours, theirs in _FACE_KEYS.items()} | {
            "name": face.get("faceName", name),
            # MTGJSON puts loyalty costs in brackets.
            "oracle_text": re.sub(r"\[([+−-]?(?:\d+|X))\]:", r"\1:", face.get("text") or ""),
            "layout": "split" if layout == "aftermath" else layout,
            "oracle_id": (face.get("identifiers") or {}).get("scryfallOracleId"),
            "edhrec_rank": face.get("edhrecRank"),
        }
        self._sides.setdefault((name, bool(legality), layout == REVERSIBLE), {})[face.get("side", "a")] = {
            **_fields(side, _CARD_KEYS),
            "legalities": {"vintage": legality.lower().replace(" ", "_")} if legality else {},
            "rulings": [[ruling["date"], ruling["text"]] for ruling in face.get("rulings") or ()],
        }

    def records(self) -> list[tuple[CardRecord, list[list[str]]]]:
        """Each with its rulings."""
        cards = (_joined(name, [sides[key] for key in sorted(sides)]) for (name, *_), sides in self._sides.items())
        return [(record, card["rulings"]) for card in cards if (record := from_scryfall(card))]


def _joined(name: str, sides: list[dict[str, Any]]) -> dict[str, Any]:
    # A file may hold one face of a card without the other, whose text is then unknown.
    known = {side["name"]: side for side in sides}
    if name in known and sides[0]["layout"] != REVERSIBLE:
        return known[name]
    faces = [known.get(part, {"name": part}) for part in name.split(" // ")]
    whole = {key: value for key, value in sides[0].items() if key not in _FACE_KEYS}
    return whole | {"name": name, "card_faces": [_fields(face, ("name", *_FACE_KEYS)) for face in faces]}
