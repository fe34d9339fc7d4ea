"""Tests a claim against one final position."""

from collections import Counter
from typing import Any

from judgecall.report.board import mana_pool, pool_of
from judgecall.scenario.model import Claim, Scenario, Test
from judgecall.scenario.vocabulary import counter_name
from judgecall.search.outcome import GAME, Outcome, Thing
from judgecall.solver.render import seats
from judgecall.terms import Term

_IDENTIFYING_KEYS = ("card", "zone", "of")


class Judge:
    def __init__(self, scenario: Scenario, outcome: Outcome) -> None:
        self._outcome = outcome
        self._seats = seats(scenario)

    def holds(self, claim: Claim) -> bool:
        if claim.kind in ("can", "cannot"):
            return (claim.question in self._outcome.things[GAME].values("able")) == (claim.kind == "can")
        if claim.kind == "player":
            return all(self._passes(self._player(claim), test) for test in claim.tests)
        count = self._count(claim)
        return count > 0 if claim.count is None else count == claim.count

    def found(self, claim: Claim) -> str:
        """What is the case, in the claim's own terms."""
        if claim.kind in ("can", "cannot"):
            return "the action is " + ("legal" if self.holds(claim) == (claim.kind == "can") else "illegal")
        if claim.kind == "player":
            return ", ".join(f"{test.key}: {self._value(self._player(claim), test)}" for test in claim.tests)
        if claim.kind == "triggered":
            return f"count: {self._count(claim)}"
        identifying = [test for test in claim.tests if test.key in _IDENTIFYING_KEYS]
        others = [test for test in claim.tests if test.key not in _IDENTIFYING_KEYS]
        near = Counter(
            ", ".join(f"{test.key}: {self._value(thing, test)}" for test in others)
            for thing in self._matching(identifying)
        )
        details = "; ".join(f"{count} with {values}" for values, count in near.most_common(5) if values)
        return f"count: {self._count(claim)}" + (f" ({details})" if details else "")

    def _player(self, claim: Claim) -> Thing:
        return self._outcome.things[self._seats[claim.name or ""]]

    def _count(self, claim: Claim) -> int:
        if claim.kind == "triggered":
            return self._outcome.things[GAME].counts("fired").get(claim.name or "", 0)
        return sum(thing.copies for thing in self._matching(list(claim.tests)))

    def _matching(self, tests: list[Test]) -> list[Thing]:
        return [thing for thing in self._outcome.objects if all(self._passes(thing, test) for test in tests)]

    def _names(self, thing: Thing) -> list[str]:
        players = [name for name, seat in self._seats.items() if seat == thing.identity]
        return players + [str(name) for name in (*thing.values("name"), *thing.values("label"))]

    def _passes(self, thing: Thing, test: Test) -> bool:
        wanted: Any = test.wanted
        match test.key:
            case "card":
                return wanted in self._names(thing)
            case "attached_to":
                return any(wanted in self._names(host) for host in self._hosts(thing))
            case "counters":
                return all(thing.counts("counters").get(kind, 0) == count for kind, count in wanted.items()) and (
                    bool(wanted) or not thing.has("counters")
                )
            case "is" | "is_not":
                return all((term in thing.seen or term in thing.noted) == (test.key == "is") for term in wanted)
            case "has" | "lacks":
                return all(_has_keyword(thing, keyword) == (test.key == "has") for keyword in wanted)
        return bool(self._aspect(thing, test.key) == wanted)

    def _hosts(self, thing: Thing) -> list[Thing]:
        return [host for identity, host in self._outcome.things.items() if identity in thing.values("attached_to")]

    def _aspect(self, thing: Thing, key: str) -> object:
        match key:
            case "zone":
                return thing.zone
            case "of":
                return next(name for name, seat in self._seats.items() if seat == thing.value("of"))
            case "pt":
                return next(iter(thing.all("pt")), None)
            case "life" | "damage":
                return thing.number(key)
            case "mana":
                return Counter(pool_of(thing))
            case "colors" | "could_produce":
                return frozenset(map(str, thing.values(key.removesuffix("s"))))
        return thing.has(key)

    def _value(self, thing: Thing, test: Test) -> str:
        match test.key:
            case "attached_to":
                return ", ".join(name for host in self._hosts(thing) for name in self._names(host)[:1]) or "nothing"
            case "counters":
                return (
                    "{"
                    + ", ".join(f"{counter_name(kind)}: {count}" for kind, count in thing.counts("counters").items())
                    + "}"
                )
            case "is" | "is_not":
                return _listed(value for aspect in ("supertype", "type", "subtype") for value in thing.values(aspect))
            case "has" | "lacks":
                return _listed(
                    value.name.replace("_", " ") for value in thing.values("keyword") if isinstance(value, Term)
                )
            case "mana":
                return mana_pool(pool_of(thing)) or '""'
        value = self._aspect(thing, test.key)
        if isinstance(value, frozenset):
            return _listed(sorted(letter.upper() for letter in value))
        return "/".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _listed(values: Any) -> str:
    return "[" + ", ".join(map(str, values)) + "]"


def _has_keyword(thing: Thing, wanted: Term) -> bool:
    return any(
        held == wanted or (isinstance(held, Term) and not wanted.args and held.name == wanted.name)
        for held in thing.values("keyword")
    )
