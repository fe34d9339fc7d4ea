"""Identities are arbitrary: finds the interchangeable ones, and a key that ignores how they are numbered."""

from collections import defaultdict
from hashlib import blake2b
from itertools import pairwise

from judgecall.solver.position import Position, anatomy


def twins(position: Position) -> frozenset[str]:
    """`twin(A, B)` for each two neighbours in a class of identities that can be swapped without any change."""
    mentions = defaultdict(set)
    for statement in position.statements():
        _, identities, blank, _ = anatomy(statement)
        for identity in identities:
            mentions[identity].add((blank, tuple([-1 if other == identity else other for other in identities])))
    classes = defaultdict(list)
    for identity in sorted(mentions):
        classes[frozenset(mentions[identity])].append(identity)
    return frozenset(f"twin(id({a}),id({b}))" for members in classes.values() for a, b in pairwise(members))


def merge_key(position: Position) -> bytes:
    """Equal only for positions that are the same up to renumbering, and nearly always equal for those."""
    plain = []
    numbered = []
    for statement in position.statements():
        _, identities, blank, _ = anatomy(statement)
        if identities:
            numbered.append((blank, identities))
        else:
            plain.append(blank)
    rank = {identity: place for place, identity in enumerate(_canonical_order(numbered))}
    renumbered = [blank + str([rank[identity] for identity in identities]) for blank, identities in numbered]
    return blake2b("\n".join(sorted(plain + renumbered)).encode(), digest_size=16).digest()


def _canonical_order(statements: list[tuple[str, tuple[int, ...]]]) -> list[int]:
    """Colour refinement. Ties between linked identities are broken one at a time, so that their partners follow."""
    colours: dict[int, int] = defaultdict(int)
    links = []
    for blank, identities in statements:
        if len(identities) == 1:
            colours[identities[0]] += hash(blank)
        else:
            links.append((blank, identities))
    linked = {identity for _, identities in links for identity in identities}
    while True:
        _refine(colours, links, linked)
        classes = defaultdict(list)
        for identity in linked:
            classes[colours[identity]].append(identity)
        tied = [colour for colour, members in classes.items() if len(members) > 1]
        if not tied:
            return sorted(colours, key=lambda identity: (colours[identity], identity))
        members = sorted(classes[min(tied)])
        for place, identity in enumerate(members):
            colours[identity] = hash((colours[identity], place))


def _refine(colours: dict[int, int], links: list[tuple[str, tuple[int, ...]]], linked: set[int]) -> None:
    distinct = 0
    while distinct < (count := len({colours[identity] for identity in linked})):
        distinct = count
        refined = {identity: hash((colours[identity],)) for identity in linked}
        for blank, identities in links:
            surroundings = hash((blank, *[colours[identity] for identity in identities]))
            for place, identity in enumerate(identities):
                refined[identity] += hash((surroundings, place))
        colours.update(refined)
