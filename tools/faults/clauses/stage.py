"""A scenario while it is being made up: its props, its players and what is done, in order."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import Any, Literal, get_args

from judgecall.cards.card import Card
from judgecall.scenario.model import Action
from judgecall.terms import Term, Value, make, parse

from faults.clauses.props import Prop

ALICE, BOB = "Alice", "Bob"
TESTED = "it"
"""The label of the card that is tested. It is Alice's."""
COMBAT = Action("combat", 0, "")
"""Marks where attackers and blockers are declared."""
NOW = Term("now")

Act = Literal["prelude", "arrival", "opening", "history", "use", "aftermath"]
"""In order: what lets the card be cast, its casting, what readies it, what conditions ask for, the ability's use, and
what its lasting effects wait for."""
Style = Literal["usual", "busy", "bare", "odd"]
"""A `busy` board has bystanders, and a `bare` one only what the ability can't be used without."""
Party = Prop | str
"""A prop, or a player's name."""


def other_than(side: str) -> str:
    return ALICE if side == BOB else BOB


def name_of(party: Party) -> str:
    return party if isinstance(party, str) else party.name


def action(kind: str, name: str = "", **keys: Any) -> Action:
    """Its `turn`, if any, is counted from the turn on which play starts."""
    return Action(kind, 0, kind, name, **keys)


@dataclass
class Seat:
    life: int = 20
    counters: dict[Value, int] = field(default_factory=dict)
    mana: Counter[str] = field(default_factory=Counter)
    is_monarch: bool = False
    library_size: int = 12
    effects: list[str] = field(default_factory=list)
    """What the player can have happen, by a free ability of a card in exile."""


class Stage:
    def __init__(self, card: Card, face_number: int, wishes: dict[Term, bool], dice: Random, style: Style) -> None:
        self.dice, self.style = dice, style
        self.wishes = wishes
        """The conditions that are to come out one way."""
        printed = list(map(parse, card.faces[face_number - 1].characteristics))
        self.tested = Prop(TESTED, "battlefield", ALICE, printed, real=card, face_number=face_number)
        self.texts = [parse(text) for _, text in self.tested.face.abilities]
        """All the abilities of the tested face."""
        self.props = [self.tested]
        self.seats = {ALICE: Seat(), BOB: Seat(life=dice.choice((17, 23)))}
        self.roles: dict[str, Party] = {"this": self.tested}
        """What each reference is meant to point at."""
        self.definitions: dict[str, Term] = {}
        self.active = ""
        self.step = "main1"
        self.turn = 3
        self.time_of_day: str | None = None
        self.x = 2
        self.event_amount = 1 if self.varies(0.4) else 3
        """How much damage is dealt, or life gained, in the event that the ability waits for."""
        self.repeats = 1
        """How often the ability is activated."""
        self.culprit = ""
        """Who has to control the cause of the event."""
        self.pays_mana = False
        self.mana_source: Prop | None = None
        """Where that mana comes from, if it isn't in the pool already."""
        self.casts_first = False
        """Whether the card has to be cast, as it matters how it was."""
        self.is_removed = False
        """Whether the card has to be gone by the time that its ability resolves."""
        self.stays_in_combat = False
        self.attackers: list[Prop] = []
        self.blockers: list[tuple[Prop, Prop]] = []
        self.acts: dict[Act, list[Action]] = {act: [] for act in get_args(Act)}
        self.act: Act = "history"
        self._postponed: list[tuple[Act, Action, Callable[[], None]]] = []

    def varies(self, chance: float) -> bool:
        """Whether to depart from what usually works."""
        return self.style != "usual" and self.dice.random() < chance

    @contextmanager
    def during(self, act: Act) -> Iterator[None]:
        before, self.act = self.act, act
        yield
        self.act = before

    def prop(self, zone: str = "", side: str = "", *types: str) -> Prop:
        self.props.append(Prop(f"Prop {len(self.props)}", zone, side, [make("type", Term(each)) for each in types]))
        return self.props[-1]

    def take(self, *actions: Action) -> None:
        self.acts[self.act] += actions

    def postpone(self, script: Callable[[], None]) -> None:
        """Keeps a place for actions that depend on what conditions will yet ask for."""
        self.take(place := action("postponed", str(len(self._postponed))))
        self._postponed.append((self.act, place, script))

    def catch_up(self) -> None:
        while self._postponed:
            act, place, script = self._postponed.pop()
            index = self.acts[act].index(place)
            self.acts[act], later = self.acts[act][:index], self.acts[act][index + 1 :]
            with self.during(act):
                script()
                self.take(*later)

    def cause(self, instruction: str, side: str = ALICE, **keys: Any) -> None:
        """In the instruction, `doer` stands for that side, `some(N)` for N, and `some(AMOUNT)` for `event_amount`."""
        by = self.culprit if self.culprit and self.act in ("use", "aftermath") else side
        effects = self.seats[by].effects
        # No real card says "you" so, and the instruction is never taken for the tested one.
        effects.append(instruction.replace("doer", "and(you,players)" if by == side else "and(opponents,players)"))
        self.take(action("activate", f"{by}'s helper", by=by, ability_line=len(effects), **keys))

    def affect(self, prop: Prop, change: str) -> None:
        self.cause(f"until(forever,affects({prop.reference},{change}))")

    def attack(self, attacker: Prop, blocker: Prop | None = None) -> None:
        if not self.active:
            usual = BOB if self.varies(0.4) else ALICE
            self.active = attacker.side or (other_than(blocker.side) if blocker and blocker.side else usual)
        for creature, side in ((attacker, self.active), (blocker, other_than(self.active))):
            if creature:
                creature.side, creature.zone = creature.side or side, creature.zone or "battlefield"
                creature.add_type("creature")
                creature.grant("keyword(haste)")
        if blocker and all(blocker is not known for known, _ in self.blockers):
            self.blockers.append((blocker, attacker))
        if attacker not in self.attackers:
            self.attackers.append(attacker)
        self.take(COMBAT)
