"""A position: facts grouped by predicate, and the tasks still to do."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from judgecall.rulebook.book import rulebook
from judgecall.terms import STRING, Term, fits, parse

Facts = Mapping[str, frozenset[str]]
"""Facts as ASP text, by the signature of their predicate."""

NO_FACTS: frozenset[str] = frozenset()
_IDENTITY = re.compile(rf"{STRING}|\bid\((\d+)\)")


class Anatomy(NamedTuple):
    signature: str
    identities: tuple[int, ...]
    blank: str
    """The fact with each identity made 0."""
    about: int | None
    """The identity that is its first argument."""


@lru_cache(maxsize=1 << 17)
def anatomy(fact: str) -> Anatomy:
    identities = tuple([int(number) for number in _IDENTITY.findall(fact) if number])
    blank = _IDENTITY.sub(lambda match: "id(0)" if match[1] else match[0], fact) if identities else fact
    term = parse(blank)
    return Anatomy(
        term.signature, identities, blank, identities[0] if fact.startswith("id(", len(term.name) + 1) else None
    )


def grouped(facts: Iterable[str]) -> dict[str, frozenset[str]]:
    groups = defaultdict(set)
    for fact in facts:
        groups[anatomy(fact).signature].add(fact)
    return {signature: frozenset(group) for signature, group in groups.items()}


def changed(facts: Facts, added: tuple[str, ...], removed: tuple[str, ...] = ()) -> Facts:
    """`facts` after a step. A fact that is both removed and added stays."""
    result = dict(facts)
    for signature, more, fewer in _changes(added, removed):
        if group := _updated(result.pop(signature, NO_FACTS), more, fewer):
            result[signature] = group
    return result


@lru_cache(maxsize=1 << 13)
def narrowed(group: frozenset[str], shapes: frozenset[str]) -> frozenset[str]:
    """The facts that have one of these shapes."""
    return frozenset([fact for fact in group if _has_shape(anatomy(fact).blank, shapes)])


@lru_cache(maxsize=1 << 16)
def _has_shape(blank: str, shapes: frozenset[str]) -> bool:
    return any(fits(parse(shape), parse(blank)) for shape in shapes)


# These caches also make equal groups one object, which the caches further on then find without comparing them.
@lru_cache(maxsize=1 << 12)
def _changes(added: tuple[str, ...], removed: tuple[str, ...]) -> list[tuple[str, frozenset[str], frozenset[str]]]:
    more, fewer = grouped(added), grouped(removed)
    return [(signature, more.get(signature, NO_FACTS), fewer.get(signature, NO_FACTS)) for signature in more | fewer]


@lru_cache(maxsize=1 << 13)
def _updated(group: frozenset[str], more: frozenset[str], fewer: frozenset[str]) -> frozenset[str]:
    return (group - fewer) | more


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    facts: Facts
    agenda: tuple[str, ...]
    next_identity: int
    known_view: list[Facts] = field(default_factory=list)
    """Holds the view once it is worked out. Positions with the very same facts share this list."""

    def terms(self, signature: str) -> list[Term]:
        return [parse(fact) for fact in sorted(self.facts.get(signature, NO_FACTS))]

    def doing(self, *tasks: str) -> "Position":
        return Position(self.facts, tasks, self.next_identity, self.known_view)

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
        garbage = tuple(
            fact
            for signature, group in self.facts.items()
            if not lost.isdisjoint(_references(signature, group)[1])
            for fact in group
            if anatomy(fact).about in lost
        )
        return Position(changed(self.facts, (), garbage), self.agenda, self.next_identity)


@lru_cache(maxsize=1 << 12)
def _references(signature: str, group: frozenset[str]) -> tuple[set[int], set[int], list[tuple[int, int]]]:
    """The identities that these facts keep alive, those they are about, and the links from the latter."""
    roots: set[int] = set()
    subjects = set()
    links = []
    for fact in group:
        _, identities, _, about = anatomy(fact)
        if about is None or signature in rulebook().marked("root"):
            roots.update(identities)
        else:
            subjects.add(about)
            links += [(about, other) for other in identities[1:]]
    return roots, subjects, links
