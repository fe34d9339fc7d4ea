"""A scenario that has been read and checked. Every name in it is spelled as the game spells it."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

from judgecall.cards.card import Card, UnreadLine
from judgecall.terms import Term, Value, make

ANY_COST = Term("any_cost")
"""Stands for the last argument of a keyword that a claim gives without its cost."""


@dataclass(frozen=True)
class Entry:
    """One line of a zone: one card, or several alike."""

    card: Card
    face: int
    zone: str
    line: int
    count: int = 1
    label: str | None = None
    tapped: bool = False
    summoning_sick: bool = False
    counters: dict[Value, int] | None = None
    damage: int = 0
    attached_to: str | None = None
    owner: str | None = None
    token: bool = False
    commander: bool = False
    face_down: bool = False
    whole_card: bool = False
    """It was named by both its faces."""
    chosen: tuple[Term, ...] = ()
    """`chosen(Kind, Value)` for each kind of thing that the scenario's word could be."""

    numbers: dict[str, int] = field(default_factory=dict)
    """A commander's `casts` and a Class's `level`, where given."""

    description: Term | None = None
    """For a token that no card defines."""
    copy_of: Term | None = None
    """The face that it has entered as a copy of."""
    timestamp: int | None = None
    shuffled: bool = False
    """It is what is left of a deck: in the library, in no known order, below the cards that are listed there."""

    @property
    def name(self) -> str:
        return self.card.faces[self.face - 1].name


@dataclass(frozen=True)
class Player:
    name: str
    life: int | None
    mana: Counter[str]
    counters: dict[Value, int]
    this_turn: dict[str, int]
    entries: list[Entry]
    library_given: bool
    monarch: bool
    commander_damage: dict[str, int]
    """By the commander's name or id."""
    sideboard: tuple[Card, ...] = ()
    """Each card once. They aren't among the scenario's cards."""


@dataclass(frozen=True)
class Action:
    kind: str
    line: int
    summary: str
    """The action in a few words, for messages."""
    name: str = ""
    special: str = ""
    by: str | None = None
    respond: Term | None = None
    targets: list[str] | None = None
    x: int | None = None
    modes: list[int] | None = None
    costs: list[str] | None = None
    free: bool = False
    conjures: Card | None = None
    ability_line: int | None = None
    ability_keyword: str | None = None
    ability_cost: Term | None = None
    step: str = ""
    turn: int | None = None
    pairs: list[tuple[str, str | None]] = field(default_factory=list)
    """Attackers with their defenders, or blockers with their attackers."""


@dataclass(frozen=True)
class Test:
    """One key of a claim. Where it is about a number, `wanted` is a range."""

    key: str
    wanted: Any

    @property
    def aspects(self) -> list[Term]:
        """What it reads of a thing, as the rulebook names what is open."""
        if self.key in ("is", "is_not"):
            return sorted(self.wanted)
        return [make("name", self.wanted) if self.key == "card" else Term(self.key)]


@dataclass(frozen=True)
class Claim:
    kind: Literal["player", "objects", "triggered", "can", "cannot", "any", "all", "not"]
    written: str
    name: str = ""
    tests: tuple[Test, ...] = ()
    count: range = range(0)
    question: int = 0
    """For `can` and `cannot`, which of the scenario's questions it is."""
    parts: tuple["Claim", ...] = ()

    def simple_claims(self) -> list["Claim"]:
        return [simple for part in self.parts for simple in part.simple_claims()] or [self]


@dataclass(frozen=True)
class Expectation:
    kind: Literal["always", "sometimes", "never", "outcomes", "illegal", "cites", "unsupported"]
    line: int
    written: str
    claims: tuple[Claim, ...] = ()
    count: range = range(0)
    rule: str = ""
    """The rule, or the start of its number, that is to make the scenario illegal or to be cited."""
    words: str = ""
    """What the reason for `unsupported` is to say."""


@dataclass(frozen=True)
class Scenario:
    file: str
    line: int
    title: str
    cites: list[str]
    format: str
    players: list[Player]
    active: str
    turn: int
    step: str
    timestamps_listed: bool
    day_or_night: str | None
    cards: list[Card]
    actions: list[Action]
    pins: list[list[str]]
    """What `choose` says: for each open choice that it settles, words that the option must have."""
    questions: list[Action]
    """The actions that `can` and `cannot` claims ask about."""
    expectations: list[Expectation]
    subtypes: list[str]
    """Subtypes that the scenario itself names."""
    ignored: tuple[UnreadLine, ...] = ()
    """The lines that `ignore_unread` has taken out of `cards`."""
    custom_unread: tuple[UnreadLine, ...] = ()
    """The lines of custom cards that aren't understood, and are still in `cards`."""
    blank_libraries: bool = False
    """Whether a library that is left out holds featureless cards, rather than any cards."""
    stand_ins: tuple[Card, ...] = ()
    """What an unknown card may turn out to be."""
    refusals: tuple[Expectation, ...] = ()
    """Each `unsupported` that it expects. These are about the verdict on `expectations`, so they stand apart."""

    @cached_property
    def seats(self) -> dict[str, Term]:
        """Each player's term, by name and in order."""
        return {player.name: make("p", number) for number, player in enumerate(self.players, 1)}

    @property
    def loaded_cards(self) -> list[Card]:
        return list({card.name: card for card in (*self.stand_ins, *self.cards)}.values())

    @property
    def stated_claims(self) -> list[Claim]:
        return [claim for expectation in self.expectations for claim in expectation.claims]

    @property
    def claims(self) -> list[Claim]:
        return [simple for claim in self.stated_claims for simple in claim.simple_claims()]
