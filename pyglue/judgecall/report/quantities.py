"""The quantities that `--maximize` and `--minimize` can name, as `Alice: life` or `CARD: +1/+1 counters`."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from judgecall.cards.card import Card, name_key
from judgecall.errors import InvalidInput
from judgecall.scenario.vocabulary import ZONES, counter_kind, counter_name
from judgecall.terms import Term, Value

_MEASURES = ("life", "mana", "count", "power", "toughness", "damage", "counters")
_HELP = f"write it as NAME: WHAT, where WHAT is {', '.join(_MEASURES)}, a kind of counters or a zone such as hand"


@dataclass(frozen=True)
class Quantity:
    name: str
    measure: str

    @classmethod
    def read(cls, text: str) -> "Quantity":
        """Raises InvalidInput."""
        name, _, measure = (part.strip() for part in text.rpartition(":"))
        if name and measure.lower() in (*_MEASURES, *ZONES):
            return cls(name, measure.lower())
        try:
            if not (name and measure.lower().endswith(" counters")):
                raise ValueError(_HELP)
            return cls(name, f"{counter_name(counter_kind(measure))} counters")
        except ValueError as error:
            raise InvalidInput(f"that isn't a quantity: {error}") from None

    def __str__(self) -> str:
        return f"{self.name}: {self.measure}"

    def names_in(self, cards: Iterable[Card]) -> tuple[str, ...]:
        """Its name as these cards spell it, if it is that of one."""
        names = {face.name for card in cards for face in card.faces}
        return tuple(name for name in sorted(names) if name_key(name) == name_key(self.name))

    def is_zone_of(self, player: str) -> bool:
        return self.measure in ZONES and name_key(player) == name_key(self.name)

    def reads(self, aspect: Value, zone: str) -> bool:
        """Whether its total can depend on this aspect of a thing in this zone."""
        if isinstance(aspect, Term) and aspect.name == "name":
            return zone == self.measure and name_key(str(aspect.args[0])) == name_key(self.name)
        return str(aspect) in (self.measure, "zone")

    def of(self, outcome: dict[str, Any]) -> int | None:
        """Its total in an outcome's JSON form, or None if nothing there has this name."""
        key = name_key(self.name)
        players = [player for player in outcome["players"] if name_key(player["name"]) == key]
        if players and self.measure in ZONES:
            return sum(
                t["count"] for t in outcome["objects"] if t["zone"] == self.measure and name_key(t["of"] or "") == key
            )
        objects = [
            thing for thing in outcome["objects"] if key in (name_key(thing["card"]), name_key(thing["id"] or ""))
        ]
        zone = self.measure if self.measure in ZONES else "battlefield"
        counted = [*players, *(thing for thing in objects if thing["zone"] == zone)]
        return sum(map(self._value, counted)) if players or objects else None

    def _value(self, thing: dict[str, Any]) -> int:
        if self.measure.endswith("counters"):
            kind = self.measure.removesuffix("counters").strip()
            return sum(count for held, count in thing["counters"].items() if kind in ("", held))
        if self.measure in ("power", "toughness"):
            return int((thing.get("pt") or "0/0").split("/")[self.measure == "toughness"])
        if self.measure == "mana":
            return int((thing.get("mana") or "").count("{"))
        return int(thing.get("count" if self.measure in ZONES else self.measure, 0))
