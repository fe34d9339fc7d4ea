"""A scenario while it is being made up: its props, its players and what is done, in order."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from judgecall.cards.card import Card, Face
from judgecall.scenario.model import Action, Player, Scenario
from judgecall.terms import Term, Value, make, parse

from faults.clauses.props import Prop

ALICE, BOB = "Alice", "Bob"
TESTED = "it"
_COMBAT = Action("combat", 0, "")
"""Marks where attackers and blockers are declared."""


def other_than(side: str) -> str:
    return ALICE if side == BOB else BOB


def action(kind: str, name: str = "", **keys: Any) -> Action:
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
    def __init__(self, dice: Random, card: Card, face_number: int) -> None:
        self.dice = dice
        printed = list(map(parse, card.faces[face_number - 1].characteristics))
        self.tested = Prop(TESTED, "battlefield", ALICE, printed, real=(card, face_number))
        self.props = [self.tested]
        self.seats = {ALICE: Seat(), BOB: Seat(life=dice.choice((17, 23)))}
        self.roles: dict[str, Prop | str] = {"this": self.tested}
        """What each reference is meant to point at: a prop or a player."""
        self.definitions: dict[str, Term] = {}
        self.wishes: dict[Term, bool] = {}
        """The conditions that are to come out one way."""
        self.active = ""
        self.step = "main1"
        self.turn = 1
        self.time_of_day: str | None = None
        self.x = 2
        self.repeats = 1
        """How often the ability is used."""
        self.pays_mana = False
        self.casts_first = False
        """Whether the card has to be cast, as it matters how it was."""
        self.stays_in_combat = False
        self.attackers: list[Prop] = []
        self.blockers: list[tuple[Prop, Prop]] = []
        self.acts: dict[str, list[Action]] = {"opening": [], "history": [], "use": [], "aftermath": []}
        self._act = "history"

    @contextmanager
    def during(self, act: str) -> Iterator[None]:
        before, self._act = self._act, act
        yield
        self._act = before

    @property
    def act(self) -> str:
        return self._act

    def prop(self, zone: str = "", side: str = "", *types: str) -> Prop:
        self.props.append(Prop(f"Prop {len(self.props)}", zone, side, [make("type", Term(each)) for each in types]))
        return self.props[-1]

    def take(self, *actions: Action) -> None:
        self.acts[self._act] += actions

    def cause(self, instruction: str, side: str = ALICE, **keys: Any) -> None:
        """`doer` and `some(N)` stand for "you" and N in forms that no real card has, so the two are never confused."""
        effects = self.seats[side].effects
        effects.append(re.sub(r"some\((\d+)\)", r"plus(n(0),n(\1))", instruction).replace("doer", "and(you,players)"))
        self.take(action("activate", f"{side}'s helper", by=side, ability_line=len(effects), **keys))

    def attack(self, attacker: Prop, blocker: Prop | None = None) -> None:
        self.active = self.active or attacker.side or (other_than(blocker.side) if blocker and blocker.side else ALICE)
        for creature, side in ((attacker, self.active), (blocker, other_than(self.active))):
            if creature:
                creature.side, creature.zone = creature.side or side, creature.zone or "battlefield"
                creature.add(parse("type(creature)"))
        if blocker and all(blocker is not known for known, _ in self.blockers):
            self.blockers.append((blocker, attacker))
        self.attackers += [attacker] * (attacker not in self.attackers)
        self.take(_COMBAT)

    def _declarations(self) -> list[Action]:
        attackers = [each for each in self.attackers if each.side == self.active]
        for fighter in (*attackers, *(blocker for blocker, _ in self.blockers)):
            fighter.states.discard("tapped")
        pairs = [(each.name, None) for each in attackers for _ in range(each.count)]
        blocks = [(blocker.name, each.name) for blocker, each in self.blockers for _ in range(blocker.count)]
        return [action("attack", pairs=pairs), *[action("block", pairs=blocks)] * bool(blocks)]

    def _actions(self) -> list[Action]:
        """There is one combat, however many parts of the ability asked for it."""
        opening, history, use, aftermath = self.acts.values()
        rest = [*use, *aftermath]
        if self.step == "untap_step" and opening and rest:
            self.step, rest[0] = "main1", replace(rest[0], turn=3)
        if _COMBAT in use or (_COMBAT in aftermath and (_COMBAT not in history or self.dice.random() < 0.5)):
            rest[rest.index(_COMBAT) : rest.index(_COMBAT)] = self._declarations()
        elif self.attackers:
            history = history + self._declarations()
            step = "main2" if self.step == "main1" and not self.stays_in_combat else self.step
            if step not in ("main1", "declare_attackers") and not (use and use[0].kind == "advance"):
                history.append(action("advance", step=step))
        if self.attackers and self.step not in ("upkeep", "untap_step"):
            self.step = "main1"
        return [each for each in (*opening, *history, *rest) if each is not _COMBAT]

    def _place_props(self) -> None:
        for prop in list(self.props):
            prop.zone = prop.comes_from or prop.zone or "battlefield"
            prop.side = prop.side or self.dice.choice((ALICE, BOB))
            prop.finish(self.dice, may_be_land=prop.zone != "hand")
            if prop.is_aura and prop.zone == "battlefield" and not prop.host:
                prop.host = self.prop("battlefield", prop.side, "creature").name
        for side, seat in self.seats.items():
            listed = sum(prop.count for prop in self.props if (prop.zone, prop.side) == ("library", side))
            if seat.library_size > listed:
                self.prop("library", side, self.dice.choice(("land", "creature"))).count = seat.library_size - listed
            if seat.effects:
                abilities = [f"restricted(activated(nothing,{effect}),from_zone(exile))" for effect in seat.effects]
                name = f"{side}'s helper"
                face = Face(name, (str(make("name", name)),), tuple(enumerate(abilities, 1)), (), ())
                self.props.append(Prop(name, "exile", side, real=(Card(name, "normal", (face,)), 1)))

    def scenario(self) -> Scenario:
        if "declare" in self.step and not self.attackers:
            self.attack(self.prop("battlefield"))
        actions = self._actions()
        self._place_props()
        entries = {side: [prop.entry() for prop in self.props if prop.side == side] for side in self.seats}
        return Scenario(
            file="generated",
            line=0,
            title="",
            cites=[],
            format="constructed",
            players=[
                Player(side, seat.life, seat.mana, seat.counters, {}, entries[side], True, seat.is_monarch, {})
                for side, seat in self.seats.items()
            ],
            active=self.active or ALICE,
            turn=self.turn,
            step=self.step,
            timestamps_listed=True,
            day_or_night=self.time_of_day,
            cards=[entry.card for side in entries.values() for entry in side],
            actions=actions,
            pins=[],
            questions=[],
            expectations=[],
            subtypes=[],
        )
