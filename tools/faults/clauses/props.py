"""A card that is made up to fit a description, and where it starts."""

from dataclasses import dataclass, field
from random import Random

from judgecall.cards.card import Card, Face
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario.model import Entry
from judgecall.terms import Term, Value, make, parse

PLUS_ONE = parse("pt(1,1)")
COLORS = tuple("wubrg")
SPELL_TYPES = ("instant", "sorcery")
PERMANENT_TYPES = ("creature", "artifact", "enchantment", "land", "planeswalker")


@dataclass(eq=False)
class Prop:
    name: str
    zone: str = ""
    side: str = ""
    """Empty for as long as either player will do."""
    characteristics: list[Term] = field(default_factory=list)
    lacking: list[Term] = field(default_factory=list)
    stats: dict[str, int] = field(default_factory=dict)
    abilities: list[str] = field(default_factory=list)
    counters: dict[Value, int] = field(default_factory=dict)
    states: set[str] = field(default_factory=set)
    """Any of `tapped`, `token`, `commander` and `face_down`."""
    host: str | None = None
    owner: str | None = None
    count: int = 1
    level: int = 0
    real: tuple[Card, int] | None = None
    """A card and the number of its face, if it isn't made up."""
    comes_from: str = ""
    """Where it starts, if it is to arrive in its zone."""
    cast_from: str = ""
    """The zone that it has to be cast from, if it has to be cast."""
    alias: str = ""
    """A name that a description asks for."""

    @property
    def reference(self) -> str:
        """A description that only it fits."""
        if "face_down" in self.states:
            return "permanents(is(face_down))"
        name = make("name", self.shown_name)
        return f"or(permanents(is({name})),cards(is({name})))"

    @property
    def shown_name(self) -> str:
        return self.real[0].faces[self.real[1] - 1].name if self.real else self.alias or self.name

    def has_type(self, *types: str) -> bool:
        return any(make("type", Term(each)) in self.characteristics for each in types)

    def add(self, characteristic: Term) -> None:
        if self.real or characteristic in self.characteristics:
            return
        self.characteristics.append(characteristic)

    def finish(self, dice: Random, may_be_land: bool = True) -> None:
        """Gives it a card type that goes with all else that is asked of it."""
        for subtype in [each.args[0] for each in self.characteristics if each.name == "subtype"]:
            bearer = subtype_lists().get(str(subtype), "creature")
            if bearer in PERMANENT_TYPES or (bearer != "battle" and not self.has_type(*SPELL_TYPES)):
                self.add(make("type", Term(bearer if bearer in PERMANENT_TYPES else "instant")))
        if not any(each.name == "type" for each in self.characteristics):
            usual = [*PERMANENT_TYPES[: 4 if may_be_land else 3], *SPELL_TYPES * (self.zone != "battlefield")]
            allowed = [each for each in usual if make("type", Term(each)) not in self.lacking] or ["planeswalker"]
            is_creature = "power" in self.stats or "toughness" in self.stats or dice.random() < 0.7
            self.add(make("type", Term(allowed[0] if is_creature else dice.choice(allowed))))
        self.stats.setdefault("toughness", dice.choice((1, 4, 4, 9)))

    def card(self) -> Card:
        if self.real:
            return self.real[0]
        printed = [make("name", self.shown_name), *self.characteristics]
        stats = {"mana_value": 2, "power": 2, "toughness": 4} | self.stats
        if not self.has_type("land"):
            printed.append(parse(f"mana_cost({self._cost(stats['mana_value'])})"))
        if self.has_type("creature") or parse('subtype("Vehicle")') in self.characteristics:
            printed += make("power", stats["power"]), make("toughness", max(stats["toughness"], 1))
        printed += [make("loyalty", 5)] * self.has_type("planeswalker") + [make("defense", 5)] * self.has_type("battle")
        abilities = self.abilities + ["keyword(enchant(permanents(anything)))"] * self.is_aura
        face = Face(self.shown_name, tuple(map(str, printed)), tuple(enumerate(abilities, 1)), (), ())
        return Card(self.name, "normal", (face,))

    @property
    def is_aura(self) -> bool:
        return not self.real and parse('subtype("Aura")') in self.characteristics

    def _cost(self, mana_value: int) -> str:
        colors = [each.args[0] for each in self.characteristics if each.name == "color"]
        return f"pips({colors[0] if colors and mana_value else 'generic'},{max(mana_value, 0)})"

    def entry(self) -> Entry:
        is_permanent = self.zone == "battlefield"
        return Entry(
            self.card(),
            self.real[1] if self.real and is_permanent else 1,
            self.zone,
            line=0,
            count=self.count,
            label=self.name,
            counters=self.counters if self.counters and self.zone in ("battlefield", "exile") else None,
            attached_to=self.host if is_permanent else None,
            owner=self.owner if is_permanent else None,
            numbers={"level": self.level} if self.level and is_permanent else {},
            **dict.fromkeys(self.states if is_permanent else self.states & {"commander"}, True),
        )
