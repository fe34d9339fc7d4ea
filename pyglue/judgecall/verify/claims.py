"""Tests a claim against one final position."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from judgecall.scenario.model import ANY_COST, Claim, Scenario, Test
from judgecall.scenario.vocabulary import mana_text
from judgecall.search.outcome import GAME, ZONE, Outcome, Thing
from judgecall.solver.engine import Awaiting
from judgecall.terms import Term
from judgecall.verify.moved import count_among

_T = TypeVar("_T")
IDENTIFYING_KEYS = ("card", "zone", "of")
_POSITIVE_KEYS = {"lacks": "has", "is_not": "is"}


class Undecidable(Exception):
    """The claim is about something that the position leaves unknown."""


class Judge:
    def __init__(self, scenario: Scenario, outcome: Outcome) -> None:
        self._outcome = outcome
        self._seats = scenario.seats

    def holds(self, claim: Claim) -> bool:
        match claim.kind:
            case "can" | "cannot":
                return (claim.question in self._outcome.things[GAME].values("able")) == (claim.kind == "can")
            case "player":
                return self._passes_all(self._player(claim), claim.tests)
            case "any":
                return not _all(lambda part: not self.holds(part), claim.parts)
            case "all" | "not":
                return self.holds_all(claim.parts) == (claim.kind == "all")
        least, most, task = self._count(claim)
        if most < claim.count.start or least >= claim.count.stop:
            return False
        if least in claim.count and most in claim.count:
            return True
        raise Awaiting(task)

    def holds_all(self, claims: Iterable[Claim]) -> bool:
        return _all(self.holds, claims)

    def may_hold(self, claim: Claim) -> bool:
        try:
            return self.holds(claim)
        except (Awaiting, Undecidable):
            return True

    def found(self, claim: Claim) -> str:
        """What is the case, in the claim's own terms."""
        match claim.kind:
            case "can" | "cannot":
                return "the action " + ("legal" if self.may_hold(claim) == (claim.kind == "can") else "illegal")
            case "player":
                return self._values(self._player(claim), claim.tests)
            case "any" | "all" | "not":
                return "; ".join(map(self.found, claim.parts))
        others = [test for test in claim.tests if test.key not in (*IDENTIFYING_KEYS, "position")]
        near = Counter(self._values(thing, others) for thing in self.identified(claim) if others)
        details = "; ".join(f"{count} with {values}" for values, count in near.most_common(5))
        least, most, _ = self._count(claim)
        return f"count: {least}" + f"..{most}" * (most > least) + (f" ({details})" if details else "")

    def identified(self, claim: Claim) -> list[Thing]:
        """The objects that the claim is about, whether or not it is true of them."""
        return self._matching([test for test in claim.tests if test.key in IDENTIFYING_KEYS])[0]

    def _count(self, claim: Claim) -> tuple[int, int, str]:
        """The least and the most that there can be, and a task that brings those closer."""
        if claim.kind == "triggered":
            fired = self._outcome.things[GAME].counts("fired").get(claim.name, 0)
            return fired, fired, ""
        things, unsure = self._matching(claim.tests)
        places = next((test.wanted for test in claim.tests if test.key == "position"), None)
        if places is None and any(thing.is_left_out_library for thing in things):
            raise Undecidable(f"{claim.written} counts a library that the scenario leaves out")
        if places is None:
            least = sum(thing.copies for thing in things)
        elif unsure := [(thing, task) for thing, task in unsure if self._place_of(thing, places)[1]]:
            return 0, sum(thing.copies for thing in self._outcome.objects), unsure[0][1]
        else:
            least = self._count_within(things, places)
        most, task = least + sum(thing.copies for thing, _ in unsure), unsure[0][1] if unsure else ""
        for choice in self._outcome.open_parts:
            if choice.has("moved_out"):
                low, high = count_among(self._outcome, choice, claim.tests, self._passes_if_known)
                least, most = least + low, most + high
                task = task or (choice.opened[ZONE] if low < high else "")
        return least, most, task

    def _count_within(self, things: list[Thing], places: range) -> int:
        total = 0
        for first in {(thing.value("owner"), thing.number("depth")): thing for thing in things}.values():
            group, overlap = self._place_of(first, places)
            size = sum(card.copies for card in group)
            matching = sum(card.copies for card in group if card in things)
            if matching < size and 0 < overlap < size:
                raise Undecidable("a claim asks for a position in a library whose order is unknown there")
            total += min(matching, overlap)
        return total

    def _place_of(self, card: Thing, places: range) -> tuple[list[Thing], int]:
        """The cards at its depth, and how many of these places they take up."""
        library = [
            other
            for other in self._outcome.objects
            if other.zone == card.zone == "library" and other.value("owner") == card.value("owner")
        ]
        above = sum(other.copies for other in library if other.number("depth") < card.number("depth"))
        group = [other for other in library if other.number("depth") == card.number("depth")]
        below = above + sum(other.copies for other in group)
        return group, max(min(below + 1, places.stop) - max(above + 1, places.start), 0)

    def _player(self, claim: Claim) -> Thing:
        return self._outcome.things[self._seats[claim.name]]

    def _matching(self, tests: Sequence[Test]) -> tuple[list[Thing], list[tuple[Thing, str]]]:
        """The objects that pass, and those that may, each with the task that would tell."""
        things, unsure = [], []
        for thing in (thing for thing in self._outcome.objects if ZONE not in thing.opened):
            try:
                things += [thing] * self._passes_all(thing, tests)
            except Awaiting as awaiting:
                unsure.append((thing, awaiting.task))
        # An unknown card may never tell, so it is asked only if the others leave the claim open.
        return things, sorted(unsure, key=lambda doubt: doubt[0].has("unknown"))

    def _passes_if_known(self, thing: Thing, tests: Sequence[Test]) -> bool | None:
        try:
            return self._passes_all(thing, tests)
        except Awaiting:
            return None

    def _passes_all(self, thing: Thing, tests: Sequence[Test]) -> bool:
        if not thing.opened:
            return all(self._passes(thing, test) for test in tests)
        return _all(partial(self._passes_if_settled, thing), tests)

    def _passes_if_settled(self, thing: Thing, test: Test) -> bool:
        for aspect in test.aspects:
            if aspect in thing.opened:
                raise Awaiting(thing.opened[aspect])
        return self._passes(thing, test)

    def _names(self, thing: Thing) -> list[str]:
        return [name for name, seat in self._seats.items() if seat == thing.identity] + thing.names

    def _passes(self, thing: Thing, test: Test) -> bool:
        match test.key:
            case "position":
                return True
            case "card":
                return test.wanted in self._names(thing)
            case "attached_to":
                return any(test.wanted in self._names(host) for host in self._hosts(thing))
            case "counters":
                held = thing.counts("counters")
                return (
                    all(held.get(kind, 0) in count for kind, count in test.wanted.items()) if test.wanted else not held
                )
            case "is" | "is_not":
                return all((term in thing.seen or term in thing.noted) == (test.key == "is") for term in test.wanted)
            case "has" | "lacks":
                return all(_has_keyword(thing, keyword) == (test.key == "has") for keyword in test.wanted)
        value = self._aspect(thing, test.key)
        return value is not None and (value in test.wanted if isinstance(test.wanted, range) else value == test.wanted)

    def _hosts(self, thing: Thing) -> list[Thing]:
        return [host for identity, host in self._outcome.things.items() if identity in thing.values("attached_to")]

    def _aspect(self, thing: Thing, key: str) -> object:
        match key:
            case "zone":
                return thing.zone
            case "of":
                return next((name for name, seat in self._seats.items() if seat == thing.value("of")), None)
            case "pt":
                return next(iter(thing.all("pt")), None)
            case "power" | "toughness":
                return next((size[key == "toughness"] for size in thing.all("pt")), None)
            case "life" | "damage" | "mana_value":
                return thing.number(key)
            case "mana":
                return Counter(thing.pool)
            case "colors" | "could_produce":
                return frozenset(map(str, thing.values(key.removesuffix("s"))))
        return thing.has(key)

    def _values(self, thing: Thing, tests: Iterable[Test]) -> str:
        keys = dict.fromkeys(_POSITIVE_KEYS.get(test.key, test.key) for test in tests)
        return ", ".join(f"{key}: {self._value(thing, key)}" for key in keys)

    def _value(self, thing: Thing, key: str) -> str:
        if Term(key) in thing.opened:
            return "open"
        match key:
            case "attached_to":
                return ", ".join(name for host in self._hosts(thing) for name in self._names(host)[:1]) or "nothing"
            case "counters":
                return "{" + ", ".join(f"{kind}: {count}" for kind, count in thing.counters.items()) + "}"
            case "is":
                return _listed(value for aspect in ("supertype", "type", "subtype") for value in thing.values(aspect))
            case "has":
                return _listed(
                    value.name.replace("_", " ") for value in thing.values("keyword") if isinstance(value, Term)
                )
            case "mana":
                return mana_text(thing.pool) or '""'
        value = self._aspect(thing, key)
        if isinstance(value, frozenset):
            return _listed(sorted(letter.upper() for letter in value))
        return "/".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _all(holds: Callable[[_T], bool], items: Iterable[_T]) -> bool:
    """One that is false decides, whatever the others would need settled."""
    unsettled = None
    for item in items:
        try:
            if not holds(item):
                return False
        except Awaiting as problem:
            unsettled = unsettled or problem
    if unsettled:
        raise unsettled
    return True


def _listed(values: Iterable[object]) -> str:
    return "[" + ", ".join(map(str, values)) + "]"


def _has_keyword(thing: Thing, wanted: Term) -> bool:
    """A keyword with no cost or quality stands for any."""
    held = [keyword for keyword in thing.values("keyword") if isinstance(keyword, Term) and keyword.name == wanted.name]
    if not wanted.args:
        return bool(held) or wanted.name in thing.values("keyword_called")
    return any(wanted.args in (keyword.args, (*keyword.args[:-1], ANY_COST)) for keyword in held)
