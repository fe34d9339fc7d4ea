"""Leaves out of a view's input the objects that are in no zone: last known information, snapshots and those to come.

They change with nearly every step, and a view that doesn't depend on them can be remembered across those steps. A view
has a use for one only by way of some other fact that names it, so it is enough to see that no such fact was read.
"""

from collections.abc import Container, Iterator
from functools import lru_cache

from judgecall.solver.position import NO_FACTS, Facts, anatomy
from judgecall.solver.vocabulary import Mark, marked


class Stage:
    def __init__(self, facts: Facts, admitting: frozenset[str]) -> None:
        """The identities in the facts of the `admitting` predicates are on stage."""
        subjects = {name: _subjects(facts[name]) for name in marked(Mark.DESCRIBES) & facts.keys()}
        described = frozenset().union(*subjects.values())
        self._absent = described.difference(*(_mentioned(facts[name]) for name in admitting & facts.keys()))
        self.facts = dict(facts)
        self.left_out: dict[str, frozenset[str]] = {}
        for name, about in subjects.items():
            if about_absent := about & self._absent:
                self.facts[name], self.left_out[name] = _split(facts[name], about_absent)
                if not self.facts[name]:
                    del self.facts[name]

    def loose_ends(self, predicates: Container[str]) -> Iterator[tuple[str, str]]:
        """The facts of these predicates that are on stage and name something that isn't, each with its predicate."""
        for name, group in self.facts.items() if self._absent else ():
            if name in predicates and not self._absent.isdisjoint(_mentioned(group)):
                yield from ((name, fact) for fact in group if not self._absent.isdisjoint(anatomy(fact).identities))

    def restored(self, view: Facts) -> Facts:
        """The view, with what was left out of its predicates."""
        missing = marked(Mark.VIEW) & self.left_out.keys()
        return {**view, **{name: _joined(view.get(name, NO_FACTS), self.left_out[name]) for name in missing}}


@lru_cache(maxsize=1 << 10)
def _subjects(group: frozenset[str]) -> frozenset[int]:
    return frozenset([about for fact in group if (about := anatomy(fact).about) is not None])


@lru_cache(maxsize=1 << 10)
def _mentioned(group: frozenset[str]) -> frozenset[int]:
    return frozenset([identity for fact in group for identity in anatomy(fact).identities])


@lru_cache(maxsize=1 << 10)
def _split(group: frozenset[str], subjects: frozenset[int]) -> tuple[frozenset[str], frozenset[str]]:
    about_them = frozenset([fact for fact in group if anatomy(fact).about in subjects])
    return group - about_them, about_them


@lru_cache(maxsize=1 << 7)
def _joined(first: frozenset[str], second: frozenset[str]) -> frozenset[str]:
    return first | second
