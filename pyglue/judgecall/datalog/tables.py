"""The rows of a predicate, arranged for the ways in which rules look them up.

A *source* is a part of the given facts, and the unit by which results are remembered:

    has/2               a whole predicate
    has/2 1 type/1      its facts that have this functor in this place
    owner/2 of id(7)    its facts that have this first argument
    has/2 1 type/1 ?    only whether there are any

A *table* is the rows of a source or a level by some of their columns, as in `has/2 1 type/1|0|`.
"""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Any, TypeAlias

from judgecall.datalog.symbols import Row, Symbol, parts

Table: TypeAlias = dict[Any, Any]
"""Lists of rows by key. With no columns to go by, the rows themselves are the keys."""
KeyOf: TypeAlias = Callable[[Row], Any]
Group: TypeAlias = frozenset[str]
"""Facts of one predicate."""
Given: TypeAlias = Mapping[str, Group]
"""The sources that have any facts."""

TWINS = "twin/2"
EMPTY: Table = {}
_NO_FACTS: Group = frozenset()
UNKNOWN: Group = frozenset(["unknown"])
"""Stands for facts that are costly to find, until they are read."""


def source_name(predicate: str, place: int, functor: Symbol) -> str:
    return sys.intern(f"{predicate} {place} {functor}")


@lru_cache(maxsize=1 << 12)
def sorted_source(predicate: str, place: int, functor: Symbol, columns: tuple[int, ...]) -> tuple[str, KeyOf]:
    return source_name(predicate, place, functor), _getter(",".join(map(str, columns)))


def subject_name(predicate: str, subject: Symbol) -> str:
    return f"{predicate} of {subject}"


@lru_cache(maxsize=1 << 12)
def flag_name(source: str) -> str:
    return sys.intern(f"{source} ?")


def table_name(source: str | int, columns: Sequence[int]) -> str:
    return f"{source}|{','.join(map(str, columns))}|" if columns else str(source)


@cache
def described(table: str) -> tuple[str | int, KeyOf | None]:
    """The source or level, and what gives a row's key."""
    source, columns = table[:-1].rsplit("|", 1) if table[-1] == "|" else (table, "")
    return int(source) if source.isdigit() else sys.intern(source), _getter(columns) if columns else None


@cache
def _getter(columns: str) -> KeyOf:
    return itemgetter(*map(int, columns.split(",")))


def indexed(rows: Iterable[Row], key_of: KeyOf) -> Table:
    table: Table = {}
    for row in rows:
        key = key_of(row)
        if key in table:
            table[key].append(row)
        else:
            table[key] = [row]
    return table


@lru_cache(maxsize=1 << 11)
def table_of(group: Group, key_of: KeyOf | None) -> Table:
    if key_of:
        return indexed(table_of(group, None), key_of)
    return {parts[fact][1:]: None for fact in group}


@lru_cache(maxsize=1 << 13)
def _source_of(fact: str, place: int) -> str:
    pieces = parts[fact]
    return source_name(pieces[0], place, parts[pieces[place + 1]][0])


def sources_of(fact: str, place: int | None) -> list[str]:
    """Those through which its arguments can be read, if its predicate is split by the functor at `place`."""
    predicate, subject = parts[fact][:2]
    return [predicate, subject_name(predicate, subject), *([] if place is None else [_source_of(fact, place)])]


def toggle(given: dict[str, Group], facts: Group, place: int) -> None:
    """Adds each fact to its source, or takes it out if it is there. They are split by the functor at `place`."""
    for source, own in _by_source(facts, place):
        give(given, source, _toggled(given.get(source, _NO_FACTS), own))


def toggle_by_subject(given: dict[str, Group], predicate: str, facts: Group) -> None:
    for source, own in _by_subject(facts, predicate):
        if group := given.pop(source, _NO_FACTS) ^ own:
            given[source] = group


# A search goes to and fro between a few positions, so the same changes come again.
@lru_cache(maxsize=1 << 10)
def _by_source(facts: Group, place: int) -> list[tuple[str, Group]]:
    split: dict[str, list[str]] = {}
    for fact in facts:
        split.setdefault(_source_of(fact, place), []).append(fact)
    return [(source, frozenset(own)) for source, own in split.items()]


@lru_cache(maxsize=1 << 10)
def _by_subject(facts: Group, predicate: str) -> list[tuple[str, Group]]:
    split: dict[Symbol, list[str]] = {}
    for fact in facts:
        split.setdefault(parts[fact][1], []).append(fact)
    return [(subject_name(predicate, subject), frozenset(own)) for subject, own in split.items()]


@lru_cache(maxsize=1 << 11)
def _toggled(group: Group, facts: Group) -> Group:
    return _shared(group ^ facts)


def give(given: dict[str, Group], source: str, group: Group) -> None:
    if not group:
        del given[source], given[flag_name(source)]
        return
    if source not in given:
        given[flag_name(source)] = _NO_FACTS
    given[source] = group


def flagged(facts: Mapping[str, Group]) -> dict[str, Group]:
    return {**facts, **dict.fromkeys(map(flag_name, facts), _NO_FACTS)}


@lru_cache(maxsize=1 << 11)
def _shared(group: Group) -> Group:
    """Equal groups that are one object are found without comparing them."""
    return group
