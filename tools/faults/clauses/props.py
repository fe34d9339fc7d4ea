"""A card that is made up to fit a description, and where it starts."""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

from judgecall.cards.card import Card, Face
from judgecall.rulebook.book import subtype_lists
from judgecall.scenario.model import Entry
from judgecall.terms import Term, Value, chain, make, parse

PLUS_ONE = parse("pt(1,1)")
COLORS = tuple("wubrg")
SPELL_TYPES = ("instant", "sorcery")
PERMANENT_TYPES = ("creature", "artifact", "enchantment", "land", "planeswalker")
BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")
HARMLESS = "gain_life(you,plus(n(0),n(0)))"
_ANY_TARGET = "target(1,exactly(n(1)),or(players,or(permanents(anything),spells(anything))))"
_SECOND_FACES = {
    "transform": ("type(creature)", "power(3)", "toughness(4)"),
    "prepare": ("type(instant)", "mana_cost(pips(generic,1))"),
    "adventure": ("type(instant)", 'subtype("Adventure")', "mana_cost(pips(generic,1))"),
}


def counter_kind(kind: Value) -> Value:
    return PLUS_ONE if kind == Term("any_kind") else kind


@dataclass(eq=False)
class Prop:
    name: str
    zone: str = ""
    """Besides the game's zones, `ability` for the source of an ability that is to be on the stack."""
    side: str = ""
    """Empty for as long as either player will do."""
    characteristics: list[Term] = field(default_factory=list)
    lacking: list[Term] = field(default_factory=list)
    stats: dict[str, int] = field(default_factory=dict)
    abilities: list[str] = field(default_factory=list)
    counters: dict[Value, int] = field(default_factory=dict)
    spare_counters: Counter[Value] = field(default_factory=Counter)
    """Those that will be removed before anything counts them."""
    states: set[str] = field(default_factory=set)
    """Any of `tapped`, `token`, `commander` and `face_down`."""
    numbers: dict[str, int] = field(default_factory=dict)
    """A Class's `level`, or a commander's `casts`."""
    host: str | None = None
    owner: str | None = None
    count: int = 1
    real: Card | None = None
    """The card, if it isn't made up."""
    face_number: int = 1
    layout: str = "normal"
    alias: str = ""
    """A name that a description asks for."""
    comes_from: str = ""
    """Where it starts, if it is to arrive in its zone."""
    cast_from: str = ""
    """The zone that it has to be cast from, if it has to be cast."""
    is_never_cast: bool = False
    costs: list[str] | None = None
    """The alternative and optional costs to cast it with, if that matters."""
    spends_pool: bool = False
    """It is paid for with mana that the tested card has made."""
    effect: str = ""
    """What it does as a spell, or by its `used_ability`."""
    target: str = ""
    """The name of what that targets."""
    used_ability: str = ""
    """An ability that is to be used, with `{}` for its effect."""

    @property
    def reference(self) -> str:
        """A description that only it fits."""
        by_name = self.reference_by_name
        return f"or(permanents(is(face_down)),{by_name})" if "face_down" in self.states else by_name

    @property
    def reference_by_name(self) -> str:
        names = [face.name for face in self.real.faces] if self.real else [self.shown_name]
        named = chain("or", [make("is", make("name", name)) for name in names])
        return f"or(permanents({named}),cards({named}))"

    @property
    def face(self) -> Face:
        return self.card().faces[self.face_number - 1]

    @property
    def shown_name(self) -> str:
        return self.face.name if self.real else self.alias or self.name

    @property
    def is_aura(self) -> bool:
        return not self.real and make("subtype", "Aura") in self.characteristics

    def printed(self, kind: str) -> list[Term]:
        return [each for each in self.characteristics if each.name == kind]

    def has_type(self, *types: str) -> bool:
        return any(make("type", Term(each)) in self.characteristics for each in types)

    def add(self, *characteristics: Term) -> None:
        if not self.real:
            self.characteristics = list(dict.fromkeys([*self.characteristics, *characteristics]))

    def add_type(self, card_type: str) -> None:
        self.add(make("type", Term(card_type)))

    def add_colors(self, *colors: str) -> None:
        self.add(*(make("color", Term(color)) for color in colors))

    def grant(self, *abilities: str) -> None:
        self.abilities = list(dict.fromkeys([*self.abilities, *abilities]))

    def finish(self, dice: Random) -> None:
        """Gives it a card type that goes with all else that is asked of it."""
        for subtype in self.printed("subtype"):
            bearer = subtype_lists().get(str(subtype.args[0]), "creature")
            if subtype.args[0] == "Curse":
                self.add(make("subtype", "Aura"))
            if bearer in PERMANENT_TYPES:
                self.add_type(bearer)
            elif bearer != "battle" and not self.has_type(*SPELL_TYPES):
                self.add_type("instant")
        if not self.printed("type"):
            usual = ["creature", "artifact", "enchantment"]
            if self.zone != "hand":
                usual.append("land")
            if self.zone != "battlefield":
                usual += SPELL_TYPES
            allowed = [each for each in usual if make("type", Term(each)) not in self.lacking] or ["planeswalker"]
            is_creature = "power" in self.stats or "toughness" in self.stats or dice.random() < 0.7
            self.add_type(allowed[0] if is_creature else dice.choice(allowed))
        self.stats.setdefault("toughness", dice.choice((1, 4, 4, 9)))

    def card(self) -> Card:
        if self.real:
            return self.real
        faces = [made_up_face(self.shown_name, self._face_characteristics(), self._face_abilities())]
        if self.layout in _SECOND_FACES:
            faces.append(made_up_face(f"{self.name}'s other face", _SECOND_FACES[self.layout], ()))
        return Card(self.name, self.layout, tuple(faces))

    def _face_characteristics(self) -> tuple[str, ...]:
        printed = list(map(str, self.characteristics))
        stats = {"mana_value": 2, "power": 2, "toughness": 4} | self.stats
        if not self.has_type("land"):
            colors, mana_value = self.printed("color"), max(stats["mana_value"], 0)
            cost = f"pips({colors[0].args[0] if colors and mana_value else 'generic'},{mana_value})"
            printed.append(f"mana_cost(and(pips(x,1),{cost}))" if "symbols_of" in stats else f"mana_cost({cost})")
        if self.has_type("creature") or make("subtype", "Vehicle") in self.characteristics:
            printed += f"power({stats['power']})", f"toughness({max(stats['toughness'], 1)})"
        if self.has_type("planeswalker"):
            printed.append("loyalty(5)")
        if self.has_type("battle"):
            printed.append("defense(5)")
        return tuple(printed)

    def _face_abilities(self) -> tuple[str, ...]:
        effect = self.effect or HARMLESS
        if self.target:
            effect = f"and(aim({_ANY_TARGET}),{effect})"
        abilities = list(self.abilities)
        if self.used_ability:
            abilities.insert(0, self.used_ability.format(effect))
        elif self.effect or self.target:
            abilities.append(f"spell({effect})")
        if self.is_aura:
            abilities.append("keyword(enchant(or(permanents(anything),players)))")
        return tuple(abilities)

    def entry(self) -> Entry:
        is_permanent = self.zone == "battlefield"
        states = self.states if is_permanent else self.states & {"commander"}
        counters = Counter(self.counters) + self.spare_counters
        return Entry(
            self.card(),
            self.face_number if is_permanent else 1,
            self.zone,
            line=0,
            count=self.count,
            label=self.name,
            counters=dict(counters) if counters and self.zone in ("battlefield", "exile") else None,
            attached_to=self.host if is_permanent else None,
            owner=self.owner if is_permanent else None,
            numbers=self.numbers if is_permanent or "commander" in states else {},
            tapped="tapped" in states,
            token="token" in states,
            commander="commander" in states,
            face_down="face_down" in states,
        )


def made_up_face(name: str, characteristics: tuple[str, ...], abilities: tuple[str, ...]) -> Face:
    return Face(name, (str(make("name", name)), *characteristics), tuple(enumerate(abilities, 1)), (), ())
