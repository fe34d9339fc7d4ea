"""The boards on which a card is played in both engines."""

from dataclasses import asdict, dataclass, field, replace

from faults.oracle_text import Json

LANDS = ("Plains", "Island", "Swamp", "Mountain", "Forest")


@dataclass(frozen=True)
class Permanent:
    """Its fields are a scenario's keys."""

    card: str
    owner: str | None = None
    token: bool = False
    face_down: bool = False
    counters: dict[str, int] = field(default_factory=dict)

    @property
    def tapped(self) -> bool:
        """So that both engines pay from the same pool."""
        return self.card in LANDS

    def entry(self) -> Json:
        return {key: value for key, value in (asdict(self) | {"tapped": self.tapped}).items() if value}


@dataclass(frozen=True)
class Side:
    battlefield: tuple[Permanent, ...]
    hand: tuple[str, ...]
    graveyard: tuple[str, ...]
    library: tuple[str, ...]

    def with_permanent(self, permanent: Permanent) -> "Side":
        return replace(self, battlefield=(*self.battlefield, permanent))

    def hidden_zones(self) -> dict[str, list[str]]:
        return {"hand": [*self.hand], "graveyard": [*self.graveyard], "library": [*self.library]}

    def entry(self) -> Json:
        return {"battlefield": [permanent.entry() for permanent in self.battlefield], **self.hidden_zones()}


Board = dict[str, Side]
BYSTANDER = Side((), (), (), ("Mountain",) * 7)
_ALICE = Side(
    tuple(map(Permanent, ("Grizzly Bears", "Ornithopter", "Forest", "Island"))),
    ("Swamp", "Gray Ogre"),
    ("Savannah Lions", "Divination"),
    ("Lava Spike", "Hill Giant", *("Plains",) * 6),
)
_BOB = Side(
    tuple(map(Permanent, ("Serra Angel", "Walking Corpse", "Darksteel Relic", "Glorious Anthem", "Mountain"))),
    ("Plains", "Coral Merfolk"),
    ("Craw Wurm", "Forest"),
    ("Goblin Piker", *("Swamp",) * 7),
)


def _awkward(enchantment: str) -> Board:
    """Each permanent differs from its card: in controller, size, type or face, or by being none."""
    alice = (Permanent("Grizzly Bears", "Bob", counters={"+1/+1": 1}), Permanent("Ornithopter", token=True))
    bob = (Permanent("Serra Angel", "Alice", counters={"+1/+1": 1}), Permanent("Darksteel Relic", face_down=True))
    return {
        "Alice": replace(_ALICE, battlefield=(*alice, Permanent("Forest"))),
        "Bob": replace(_BOB, battlefield=(*bob, Permanent(enchantment), Permanent("Mountain"))),
    }


BOARDS: dict[str, Board] = {
    "plain": {"Alice": _ALICE, "Bob": _BOB},
    "animated": _awkward("Living Lands") | {"Carol": BYSTANDER.with_permanent(Permanent("Walking Corpse"))},
    "exiling": _awkward("Rest in Peace"),
}
AWKWARD = ("animated", "exiling")
