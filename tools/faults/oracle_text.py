"""Scryfall's records, which the tools read to decide how to play a card."""

import gzip
import json
import re
from functools import cache
from pathlib import Path
from typing import Any

Json = dict[str, Any]
ORACLE = Path(__file__).parents[3] / "shared/data/oracle-cards.jsonl.gz"
MANA_TYPES = "WUBRGC"
SPARE_FOR_X = 2
_KEPT = ("name", "layout", "mana_cost", "type_line", "oracle_text", "power", "toughness", "loyalty", "defense")


@cache
def records() -> dict[str, Json]:
    """The cards that have one face."""
    with gzip.open(ORACLE, "rt", encoding="utf-8") as lines:
        return {
            card["name"]: {key: card[key] for key in (*_KEPT, "keywords", "colors") if key in card}
            for card in map(json.loads, lines)
            if "card_faces" not in card and "token" not in card["layout"]
        }


def own_text(name: str) -> str:
    """Without reminder text and granted abilities."""
    return re.sub(r'\([^)]*\)|"[^"]*"', "", records()[name].get("oracle_text", ""))


def pool_for(cost: str) -> str:
    """Just enough mana. Hybrid symbols are paid with their first color."""
    pool = ""
    for symbol in re.findall(r"\{(.*?)\}", cost):
        if symbol.isdigit() or symbol == "X":
            pool += "C" * (SPARE_FOR_X if symbol == "X" else int(symbol))
        else:
            pool += next((letter for letter in symbol if letter in MANA_TYPES), "")
    return pool
