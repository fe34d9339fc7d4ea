"""A position: facts grouped by predicate, and the tasks still to do."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from judgecall.datalog.symbols import signature_of, term_of
from judgecall.solver.vocabulary import Mark, marked
from judgecall.terms import STRING, Term, fits, parse

Facts = Mapping[str, frozenset[str]]
"""Facts as ASP text, by the signature of their predicate."""

NO_FACTS: frozenset[str] = frozenset()
_IDENTITY = re.compile(r"id(?<!\wid)\((\d+)\)")
_IDENTITY_OR_STRING = re.compile(f"{STRING}|{_IDENTITY.pattern}")


class Anatomy(NamedTuple):
    identities: tuple[int, ...]
    blank: str
    """The fact with each identity made 0."""
    about: int | None
    """The identity that is its first argument."""


@lru_cache(maxsize=1 << 14)
def anatomy(fact: str) -> Anatomy:
    if '"' in fact:
        numbers = list(filter(None, _IDENTITY_OR_STRING.findall(fact)))
        blank = _IDENTITY_OR_STRING.sub(lambda match: "id(0)" if match[1] else match[0], fact) if numbers else fact
    else:
        pieces = _IDENTITY.split(fact)
        numbers, blank = pieces[1::2], "id(0)".join(pieces[::2])
    identities = tuple(map(int, numbers))
    return Anatomy(identities, blank, identities[0] if fact.startswith("(id(", fact.find("(")) else None)


def grouped(facts: Iterable[str]) -> dict[str, frozenset[str]]:
    groups = defaultdict(list)
    for fact in facts:
        groups[signature_of(fact)].append(fact)
    return {signature: frozenset(group) for signature, group in groups.items()}


def changed(facts: Facts, added: Iterable[str], removed: Iterable[str] = ()) -> Facts:
    """`facts` after a step. A fact that is both removed and added stays."""
    result = dict(facts)
    for signature, more, fewer in _changes(frozenset(added), frozenset(removed)):
        if group := _updated(result.pop(signature, NO_FACTS), more, fewer):
            result[signature] = group
    return result


@lru_cache(maxsize=1 << 13)
def narrowed(group: frozenset[str], shapes: frozenset[str]) -> frozenset[str]:
    """The facts that have one of these shapes."""
    return frozenset([fact for fact in group if _has_shape(anatomy(fact).blank, shapes)])


@lru_cache(maxsize=1 << 16)
def _has_shape(blank: str, shapes: frozenset[str]) -> bool:
    return any(fits(parse(shape), term_of(blank)) for shape in shapes)


# These caches also make equal groups one object, which the caches further on then find without comparing them.
@lru_cache(maxsize=1 << 10)
def _changes(added: frozenset[str], removed: frozenset[str]) -> list[tuple[str, frozenset[str], frozenset[str]]]:
    more, fewer = grouped(added), grouped(removed) if removed else {}
    return [(signature, more.get(signature, NO_FACTS), fewer.get(signature, NO_FACTS)) for signature in more | fewer]


@lru_cache(maxsize=1 << 10)
def _updated(group: frozenset[str], more: frozenset[str], fewer: frozenset[str]) -> frozenset[str]:
    return (group - fewer) | more


class View(NamedTuple):
    """What the layer system derives for a position. It has no facts if that stopped, or read an open choice."""

    facts: Facts
    notes: tuple[str, ...] = ()
    stops: tuple[str, ...] = ()
    awaited: str = ""


@dataclass(slots=True)
class _Known:
    """What has been worked out from a position's facts."""

    view: View | None = None
    unrooted: tuple[int, ...] | None = None
    """The identities that only the agenda can keep alive."""
    links: tuple[tuple[int, int], ...] = ()
    """Between those."""
    layer_notes: tuple[str, ...] | None = None


@dataclass(slots=True, eq=False)
class Position:
    """Never changed once it is made."""

    facts: Facts
    agenda: tuple[str, ...]
    next_identity: int
    known: _Known = field(default_factory=_Known)
    """Positions with the very same facts share this."""

    def terms(self, signature: str) -> list[Term]:
        return [term_of(fact) for fact in sorted(self.facts.get(signature, NO_FACTS))]

    def doing(self, *tasks: str) -> "Position":
        return Position(self.facts, tasks, self.next_identity, self.known)

    def given(self, facts: Iterable[str]) -> "Position":
        return Position(changed(self.facts, facts), self.agenda, self.next_identity)

    def without(self, *predicates: str) -> "Position":
        facts = {name: group for name, group in self.facts.items() if name not in predicates}
        return Position(facts, self.agenda, self.next_identity)

    def swept(self) -> "Position":
        """Without the facts about identities that nothing refers to any more."""
        known = self.known
        if known.unrooted is None:
            known.unrooted, known.links = _unrooted(self.facts)
        if not known.unrooted:
            return self
        lost = set(known.unrooted).difference(*[anatomy(task).identities for task in self.agenda])
        if not (lost := _unreached(lost, known.links)):
            return self
        groups = [group for group in self.facts.values() if not lost.isdisjoint(_references(group).subjects)]
        garbage = [fact for group in groups for fact in group if anatomy(fact).about in lost]
        left = _Known(None, tuple(set(known.unrooted) - lost), tuple([k for k in known.links if lost.isdisjoint(k)]))
        return Position(changed(self.facts, (), garbage), self.agenda, self.next_identity, left)


def _unrooted(facts: Facts) -> tuple[tuple[int, ...], tuple[tuple[int, int], ...]]:
    roots, subjects, links = zip(_NO_REFERENCES, *filter(any, map(_references, facts.values())), strict=True)
    unrooted = set().union(*subjects).difference(*roots)
    inward = [link for link in chain(*links) if link[1] in unrooted] if unrooted else []
    unrooted = _unreached(unrooted, inward)
    return tuple(unrooted), tuple([link for link in inward if link[1] in unrooted])


def _unreached(identities: set[int], links: Sequence[tuple[int, int]]) -> set[int]:
    """Those to which no chain of links leads from any other identity."""
    while reached := [target for source, target in links if target in identities and source not in identities]:
        identities = identities.difference(reached)
    return identities


class _References(NamedTuple):
    roots: Collection[int]
    """The identities that some facts keep alive."""
    subjects: Collection[int]
    """Those that facts are about, which last only as long."""
    links: Collection[tuple[int, int]]
    """From those to the others in their facts."""


_NO_REFERENCES = _References((), (), ())


@lru_cache(maxsize=1 << 10)
def _references(group: frozenset[str]) -> _References:
    roots, subjects, links = zip(*map(_references_of_fact, group), strict=True)
    return _References(tuple(set().union(*roots)), tuple(set().union(*subjects)), tuple(set().union(*links)))


@lru_cache(maxsize=1 << 13)
def _references_of_fact(fact: str) -> _References:
    identities, _, about = anatomy(fact)
    if about is None or signature_of(fact) in marked(Mark.ROOT):
        return _References(identities, (), ())
    return _References((), (about,), tuple([(about, other) for other in identities[1:]]))
