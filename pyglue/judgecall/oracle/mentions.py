"""Finds the noun phrases of an ability, and notes where in it each one stands."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from judgecall.oracle.nouns import DESCRIBING
from judgecall.terms import Term, found_in, subterms

MARKERS = {"mention/3", "aimed/4", "some/4", "every/3", "both/3", "party/3", "pronoun/3", "measured/3"}
OBJECT_KINDS = ("object", "objects", "either", "made")


class Place(NamedTuple):
    """What encloses a noun phrase. Clauses, subjects and groups are given by their positions."""

    mode: Term | None = None
    branches: tuple[tuple[Term, int], ...] = ()
    """The two-way choices that it is in, and on which side."""
    unit: Term | None = None
    """The `whole` or `for_every` that it is in."""
    outer: Term | None = None
    """The outermost clause."""
    clause: Term | None = None
    subject: Term | None = None
    """The object that is the subject of its clause."""
    deals: bool = False
    group: Term | None = None
    """The "A and B" that it is one of."""
    buried: bool = False
    """It is part of another object's description."""
    in_target: bool = False
    tested: bool = False
    """It is in the condition of an "if"."""
    defining: Term | None = None
    """The sentence whose X it helps to define."""
    event: Term | None = None
    role: str = ""
    depth: int = 0
    """How many event patterns enclose it."""

    def excludes(self, other: "Place") -> bool:
        """Whether they are on opposite sides of a choice."""
        return any(choice is own and side != its for choice, side in self.branches for own, its in other.branches)


@dataclass(frozen=True, eq=False)
class Mention:
    marker: str
    start: int
    end: int
    kind: str
    term: Term
    place: Place
    parent: Term
    """The instruction, amount or condition that it is an argument of."""
    phrase: Term
    """The description that it is one word of."""

    @property
    def position(self) -> Term:
        return self.term.term(0)

    @property
    def description(self) -> Term:
        return self.term.term(-1)

    @property
    def is_subject(self) -> bool:
        return self.place.subject == self.position


def goes_to_battlefield(mention: Mention) -> bool:
    return mention.parent.name == "move" and mention.parent.args[:2] == (mention.term, Term("battlefield"))


def find_mentions(ability: Term) -> Iterator[Mention]:
    return _mentions(ability, Place(), ability, ability)


def _mentions(term: Term, place: Place, parent: Term, phrase: Term) -> Iterator[Mention]:
    signature = term.signature
    if signature == "gains/1":
        return
    if signature in MARKERS:
        at = term.term(0)
        kind = "amount" if term.name == "measured" else term.term(1).name
        yield Mention(term.name, at.number(0), at.number(1), kind, term, place, parent, phrase)
        if term.name == "both":
            place = place._replace(group=at, role="")
        elif kind != "amount":
            buried = place.buried or kind in OBJECT_KINDS
            place = place._replace(buried=buried, role="", in_target=place.in_target or term.name == "aimed")
    place = _within(term, place)
    if signature not in ("and/2", "or/2", "both/3"):
        parent = term
    for index, argument in enumerate(term.args):
        if isinstance(argument, Term) and argument.args:
            inner_phrase = phrase if signature in DESCRIBING else argument
            yield from _mentions(argument, _at_argument(term, index, place), parent, inner_phrase)


def _within(term: Term, place: Place) -> Place:
    match term.signature:
        case "mode/2":
            return place._replace(mode=term)
        case "clause/2":
            return place._replace(clause=term.term(0), outer=place.outer or term.term(0))
        case "whole/2" | "for_every/3":
            return place._replace(unit=place.unit or term.term(0))
        case "of/2" if term.term(0).signature in MARKERS:
            return place._replace(subject=term.term(0).term(0), deals=bool(found_in(term.args[1], "deal/3")))
        case "event/3":
            return place._replace(event=term)
        case "triggered/2" | "replaces/2" if term.args[0] != Term("that_is_done"):
            return place._replace(depth=place.depth + 1)
    return place


def _at_argument(term: Term, index: int, place: Place) -> Place:
    match term.signature:
        case "event/3":
            return place._replace(role=("", "subject", "other_party")[index])
        case "if/2" | "if/3" | "only_if/2" if not index:
            return place._replace(tested=True)
        case "if/3" | "one_of/3" if index:
            return place._replace(branches=(*place.branches, (term, index)))
        case "where_x/2" | "where_y/2" if not index:
            # The definition is read as part of the last clause that uses it.
            users = [clause for clause in found_in(term.args[1], "clause/2") if Term(term.name[-1]) in subterms(clause)]
            place = place._replace(defining=term.term(1))
            if users:
                return place._replace(clause=users[-1].term(0), outer=place.outer or users[0].term(0))
    return place
