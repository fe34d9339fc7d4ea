"""Identities are arbitrary: finds the interchangeable ones, and a key that ignores how they are numbered.

Facts are summed as 128-bit hashes, so that each group of them is read once however many positions share it.
"""

import marshal
from collections import defaultdict
from functools import lru_cache
from hashlib import blake2b
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from judgecall.solver.position import Position, anatomy
from judgecall.solver.vocabulary import Given
from judgecall.terms import make

_BLANK = attrgetter("blank")
_Link = tuple[int, tuple[int, ...]]


class _Summary(NamedTuple):
    plain: int
    """The facts that have no identity."""
    own: dict[int, int]
    """For each identity, the facts that have no other."""
    links: list[_Link]


@lru_cache(maxsize=1 << 14)
def _digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode(), digest_size=16).digest())


@lru_cache(maxsize=1 << 11)
def _summary(group: frozenset[str]) -> _Summary:
    plain, own, links = 0, defaultdict[int, int](int), []
    for fact in group:
        identities, blank, _ = anatomy(fact)
        if not identities:
            plain += _digest(blank)
        elif len(set(identities)) == 1:
            own[identities[0]] += _digest(blank)
        else:
            links.append((_digest(blank), identities))
    return _Summary(plain, own, links)


def _summarise(position: Position) -> _Summary:
    own: dict[int, int] = defaultdict(int)
    links: list[_Link] = []
    plain = 0
    for group in position.facts.values():
        summary = _summary(group)
        plain += summary.plain
        links += summary.links
        for identity, digest in summary.own.items():
            own[identity] += digest
    for place, task in enumerate(position.agenda):
        identities, blank, _ = anatomy(task)
        links.append((_digest(blank) + place, identities))
    return _Summary(plain, own, links)


def twins(position: Position) -> frozenset[str]:
    """`twin(A, B)` for each two neighbours in a class of identities that can be swapped without any change."""
    _, own, links = _summarise(position)
    mentions = defaultdict(set)
    for digest, identities in links:
        for identity in identities:
            mentions[identity].add((digest, *[-1 if other == identity else other for other in identities]))
    classes = defaultdict(list)
    for identity in sorted(own.keys() | mentions.keys()):
        classes[own[identity], frozenset(mentions[identity])].append(identity)
    return frozenset([twin(*pair) for members in classes.values() for pair in pairwise(members)])


@lru_cache(maxsize=1 << 12)
def twin(first: int, second: int) -> str:
    return Given.TWIN(make("id", first), make("id", second))


def merge_key(position: Position) -> int:
    """Equal only for positions that are the same up to renumbering, and nearly always equal for those."""
    plain, own, links = _summarise(position)
    colours = {identity: own[identity] for _, identities in links for identity in identities}
    loners = sorted([digest for identity, digest in own.items() if identity not in colours])
    order = _canonical_order(colours, links)
    rank = {identity: place for place, identity in enumerate(order)}
    renumbered = sorted([(digest, *[rank[identity] for identity in identities]) for digest, identities in links])
    whole = marshal.dumps((plain, loners, [own[identity] for identity in order], renumbered), 2)
    return int.from_bytes(blake2b(whole, digest_size=16).digest())


@lru_cache(maxsize=1 << 11)
def _outline(group: frozenset[str]) -> int:
    return sum(map(hash, map(_BLANK, map(anatomy, group))))


class Numbering:
    """Gives positions the same number if they have the same key, which is worked out only where two look alike."""

    def __init__(self) -> None:
        self._unkeyed: dict[int, tuple[Position, int] | None] = {}
        self._by_key: dict[int, int] = {}
        self._asked = 0

    def of(self, position: Position) -> int:
        outline = sum(map(_outline, position.facts.values()), hash(tuple([anatomy(t).blank for t in position.agenda])))
        number = self._asked = self._asked + 1
        if outline not in self._unkeyed:
            self._unkeyed[outline] = position, number
            return number
        if first := self._unkeyed[outline]:
            self._by_key[merge_key(first[0])] = first[1]
            self._unkeyed[outline] = None
        return self._by_key.setdefault(merge_key(position), number)

    def is_new(self, position: Position) -> bool:
        return self.of(position) == self._asked


def _canonical_order(colours: dict[int, int], links: list[_Link]) -> list[int]:
    """Colour refinement. Ties are broken one class at a time, so that the partners of its members follow."""
    while True:
        _refine(colours, links)
        classes = defaultdict(list)
        for identity, colour in colours.items():
            classes[colour].append(identity)
        tied = [colour for colour, members in classes.items() if len(members) > 1]
        if not tied:
            return sorted(colours, key=colours.__getitem__)
        for place, identity in enumerate(sorted(classes[min(tied)])):
            colours[identity] = hash((colours[identity], place))


def _refine(colours: dict[int, int], links: list[_Link]) -> None:
    distinct = 0
    while distinct < (distinct := len(set(colours.values()))) < len(colours):
        refined = {identity: hash((colour,)) for identity, colour in colours.items()}
        for digest, identities in links:
            surroundings = hash((digest, *[colours[identity] for identity in identities]))
            for place, identity in enumerate(identities):
                refined[identity] += hash((surroundings, place))
        colours.update(refined)
