"""The ways in which a card is played on a fixed board."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from faults.boards import BOARDS, Board, Permanent
from faults.oracle_text import Json, own_text, pool_for, records

_PROVOCATIONS = {
    "Day of Judgment": r"When.*\b(dies|die|leaves the battlefield|graveyard from the battlefield)\b|would die",
    "Gray Ogre": r"Whenever [^,]*(casts? a creature spell|(another|a) (nontoken )?creature[^,]* enters)",
    "Divination": r"Whenever [^,]*(casts? (a|an|your first) (instant|noncreature|spell|blue)|draws? )|would draw",
    "Swamp": r"Whenever a land[^,]* enters",
}
"""A card to play, and the text that would notice it."""


@dataclass(frozen=True)
class Trial:
    card: str
    script: str
    """`cast` it from the hand, perhaps to `respond` to the other card; `activate` any ability that the mana pays for;
    `watch` the other card being played; or `attack` and play on to Alice's next turn."""
    mana: str = ""
    other: str = ""
    board_name: str = "plain"

    def __str__(self) -> str:
        return " ".join(filter(None, (self.script, self.other, f"({self.board_name})")))

    @property
    def is_played(self) -> bool:
        return self.script in ("cast", "respond")

    @property
    def plays(self) -> list[str]:
        """The cards that Alice plays, in order, with nothing resolving in between."""
        return [name for name in (self.other, self.card if self.is_played else "") if name]

    @property
    def attacker(self) -> str:
        card = records()[self.card]
        return self.card if "Creature" in card["type_line"] and "Defender" not in card["keywords"] else "Grizzly Bears"

    def board(self) -> Board:
        board = BOARDS[self.board_name]
        alice = board["Alice"] if self.is_played else board["Alice"].with_permanent(Permanent(self.card))
        return board | {"Alice": replace(alice, hand=tuple(dict.fromkeys([*alice.hand, *self.plays])))}

    def scenario(self) -> Json:
        players = {player: side.entry() for player, side in self.board().items()}
        players["Alice"]["mana"] = self.mana
        actions: list[Json] = [{"play" if is_land(name) else "cast": name, "by": "Alice"} for name in self.plays]
        if self.script == "respond":
            actions = [actions[0] | {"pay": "free"}, actions[1] | {"respond": True}]
        if self.script == "activate":
            actions = [{"activate": self.card}]
        if self.script == "attack":
            next_turn = {"turn": len(players) + 1, "step": "main1"}
            actions = [{"attack": [{"card": self.attacker, "defender": "Bob"}]}, {"advance": next_turn}]
        return {"title": f"{self.card}: {self}", "players": players, "actions": actions}


def is_land(name: str) -> bool:
    return "Land" in records()[name]["type_line"]


def mana_for(name: str) -> str:
    return pool_for(records()[name].get("mana_cost", ""))


def trials_for(name: str) -> Iterator[Trial]:
    """None for a card with two faces, or one that is on the boards already."""
    if name not in records() or name in _props():
        return
    card, text = records()[name], own_text(name)
    if "Instant" in card["type_line"] and re.search(r"target [^.]*spell\b", text):
        other = "Gray Ogre" if "target creature spell" in text else "Divination"
        yield Trial(name, "respond", mana_for(name), other)
    elif card.get("mana_cost") or is_land(name):
        yield Trial(name, "cast", mana_for(name))
    if re.search("Instant|Sorcery|Aura", card["type_line"]) or card.get("toughness") == "0":
        return
    if costs := re.findall(r"^([^:\n]*): (?!Add )", text, re.M):
        yield Trial(name, "activate", max(map(pool_for, costs), key=len))
    if re.search("At the beginning|attack|combat damage", text):
        yield Trial(name, "attack")
    for other, wording in _PROVOCATIONS.items():
        if re.search(wording, text):
            yield Trial(name, "watch", mana_for(other), other)


def _props() -> set[str]:
    sides = [side for board in BOARDS.values() for side in board.values()]
    listed = {name for side in sides for name in (*side.hand, *side.graveyard, *side.library)}
    return listed | {permanent.card for side in sides for permanent in side.battlefield} | _PROVOCATIONS.keys()
