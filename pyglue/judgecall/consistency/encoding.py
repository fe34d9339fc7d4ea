"""Writes the expectations about one situation as facts for conflicts.lp."""

import sys
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from judgecall.consistency.situations import canonical
from judgecall.scenario.model import Claim, Expectation, Scenario, Test
from judgecall.terms import MAX_NUMBER

_MOST_WITNESSES = 6
"""Larger counts are compared only between claims that describe their objects alike."""
_SIGNED = ("life", "power", "toughness")
_VISIBLE = ("card", "zone", "of", "pt", "power", "toughness", "tapped", "token", "damage", "counters")
_BEYOND = 2 * MAX_NUMBER


class _Condition(NamedTuple):
    aspect: tuple[str, ...]
    wanted: range | bool | str


class Encoding:
    """Only numbers go into the facts, never a user's text."""

    def __init__(self, rulings: Iterable[tuple[int, Scenario]]) -> None:
        self._facts: list[str] = []
        self._numbers: dict[Hashable, int] = {}
        self._conditions: dict[tuple[str, tuple[str, ...]], set[_Condition]] = defaultdict(set)
        self._thresholds: dict[int, set[int]] = defaultdict(set)
        self._spans: dict[int, range] = {}
        self._most_claimed: Counter[str] = Counter()
        self._worlds = 1
        for ruling, scenario in rulings:
            self._scenario = scenario
            for expectation in scenario.expectations:
                self._expectation(ruling, expectation)
        self._bound_names()

    def text(self) -> str:
        counts = {1, self._worlds, *(max(edge, 1) for span in self._spans.values() for edge in _edges(span))}
        facts = [*self._facts, f"world(1..{self._worlds})", *(f"outcome_count({count})" for count in counts)]
        facts += [
            f"counts_outcomes({number},{count})"
            for number, span in self._spans.items()
            for count in counts
            if count in span
        ]
        for number, thresholds in self._thresholds.items():
            most = min(max(thresholds), _MOST_WITNESSES)
            facts += [f"witnesses({number},{most})", *(f"threshold({number},{count})" for count in {most, *thresholds})]
        for (kind, aspect), conditions in self._conditions.items():
            number = self._number(kind, aspect)
            facts.append(f"aspect({kind},{number})")
            for place, option in enumerate(_options(aspect, conditions)):
                allowing = (condition for condition in conditions if _allows(condition, option))
                facts += [f"option({number},{place})"]
                facts += [f"allows({self._number(kind, condition)},{number},{place})" for condition in allowing]
        return "".join(fact + "." for fact in facts)

    def _number(self, *key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def _expectation(self, ruling: int, expectation: Expectation) -> None:
        number = self._number("expectation", len(self._facts))
        self._facts.append(f"expects({ruling},{number})")
        if expectation.kind == "illegal":
            self._facts.append(f"is_illegal({number})")
        elif expectation.kind == "outcomes":
            self._spans[number] = expectation.count
        elif expectation.kind == "cites":
            # Of the outcomes, it says only that there is one.
            self._spans[number] = range(1, sys.maxsize)
        else:
            self._worlds += expectation.kind == "sometimes"
            self._facts.append(
                f"{expectation.kind}({number},{self._joined('all_of', map(self._claim, expectation.claims))})"
            )

    def _joined(self, how: str, claims: Iterable[int]) -> int:
        parts = frozenset(claims)
        number = self._number(how, parts)
        self._facts += [f"{how}({number})", *(f"part({number},{part})" for part in parts)]
        return number

    def _opposite(self, claim: int) -> int:
        number = self._number("opposite", claim)
        self._facts.append(f"opposite({number},{claim})")
        return number

    def _claim(self, claim: Claim) -> int:
        if claim.parts:
            joined = self._joined("any_of" if claim.kind == "any" else "all_of", map(self._claim, claim.parts))
            return self._opposite(joined) if claim.kind == "not" else joined
        if claim.kind == "objects":
            return self._objects(claim)
        if claim.kind == "triggered":
            return self._of_game(_Condition((claim.name, "triggered"), claim.count))
        if claim.kind == "player":
            seat = self._text(claim.name)
            conditions = [condition for test in claim.tests for condition in self._split(test)]
            parts = [self._of_game(_Condition((seat, *aspect), wanted)) for aspect, wanted in conditions]
            self._facts += [f"visible({part})" for part in parts]
            return self._joined("all_of", parts)
        action = self._text(self._scenario.questions[claim.question - 1])
        return self._of_game(_Condition((action, "can"), claim.kind == "can"))

    def _of_game(self, condition: _Condition) -> int:
        number = self._number("claim", condition)
        self._facts.append(f"tests_game({number},{self._test('game', condition)})")
        return number

    def _test(self, kind: str, condition: _Condition) -> int:
        self._conditions[kind, condition.aspect].add(condition)
        return self._number(kind, condition)

    def _objects(self, claim: Claim) -> int:
        wanted = {test.key: test.wanted for test in claim.tests}
        if "card" in wanted:
            self._most_claimed[wanted["card"]] = max(self._most_claimed[wanted["card"]], claim.count.start)
        low, high = (self._at_least(claim.tests, count) for count in (claim.count.start, claim.count.stop))
        number = self._joined("all_of", [low, self._opposite(high)])
        # Which of two like objects has an id doesn't set outcomes apart.
        labels = {entry.label for player in self._scenario.players for entry in player.entries if entry.label}
        if wanted.keys() <= set(_VISIBLE) and wanted["zone"] != "library" and wanted.get("card") not in labels:
            self._facts.append(f"visible({number})")
        return number

    def _at_least(self, tests: Iterable[Test], count: int) -> int:
        if not 0 < count < _BEYOND:
            return self._joined("any_of" if count > 0 else "all_of", [])
        parts = frozenset(self._test("object", condition) for test in tests for condition in self._split(test))
        description = self._number("filter", parts)
        number = self._number("reaches", description, count)
        self._thresholds[description].add(count)
        self._facts += [f"reaches({number},{description},{count})"]
        self._facts += [f"filter_test({description},{part})" for part in parts]
        return number

    def _bound_names(self) -> None:
        """No more objects have a name than are listed with it, unless a claim says so."""
        scenario = self._scenario
        listed: Counter[str] = Counter()
        for entry in (entry for player in scenario.players for entry in player.entries if not entry.token):
            listed.update(dict.fromkeys([*(face.name for face in entry.card.faces), entry.label or ""], entry.count))
        listed.update(face.name for action in scenario.actions if action.conjures for face in action.conjures.faces)
        for name, most in self._most_claimed.items():
            if max(most, 1) <= listed[name]:
                self._facts.append(f"too_many({self._at_least([Test('card', name)], listed[name] + 1)})")

    def _split(self, test: Test) -> Iterator[_Condition]:
        """One condition for each aspect that the test is about."""
        key, wanted = test.key, test.wanted
        if key == "pt":
            for name, size in zip(("power", "toughness"), wanted, strict=True):
                yield _Condition((name,), range(size, size + 1))
        elif key in ("is", "is_not", "has", "lacks"):
            yield from (_Condition((str(term), "quality"), key in ("is", "has")) for term in wanted)
        elif key in ("card", "attached_to"):
            yield _Condition((self._text(wanted), key), True)
        elif key == "counters" and wanted:
            yield from (_Condition((str(kind), key), span) for kind, span in wanted.items())
        else:
            yield _Condition((key,), wanted if isinstance(wanted, range | bool) else self._text(wanted))

    def _text(self, value: object) -> str:
        return canonical(value, self._scenario)


def _edges(span: range) -> list[int]:
    return [number for edge in (span.start, span.stop) if abs(edge) < _BEYOND for number in (edge - 1, edge)]


def _options(aspect: tuple[str, ...], conditions: set[_Condition]) -> list[int | str | None]:
    """One value for each way to pass and fail these conditions. None stands for any other."""
    wanted = [condition.wanted for condition in conditions]
    if isinstance(wanted[0], bool):
        return [False, True]
    if isinstance(wanted[0], str):
        return [None, *sorted(map(str, wanted))]
    numbers = sorted({0, *(edge for span in wanted if isinstance(span, range) for edge in _edges(span))})
    absent = [None] * (aspect[-1] in ("power", "toughness", "position"))
    return [*absent, *(number for number in numbers if number >= 0 or aspect[-1] in _SIGNED)]


def _allows(condition: _Condition, option: int | str | None) -> bool:
    if isinstance(condition.wanted, range):
        return isinstance(option, int) and option in condition.wanted
    return option == condition.wanted
