"""Reads the shape of ASP rules: which atoms each derives and reads.

clingo.ast would take seconds over the whole rulebook at every start. A test holds this reader equal to it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import product
from typing import TypeAlias

from judgecall.terms import STRING, Term, Value

_TOKEN = re.compile(rf"%.*|\n|{STRING}|[#@]?\w+|:-|\.\.|[!<>]=|\S")
_CLOSERS = {"(": ")", "{": "}"}
_ANYTHING = Term("_")
_PARAMETER = "round"


@dataclass(slots=True)
class Group:
    bracket: str
    items: list["Item"]

    def __str__(self) -> str:
        return self.bracket + _spell(self.items) + _CLOSERS[self.bracket]


Item: TypeAlias = "str | Group"


@dataclass(slots=True, eq=False)
class Rule:
    file: str
    line: int
    part: str
    text: str
    heads: list[Term] = field(default_factory=list)
    requires: list[Term] = field(default_factory=list)
    """Positive atoms at the top level of the body: the rule can't fire without them."""
    consults: list[Term] = field(default_factory=list)
    """Positive atoms in aggregates and conditions."""
    denies: list[Term] = field(default_factory=list)
    compares: list[Term] = field(default_factory=list)
    """The terms of comparisons and aggregates, which can pass values on to the head."""
    decides: bool = False
    """A choice or a constraint: it bears on the models whatever reads its head."""

    @property
    def reads(self) -> list[Term]:
        return [*self.requires, *self.consults, *self.denies]


def read_rules(file: str, source: str) -> Iterator[Rule]:
    """The rules of one file. A pool in a required atom gives one rule for each alternative."""
    part = "base"
    for line, items in statements(source):
        if items[0] == "#program":
            part = str(items[1])
        elif items[0] != "#defined":
            head, *rest = split(items, ":-")
            body = body_literals(rest[0]) if rest else []
            for literals in product(*(_unpool(literal) if is_atom(literal) else [literal] for literal in body)):
                text = _spell(head) + (":-" + ";".join(map(_spell, literals)) if literals else "") + "."
                rule = Rule(file, line, part, text)
                _read_head(rule, head)
                for literal in literals:
                    _read_literal(rule, literal, rule.requires)
                yield rule


def statements(source: str) -> Iterator[tuple[int, list[Item]]]:
    stack: list[list[Item]] = [[]]
    line = start = 1
    for token in _TOKEN.findall(source):
        if token == "\n":
            line += 1
        elif token[0] != "%":
            if not stack[0]:
                start = line
            if token in _CLOSERS:
                group = Group(token, [])
                stack[-1].append(group)
                stack.append(group.items)
            elif token in (")", "}"):
                stack.pop()
            elif token == ".":
                yield start, stack[0]
                stack = [[]]
            else:
                stack[-1].append(token)


def split(items: list[Item], *separators: str) -> list[list[Item]]:
    pieces: list[list[Item]] = [[]]
    for item in items:
        if isinstance(item, str) and item in separators:
            pieces.append([])
        else:
            pieces[-1].append(item)
    return pieces


def body_literals(body: list[Item]) -> list[list[Item]]:
    literals = []
    for run in split(body, ";"):
        plain, *condition = split(run, ":")
        literals += split(plain, ",")
        if condition:
            literals[-1] = [*literals[-1], ":", *condition[0]]
    return literals


def _spell(items: list[Item]) -> str:
    return "".join(["not " if item == "not" else str(item) for item in items])


def is_atom(items: list[Item]) -> bool:
    first = items[0]
    if not isinstance(first, str) or not first[0].islower() or first == "not":
        return False
    return len(items) == 1 or (len(items) == 2 and isinstance(items[1], Group))


def _unpool(items: list[Item]) -> list[list[Item]]:
    spellings: list[list[Item]] = [[]]
    for item in items:
        options: list[Item] = [item]
        if isinstance(item, Group):
            options = [Group(item.bracket, inner) for piece in split(item.items, ";") for inner in _unpool(piece)]
        spellings = [[*spelling, option] for spelling in spellings for option in options]
    return spellings


def _term(items: list[Item]) -> Value:
    first, last = items[0], items[-1]
    if items == [_PARAMETER]:
        return _ANYTHING
    if isinstance(first, str) and len(items) == 1:
        return first[1:-1] if first[0] == '"' else int(first) if first.isdigit() else Term(first)
    if isinstance(last, Group) and (len(items) == 1 or is_atom(items)):
        args = tuple([_term(piece) for piece in split(last.items, ",")])
        if len(items) == 2:
            return Term(str(first), args)
        return args[0] if len(args) == 1 else Term("", args)
    # An @function may return any part of its arguments; arithmetic returns a number.
    return Term("@", (_term([last]),)) if str(first).startswith("@") else _ANYTHING


def _terms(items: list[Item]) -> list[Term]:
    values = [_term(spelling) for spelling in _unpool(items)]
    return [value if isinstance(value, Term) else Term("", (value,)) for value in values]


def _read_head(rule: Rule, head: list[Item]) -> None:
    if head and is_atom(head):
        rule.heads += _terms(head)
        return
    rule.decides = True
    for item in head:
        if isinstance(item, Group) and item.bracket == "{":
            for element in split(item.items, ";"):
                atom, *condition = split(element, ":")
                rule.heads += _terms(atom)
                _read_condition(rule, condition)


def _read_condition(rule: Rule, condition: list[list[Item]]) -> None:
    for literal in split(condition[0], ",") if condition else []:
        _read_literal(rule, literal, rule.consults)


def _read_literal(rule: Rule, literal: list[Item], positives: list[Term]) -> None:
    if ":" in literal:
        consequence, *condition = split(literal, ":")
        _read_literal(rule, consequence, rule.consults)
        _read_condition(rule, condition)
    elif literal[0] == "not":
        _read_literal(rule, literal[1:], rule.denies)
    elif is_atom(literal):
        positives += _terms(literal)
    else:
        for side in split(literal, "=", "!=", "<", "<=", ">", ">="):
            # A bound can stand on either side of the braces without a comparison sign.
            if braces := next((item for item in side if isinstance(item, Group) and item.bracket == "{"), None):
                _read_aggregate(rule, braces, of_terms=any(str(item).startswith("#") for item in side))
            else:
                rule.compares += _terms(side)


def _read_aggregate(rule: Rule, braces: Group, of_terms: bool) -> None:
    for element in split(braces.items, ";"):
        left, *condition = split(element, ":")
        if of_terms:
            rule.compares += _terms([Group("(", left)])
        else:
            _read_literal(rule, left, rule.consults)
        _read_condition(rule, condition)
