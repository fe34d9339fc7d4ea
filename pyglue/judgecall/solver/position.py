"""A position: facts grouped by predicate, and the tasks still to do."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from judgecall.rulebook.book import rulebook
from judgecall.terms import STRING, Term, parse

Facts = Mapping[str, frozenset[str]]
"""Facts as ASP text, by the signature of their predicate."""

NO_FACTS: frozenset[str] = frozenset()
_IDENTITY = re.compile(rf"{STRING}|\bid\((\d+)\)")


class Anatomy(NamedTuple):
    signature: str
    identities: tuple[int, ...]
    blank: str
    """The fact with its identities left out."""
    about: int | None
    """The identity that is its first argument."""


@lru_cache(maxsize=1 << 17)
def anatomy(fact: str) -> Anatomy:
    term = parse(fact)
    identities = tuple(int(number) for number in _IDENTITY.findall(fact) if number)
    blank = _IDENTITY.sub(lambda match: "?" if match[1] else match[0], fact)
    return Anatomy(
        term.signature, identities, blank, identities[0] if fact.startswith("id(", len(term.name) + 1) else None
    )


def grouped(facts: Iterable[str]) -> dict[str, frozenset[str]]:
    groups = defaultdict(set)
    for fact in facts:
        groups[anatomy(fact).signature].add(fact)
    return {signature: frozenset(group) for signature, group in groups.items()}


def changed(facts: Facts, added: Iterable[str], removed: Iterable[str] = ()) -> dict[str, frozenset[str]]:
    """`facts` after a step. A fact that is both removed and added stays."""
    result = dict(facts)
    for signature, group in grouped(removed).items():
        result[signature] = result.get(signature, NO_FACTS) - group
    for signature, group in grouped(added).items():
        result[signature] = result.get(signature, NO_FACTS) | group
    return {signature: group for signature, group in result.items() if group}


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    facts: Facts
    agenda: tuple[str, ...]
    next_identity: int

    def terms(self, signature: str) -> list[Term]:
        return [parse(fact) for fact in sorted(self.facts.get(signature, NO_FACTS))]

    def statements(self) -> Iterator[str]:
        """Everything that makes this position what it is."""
        for group in self.facts.values():
            yield from group
        for place, task in enumerate(self.agenda):
            yield f"agenda({place},{task})"

    def doing(self, *tasks: str) -> "Position":
        return Position(self.facts, tasks, self.next_identity)

    def swept(self) -> "Position":
        """Without the facts about identities that nothing refers to any more."""
        reached = {identity for task in self.agenda for identity in anatomy(task).identities}
        links = []
        subjects: set[int] = set()
        for signature, group in self.facts.items():
            roots, about, onward = _references(signature, group)
            reached |= roots
            subjects |= about
            links += onward
        while more := {target for source, target in links if source in reached and target not in reached}:
            reached |= more
        if not (lost := subjects - reached):
            return self
        garbage = [
            fact
            for signature, group in self.facts.items()
            if not lost.isdisjoint(_references(signature, group)[1])
            for fact in group
            if anatomy(fact).about in lost
        ]
        return Position(changed(self.facts, (), garbage), self.agenda, self.next_identity)


@cache
def _root_predicates() -> frozenset[str]:
    return rulebook().marked("root")


@lru_cache(maxsize=1 << 12)
def _references(signature: str, group: frozenset[str]) -> tuple[set[int], set[int], list[tuple[int, int]]]:
    """The identities that these facts keep alive, those they are about, and the links from the latter."""
    roots: set[int] = set()
    subjects = set()
    links = []
    for fact in group:
        _, identities, _, about = anatomy(fact)
        if about is None or signature in _root_predicates():
            roots.update(identities)
        else:
            subjects.add(about)
            links += [(about, other) for other in identities[1:]]
    return roots, subjects, links
