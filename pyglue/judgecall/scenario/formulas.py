"""Fills a family's variables into its text: `$life`, `$row.land` and `$(2 * life + 1)`."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any

from judgecall.scenario import fields
from judgecall.scenario.documents import MAX_VALUES, InvalidScenario, Node, collection

Values = Mapping[str, Node]
_LONGEST = 200
_BRACKETED = reduce(lambda inner, _: rf"\((?:[^()]|{inner})*\)", range(4), r"\([^()]*\)")
_HOLE = re.compile(rf"\$(\$|[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)?|{_BRACKETED}|)")
_ARITHMETIC: dict[type, Callable[[int, int], int]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
}
_COMPARISONS: dict[type, Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_FUNCTIONS: dict[str, Callable[..., int]] = {"min": min, "max": max, "abs": abs}
_ALLOWED = "whole numbers, variables, + - * // %, comparisons, and, or, not, if and else, min, max and abs"


def filled(node: Node, values: Values) -> Node:
    """A variable that stands alone can be a list or a mapping. In a list, a list gives its items."""
    if node.value is not None:
        whole = _HOLE.fullmatch(node.value)
        if whole and whole[1].replace(".", "").isidentifier():
            return _variable(whole[1], values, node.line)
        return replace(node, value=_HOLE.sub(lambda hole: _text(hole[1], values, node.line), node.value))
    if node.is_blank:
        return node
    parts: list[Node] = []
    size = 0
    for part in node.children:
        new = filled(part, values)
        spliced = new.items if part.items is None and not node.is_mapping else None
        parts += [new] if spliced is None else spliced
        if (size := size + new.size) > MAX_VALUES:
            raise InvalidScenario(node.line, f"a scenario can hold at most {MAX_VALUES:,} values")
    return collection(node.line, parts, node.is_mapping)


def words_used(node: Node) -> Iterator[str]:
    """Every word that could be the name of a variable."""
    for hole in _HOLE.findall(node.value or ""):
        yield from re.findall(r"(?<![.\w])\w+", hole)
    for part in node.children:
        yield from words_used(part)


def evaluate(formula: str, values: Values, line: int) -> int | str:
    try:
        if len(formula) > _LONGEST:
            raise InvalidScenario(line, f"a formula can have at most {_LONGEST} characters")
        return _Formula(values, line).value(ast.parse(formula, mode="eval").body)
    except ZeroDivisionError:
        raise InvalidScenario(line, f"{fields.shown(formula)} divides by zero") from None
    except (SyntaxError, TypeError, ValueError):
        raise InvalidScenario(line, f"{fields.shown(formula)} can't be worked out. It can have {_ALLOWED}") from None


def _variable(path: str, values: Values, line: int) -> Node:
    name, _, key = path.partition(".")
    if name not in values:
        raise InvalidScenario(line, f"vary has no variable {fields.shown(name)}.{fields.suggestion(name, values)}")
    if not key:
        return values[name]
    row = fields.pairs(values[name], f"a value of {name}")
    if key not in row:
        raise InvalidScenario(values[name].line, f"this value of {name} has no key {fields.shown(key)}")
    return row[key][1]


def _word(path: str, values: Values, line: int) -> str:
    text = _variable(path, values, line).value
    if text is None or len(text) > _LONGEST:
        raise InvalidScenario(line, f"${path} is part of a longer text here, so it must be a number or a short text")
    return text


def _text(hole: str, values: Values, line: int) -> str:
    if not hole:
        raise InvalidScenario(
            line, "$ needs a variable, or a formula in ( ), quoted if it has a comma. $$ is a plain $"
        )
    if hole.startswith("("):
        result = evaluate(hole, values, line)
        return str(result).lower() if isinstance(result, bool) else str(result)
    return "$" if hole == "$" else _word(hole, values, line)


class _Formula:
    def __init__(self, values: Values, line: int) -> None:
        self._values = values
        self._line = line

    def value(self, tree: ast.expr) -> int | str:
        match tree:
            case ast.Constant(int() | str() as constant):
                return constant
            case ast.Name() | ast.Attribute(ast.Name()):
                word = _word(ast.unparse(tree), self._values, self._line)
                return (
                    int(word) if re.fullmatch(r"[+-]?[0-9]+", word) else {"true": True, "false": False}.get(word, word)
                )
            case ast.BinOp(left, sign, right) if type(sign) in _ARITHMETIC:
                return _ARITHMETIC[type(sign)](self._number(left), self._number(right))
            case ast.UnaryOp(ast.USub(), operand):
                return -self._number(operand)
            case ast.UnaryOp(ast.Not(), operand):
                return not self._number(operand)
            case ast.BoolOp(joiner, operands):
                for operand in operands:
                    if bool(found := self._number(operand)) != isinstance(joiner, ast.And):
                        break
                return found
            case ast.IfExp(test, then, otherwise):
                return self.value(then if self._number(test) else otherwise)
            case ast.Compare(left, signs, others) if all(type(sign) in _COMPARISONS for sign in signs):
                sides = list(map(self.value, [left, *others]))
                return all(_COMPARISONS[type(sign)](*sides[at : at + 2]) for at, sign in enumerate(signs))
            case ast.Call(ast.Name(name), arguments, []) if name in _FUNCTIONS:
                return _FUNCTIONS[name](*map(self._number, arguments))
        raise ValueError

    def _number(self, tree: ast.expr) -> int:
        if isinstance(found := self.value(tree), str):
            raise TypeError
        return found
